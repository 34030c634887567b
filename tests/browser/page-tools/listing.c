/* The list of page tools is whole and current, and a call gets the tool that was listed. */
#include "support/page.h"
#include "support/programs.h"

#define LIST "list_webmcp_tools"

TEST(tools_of_every_frame_are_listed_with_their_origin)
{
    visit_and_read("/page-tools/frames.html");
    CHECK_LACKS(call_until(LIST, "same_only"), "cross_only");
    read_frame("{{cross}}");
    const char *list = call_until(LIST, "cross_only");
    CHECK_HAS(list, "main_only", "Describes same_only", " {{home}}>>", " {{cross}}>>");
    CHECK_HAS(execute("same_only", "{}")->text, "from same");
    CHECK_HAS(execute("cross_only", "{}")->text, "from cross");
    CHECK_HAS(last_prompt(), "{{cross}}");

    new_prompts();
    CHECK_ERROR(execute("twice", "{}"), "invalid");
    CHECK_PROMPTS(0);
    const char *chosen =
        CALL("execute_webmcp_tool", "'toolName': 'twice', 'frame': '{{cross}}'")->text;
    CHECK_HAS(chosen, "from cross");
    CHECK_UNSEEN(home, "ran twice*");

    const char *frame = text_after(line_with(list, "same_only"), "frame=", " \n");
    chosen = CALL("execute_webmcp_tool", "'toolName': 'twice', 'frame': '%s'", frame)->text;
    CHECK_HAS(chosen, "from same");

    tell_page("remove-frame");
    CHECK_LACKS(call(LIST)->text, "cross_only");
}

TEST(list_follows_registrations_and_navigations)
{
    visit_and_read("/page-tools/changing.html");
    CHECK_LACKS(call_until(LIST, "Describes early"), "Describes late");
    tell_page("add");
    tell_page("remove");
    CHECK_LACKS(call_until(LIST, "Describes late"), "Describes early");
    CHECK_FAILS(execute("early", "{}"));

    CHECK_OK(navigate("{{home}}/page-tools/changing.html#further"));
    CHECK_HAS(call(LIST)->text, "Describes late");

    CHECK_OK(navigate("{{home}}/shared/plain.html"));
    CHECK_LACKS(call(LIST)->text, "Describes");
    CHECK_FAILS(execute("late", "{}"));
    CHECK_UNSEEN(home, "ran *");

    CHECK_OK(CALL("navigate_page", "'type': 'back'"));
    CHECK_HAS(call(LIST)->text, "Describes swapped");
    CHECK_HAS(execute("swapped", "{}")->text, "first version");
}

TEST(results_mention_tools_that_have_appeared)
{
    visit_and_read("/shared/plain.html");
    CHECK_LACKS(navigate("{{home}}/reading/article.html")->text, "tool");
    CHECK_MATCHES(navigate("{{home}}/page-tools/changing.html")->text, "*[ _]tool*");
    snapshot();
    CHECK_MATCHES(click("button", "Next")->text, "*[ _]tool*");
}

TEST(definition_swapped_after_listing_or_during_the_prompt_is_stale)
{
    visit_and_read("/page-tools/changing.html");
    CHECK_OK(call(LIST));
    tell_page("swap");
    CHECK_ERROR(execute("swapped", "{}"), "stale");

    CHECK_HAS(call(LIST)->text, "Version 2");
    tell_page_during_prompts("swap");
    CHECK_ERROR(execute("swapped", "{}"), "stale");
    CHECK_UNSEEN(home, "ran *");
}

TEST(empty_list_says_that_none_are_registered)
{
    visit("/shared/plain.html");
    const struct wmbt_result *list = call(LIST);
    CHECK_OK(list);
    CHECK_HAS(list->text, "register");
}

TEST(empty_list_says_that_the_context_is_not_secure)
{
    const char *flags = "--no-proxy-server --host-resolver-rules='MAP insecure.test 127.0.0.1'";
    USE_BRIDGE(.arguments = WMBT_LIST("--executable-path", browser_with(flags)));
    visit(wmbt_format("http://insecure.test%s/shared/plain.html", strrchr(wmbt_origin(home), ':')));
    CHECK_HAS(call(LIST)->text, "secure context");
}

TEST(empty_list_says_that_the_browser_lacks_webmcp)
{
    const char *flags = "--disable-features=WebMCP --disable-blink-features=WebMCP";
    USE_BRIDGE(.arguments = WMBT_LIST("--executable-path", browser_with(flags)));
    visit("/shared/plain.html");
    CHECK_HAS(call(LIST)->text, "browser", "WebMCP");
}
