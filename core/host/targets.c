/* Turns a call's uid arguments into its targets. */
#include "base/text.h"
#include "browser/elements.h"
#include "host/call.h"

#include <utlist.h>

#define MOST_TARGETS 100

struct call_target *targets_add(struct wmb_call *call)
{
    struct call_target *target = xalloc(sizeof *target);
    LL_APPEND(call->targets, target);
    return target;
}

void targets_clear(struct wmb_call *call)
{
    struct call_target *target, *following;
    LL_FOREACH_SAFE (call->targets, target, following) {
        target_clear(&target->target);
        free(target);
    }
    call->targets = NULL;
}

/* What a plugin has seen lasts as long as the call, also after the target is read anew. */
static void publish(struct wmb_call *call, struct call_target *target)
{
    target->view.origin = call_keep_text(call, xstrdup(target->target.document->origin));
    target->view.label = call_keep_text(call, xstrdup(target->target.label));
    target->view.facts = call_keep(call, json_object_get(target->target.facts));
}

bool target_refresh(struct wmb_call *call, struct call_target *target)
{
    if (!target_inspect(&call->task, &target->target, target->view.value))
        return false;
    if (target->touched || !target->target.identity)
        target_pin(&target->target);
    publish(call, target);
    return true;
}

static bool check_scheme(struct wmb_call *call, const struct document *document)
{
    AUTO_FREE char *scheme = xformat("%.*s", (int)strcspn(document->url, ":"), document->url);
    if (document->is_error_page && call->approval != WMB_APPROVAL_READ)
        return call_refuse(call, "the browser's error page",
                           "this is the browser's own error page, which takes no input.");
    return text_in_list(scheme, "http https about blob data") ||
           call_refuse(call, "a page of the browser's own",
                       "this page is the browser's own, and not open to the agent.");
}

/* The origin is only certain once the helper has answered, which a blocked page will not do. */
static bool add_document(struct wmb_call *call, struct call_target *target)
{
    struct task *task = &call->task;
    struct document *document = target->target.document;
    bool blocked = task->page->dialog.number || task->page->crashed;
    if (!document->origin_confirmed && !(task->offline && blocked) && !world_await(task, document))
        return false;
    publish(call, target);
    return true;
}

static bool fail_blocked(struct wmb_call *call, const struct call_target *target)
{
    json_object *blocker = wmb_get(target->view.facts, "blocker");
    if (wmb_get(blocker, "id"))
        call_quote(call, target->view.origin, "In the way: %s",
                   call_keep_text(call, element_label(target->target.document, blocker)));
    return task_fail(&call->task, "covered",
                     "the page has put the element out of reach, as it does "
                     "behind a dialog or a menu. Answer or close that first.");
}

static bool add_element(struct wmb_call *call, const char *uid, const char *value)
{
    struct task *task = &call->task;
    struct call_target *target = targets_add(call);
    target->view.value = value;
    if (!target_from_uid(task, uid, &target->target) ||
        !check_scheme(call, target->target.document))
        return false;
    if (!target->target.id && call->approval > WMB_APPROVAL_GESTURE)
        return task_fail(task, "invalid", "%s is a frame. Name an element inside it.", uid);
    if (!target->target.id)
        return add_document(call, target);
    if (!target_refresh(call, target))
        return false;
    if (call->approval == WMB_APPROVAL_READ)
        return true;
    if (wmb_get(target->view.facts, "blocker"))
        return fail_blocked(call, target);
    if (element_is_as_shown(target->view.label))
        return true;
    call_quote(call, target->view.origin, "%s", target->view.label);
    return task_fail(task, "stale",
                     "%s has another name than when it was last shown, so nothing "
                     "was done. Check that it is still what you want.",
                     uid);
}

static bool add_focused(struct wmb_call *call)
{
    struct call_target *target = targets_add(call);
    if (!target_from_focus(&call->task, &target->target))
        return false;
    target_pin(&target->target);
    publish(call, target);
    return true;
}

bool targets_resolve(struct wmb_call *call)
{
    json_object *arguments = call->arguments;
    struct document *main = call->task.page->main;
    const char *uid = wmb_get_string(arguments, "uid");
    const char *submit_uid = wmb_get_string(arguments, "submitUid");
    json_object *elements = wmb_get(arguments, "elements");
    targets_clear(call);
    if (wmb_length(elements) > MOST_TARGETS)
        return task_fail(&call->task, "invalid", "at most %d elements fit one call.", MOST_TARGETS);
    if (!check_scheme(call, main) ||
        (uid && !add_element(call, uid, json_object_get_string(wmb_get(arguments, "value")))))
        return false;
    WMB_EACH (element, elements) {
        if (!add_element(call, wmb_get_text(element, "uid"),
                         json_object_get_string(wmb_get(element, "value"))))
            return false;
    }
    if (submit_uid && !add_element(call, submit_uid, NULL))
        return false;
    for (struct call_target *target = call->targets; target; target = target->next)
        target->is_submit = submit_uid && !target->next;

    if (call->targets)
        return true;
    if (call->approval == WMB_APPROVAL_KEY)
        return add_focused(call);
    struct call_target *whole = targets_add(call);
    whole->target.document = main;
    return add_document(call, whole);
}
