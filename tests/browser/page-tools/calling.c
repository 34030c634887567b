/* Calling page tools: their input, their output, and the ways in which a call can end. */
#include "support/page.h"

static const char *visit_and_list(const char *path)
{
    visit_and_read(path);
    return call("list_webmcp_tools")->text;
}

TEST(call_asks_every_time_whatever_the_hints_claim)
{
    const char *list = visit_and_list("/page-tools/calls.html");
    CHECK_HAS(list, "Describes book", "double", "guests");
    CHECK_MATCHES(list, "*read*[Oo]nly*");
    CHECK_HAS(execute("book", "{'room': 'single'}")->text, "booked", "single", "<<untrusted ");
    CHECK_HAS(last_prompt(), "book", "single", "{{home}}");
    CHECK_OK(execute("book", quoted("{\"room\": \"double\"}")));
    CHECK_PROMPTS(2);
    CHECK_SAW(home, "ran book {\"room\":\"double\"}");
}

TEST(input_that_breaks_the_schema_is_refused_before_any_prompt)
{
    static const struct {
        const char *input, *named;
    } cases[] = {
        {"{}", "*room*"},
        {"{'room': 'suite'}", "*room*"},
        {"{'room': 'single', 'guests': [{'age': 3}, {'age': -1}]}", "*guests*1*age*"},
        {"'not JSON'", "*input*"},
        {"[]", "*input*"},
    };
    visit_and_list("/page-tools/calls.html");
    EACH (each, cases) {
        const struct wmbt_result *result = execute("book", each->input);
        CHECK_ERROR(result, "invalid");
        CHECK_MATCHES(result->text, each->named);
    }
    CHECK_PROMPTS(0);
    CHECK_UNSEEN(home, "ran *");
}

TEST(tool_must_be_listed_before_it_is_called)
{
    visit_and_read("/page-tools/calls.html");
    const struct wmbt_result *result = execute("text", "{}");
    CHECK_FAILS(result);
    CHECK_HAS(result->text, "list_webmcp_tools");
    CHECK_PROMPTS(0);
    CHECK_UNSEEN(home, "ran *");
}

TEST(output_of_any_shape_is_marked_and_cut)
{
    visit_and_list("/page-tools/calls.html");
    CHECK_OK(execute("nothing", "{}"));
    CHECK_MATCHES(execute("text", "{}")->text, "*<<untrusted *just a string*<<end *");

    const char *content = execute("content", "{}")->text;
    CHECK_HAS(content, "inside content");
    CHECK_LACKS(content, "\"type\"");

    const struct wmbt_result *huge = execute("huge", "{}");
    CHECK_OK(huge);
    CU_ASSERT(strlen(huge->text) <= (size_t)24 * 1024);
    CHECK_MATCHES(huge->text, "*<<untrusted *word word*<<end *>>\n*[0-9]*");
}

TEST(error_of_a_tool_is_an_error)
{
    static const char *const failures[][2] = {{"throws", "no such room"},
                                              {"soft_error", "sold out"}};
    visit_and_list("/page-tools/calls.html");
    EACH (failure, failures) {
        const struct wmbt_result *result = execute((*failure)[0], "{}");
        CHECK_FAILS(result);
        CHECK_MATCHES(result->text, wmbt_format("*<<untrusted *%s*<<end *", (*failure)[1]));
    }
}

TEST(form_tool_waits_for_its_submitting_click)
{
    const char *list = visit_and_list("/page-tools/form.html");
    CHECK_HAS(list, "reserve", "submit");
    const struct wmbt_result *filled = execute("reserve", "{'guest': 'Ada'}");
    CHECK_OK(filled);
    CHECK_HAS(filled->text, "waiting for submit", uid("button", "Reserve"));
    CHECK_UNSEEN(home, "submitted *");

    CHECK_HAS(click("button", "Reserve")->text, "Answer for Ada");
    CHECK_SAW_TIMES(home, "submitted Ada", 1);
}

TEST(form_tool_with_autosubmit_answers_at_once)
{
    visit_and_list("/page-tools/form.html");
    CHECK_HAS(execute("search", "{'dish': 'soup'}")->text, "Answer for soup");
}

TEST(tool_that_navigates_is_never_a_plain_failure)
{
    static const char *const tools[][2] = {
        {"leave_within", "{{home}}/shared/plain.html"},
        {"leave_across", "{{cross}}"},
    };
    EACH (tool, tools) {
        visit_and_list("/page-tools/calls.html");
        const struct wmbt_result *result = execute((*tool)[0], "{}");
        if (result->failed)
            CHECK_ERROR(result, "unknown-outcome");
        CHECK_HAS(result->text, (*tool)[1]);
        CHECK_SAW_TIMES(home, wmbt_format("ran %s *", (*tool)[0]), 1);
    }
}

TEST(tool_that_never_resolves_can_be_cancelled)
{
    visit_and_list("/page-tools/calls.html");
    const struct wmbt_result *hanging = BEGIN("execute_webmcp_tool", "'toolName': 'hang'");
    CHECK_SAW(home, "ran hang *");
    CHECK_OK(wmbt_request(bridge, "ping", "{}"));
    CHECK_OK(call("take_snapshot"));

    wmbt_cancel(bridge, hanging);
    CHECK_SAW(home, "cancelled hang");
    CHECK_HAS(execute("text", "{}")->text, "just a string");
    CU_ASSERT(!hanging->answered);
}

TEST(closing_the_page_under_a_tool_leaves_its_outcome_unknown)
{
    visit_and_list("/page-tools/calls.html");
    const struct wmbt_result *hanging = BEGIN("execute_webmcp_tool", "'toolName': 'hang'");
    CHECK_SAW(home, "ran hang *");
    CHECK_OK(call("close_page"));
    CHECK_ERROR(wmbt_finish(bridge, hanging), "unknown-outcome");
}
