/* The path of a plugin's tool: resolve, ask, check again, run. */
#include "base/bounds.h"
#include "base/text.h"
#include "browser/events.h"
#include "browser/fence.h"
#include "browser/navigation.h"
#include "host/call.h"

#include <sys/param.h>

#define LONGEST_TIMEOUT_MS 600000
#define MOST_TRIES 3

static bool examine(struct wmb_call *call, struct question *question)
{
    const struct wmb_tool *tool = call->tool.declared;
    call->proposal = (struct proposal){0};
    return browser_check(&call->task) && targets_resolve(call) &&
           (!tool->prepare || tool->prepare(call, call->arguments)) &&
           question_for_call(call, question);
}

static bool is_behind_another(const struct wmb_call *call)
{
    for (const struct wmb_call *other = calls_first(); other; other = other->next) {
        if (other->in_turn && other->task.page == call->task.page && other->turn < call->turn)
            return true;
    }
    return false;
}

/* Input to one page runs in order. A page tool may wait for a click, so it takes no turn. */
static bool await_turn(struct wmb_call *call)
{
    static uint64_t last_turn;
    if (call->approval < WMB_APPROVAL_GESTURE || call->approval > WMB_APPROVAL_KEY)
        return true;
    call->in_turn = true;
    call->turn = ++last_turn;
    task_allow(&call->task, SLOW_CALL_TIMEOUT_MS);
    while (is_behind_another(call)) {
        call->passage.waited = true;
        if (!browser_wait(&call->task, FOREVER))
            return false;
    }
    return true;
}

static bool examine_again(struct wmb_call *call, const struct question *approved)
{
    struct task *task = &call->task;
    struct question now;
    bool well = examine(call, &now);
    if (well && text_equal(now.fingerprint, approved->fingerprint))
        return true;
    if (!well && !task_failed_with(task, "invalid"))
        return false;
    return task_fail(task, "stale",
                     "the page changed while the call waited, so nothing was done. "
                     "Look at it again.");
}

/* Tools are known from events, and an answer from their document comes behind any on their way. */
static bool catch_up_with(struct wmb_call *call, struct document *document)
{
    return call_keep(call, world_call(&call->task, document, "idOfNode", NULL)) != NULL;
}

static bool gain_approval(struct wmb_call *call, struct question *question)
{
    call->passage.waited = false;
    if (!examine(call, question) || !call_ask(call, question) || !await_turn(call))
        return false;
    task_allow(&call->task, CALL_TIMEOUT_MS);
    if (call->proposal.document)
        return catch_up_with(call, call->proposal.document) && examine_again(call, question);
    return !call->passage.waited || examine_again(call, question);
}

static bool run_approved(struct wmb_call *call, const struct question *question)
{
    struct page *page = call->task.page;
    int64_t wanted = MIN(MAX(wmb_get_int(call->arguments, "timeout", 0), 0), LONGEST_TIMEOUT_MS);
    bool is_slow = call->approval == WMB_APPROVAL_READ || call->approval == WMB_APPROVAL_PAGE_TOOL;
    task_allow(&call->task, (is_slow ? SLOW_CALL_TIMEOUT_MS : CALL_TIMEOUT_MS) + wanted);
    if (call->approval != WMB_APPROVAL_READ) {
        /* An ordinary action was never shown to the person, nor where it might lead. */
        if (call->approval != WMB_APPROVAL_DIALOG)
            fence_guard(page, question->need == NEED_INTERACT ? page->main->origin : NULL);
        call->document_before = page->main;
        page_bring_to_front(page);
        events_count_fetches(page);
    }
    call->approved = true;
    bool well = call->tool.declared->run(call, call->arguments);
    call->approved = false;
    return well;
}

static bool run_once(struct wmb_call *call)
{
    struct question question;
    if ((!call->task.offline && !resolve_held_navigation(call)) || !gain_approval(call, &question))
        return false;
    bool well = run_approved(call, &question);
    return call->approval == WMB_APPROVAL_READ ? well : tell_aftermath(call, well);
}

/* Reading can be done over when a navigation got in its way, unless that changed the origin. */
static bool may_read_again(const struct wmb_call *call, const struct document *first)
{
    const struct task *task = &call->task;
    bool replaced = first->ended && text_equal(first->origin, task->page->main->origin);
    return call->tool.declared->approval == WMB_APPROVAL_READ &&
           (task_failed_with(task, ERROR_HELD) || (task_failed_with(task, "stale") && replaced));
}

bool run_plugin_tool(struct wmb_call *call)
{
    struct task *task = &call->task;
    task->offline =
        call->tool.declared->flags & WMB_TOOL_OFFLINE || call->approval == WMB_APPROVAL_DIALOG;
    for (int tries = 1;; tries++) {
        const struct document *first = task->page->main;
        if (run_once(call))
            return true;
        if (tries == MOST_TRIES || !may_read_again(call, first))
            return false;
        task_clear_error(task);
    }
}
