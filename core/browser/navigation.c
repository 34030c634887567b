#include "browser/navigation.h"

#include "base/bounds.h"
#include "base/text.h"
#include "browser/fence.h"

/* How long each stage may take before the call returns without it. */
#define REQUEST_PATIENCE_MS 500
#define POPUP_PATIENCE_MS 2000
#define COMMIT_PATIENCE_MS 10000
#define PARSE_PATIENCE_MS 8000
#define LOAD_PATIENCE_MS 1500
#define REST_PATIENCE_MS 5000

/* No event says that a page will register no more tools. */
#define REST_MS 400

bool page_open(struct task *task)
{
    if (pages_count() >= MAX_PAGES)
        return task_fail(task, "invalid", "%d pages are open already. Close one.", MAX_PAGES);
    if (!browser_open(task))
        return false;
    AUTO_JSON json_object *created =
        browser_call(task, NULL, "Target.createTarget", wmb_object("url", wmb_string(ABOUT_BLANK)));
    if (!created)
        return false;
    /* Chrome attaches to it before it answers. */
    task->page = page_by_target(wmb_get_text(created, "targetId"));
    if (!task->page)
        return task_fail(task, "browser", "the new page was closed at once.");
    task->page->news.opened = false;
    while (!task->page->ready) {
        if (!browser_wait(task, FOREVER))
            return false;
    }
    return true;
}

bool page_close(struct task *task)
{
    struct page *page = task->page;
    page->closing = true;
    fence_release(page, false);
    cdp_post(browser_cdp(), NULL, "Target.closeTarget",
             wmb_object("targetId", wmb_string(page->target_id)));
    while (!page->closed_because) {
        if (!task_wait(task, FOREVER))
            return false;
    }
    return true;
}

void page_bring_to_front(struct page *page)
{
    if (page->in_front)
        return;
    cdp_post(browser_cdp(), page->session, "Page.bringToFront", NULL);
    page_note_in_front(page);
}

static json_object *navigate(struct task *task, const char *method, json_object *params)
{
    struct page *page = task->page;
    fence_guard(page, NULL);
    fence_release(page, false);
    page->crashed = false;
    page->navigation = NAVIGATION_REQUESTED;
    json_object *result = browser_call(task, page->session, method, params);
    if (task_failed_with(task, "timeout")) {
        cdp_post(browser_cdp(), page->session, "Page.stopLoading", NULL);
        page->navigation = NAVIGATION_NONE;
        task_fail(task, "timeout", "the server did not answer in time, so loading was stopped.");
    }
    return result;
}

bool page_go_to(struct task *task, const char *url)
{
    struct page *page = task->page;
    const struct document *before = page->main;
    AUTO_JSON json_object *result =
        navigate(task, "Page.navigate", wmb_object("url", wmb_string(url)));
    const char *error = wmb_get_text(result, "errorText");
    /* The reply comes just before the commit, and the old document may stop loading in between. */
    while (wmb_get(result, "loaderId") && !text_equal(error, "net::ERR_ABORTED") &&
           !before->ended) {
        if (!browser_wait(task, FOREVER))
            return false;
    }
    if (!result || !*error || text_equal(error, "net::ERR_HTTP_RESPONSE_CODE_FAILURE"))
        return result != NULL;

    if (text_equal(error, "net::ERR_ABORTED"))
        page->navigation = NAVIGATION_NONE;
    if (wmb_get_bool(result, "isDownload")) {
        browser_note_download();
        return task_fail(task, "policy", "that address is a download, which is never allowed.");
    }
    replace_string(&page->news.network_error, error);
    return true;
}

bool page_go_to_entry(struct task *task, int64_t entry_id)
{
    AUTO_JSON json_object *result =
        navigate(task, "Page.navigateToHistoryEntry", wmb_object("entryId", wmb_int(entry_id)));
    return result != NULL;
}

bool page_reload(struct task *task)
{
    AUTO_JSON json_object *result = navigate(task, "Page.reload", NULL);
    return result != NULL;
}

json_object *page_history_entry(struct task *task, int steps)
{
    AUTO_JSON json_object *history =
        browser_call(task, task->page->session, "Page.getNavigationHistory", NULL);
    int64_t index = wmb_get_int(history, "currentIndex", 0) + steps;
    json_object *entry = index < 0 ? NULL : wmb_at(wmb_get(history, "entries"), (size_t)index);
    /* Every page starts blank, which is no place that the agent has been. */
    if (index == 0 && wmb_is(entry, "url", ABOUT_BLANK))
        entry = NULL;
    if (history && !entry)
        task_fail(task, "invalid", "there is no page to go %s to.", steps < 0 ? "back" : "forward");
    return json_object_get(entry);
}

static bool awaits_popup(const struct page *opener)
{
    EACH_PAGE (page) {
        bool is_coming = page->navigation != NAVIGATION_NONE || page->main->loader_id[0] == '\0';
        if (page->opener_id == opener->id && page->news.opened && is_coming)
            return true;
    }
    return opener->expected_popups > 0;
}

/* How long to wait for the stage that the page is at, or 0 once it has settled. */
static int patience_for(const struct page *page, const struct document *before)
{
    if (page->navigation == NAVIGATION_REQUESTED)
        return REQUEST_PATIENCE_MS;
    if (page->navigation == NAVIGATION_STARTED)
        return COMMIT_PATIENCE_MS;
    if (page->main != before && page->main->loading)
        return page->main->parsed ? LOAD_PATIENCE_MS : PARSE_PATIENCE_MS;
    return awaits_popup(page) ? POPUP_PATIENCE_MS : 0;
}

bool page_settle(struct task *task, const struct document *before)
{
    struct page *page = task->page;
    int64_t last_chance = now_ms() + SLOW_CALL_TIMEOUT_MS - CALL_TIMEOUT_MS / 2;
    int64_t until = 0;
    task->deadline_ms = FOREVER;
    bool well = browser_check(task);
    for (int stage = 0, patience; well && (patience = patience_for(page, before));) {
        if (patience != stage)
            until = now_ms() + patience;
        stage = patience;
        if (now_ms() >= until || now_ms() >= last_chance)
            break;
        well = browser_wait(task, until < last_chance ? until : last_chance) && browser_check(task);
    }
    if (well && page->navigation == NAVIGATION_REQUESTED)
        page->navigation = NAVIGATION_NONE;
    page->expected_popups = 0;
    task_allow(task, CALL_TIMEOUT_MS / 2);
    return well;
}

bool page_await_rest(struct task *task)
{
    const struct page *page = task->page;
    int64_t last_chance = now_ms() + REST_PATIENCE_MS;
    for (;;) {
        int64_t until = page->main->loading ? last_chance : page->last_event_ms + REST_MS;
        if (now_ms() >= until || now_ms() >= last_chance)
            return true;
        if (!browser_wait(task, until < last_chance ? until : last_chance))
            return false;
    }
}
