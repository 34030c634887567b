/* Dialogs and popups are named at once, and never hang a call. */
#include "support/page.h"

static const struct wmbt_result *answer_dialog(const char *action)
{
    return CALL("handle_dialog", "'action': '%s'", action);
}

TEST(dialog_from_a_click_is_named_and_blocks_its_page)
{
    visit_and_read("/acting/dialogs.html");
    const struct wmbt_result *result = click("button", "Question");
    CHECK_OK(result);
    CHECK_HAS(result->text, "confirm", "Really so?");
    CHECK_ERROR(call("take_snapshot"), "dialog");
    CHECK_ERROR(click("button", "Name"), "dialog");
    CHECK_OK(call("list_console_messages"));

    CHECK_OK(answer_dialog("dismiss"));
    CHECK_SAW(home, "answer false");
    CHECK_OK(call("take_snapshot"));
    CHECK_FAILS(answer_dialog("accept"));
}

TEST(prompt_dialog_takes_text_after_asking)
{
    visit_and_read("/acting/dialogs.html");
    CHECK_OK(click("button", "Name"));
    new_prompts();
    wmbt_answer_with(bridge, WMBT_DENY);
    CHECK_ERROR(answer_dialog("dismiss"), "denied");

    wmbt_answer_with(bridge, WMBT_ALLOW);
    CHECK_OK(CALL("handle_dialog", "'action': 'accept', 'promptText': 'Ada'"));
    CHECK_PROMPTS(2);
    CHECK_HAS(last_prompt(), "Ada");
    CHECK_SAW(home, "answer Ada");
    CHECK_SAW_TIMES(home, "answer *", 1);
}

TEST(dialog_from_a_timer_ends_a_waiting_call)
{
    visit_and_read("/acting/dialogs.html");
    const struct wmbt_result *waiting = BEGIN("wait_for", "'text': ['Absent']");
    tell_page("timer");
    CHECK_ERROR(wmbt_finish(bridge, waiting), "dialog");
    CHECK_HAS(waiting->text, "From a timer?");
    CHECK_OK(answer_dialog("accept"));
    CHECK_SAW(home, "answer true");
}

TEST(dialog_during_parsing_ends_the_navigation_call)
{
    visit_and_read("/acting/dialogs.html");
    CHECK_HAS(navigate("{{home}}/acting/dialogs.html?parsing")->text, "While parsing?");
    CHECK_OK(answer_dialog("accept"));
    CHECK_SAW(home, "answer true");
    CHECK_OK(CALL("wait_for", "'text': ['The end']"));
}

TEST(beforeunload_is_named_and_decides_the_navigation)
{
    visit_and_read("/acting/dialogs.html");
    CHECK_OK(click("button", "Guard"));
    CHECK_HAS(navigate("{{home}}/shared/plain.html")->text, "beforeunload");
    CHECK_OK(answer_dialog("dismiss"));
    CHECK_HAS(snapshot(), "The end");
    CHECK_UNSEEN(home, "GET /shared/plain.html");

    CHECK_HAS(navigate("{{home}}/shared/plain.html")->text, "beforeunload");
    CHECK_OK(answer_dialog("accept"));
    CHECK_OK(CALL("wait_for", "'text': ['Plain words']"));
}

TEST(page_with_an_open_dialog_can_be_closed)
{
    visit_and_read("/acting/dialogs.html");
    CHECK_OK(click("button", "Question"));
    CHECK_OK(call("close_page"));
    CHECK_FAILS(call("take_snapshot"));
}

static void check_popup_stands_beside_its_opener(const char *news)
{
    const char *pages = wmbt_call(bridge, "list_pages", "{}")->text;
    int popup = wmbt_page_id(pages);
    CU_ASSERT(popup > page);
    CHECK_HAS(news, wmbt_format("pageId=%d", popup));
    CHECK_HAS(snapshot(), "# Opener");
    page = popup;
    CHECK_OK(CALL("wait_for", "'text': ['Plain words']"));
}

TEST(link_to_a_new_tab_reports_its_page)
{
    visit_and_read("/acting/popups.html");
    check_popup_stands_beside_its_opener(click("link", "New tab")->text);
}

TEST(late_popup_is_reported_by_the_next_result)
{
    visit_and_read("/acting/popups.html");
    const char *clicked = click("button", "Later")->text;
    CHECK_SAW(home, "GET /shared/plain.html?late");
    check_popup_stands_beside_its_opener(wmbt_format("%s%s", clicked, snapshot()));
}
