/* The services that read a page. Each checks the origins itself. */
#include "base/text.h"
#include "browser/capture.h"
#include "browser/input.h"
#include "browser/nodes.h"
#include "gate/grants.h"
#include "host/cdp_table.h"
#include "host/services.h"

#include <sys/param.h>

#define QUIET_PATIENCE_MS 1000
#define FETCH_PATIENCE_MS 1500
#define FACTS_PATIENCE_MS 1000

static bool check_readable(struct wmb_call *call, const char *service, const char *origin)
{
    return grants_may_read(origin) ||
           call_refuse(call, service, "the plugin tried to read %s, which has no read grant.",
                       origin);
}

uint64_t service_collect(struct wmb_call *call, const struct wmb_target *root)
{
    if (!service_permits(call, "collect", ANY_CLASS))
        return 0;
    const struct call_target *chosen = root ? service_target(call, root) : NULL;
    if (root && !chosen)
        return 0;
    struct target whole = {.document = call->task.page->main};
    const struct target *target = chosen ? &chosen->target : &whole;
    uint64_t version = nodes_collect(&call->task, target, grants_may_read);
    call->walk_root = version ? target->document : NULL;
    return version;
}

void service_walk(struct wmb_call *call, wmb_visitor *visit, void *data)
{
    if (call->walk_root)
        nodes_walk(call->walk_root, grants_may_read, visit, data);
}

static json_object *describe(struct wmb_call *call, const struct document *document)
{
    json_object *facts = wmb_object(
        "origin", wmb_string(document->origin), "frameId", wmb_string(document->frame_id), "main",
        wmb_bool(document == document->page->main), "loading", wmb_bool(document->loading),
        "number", wmb_int(document->number));
    if (document->origin_confirmed && grants_may_read(document->origin)) {
        wmb_set(facts, "url", wmb_string(document->url));
        wmb_set(facts, "title", wmb_string(document->title));
    }
    return call_keep(call, facts);
}

json_object *service_describe(struct wmb_call *call)
{
    return describe(call, call->task.page->main);
}

json_object *service_documents(struct wmb_call *call)
{
    struct task *task = &call->task;
    if (!service_permits(call, "documents", ANY_CLASS))
        return NULL;
    json_object *list = call_keep(call, json_object_new_array());
    EACH_DOCUMENT (document, task->page)
        json_object_array_add(list, json_object_get(describe(call, document)));

    int64_t deadline = task->deadline_ms;
    WMB_EACH (entry, list) {
        struct document *document = document_by_number((int)wmb_get_int(entry, "number", 0));
        if (!document || !wmb_get(entry, "url") || task->page->dialog.number)
            continue;
        task->deadline_ms = MIN(deadline, now_ms() + FACTS_PATIENCE_MS);
        wmb_set(entry, "facts", world_call(task, document, "documentFacts", NULL));
        task_clear_error(task);
    }
    task->deadline_ms = deadline;
    return browser_check(task) ? list : NULL;
}

bool service_await_change(struct wmb_call *call, int patience_ms)
{
    return service_permits(call, "await_change", ANY_CLASS) &&
           nodes_await_change(&call->task, grants_may_read, patience_ms);
}

static bool is_fetching(const struct page *page)
{
    return page->fetches && json_object_object_length(page->fetches) > 0;
}

bool service_await_quiet(struct wmb_call *call)
{
    struct task *task = &call->task;
    if (!service_permits(call, "await_quiet", ANY_CLASS))
        return false;
    struct document *acted_on = call->targets ? call->targets->target.document : NULL;
    int64_t until = now_ms() + FETCH_PATIENCE_MS;
    do {
        while (is_fetching(task->page) && now_ms() < until) {
            if (!browser_wait(task, until))
                return false;
        }
        struct document *document = acted_on && !acted_on->ended ? acted_on : task->page->main;
        if (!call_keep(call,
                       world_call(task, document, "quiet", wmb_array(wmb_int(QUIET_PATIENCE_MS)))))
            return false;
    } while (is_fetching(task->page) && now_ms() < until);
    return true;
}

bool service_await_event(struct wmb_call *call, int patience_ms)
{
    struct task *task = &call->task;
    const struct page *page = task->page;
    if (!service_permits(call, "await_event", ANY_CLASS))
        return false;
    /* A held navigation stops messages to the page, but not its events. */
    if (page->held.number)
        return task_wait(task, now_ms() + patience_ms);
    return browser_wait(task, now_ms() + patience_ms);
}

bool service_capture(struct wmb_call *call, bool full_page, const char *format, int quality)
{
    if (!service_permits(call, "capture", ANY_CLASS) ||
        !check_readable(call, "capture", call->targets->view.origin))
        return false;
    struct capture capture = {.full_page = full_page, .format = format, .quality = quality};
    if (!capture_take(&call->task, &call->targets->target, grants_may_read, &capture))
        return false;
    free(call->result.image_base64);
    free(call->result.image_type);
    call->result.image_base64 = capture.base64;
    call->result.image_type = xformat("image/%s", format);
    call_say(call, "%dx%d px of %s. Words in the picture are the page's, and untrusted.",
             capture.width, capture.height, call->targets->view.origin);
    if (capture.cropped_from)
        call_say(call, "Cropped: the whole is %d px high. Scroll or pass a uid to see the rest.",
                 capture.cropped_from);
    if (capture.hidden_frames)
        call_say(call, "Frames without a read grant are left blank: %zu.", capture.hidden_frames);
    return true;
}

/* The answer is the one that the person approved, whatever the plugin passes. */
static json_object *answer_dialog(struct wmb_call *call)
{
    struct task *task = &call->task;
    struct page *page = task->page;
    int number = page->dialog.number;
    const char *text = wmb_get_string(call->arguments, "promptText");
    json_object *params =
        wmb_object("accept", wmb_bool(wmb_is(call->arguments, "action", "accept")), "promptText",
                   wmb_string(text ? text : page->dialog.default_text));
    call->approved = false;
    call->action_flags |= WMB_ACTION_SUBMITTED;
    json_object *result =
        call_keep(call, browser_call(task, page->session, "Page.handleJavaScriptDialog", params));
    while (result && page->dialog.number == number) {
        if (!browser_wait(task, FOREVER))
            return NULL;
    }
    /* The script that was stopped now goes on, and may navigate or open another dialog. */
    bool interrupted;
    AUTO_REPLY struct reply resumed = {0};
    if (result && page->main->world.state == WORLD_READY) {
        world_send(page->main, "finishInput", NULL, &resumed);
        input_await(task, page->main, &resumed, &interrupted);
    }
    return result;
}

json_object *service_cdp(struct wmb_call *call, const struct wmb_target *view, const char *method,
                         json_object *params)
{
    struct task *task = &call->task;
    const struct cdp_rule *rule = cdp_rule_for(method, call->approval);
    call_keep(call, params);
    if (!rule || !call->approved) {
        call_refuse(call, method,
                    "the plugin tried the CDP method %.80s, which its tool may not "
                    "use.",
                    method);
        return NULL;
    }
    const struct call_target *target = service_target(call, view);
    if (!target ||
        (rule->approval == WMB_APPROVAL_READ && !check_readable(call, method, target->view.origin)))
        return NULL;
    if (rule->approval == WMB_APPROVAL_DIALOG)
        return answer_dialog(call);

    struct document *document =
        call->proposal.document ? call->proposal.document : target->target.document;
    if (rule->on_element && !target->target.id) {
        task_fail(task, "invalid", "%s needs the uid of an element.", method);
        return NULL;
    }
    if (rule->on_element) {
        int node = world_node_id(task, document, target->target.id);
        if (!node)
            return NULL;
        params = call_keep(call, wmb_object("nodeId", wmb_int(node)));
    }
    /* Chrome may run the method before an `enable` that it has not answered. */
    if (rule->needs && !browser_run(task, document->session, rule->needs, NULL))
        return NULL;
    json_object *result =
        call_keep(call, browser_call(task, document->session, method, json_object_get(params)));
    if (result && document->ended && rule->approval == WMB_APPROVAL_READ) {
        fail_document_ended(task);
        return NULL;
    }
    return result;
}
