#include "faults/stages.h"

#include "faults/processes.h"

void check_bridge_answers(void)
{
    CHECK_OK(wmbt_request(bridge, "ping", "{}"));
}

static const struct wmbt_result *at_prompt(void)
{
    size_t next = wmbt_prompt_count(bridge);
    wmbt_answer_with(bridge, WMBT_HOLD);
    const struct wmbt_result *clicking = BEGIN("click", "'uid': '%s'", uid("button", "Delete"));
    CU_ASSERT_PTR_NOT_NULL(wmbt_prompt(bridge, next));
    return clicking;
}

static const struct wmbt_result *once_seen(const char *entry, const struct wmbt_result *begun)
{
    CHECK_SAW(home, entry);
    return begun;
}

/* The bridge takes requests in order, so the call has started when a later one is answered. */
static const struct wmbt_result *once_started(const struct wmbt_result *begun)
{
    check_bridge_answers();
    return begun;
}

static const struct wmbt_result *at_server(void)
{
    return once_seen("GET /silent", BEGIN("navigate_page", "'url': '{{home}}/silent'"));
}

static const struct wmbt_result *at_absent_text(void)
{
    return once_started(BEGIN("wait_for", "'text': ['Absent']"));
}

static const struct wmbt_result *read_blocked_page(const char *tool)
{
    tell_page("block");
    CHECK_SAW(home, "GET /silent");
    return once_started(wmbt_begin(bridge, tool, "{'pageId': %d}", page));
}

static const struct wmbt_result *in_snapshot(void)
{
    return read_blocked_page("take_snapshot");
}

static const struct wmbt_result *in_screenshot(void)
{
    return read_blocked_page("take_screenshot");
}

static const struct wmbt_result *in_click(void)
{
    return once_seen("GET /silent", BEGIN("click", "'uid': '%s'", uid("button", "Block")));
}

static const struct wmbt_result *in_page_tool(void)
{
    CHECK_OK(call("list_webmcp_tools"));
    return once_seen("ran never *", BEGIN("execute_webmcp_tool", "'toolName': 'never'"));
}

const struct stage stages[] = {
    {"prompt", at_prompt, .outlives_renderer = true},
    {"server", at_server, .outlives_renderer = true},
    {"wait_for", at_absent_text, .has_sent_input = false},
    {"snapshot", in_snapshot, .has_sent_input = false},
    {"screenshot", in_screenshot, .has_sent_input = false},
    {"click", in_click, .has_sent_input = true},
    {"page tool", in_page_tool, .has_sent_input = true},
};

void prepare_stages(void)
{
    wmbt_serve(home, "/silent", &(struct wmbt_route){.never_answers = true});
    wmbt_clear_record(home);
}

void allow_everything(void)
{
    wmbt_answer_with(bridge, WMBT_ALLOW);
    wmbt_reply(bridge, wmbt_prompt(bridge, wmbt_prompt_count(bridge) - 1), WMBT_ALLOW);
}

void check_starts_afresh(void)
{
    int old_page = page;
    CU_ASSERT(wmbt_wait_until(browser_is_gone, wmbt_tmpdir(bridge)));
    CHECK_HAS(wmbt_call(bridge, "list_pages", "{}")->text, "No page is open");
    visit(STAGES_PAGE);
    CU_ASSERT(page > old_page);
    CHECK_HAS(snapshot(), "Still here");
    CHECK_OK(click("button", "Next"));
    CHECK_PROMPTS(2);
}
