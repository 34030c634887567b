/* The browser, a renderer or the call itself ends while a call waits. */
#include "faults/processes.h"
#include "faults/stages.h"

#include <signal.h>

static void check_ends_with(const struct stage *stage, const struct wmbt_result *begun,
                            const char *code)
{
    if (!CHECK_ERROR(wmbt_finish(bridge, begun), stage->has_sent_input ? "unknown-outcome" : code))
        printf("\n    at the stage \"%s\"\n", stage->name);
}

TEST(browser_killed_at_each_stage_ends_the_call_and_every_grant)
{
    USE_BRIDGE();
    visit_and_read(STAGES_PAGE);
    EACH (stage, stages) {
        prepare_stages();
        const struct wmbt_result *begun = stage->reach();
        send_signal(browser_process(), SIGKILL);
        check_ends_with(stage, begun, "browser");
        allow_everything();
        check_starts_afresh();
        CHECK_UNSEEN(home, "deleted");
    }
}

TEST(browser_killed_as_it_starts_is_started_again)
{
    USE_BRIDGE();
    prepare_stages();
    const struct wmbt_result *opening =
        wmbt_begin(bridge, "new_page", "{'url': '{{home}}/silent'}");
    send_signal(browser_process(), SIGKILL);
    CHECK_ERROR(wmbt_finish(bridge, opening), "browser");
    page = 0;
    check_starts_afresh();
}

TEST(renderer_killed_at_each_stage_costs_only_its_page)
{
    visit_and_read("{{cross}}/shared/plain.html");
    int bystander = page;
    struct processes spared = renderers();
    /* This uses up the process that Chrome keeps in reserve, which is among the spared. */
    visit("{{third}}/shared/plain.html");
    CHECK_OK(navigate("{{neighbour}}/shared/plain.html"));

    EACH (stage, stages) {
        prepare_stages();
        CHECK_OK(navigate("{{home}}" STAGES_PAGE));
        CHECK_HAS(snapshot(), "Still here");
        const struct wmbt_result *begun = stage->reach();
        send_signal(without(renderers(), spared), SIGKILL);
        if (stage->outlives_renderer)
            call_until("list_pages", "(crashed)");
        allow_everything();
        check_ends_with(stage, begun, "browser");
        CHECK_HAS(call("take_snapshot")->text, "crashed", "navigate_page");
        CHECK_HAS(wmbt_snapshot(bridge, bystander), "Plain words");
        CHECK_UNSEEN(home, "deleted");
    }
    CHECK_OK(call("close_page"));
}

TEST(renderer_killed_under_a_dialog_can_be_reloaded)
{
    visit_and_read(STAGES_PAGE);
    CHECK_HAS(click("button", "Alert")->text, "dialog");
    send_signal(renderers(), SIGKILL);
    call_until("take_snapshot", "crashed");
    CHECK_OK(CALL("navigate_page", "'type': 'reload'"));
    CHECK_HAS(snapshot(), "Still here");
}

TEST(call_cancelled_at_each_stage_is_never_answered)
{
    EACH (stage, stages) {
        prepare_stages();
        visit_and_read(STAGES_PAGE);
        const struct wmbt_result *begun = stage->reach();
        wmbt_cancel(bridge, begun);
        allow_everything();
        CHECK_OK(call("close_page"));
        check_bridge_answers();
        CHECK_MATCHES(begun->text, "(no answer)");
        CHECK_UNSEEN(home, "deleted");
    }
}

TEST(call_cancelled_as_the_browser_starts_opens_nothing)
{
    USE_BRIDGE(.config = "{'approvals': {'standing': [{'origin': '{{cross}}',"
                         " 'allow': ['navigate']}]}}");
    const struct wmbt_result *opening = wmbt_begin(bridge, "new_page", "{'url': '{{cross}}/'}");
    wmbt_cancel(bridge, opening);
    visit(STAGES_PAGE);
    CHECK_NUMBER(occurrences(wmbt_call(bridge, "list_pages", "{}")->text, "pageId="), 1);
    CHECK_UNSEEN(cross, "*");
    CU_ASSERT(!opening->answered);
}

TEST(click_cancelled_while_it_waits_for_its_turn_never_lands)
{
    visit_and_read(STAGES_PAGE);
    CHECK_OK(click("button", "Next"));
    const struct wmbt_result *first = BEGIN("click", "'uid': '%s'", uid("button", "Next"));
    const struct wmbt_result *second = BEGIN("click", "'uid': '%s'", uid("button", "Alert"));
    wmbt_cancel(bridge, second);
    CHECK_OK(wmbt_finish(bridge, first));
    CHECK_OK(click("button", "Next"));
    CHECK_SAW_TIMES(home, "next", 3);
    CU_ASSERT(!second->answered);
}

/* To the bridge, a window that closes itself is like one that the person closes. */
TEST(last_window_closing_ends_the_call_and_every_grant)
{
    USE_BRIDGE();
    visit_and_read(STAGES_PAGE);
    int window = wmbt_page_id(click("button", "Window")->text);
    CHECK_SAW(home, "window is open");
    CHECK_OK(call("close_page"));
    page = window;

    const struct wmbt_result *waiting = BEGIN("wait_for", "'text': ['Absent']");
    tell_page("close");
    CHECK_ERROR(wmbt_finish(bridge, waiting), "browser");
    check_starts_afresh();
}
