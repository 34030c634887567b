/* A click runs on the interaction grant, unless something about it asks every time. */
#include "base/text.h"
#include "gate/classes/wording.h"
#include "gate/words.h"

/* Why the click asks every time, or null for an ordinary one. */
static const char *concern_about(const struct target *target, bool twice)
{
    json_object *facts = target->view.facts;
    const char *name = wmb_get_text(facts, "name");
    if (wmb_get(facts, "submits"))
        return "It submits a form.";
    if (wmb_get(facts, "link"))
        return "It is a link.";
    if (!words_are_readable(name))
        return "It has no name in words.";
    if (sounds_consequential(target, name) ||
        sounds_consequential(target, wmb_get_text(facts, "words")))
        return "Its wording sounds consequential.";
    if (sounds_consequential(target, question_answered_by(target)))
        return "What it agrees to sounds consequential.";
    return twice ? "It is a double click." : nullptr;
}

static bool add_modifiers(struct action *action, struct question *question)
{
    WMB_EACH (name, action_target_argument(action, "modifiers")) {
        enum modifier modifier = key_modifier_named(name ? json_object_get_string(name) : "");
        if (!modifier)
            return task_fail(action->task, WMB_ERROR_INVALID,
                             "a modifier is Shift, Control, Alt or Meta.");
        question_add_shown(question->values, "holding",
                           arena_copy(&action->task->memory, key_of_modifier(modifier).name));
        action->allowance.modifiers |= modifier;
    }
    return true;
}

bool describe_click(struct action *action, struct question *question)
{
    const struct target *target = action->targets;
    bool twice = wmb_get_bool(action->arguments, "dblClick");
    if (!target->id || target->next)
        return task_fail(action->task, WMB_ERROR_INVALID,
                         "a click needs a uid, a name, or x and y.");
    bool is_right =
        text_equal(json_object_get_string(action_target_argument(action, "button")), "right");
    if (is_right && twice)
        return task_fail(action->task, WMB_ERROR_INVALID, "a right click is never double.");
    question->action = twice ? "Double-click" : is_right ? "Right-click" : "Click";
    action->allowance.right_button = is_right;
    add_point(action, question, "at", target);
    question->note = concern_about(target, twice);
    if (question->note)
        question->need = NEED_SENSITIVE;
    add_activation(action, question, target);
    action->allowance.clicks = action->allowance.clicks_at_once = twice ? 2 : 1;
    return add_modifiers(action, question) && check_activation(action, target);
}
