#include "call/named_targets.h"

#include "base/bounds.h"
#include "call/arguments.h"
#include "dom/finding.h"
#include "dom/helper.h"
#include "dom/uids.h"
#include "gate/gate.h"
#include "gate/grants.h"
#include "settings/current.h"

#include <utlist.h>

static constexpr int PATIENCE_MS = 2000;
static constexpr int STEP_PATIENCE_MS = 5000;
static constexpr int STEP_PATIENCE_FOR_ONE_MS = 700;

struct found_name {
    const char *name; /* the argument itself, which tells it from an equal one */
    struct target target;
    struct found_name *next;
};

bool check_may_find(struct wmb_call *call)
{
    return !settings_now()->tier_disabled_by[WMB_TIER_READ] ||
           action_refuse(&call->action, "a name",
                         "finding by name is reading, and the read tier is off.");
}

static bool await_read_grant(struct wmb_call *call)
{
    struct task *task = &call->task;
    struct document *main = call->action.page->main;
    if (!check_may_find(call) || !isolation_await(task, main))
        return false;
    struct question question = {.need = NEED_READ,
                                .origin = arena_copy(&task->memory, main->origin)};
    if (!grants_may_read(question.origin) && call->step.is_previewed)
        return task_fail(task, ERROR_UNREAD, "the page may not be read yet.");
    if (!grants_may_read(question.origin) && !gate_pass(&call->action, &question))
        return false;
    task_allow(task, SLOW_CALL_TIMEOUT_MS);
    return true;
}

static bool is_scoped(const struct description *wanted)
{
    return wanted->within || wanted->anchor;
}

static const char *way_to_narrow(const struct description *wanted)
{
    if (is_scoped(wanted))
        return "a closer within";
    if (!*wanted->name)
        return "add name or within";
    return wanted->role ? "add within" : "add role or within";
}

static bool fail_with_candidates(struct wmb_call *call, const struct description *wanted,
                                 const struct finding *finding)
{
    struct task *task = &call->task;
    for (size_t i = 0; i < finding->listed && !call->step.is_peeking; i++) {
        struct document *document = finding->candidates[i].document;
        AUTO_JSON json_object *brief = helper_call(task, document, "briefInContext",
                                                   wmb_array(wmb_int(finding->candidates[i].id)));
        const char *context = element_words(&task->memory, wmb_get_text(brief, "context"));
        if (brief)
            call_quote_element(call, "", element_from_brief(&task->memory, document, brief),
                               *context ? arena_format(&task->memory, " in: %s", context) : "");
        task_clear_error(task);
    }
    const char *sought = *wanted->name ? "name" : "role";
    if (finding->count)
        return task_fail(task, WMB_ERROR_INVALID, "%zu elements have that %s%s. Use a uid, or %s.",
                         finding->count, finding->is_whole ? "" : "as a part of their ", sought,
                         way_to_narrow(wanted));
    const char *advice = finding->listed ? "These are the nearest." : "Take a snapshot.";
    if (is_scoped(wanted))
        advice = arena_format(&task->memory, "If it only shows on hover, hover first. %s", advice);
    if (!call->step.is_peeking &&
        wmb_get_bool(call_keep(call, helper_document_facts(task, call->action.page->main)),
                     "isBehindModal"))
        advice = "A dialog is open, and what is behind it does not count.";
    return task_fail(task, WMB_ERROR_INVALID, "nothing in the page has that %s%s%s. %s", sought,
                     wanted->role && *wanted->name ? " and role" : "",
                     is_scoped(wanted) ? " there" : "", advice);
}

static bool find(struct wmb_call *call, json_object *given, const char *name, struct target *target)
{
    struct description wanted = {
        .name = name,
        .role = argument_text(given, "role"),
        .within = argument_text(given, "within"),
        .wants_field = target->view.value != nullptr,
        .wants_submit_button = target->source == TARGET_SUBMIT,
        .may_read = grants_may_read,
    };
    struct target anchor = {};
    if (wanted.within && uid_parse(wanted.within, &(uint32_t){})) {
        if (!target_from_uid(&call->task, call->action.page, wanted.within, &anchor))
            return false;
        wanted.anchor = &anchor;
        wanted.within = nullptr;
    }
    int patience = call->step.is_step ? STEP_PATIENCE_MS : PATIENCE_MS;
    if (call->step.is_step && !call->step.is_peeking)
        wanted.patience_for_one_ms = STEP_PATIENCE_FOR_ONE_MS;
    struct finding finding;
    if (!await_read_grant(call) || !find_by_name(&call->task, call->action.page, &wanted,
                                                 call->step.is_peeking ? 0 : patience, &finding))
        return false;
    if (finding.count != 1)
        return fail_with_candidates(call, &wanted, &finding);
    target->document = finding.candidates[0].document;
    target->id = finding.candidates[0].id;
    target->offset = finding.offset;
    target->way = finding.is_whole ? GIVEN_BY_NAME : GIVEN_BY_PART_OF_NAME;
    return true;
}

bool target_from_name(struct wmb_call *call, json_object *given, const char *name,
                      struct target *target)
{
    struct found_name *found;
    LL_SEARCH_SCALAR(call->found_names, found, name, name);
    if (found && !found->target.document->ended) {
        target->document = found->target.document;
        target->id = found->target.id;
        target->offset = found->target.offset;
        target->way = found->target.way;
        return true;
    }
    if (!find(call, given, name, target))
        return false;
    found = arena_alloc(&call->task.memory, sizeof *found);
    *found = (struct found_name){.name = name, .target = *target};
    LL_PREPEND(call->found_names, found);
    return true;
}
