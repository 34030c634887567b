/* The table that plugins get, and its services for results, memory and text. */
#include "host/services.h"

#include "base/parse.h"
#include "base/schema.h"
#include "base/text.h"
#include "browser/elements.h"
#include "gate/grants.h"
#include "host/plugins.h"

bool service_permits(struct wmb_call *call, const char *service, unsigned classes)
{
    if (call->approved && classes & 1U << call->approval)
        return task_check(&call->task);
    return call_refuse(call, service,
                       "the plugin tried to use %s, which its tool has no approval "
                       "for.",
                       service);
}

struct call_target *service_target(struct wmb_call *call, const struct wmb_target *view)
{
    struct call_target *target = call->targets;
    while (view && target && &target->view != view)
        target = target->next;
    if (!target)
        call_refuse(call, "a target of its own making",
                    "the plugin named a target that is not one "
                    "of the call's.");
    return target;
}

static bool may_read(struct wmb_call *call, const char *origin)
{
    return grants_may_read(origin);
}

static bool try_quote(struct wmb_call *call, const char *origin, const char *text, size_t length)
{
    if (!grants_may_read(origin))
        return true;
    if (!result_try_quote(&call->result, origin, text, length))
        return false;
    elements_note_shown(text, length);
    return true;
}

static size_t room(struct wmb_call *call)
{
    return result_room(&call->result);
}

PRINTF_LIKE(3) static bool fail(struct wmb_call *call, const char *code, const char *format, ...)
{
    AUTO_FREE char *error = FORMAT_ARGUMENTS(format);
    return task_fail(&call->task, code, "%s", error);
}

static const char *error_code(struct wmb_call *call)
{
    return call->task.error_code ? call_keep_text(call, xstrdup(call->task.error_code)) : "";
}

static void forgive(struct wmb_call *call)
{
    task_clear_error(&call->task);
}

static void report(struct wmb_call *call, const char *section, json_object *item)
{
    json_object *sections = call->result.report;
    if (!sections) {
        json_object_put(item);
        return;
    }
    if (!json_object_is_type(json_object_object_get(sections, section), json_type_array))
        wmb_set(sections, section, json_object_new_array());
    json_object_array_add(json_object_object_get(sections, section), item);
}

static void *page_state(struct wmb_call *call)
{
    return plugin_page_state(call->plugin, call->task.page);
}

static const struct wmb_target *target_at(struct wmb_call *call, size_t index)
{
    struct call_target *target = call->targets;
    for (; target && index; index--)
        target = target->next;
    return target && !target->is_option ? &target->view : NULL;
}

PRINTF_LIKE(2) static const char *format_text(struct wmb_call *call, const char *format, ...)
{
    char *text = FORMAT_ARGUMENTS(format);
    return call_keep_text(call, text);
}

static json_object *parse(struct wmb_call *call, const char *text, const char *name)
{
    const char *problem;
    json_object *value = call_keep(call, parse_json(text, strlen(text), &problem));
    if (!value)
        task_fail(&call->task, "invalid", "%s is not the JSON that it should be: %s.", name,
                  problem);
    return value;
}

static const char *check_schema(struct wmb_call *call, json_object *schema, json_object *value,
                                const char *name)
{
    struct buf problem = {0};
    bool fits = schema_check(schema, value, name, &problem);
    const char *text = call_keep_text(call, buf_take(&problem));
    return fits ? NULL : text;
}

static const char *lint_schema(struct wmb_call *call, json_object *schema)
{
    struct buf faults = {0};
    schema_lint(schema, &faults);
    return call_keep_text(call, buf_take(&faults));
}

const struct wmb_host host_services = {
    .size = sizeof(struct wmb_host),
    .say = call_say,
    .quote = call_quote,
    .try_quote = try_quote,
    .room = room,
    .may_read = may_read,
    .fail = fail,
    .error_code = error_code,
    .forgive = forgive,
    .report = report,
    .page_state = page_state,
    .target = target_at,
    .format = format_text,
    .keep = call_keep,
    .now_ms = now_ms,
    .fold = text_fold,
    .cut = text_cut,
    .parse_json = parse,
    .check_schema = check_schema,
    .lint_schema = lint_schema,
    .collect = service_collect,
    .walk = service_walk,
    .describe = service_describe,
    .documents = service_documents,
    .await_change = service_await_change,
    .await_quiet = service_await_quiet,
    .await_event = service_await_event,
    .capture = service_capture,
    .cdp = service_cdp,
    .refresh = service_refresh,
    .point = service_point,
    .scroll = service_scroll,
    .press = service_press,
    .type = service_type,
    .set_value = service_set_value,
    .options = service_options,
    .propose = service_propose,
    .invoke = service_invoke,
    .submit_button = service_submit_button,
};
