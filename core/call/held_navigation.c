#include "call/held_navigation.h"

#include "gate/classes/wording.h"
#include "page/holds.h"
#include "page/navigation.h"

static bool ask_about(struct wmb_call *call, const struct hold *hold)
{
    struct task *task = &call->task;
    struct question question = {
        .need = NEED_NAVIGATE,
        .action = hold->popup_id ? "Let the page open a window" : "Let the page go to a page",
        .origin = arena_copy(&task->memory, hold->origin),
        .target = quote_words(&call->action, "address", hold->url),
        .note = "An ordinary action set this off.",
        .leads_to_origin = true,
        .key = call_keep(call, wmb_object("held", wmb_int(hold->number))),
    };
    if (gate_pass(&call->action, &question))
        return true;
    if (task_failed_with(task, WMB_ERROR_PENDING))
        return task_fail(task, WMB_ERROR_PENDING,
                         "an action has sent the page toward %s, and the person has not answered "
                         "yet. Do not repeat the action: take_snapshot goes on waiting.",
                         question.origin);
    return task_fail(task, task->error_code,
                     "an action ran, but the page was kept from going to %s: %s", question.origin,
                     task->error);
}

bool settle_held_navigation(struct wmb_call *call)
{
    struct task *task = &call->task;
    struct page *page = call->action.page;
    while (page->hold.number) {
        int number = page->hold.number;
        const struct document *before = page->main;
        /* Other actions need not wait for the person. */
        turn_leave(&call->turn);
        bool allowed = ask_about(call, &page->hold);
        if (page->hold.number == number && !task_failed_with(task, WMB_ERROR_PENDING))
            hold_release(page, allowed);
        if (!allowed)
            return false;
        page_settle(task, page, before);
        task_clear_error(task);
    }
    return true;
}
