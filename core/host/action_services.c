/* The services that act on a page. Each goes no further than what the person approved. */
#include "base/text.h"
#include "browser/elements.h"
#include "browser/input.h"
#include "gate/grants.h"
#include "host/services.h"

#define CLASS(name) (1U << WMB_APPROVAL_##name)
#define ANY_ACTION (CLASS(GESTURE) | CLASS(CLICK) | CLASS(FILL) | CLASS(KEY))
#define MOST_OPTIONS 1000

/* The keys that work a slider or a list, and that cannot submit or type. */
#define FILLING_KEYS "ArrowLeft ArrowRight ArrowUp ArrowDown Home End PageUp PageDown Escape"

static struct call_target *element_for(struct wmb_call *call, const struct wmb_target *view,
                                       const char *service, unsigned classes)
{
    struct call_target *target =
        service_permits(call, service, classes) ? service_target(call, view) : NULL;
    if (target && !target->target.id) {
        task_fail(&call->task, "invalid", "this needs the uid of an element, and not of a frame.");
        return NULL;
    }
    return target && browser_check(&call->task) ? target : NULL;
}

static bool tell_input(struct wmb_call *call, struct call_target *target, bool arrived,
                       struct input_report *report)
{
    target->touched |= arrived;
    if (report->submitted)
        call->action_flags |= WMB_ACTION_SUBMITTED;
    if (report->only_press && call->approval == WMB_APPROVAL_CLICK)
        call_say(call, "The page changed on the press, so the release landed elsewhere.");
    if (report->label && (!arrived || call->approval == WMB_APPROVAL_CLICK))
        call_quote(call, report->document->origin, "%s %s",
                   arrived ? "It is now" : "In the way:", report->label);
    free(report->label);
    return arrived;
}

bool service_refresh(struct wmb_call *call, const struct wmb_target *view)
{
    struct call_target *target = element_for(call, view, "refresh", ANY_CLASS);
    return target && target_refresh(call, target);
}

bool service_point(struct wmb_call *call, const struct wmb_target *view, int clicks)
{
    unsigned classes = clicks ? CLASS(CLICK) | CLASS(FILL) : ANY_ACTION;
    struct call_target *target = element_for(call, view, "point", classes);
    if (!target)
        return false;
    if (!target->target.identity && !target_refresh(call, target))
        return false;
    int allowed = call->approval == WMB_APPROVAL_CLICK ? call->clicks_left : 1;
    if (clicks < 0 || clicks > allowed)
        return call_refuse(call, "point", "the plugin tried more clicks than were approved.");
    call->clicks_left -= clicks;
    struct input_report report = {0};
    return tell_input(call, target, input_point(&call->task, &target->target, clicks, &report),
                      &report);
}

json_object *service_scroll(struct wmb_call *call, const struct wmb_target *view,
                            const char *direction)
{
    const struct call_target *target =
        service_permits(call, "scroll", ANY_ACTION) ? service_target(call, view) : NULL;
    if (target && direction && !text_in_list(direction, "up down left right")) {
        task_fail(&call->task, "invalid", "the direction must be up, down, left or right.");
        return NULL;
    }
    return target ? call_keep(call, input_scroll(&call->task, &target->target,
                                                 direction ? direction : ""))
                  : NULL;
}

bool service_press(struct wmb_call *call, const struct wmb_target *view, const char *chord,
                   int times)
{
    struct call_target *target = element_for(call, view, "press", CLASS(KEY) | CLASS(FILL));
    if (!target)
        return false;
    bool approved = call->approval == WMB_APPROVAL_FILL
                        ? text_in_list(chord, FILLING_KEYS)
                        : wmb_is(call->arguments, "key", chord) && times <= call->presses_left;
    struct key key;
    AUTO_BUF struct buf problem = {0};
    if (!approved || times < 1 || !key_parse(chord, &key, &problem))
        return call_refuse(call, "press", "the plugin tried a key that was not approved.");
    call->presses_left -= times;
    struct input_report report = {0};
    return tell_input(call, target, input_press(&call->task, &target->target, &key, times, &report),
                      &report);
}

static struct call_target *field_for(struct wmb_call *call, const struct wmb_target *view,
                                     const char *service)
{
    struct call_target *target = element_for(call, view, service, CLASS(FILL));
    if (target && !target->view.value) {
        call_refuse(call, service, "the plugin tried to fill an element that has no value.");
        return NULL;
    }
    if (target)
        learn_credential(target);
    return target;
}

bool service_type(struct wmb_call *call, const struct wmb_target *view)
{
    struct call_target *target = field_for(call, view, "type");
    struct input_report report = {0};
    return target &&
           tell_input(call, target,
                      input_type(&call->task, &target->target, target->view.value, &report),
                      &report);
}

bool service_set_value(struct wmb_call *call, const struct wmb_target *view, json_object *indexes)
{
    struct call_target *target = field_for(call, view, "set_value");
    call_keep(call, indexes);
    if (!target)
        return false;
    json_object *value = wmb_is(target->view.facts, "kind", "select")
                             ? json_object_get(indexes)
                             : wmb_string(target->view.value);
    struct input_report report = {0};
    return tell_input(call, target, input_set_value(&call->task, &target->target, value, &report),
                      &report);
}

const struct wmb_target *const *service_options(struct wmb_call *call,
                                                const struct wmb_target *view)
{
    const struct call_target *list = element_for(call, view, "options", CLASS(FILL));
    struct document *document = list ? list->target.document : NULL;
    json_object *found = list ? call_keep(call, world_call(&call->task, document, "listOptions",
                                                           wmb_array(wmb_int(list->target.id))))
                              : NULL;
    if (!found)
        return NULL;
    const struct wmb_target **views = xalloc((MOST_OPTIONS + 1) * sizeof(void *));
    json_object_set_userdata(found, views, json_object_free_userdata);
    WMB_EACH (brief, wmb_get(found, "options")) {
        if (brief_index == MOST_OPTIONS)
            break;
        struct call_target *option = targets_add(call);
        option->is_option = true;
        option->target =
            (struct target){.document = document, .id = (int)wmb_get_int(brief, "id", 0)};
        option->view = (struct wmb_target){
            .origin = list->view.origin,
            .label = call_keep_text(call, element_label(document, brief)),
            .facts = brief,
        };
        views[brief_index] = &option->view;
    }
    return views;
}

bool service_propose(struct wmb_call *call, json_object *tool, json_object *input)
{
    if (call->approved || call->approval != WMB_APPROVAL_PAGE_TOOL)
        return call_refuse(call, "propose",
                           "only the prepare function of a page-tool class tool "
                           "can propose one.");
    struct document *document = document_of_frame(call->task.page, wmb_get_text(tool, "frameId"));
    if (!document)
        return fail_document_ended(&call->task);
    if (!json_object_is_type(input, json_type_object))
        return task_fail(&call->task, "invalid", "input must be a JSON object.");
    /* Copies, so that nothing can change between the prompt and the call. */
    call->proposal = (struct proposal){.document = document};
    json_object_deep_copy(tool, &call->proposal.tool, NULL);
    json_object_deep_copy(input, &call->proposal.input, NULL);
    call_keep(call, call->proposal.tool);
    call_keep(call, call->proposal.input);
    return true;
}

const char *service_invoke(struct wmb_call *call)
{
    struct proposal *proposal = &call->proposal;
    if (!service_permits(call, "invoke", proposal->invoked ? 0 : CLASS(PAGE_TOOL)))
        return NULL;
    if (proposal->document->ended) {
        fail_document_ended(&call->task);
        return NULL;
    }
    /* Older browsers go by the name, and newer ones refuse a call that has both. */
    const char *id = wmb_get_string(proposal->tool, "toolId");
    json_object *params =
        wmb_object("frameId", wmb_string(proposal->document->frame_id), id ? "toolId" : "toolName",
                   wmb_string(id ? id : wmb_get_text(proposal->tool, "name")), "input",
                   json_object_get(proposal->input));
    proposal->invoked = call->task.sent_input = true;
    json_object *started = call_keep(
        call, browser_call(&call->task, proposal->document->session, "WebMCP.invokeTool", params));
    return started ? wmb_get_text(started, "invocationId") : NULL;
}

const char *service_submit_button(struct wmb_call *call)
{
    if (!service_permits(call, "submit_button", CLASS(PAGE_TOOL)))
        return NULL;
    struct document *document = call->proposal.document;
    int64_t form = wmb_get_int(call->proposal.tool, "backendNodeId", 0);
    if (!world_await(&call->task, document))
        return NULL;
    world_need_roles(document);
    json_object *button =
        call_keep(call, world_call_on_nodes(&call->task, document, "submitButtonOf",
                                            wmb_array(wmb_object("backendNodeId", wmb_int(form)))));
    if (!wmb_get(button, "id"))
        return button ? "" : NULL;
    return call_keep_text(call, element_label(document, button));
}
