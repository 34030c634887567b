/* Runs several tools in order under one prompt. Each goes through the phases of a single call. */
#include "base/bounds.h"
#include "base/text.h"
#include "call/arguments.h"
#include "call/held_navigation.h"
#include "call/phases.h"
#include "call/report.h"
#include "call/steps/plan.h"
#include "call/tools/tools.h"

#include <sys/param.h>

/* No step starts later than this, since clients give up on a call after about a minute. */
static constexpr int LAST_START_MS = 35000;

/* Kept from each step's output, for the lines of the later ones. */
static constexpr int BYTES_PER_LATER_STEP = 80;
static constexpr size_t NO_STEP = SIZE_MAX;

static const char *tool_of(const struct run *run, size_t index)
{
    return wmb_get_text(wmb_at(run->steps, index), "tool");
}

/* What the last step has set off may have been held since, and that step has failed if it was
 * refused. */
static bool settle_earlier_hold(struct wmb_call *call, struct page *page)
{
    call->action.page = page;
    call->has_begun_to_act = false;
    return settle_held_navigation(call) &&
           (!page->notices.denied_origin ||
            task_fail(&call->task, WMB_ERROR_DENIED, "the person did not let the page go on."));
}

static bool prepare_for_step(struct wmb_call *call, struct run *run, bool is_first, size_t *blamed)
{
    struct page *page = page_by_id(run->page_id);
    const struct promise *promise = &run->promises[run->begun];
    bool is_approved = false;
    if (run->begun && page && !settle_earlier_hold(call, page))
        return false;
    for (size_t i = run->begun; i < run->count; i++)
        is_approved |= promise_holds(&run->promises[i]);
    /* After a redirect, one more prompt is better than one for each step. */
    bool is_elsewhere = is_approved && promise->was_foreseen && promise->need != NEED_NAVIGATE &&
                        page && !wmb_get(wmb_at(run->steps, run->begun), "pageId") &&
                        !text_equal(page->main->origin, promise->origin);
    if ((!is_approved || is_elsewhere) && !plan_steps(call, run, !is_first, blamed))
        return false;
    return now_ms() - call->caller->asked_at_ms < LAST_START_MS ||
           task_fail(&call->task, WMB_ERROR_PENDING, "the steps are taking long.");
}

/* A value seldom sets off anything that the next field depends on, and a name is waited for. */
static bool only_fills(json_object *step)
{
    return text_in_list(wmb_get_text(step, "tool"), "fill fill_form") &&
           !argument_text(step, "submitKey") && !argument_text(step, "submitUid") &&
           !argument_text(step, "submitName");
}

static bool run_step(struct wmb_call *call, struct run *run, size_t budget)
{
    struct result *result = &call->result;
    size_t index = run->begun;
    json_object *step = wmb_at(run->steps, index);
    if (!run_load_step(call, run, index, run->page_id))
        return false;
    call->step.promise = &run->promises[index];
    call->step.skips_waiting = only_fills(step) && only_fills(wmb_at(run->steps, index + 1));
    call->step.precedes_typing = text_in_list(tool_of(run, index + 1), "fill fill_form type_text");
    result_start_part(result, arena_format(&call->task.memory, "%zu. ", index + 1));
    result->budget = MIN(budget - (run->count - index) * BYTES_PER_LATER_STEP,
                         result->size + arguments_budget(call->action.arguments));
    bool well = call_go_through_phases(call);
    call_settle_error(call, well);
    audit_outcome(&call->action.subject, well ? "ok" : call->task.error_code);
    result->budget = budget;
    if (well && result->lead)
        call_say(call, "Done.");
    result_start_part(result, nullptr);
    if (call->action.page)
        run->page_id = call->action.page->id;
    run->has_acted |= call->has_begun_to_act && call->telling != TELL_NOTHING;
    bool may_be_repeated =
        task_failed_with(&call->task, WMB_ERROR_PENDING) || call->task.abort_code;
    run->begun += well || (call->has_begun_to_act && may_be_repeated);
    return well;
}

static void tell_changes(struct wmb_call *call, struct run *run, enum telling telling)
{
    struct task *task = &call->task;
    AUTO_FREE char *code = xstrdup(task->error_code);
    AUTO_FREE char *error = xstrdup(task->error);
    struct page *page = page_by_id(run->page_id);
    if (page)
        call_use_page(call, page);
    if (!page || !run->has_acted || task->abort_code)
        return;
    run->has_acted = false;
    call->telling = telling;
    if (call->tool.approval->effect == EFFECT_NONE || code) {
        call->action_flags |= WMB_ACTION_ALREADY_READ;
        result_start_part(&call->result, "At the end: ");
    }
    task_clear_error(task);
    report_changes(call);
    result_start_part(&call->result, nullptr);
    if (code)
        task_fail(task, code, "%s", error);
}

static void explain_failure(struct task *task, const struct run *run, size_t blamed)
{
    AUTO_BUF struct buf text = {};
    bool is_pending = task_failed_with(task, WMB_ERROR_PENDING);
    if (blamed != NO_STEP)
        buf_printf(&text, "step %zu (%.64s): ", blamed + 1, tool_of(run, blamed));
    buf_printf(&text, "%s\n", task->error);
    if (run->begun > 1)
        buf_printf(&text, "Steps 1 to %zu of %zu ran.", run->begun, run->count);
    else
        buf_add(&text, run->begun ? "Step 1 ran." : "No step ran.");
    if (is_pending)
        buf_add(&text, " Call run_steps again with the same arguments: it goes on from there.");
    else if (blamed == run->begun && task->may_have_acted)
        buf_printf(&text, " Step %zu was begun.", blamed + 1);
    task_fail(task, task->error_code, "%s", text.data);
}

static bool run_rest(struct wmb_call *call, struct run *run, size_t budget, size_t *blamed)
{
    if (run->has_failed)
        return task_fail(&call->task, WMB_ERROR_UNKNOWN_OUTCOME,
                         "the same steps were still running, and have failed since.");
    if (run->begun)
        call_say(call, "Steps 1 to %zu had been begun, and are not repeated.", run->begun);
    for (bool is_first = true; run->begun < run->count; is_first = false) {
        if (!prepare_for_step(call, run, is_first, blamed))
            return false;
        size_t index = run->begun;
        if (!run_step(call, run, budget)) {
            *blamed = index;
            return false;
        }
    }
    struct page *page = page_by_id(run->page_id);
    return !page || settle_earlier_hold(call, page);
}

static bool run_steps(struct wmb_call *call, json_object *arguments)
{
    const struct tool own_tool = call->tool;
    enum telling telling = call->telling;
    size_t budget = DEFAULT_RESULT_BYTES, blamed = NO_STEP;
    WMB_EACH (step, wmb_get(arguments, "steps"))
        budget = MAX(budget, arguments_budget(step));
    struct run *run = run_take(call, arguments);
    if (!run)
        return false;
    call->result.budget = budget;
    bool well = run_rest(call, run, budget, &blamed);
    call_settle_error(call, well);
    if (!well)
        explain_failure(&call->task, run, blamed);
    call->step = (struct step_rules){};
    tell_changes(call, run, telling);
    run_leave(run, &call->task);

    struct page *page = call->action.page;
    call_take_tool(call, &own_tool, nullptr);
    call->action.page = page;
    return well;
}

const struct core_tool run_steps_tool = {
    .declared =
        {.name = "run_steps",
         .description =
             "Run up to 30 tools in order under ONE approval: the best way to do any job. A "
             "step is {tool, ...its arguments}, without pageId. Target elements of later "
             "pages by their whole `name`; each is awaited. Stops at a failure.",
         .properties =
             "{'pageId':{'type':'integer'},'steps':{'type':'array','minItems':1,"
             "'maxItems':30,'items':{'type':'object','properties':"
             "{'tool':{'type':'string'}},'required':['tool'],'additionalProperties':true}}}",
         .required = "steps",
         .run = run_steps},
    .approval = "free",
};
