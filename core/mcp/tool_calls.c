#include "mcp/tool_calls.h"

#include "base/platform.h"
#include "base/text.h"
#include "host/host.h"
#include "mcp/elicitation.h"

#include <utlist.h>

#define PROGRESS_MS 1000
#define INPUT_KEY "approval"

/*
 * A running call. With protocol 2026-07-28 it outlives its request: the prompt goes out as that
 * request's result, and the retry that brings the answer becomes its request.
 */
struct tool_call {
    struct asker asker; /* first, so that the gate's pointer leads back here */
    struct request request;
    bool is_awaited;
    json_object *first_params;
    char *client_name;
    struct wmb_call *call;

    struct event *ticker;
    int ticks;

    char state[33]; /* what the retry must bring: random, and good once */
    int prompt_id;
    struct tool_call *prev, *next;
};

static struct tool_call *tool_calls;

static void tick(evutil_socket_t fd, short what, void *argument)
{
    struct tool_call *running = argument;
    json_object *token = json_object_get(rpc_meta(running->request.params, "progressToken"));
    rpc_notify("notifications/progress",
               wmb_object("progressToken", token, "progress", wmb_int(++running->ticks), "message",
                          wmb_string("Waiting for the person or the page")));
    timer_start(running->ticker, PROGRESS_MS);
}

static void bind_request(struct tool_call *running, const struct request *request)
{
    running->request = *request;
    json_object_get(request->id);
    json_object_get(request->params);
    running->is_awaited = true;
    running->asker.away = false;
    if (rpc_meta(request->params, "progressToken"))
        timer_start(running->ticker, PROGRESS_MS);
}

/* Takes the result. NULL sends none. */
static void end_request(struct tool_call *running, json_object *result)
{
    if (!running->is_awaited) {
        json_object_put(result);
        return;
    }
    if (result)
        rpc_reply(&running->request, result);
    else
        rpc_drop(&running->request);
    running->is_awaited = false;
    evtimer_del(running->ticker);
    json_object_put(running->request.id);
    json_object_put(running->request.params);
}

static void show_prompt(struct asker *asker, struct prompt *prompt)
{
    struct tool_call *running = (struct tool_call *)asker;
    if (!running->request.stateless) {
        elicitation_send(prompt);
        return;
    }
    platform_random_hex(running->state, sizeof running->state);
    running->prompt_id = prompt->id;
    asker->away = true;
    end_request(running, wmb_object("resultType", wmb_string("input_required"), "inputRequests",
                                    wmb_object(INPUT_KEY, elicitation_request(prompt)),
                                    "requestState", wmb_string(running->state)));
}

static json_object *content_of(const struct result *result)
{
    json_object *text =
        json_object_new_string_len(buf_text(&result->text), (int)result->text.length);
    json_object *content = wmb_array(wmb_object("type", wmb_string("text"), "text", text));
    if (result->image_base64)
        json_object_array_add(content, wmb_object("type", wmb_string("image"), "mimeType",
                                                  wmb_string(result->image_type), "data",
                                                  wmb_string(result->image_base64)));
    return content;
}

static void on_finished(void *owner, const struct result *result)
{
    struct tool_call *running = owner;
    end_request(running, wmb_object("content", content_of(result), "isError",
                                    result->is_error ? wmb_bool(true) : NULL));
    DL_DELETE(tool_calls, running);
    event_free(running->ticker);
    json_object_put(running->first_params);
    free(running->client_name);
    free(running);
}

static bool same_member(json_object *a, json_object *b, const char *key)
{
    return json_object_equal(wmb_get(a, key), wmb_get(b, key));
}

static void resume(const struct request *request)
{
    json_object *params = request->params;
    struct tool_call *running = tool_calls;
    while (running && !(running->asker.away && wmb_is(params, "requestState", running->state)))
        running = running->next;
    if (!running || !same_member(params, running->first_params, "name") ||
        !same_member(params, running->first_params, "arguments")) {
        rpc_fail(request, RPC_INVALID_PARAMS, NULL,
                 "requestState is unknown, used, expired or from another call. Call without it.");
        return;
    }
    bind_request(running, request);
    struct prompt *prompt = prompt_by_id(running->prompt_id);
    json_object *answer = wmb_get(params, "inputResponses." INPUT_KEY);
    if (prompt && !prompt->decision && !answer)
        show_prompt(&running->asker, prompt);
    else if (prompt)
        elicitation_answer(prompt, answer);
    fibers_wake();
}

void tool_calls_receive(const struct request *request)
{
    const char *name = wmb_get_string(request->params, "name");
    json_object *arguments = wmb_get(request->params, "arguments");
    AUTO_BUF struct buf problem = {0};
    if (!name || (arguments && !json_object_is_type(arguments, json_type_object)))
        buf_add(&problem, "tools/call takes a tool's name, and its arguments as an object.");
    if (problem.length || !host_offers(name, &problem)) {
        rpc_fail(request, RPC_INVALID_PARAMS, NULL, "%s", problem.data);
        return;
    }
    if (request->stateless && wmb_get(request->params, "requestState")) {
        resume(request);
        return;
    }
    struct tool_call *running = xalloc(sizeof *running);
    running->client_name = xformat("%.80s", request->client_name);
    running->asker.name = running->client_name;
    if (request->can_elicit) {
        running->asker.approver = &client_approver;
        running->asker.show = show_prompt;
    }
    running->first_params = json_object_get(request->params);
    running->ticker = evtimer_new(loop_base(), tick, running);
    bind_request(running, request);
    DL_APPEND(tool_calls, running);
    call_start(name, arguments, &running->asker, on_finished, running, &running->call);
}

static struct tool_call *find_by_request(json_object *id)
{
    struct tool_call *running = tool_calls;
    while (running && !(running->is_awaited && json_object_equal(running->request.id, id)))
        running = running->next;
    return running;
}

bool tool_calls_have(json_object *request_id)
{
    return find_by_request(request_id) != NULL;
}

void tool_calls_cancel(json_object *request_id)
{
    struct tool_call *running = find_by_request(request_id);
    if (running) {
        end_request(running, NULL);
        call_cancel(running->call);
    }
}
