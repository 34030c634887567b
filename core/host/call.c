/* The life of a call: its arguments, its page, its fiber and its result. */
#include "host/call.h"

#include "base/bounds.h"
#include "base/members.h"
#include "base/platform.h"
#include "base/schema.h"
#include "browser/elements.h"
#include "gate/grants.h"
#include "host/core_tools.h"

#include <sys/param.h>
#include <utlist.h>

#define SMALLEST_BUDGET 1000
#define IDLE_TRIM_MS 200

static struct wmb_call *calls;
static size_t call_count;

struct wmb_call *calls_first(void)
{
    return calls;
}

json_object *call_keep(struct wmb_call *call, json_object *value)
{
    if (value)
        json_object_array_add(call->kept, value);
    return value;
}

const char *call_keep_text(struct wmb_call *call, char *text)
{
    json_object *kept = call_keep(call, wmb_string(text));
    free(text);
    return json_object_get_string(kept);
}

void call_say(struct wmb_call *call, const char *format, ...)
{
    AUTO_FREE char *line = FORMAT_ARGUMENTS(format);
    result_say(&call->result, line);
}

void call_quote(struct wmb_call *call, const char *origin, const char *format, ...)
{
    if (!grants_may_read(origin))
        return;
    AUTO_FREE char *text = FORMAT_ARGUMENTS(format);
    result_quote(&call->result, origin, text, strlen(text));
    elements_note_shown(text, strlen(text));
}

bool call_refuse(struct wmb_call *call, const char *attempt, const char *format, ...)
{
    struct audit_subject subject = call->passage.subject;
    subject.target = attempt;
    if (call->plugin)
        subject.plugin = call->plugin->name;
    audit_decision(&subject, "policy", "refused");

    AUTO_FREE char *reason = FORMAT_ARGUMENTS(format);
    return task_fail(&call->task, "policy", "%s", reason);
}

bool call_ask(struct wmb_call *call, struct question *question)
{
    if (!question->key)
        question->key = call_keep(call, wmb_object("tool", wmb_string(call->tool.declared->name),
                                                   "arguments", json_object_get(call->arguments)));
    question->tier = call->tool.tier;
    call->passage.subject.origin = call_keep_text(call, xstrdup(question->origin));
    if (question->target)
        call->passage.subject.target = call_keep_text(call, xstrdup(question->target));
    return gate_pass(&call->passage, question);
}

/* C would stop reading there, and the person would approve more than runs, or less. */
static bool holds_nul(json_object *value)
{
    if (json_object_is_type(value, json_type_string))
        return strlen(json_object_get_string(value)) != (size_t)json_object_get_string_len(value);
    bool found = false;
    WMB_EACH (item, value)
        found |= holds_nul(item);
    EACH_MEMBER (member, value)
        found |= holds_nul(member_value(member));
    return found;
}

static bool check_arguments(struct wmb_call *call)
{
    json_object *schema = wmb_get(call->tool.listing, "inputSchema");
    json_object *properties = wmb_get(schema, "properties");
    if (!schema)
        return true;
    schema_coerce(schema, call->arguments);
    AUTO_BUF struct buf problem = {0};
    if (!schema_check(schema, call->arguments, "arguments", &problem))
        return task_fail(&call->task, "invalid", "%s.", problem.data);

    /* To pass over a misspelt or foreign argument would be to do something else than was asked. */
    EACH_MEMBER (argument, call->arguments) {
        const char *name = member_key(argument);
        const char *nearest = nearest_key(properties, name);
        if (nearest && !text_equal(nearest, name))
            return task_fail(&call->task, "invalid",
                             "%s has no argument \"%.64s\"; the nearest is \"%s\".",
                             call->tool.declared->name, name, nearest);
    }
    if (holds_nul(call->arguments))
        return task_fail(&call->task, "invalid", "an argument holds a NUL character.");
    int64_t budget = wmb_get_int(call->arguments, "maxBytes", DEFAULT_RESULT_BYTES);
    call->result.budget = (size_t)MIN(MAX(budget, SMALLEST_BUDGET), MAX_RESULT_BYTES);
    return true;
}

static bool find_page(struct wmb_call *call)
{
    if (call->tool.listing && !wmb_get(call->tool.listing, "inputSchema.properties.pageId"))
        return true;
    int64_t id = wmb_get_int(call->arguments, "pageId", 0);
    if (!(call->task.page = page_by_id(id)))
        return task_fail(&call->task, "invalid",
                         "no open page has the id %lld. list_pages shows them, and new_page opens "
                         "one.",
                         (long long)id);
    call_name_page(call);
    return true;
}

void call_name_page(struct wmb_call *call)
{
    struct page *page = call->task.page;
    call->result.page_id = page->id;
    call->document_before = page->main;
    call->passage.subject.origin = call_keep_text(call, xstrdup(page->main->origin));
    call_say(call, "pageId=%d", page->id);
}

/* Once input has gone out, a plain failure would invite a second booking. */
static void admit_unknown_outcome(struct task *task)
{
    if (task->sent_input &&
        (task_failed_with(task, "timeout") || task_failed_with(task, "browser")))
        task_fail(task, "unknown-outcome",
                  "it was sent and may have taken effect, so check before repeating it: %s",
                  task->error);
}

static void trim_memory(evutil_socket_t fd, short what, void *unused)
{
    platform_trim_memory();
}

static void free_call(struct wmb_call *call)
{
    static struct event *idle;
    if (!idle)
        idle = evtimer_new(loop_base(), trim_memory, NULL);
    timer_start(idle, IDLE_TRIM_MS);

    DL_DELETE(calls, call);
    call_count--;
    targets_clear(call);
    result_clear(&call->result);
    json_object_put(call->kept);
    task_end(&call->task);
    free(call);
}

static void run_call(void *argument)
{
    struct wmb_call *call = argument;
    struct task *task = &call->task;
    bool well = (call_count <= MAX_CALLS ||
                 task_fail(task, "invalid", "%d calls are running already.", MAX_CALLS)) &&
                check_arguments(call) && find_page(call) &&
                (call->tool.plugin ? run_plugin_tool(call)
                                   : call->tool.declared->run(call, call->arguments));
    if (well)
        task_clear_error(task);
    else if (!task->error_code)
        task_fail(task, "plugin", "the tool failed without saying why.");
    if (task_failed_with(task, ERROR_HELD))
        task_fail(task, "pending", "the page is about to leave for another origin. Call again.");
    admit_unknown_outcome(task);
    call->in_turn = false;
    fibers_wake();

    tell_news(call);
    audit_outcome(&call->passage.subject, well ? "ok" : task->error_code);
    result_finish(&call->result, task->error_code, task->error);
    call->on_finished(call->owner, &call->result);
    free_call(call);
}

static struct wmb_call *new_call(struct tool tool, json_object *arguments, struct asker *asker,
                                 call_finished *on_finished, void *owner)
{
    struct wmb_call *call = xalloc(sizeof *call);
    call->kept = json_object_new_array();
    call->tool = tool;
    call_keep(call, json_object_get(tool.listing));
    call->arguments = call_keep(call, arguments);
    call->plugin = tool.plugin;
    call->approval = tool.declared->approval;
    call->on_finished = on_finished;
    call->owner = owner;
    call->passage = (struct passage){
        .task = &call->task,
        .asker = asker,
        .subject = {.tool = tool.declared->name,
                    .plugin = tool.plugin ? tool.plugin->name : "core"},
    };
    task_begin(&call->task);
    result_init(&call->result);
    DL_APPEND(calls, call);
    call_count++;
    return call;
}

void call_start(const char *name, json_object *arguments, struct asker *asker,
                call_finished *on_finished, void *owner, struct wmb_call **handle)
{
    /* A copy, since checking changes it and a retry is compared with the original. */
    json_object *copy = NULL;
    if (arguments)
        json_object_deep_copy(arguments, &copy, NULL);
    struct wmb_call *call = new_call(*registry_find(name), copy ? copy : json_object_new_object(),
                                     asker, on_finished, owner);
    *handle = call;
    fiber_start(run_call, call);
}

void call_start_inspection(int page_id, struct asker *asker, call_finished *on_finished,
                           void *owner)
{
    struct tool tool = {.declared = &inspection_tool, .tier = WMB_TIER_READ};
    fiber_start(run_call,
                new_call(tool, wmb_object("pageId", wmb_int(page_id)), asker, on_finished, owner));
}

void call_cancel(struct wmb_call *call)
{
    task_abort(&call->task, "cancelled", "the client cancelled the call.");
}
