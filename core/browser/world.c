#include "browser/world.h"

#include "base/log.h"
#include "output/redact.h"

#define DISPATCH "function(name,values,...nodes){return this[name](...values,...nodes)}"
#define PASSING_OBJECTS "bridge-passing"

static const unsigned char helper_source[] = {
#include "browser/helper.js.inc"
    0};

static json_object *call_parameters(const struct document *document, const char *function,
                                    json_object *values)
{
    json_object *arguments =
        wmb_array(wmb_object("value", wmb_string(function)),
                  wmb_object("value", values ? values : json_object_new_array()));
    return wmb_object("objectId", wmb_string(document->world.helper_object), "functionDeclaration",
                      wmb_string(DISPATCH), "arguments", arguments, "returnByValue", wmb_bool(true),
                      "awaitPromise", wmb_bool(true));
}

static void learn_secrets(json_object *secrets)
{
    WMB_EACH (secret, secrets)
        redact_learn(json_object_get_string(secret));
}

static void await_secrets(const struct document *document);

static void on_secrets(int number, json_object *result)
{
    json_object *secrets = wmb_get(result, "result.value");
    const struct document *document = document_by_number(number);
    learn_secrets(secrets);
    if (document && json_object_is_type(secrets, json_type_array))
        await_secrets(document);
}

static void await_secrets(const struct document *document)
{
    cdp_then(browser_cdp(), document->session, "Runtime.callFunctionOn",
             call_parameters(document, "nextSecrets", NULL), on_secrets, document->number);
}

static void on_helper(int number, json_object *result)
{
    struct document *document = document_by_number(number);
    if (document && !wmb_get(result, "exceptionDetails"))
        replace_string(&document->world.helper_object, wmb_get_string(result, "result.objectId"));
}

static void on_document_object(int number, json_object *result)
{
    struct document *document = document_by_number(number);
    if (document)
        replace_string(&document->world.document_object, wmb_get_string(result, "result.objectId"));
}

static void on_origin(int number, json_object *result)
{
    struct document *document = document_by_number(number);
    if (!document)
        return;
    bool connected = result && document->world.helper_object && document->world.document_object;
    document->world.state = connected ? WORLD_READY : WORLD_ABSENT;
    if (!connected)
        return;
    if (!document->origin_confirmed)
        document_confirm_origin(document, wmb_get_string(result, "result.value"));
    await_secrets(document);
}

static void evaluate(const struct document *document, const char *source, cdp_callback *callback)
{
    cdp_then(browser_cdp(), document->session, "Runtime.evaluate",
             wmb_object("expression", wmb_string(source), "contextId",
                        wmb_int(document->world.context_id)),
             callback, document->number);
}

/* A document that has navigated meanwhile is no longer found: its event comes before the reply. */
static void on_world(int number, json_object *result)
{
    struct document *document = document_by_number(number);
    if (!document)
        return;
    if (!result) {
        document->world.state = WORLD_ABSENT;
        return;
    }
    document->world.context_id = (int)wmb_get_int(result, "executionContextId", 0);
    evaluate(document, (const char *)helper_source, on_helper);
    evaluate(document, "document", on_document_object);
    evaluate(document, "self.origin", on_origin);
}

void world_connect(struct document *document)
{
    if (document->world.state != WORLD_ABSENT)
        return;
    document->world.state = WORLD_CONNECTING;
    /* In a shared world, a frame's nodes could get the prototypes of its parent's helper. */
    cdp_then(browser_cdp(), document->session, "Page.createIsolatedWorld",
             wmb_object("frameId", wmb_string(document->frame_id), "worldName",
                        wmb_string(document->frame_id)),
             on_world, document->number);
}

bool fail_document_ended(struct task *task)
{
    return browser_check(task) &&
           task_fail(task, "stale", "the page or frame has navigated. Take a new snapshot.");
}

bool world_await(struct task *task, struct document *document)
{
    if (!document->ended)
        world_connect(document);
    while (!document->ended && document->world.state == WORLD_CONNECTING) {
        if (!browser_wait(task, FOREVER))
            return false;
    }
    return (!document->ended && document->world.state == WORLD_READY) || fail_document_ended(task);
}

void world_need_roles(struct document *document)
{
    if (document->world.has_accessibility)
        return;
    document->world.has_accessibility = true;
    cdp_post(browser_cdp(), document->session, "Accessibility.enable", NULL);
    cdp_post(browser_cdp(), document->session, "Accessibility.getRootAXNode",
             wmb_object("frameId", wmb_string(document->frame_id)));
}

void world_send(struct document *document, const char *function, json_object *values,
                struct reply *reply)
{
    json_object *params = call_parameters(document, function, values);
    if (reply)
        cdp_send(browser_cdp(), document->session, "Runtime.callFunctionOn", params, reply);
    else
        cdp_post(browser_cdp(), document->session, "Runtime.callFunctionOn", params);
}

json_object *world_receive(struct task *task, struct document *document, struct reply *reply)
{
    while (!reply->done && !document->ended) {
        if (!browser_wait(task, FOREVER))
            return NULL;
    }
    json_object *value = wmb_get(reply->result, "result.value");
    learn_secrets(wmb_get(value, "secrets"));
    if (!document->ended && reply->error && strstr(reply->error, "larger than")) {
        task_fail(task, "browser", "the page is too large to read. Pass the uid of a part.");
    } else if (document->ended || !reply->result) {
        fail_document_ended(task);
    } else if (!value) {
        /* The message could hold the page's words, so only the person gets it. */
        log_line("the page helper failed: %.300s",
                 wmb_get_text(reply->result, "exceptionDetails.exception.description"));
        task_fail(task, "browser", "the bridge's script failed in this page.");
    } else if (wmb_get_bool(value, "gone")) {
        task_fail(task, "stale", "the element is no longer in the page. Take a new snapshot.");
    } else {
        return json_object_get(value);
    }
    return NULL;
}

json_object *world_call(struct task *task, struct document *document, const char *function,
                        json_object *values)
{
    AUTO_REPLY struct reply reply = {0};
    if (!world_await(task, document)) {
        json_object_put(values);
        return NULL;
    }
    world_send(document, function, values, &reply);
    return world_receive(task, document, &reply);
}

static void release_passing_objects(const struct document *document, const char *group)
{
    cdp_post(browser_cdp(), document->session, "Runtime.releaseObjectGroup",
             wmb_object("objectGroup", wmb_string(group)));
}

/* Each task has a group of its own, so that none releases what another is about to pass. */
static char *object_group(const struct task *task)
{
    return xformat(PASSING_OBJECTS "-%llu", (unsigned long long)task->serial);
}

json_object *world_call_on_nodes(struct task *task, struct document *document, const char *function,
                                 json_object *nodes)
{
    AUTO_FREE char *group = object_group(task);
    size_t count = wmb_length(nodes);
    AUTO_FREE struct reply *replies = xalloc(count * sizeof *replies);
    for (size_t i = 0; i < count; i++) {
        json_object *node = json_object_get(wmb_at(nodes, i));
        wmb_set(node, "executionContextId", wmb_int(document->world.context_id));
        wmb_set(node, "objectGroup", wmb_string(group));
        cdp_send(browser_cdp(), document->session, "DOM.resolveNode", node, &replies[i]);
    }
    json_object_put(nodes);

    AUTO_JSON json_object *params = call_parameters(document, function, NULL);
    bool answered = true;
    for (size_t i = 0; i < count; i++) {
        answered = answered && browser_await(task, &replies[i]);
        const char *object = wmb_get_string(replies[i].result, "object.objectId");
        if (object)
            json_object_array_add(wmb_get(params, "arguments"),
                                  wmb_object("objectId", wmb_string(object)));
        reply_clear(&replies[i]);
    }
    AUTO_REPLY struct reply reply = {0};
    if (answered)
        cdp_send(browser_cdp(), document->session, "Runtime.callFunctionOn",
                 json_object_get(params), &reply);
    release_passing_objects(document, group);
    return answered ? world_receive(task, document, &reply) : NULL;
}

int world_node_id(struct task *task, struct document *document, int element_id)
{
    if (!world_await(task, document))
        return 0;
    AUTO_FREE char *group = object_group(task);
    json_object *params = call_parameters(document, "elementOf", wmb_array(wmb_int(element_id)));
    wmb_set(params, "returnByValue", wmb_bool(false));
    wmb_set(params, "objectGroup", wmb_string(group));
    cdp_post(browser_cdp(), document->session, "DOM.getDocument", wmb_object("depth", wmb_int(0)));
    AUTO_JSON json_object *found =
        browser_call(task, document->session, "Runtime.callFunctionOn", params);
    const char *object = wmb_get_string(found, "result.objectId");
    AUTO_JSON json_object *node = object ? browser_call(task, document->session, "DOM.requestNode",
                                                        wmb_object("objectId", wmb_string(object)))
                                         : NULL;
    release_passing_objects(document, group);
    if (found && !object)
        task_fail(task, "stale", "the element is no longer in the page. Take a new snapshot.");
    return (int)wmb_get_int(node, "nodeId", 0);
}
