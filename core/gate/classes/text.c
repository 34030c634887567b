/* Text that is typed at the caret is shown whole, with the key that follows it. */
#include "base/text.h"
#include "gate/classes/wording.h"

static constexpr int MOST_CHARACTERS = 2000;

static bool has_character_without_key(const char *text)
{
    for (; *text; text++) {
        if (((uint8_t)*text < ' ' && !strchr("\t\r\n", *text)) || *text == '\x7F')
            return true;
    }
    return false;
}

bool describe_text(struct action *action, struct question *question)
{
    const struct target *target = action->targets;
    const char *text = wmb_get_text(action->arguments, "text");
    if (!*text || text_characters(text, strlen(text)) > MOST_CHARACTERS)
        return task_fail(action->task, WMB_ERROR_INVALID,
                         "text must have 1 to %d characters. fill takes any length.",
                         MOST_CHARACTERS);
    if (has_character_without_key(text))
        return task_fail(action->task, WMB_ERROR_INVALID,
                         "the text has a control character. Use press_key for keys like Escape.");
    question->action = "Type text";
    if (wmb_get_bool(target->view.facts, "secret"))
        question_add_masked(question->values, "text", text);
    else
        question_add_value(question->values, "text", text, strlen(text));
    action->allowance.text = text;
    /* A space or a line break would activate a button. */
    add_activation(action, question, target);
    return add_submit_key(action, question) && check_activation(action, target) &&
           check_value(action, text, nullptr);
}
