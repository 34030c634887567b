#include "input/keyboard.h"

/* Key events on their way to a page. Only the reply to the last is waited for. */
struct keystrokes {
    struct task *task;
    const struct target *target;
    int presses;
    struct reply last;
};

static bool focus(struct task *task, const struct target *target, bool select_all)
{
    AUTO_JSON json_object *result = helper_call(
        task, target->document, "focusOn",
        wmb_array(wmb_int(target->id), wmb_string(target->identity), wmb_bool(select_all)));
    if (wmb_get_bool(result, "changed"))
        return task_fail(task, WMB_ERROR_STALE, "the element has changed. Take a new snapshot.");
    if (result && !wmb_get_bool(result, "focused"))
        return task_fail(task, WMB_ERROR_INVALID,
                         "the element does not take the focus, so nothing was "
                         "sent. It may be hidden, or behind a dialog.");
    return result != NULL;
}

static const char *session_of(const struct keystrokes *strokes)
{
    return strokes->target->document->page->session;
}

/* Without a native key code, Chrome keeps the event from its own shortcuts. */
static void send_key(struct keystrokes *strokes, const struct key *key, bool down)
{
    bool types = down && key->text[0];
    const char *type = types ? "keyDown" : "rawKeyDown";
    browser_send(session_of(strokes), "Input.dispatchKeyEvent",
                 wmb_object("type", wmb_string(down ? type : "keyUp"), "key", wmb_string(key->name),
                            "code", wmb_string(key->code), "windowsVirtualKeyCode",
                            wmb_int(key->virtual_code), "modifiers", wmb_int(key->modifiers),
                            "text", wmb_string(types ? key->text : NULL)),
                 &strokes->last);
}

static void send_modifiers(struct keystrokes *strokes, unsigned modifiers, bool down)
{
    unsigned held = down ? 0 : modifiers;
    for (unsigned bit = MODIFIER_ALT; bit <= MODIFIER_SHIFT; bit <<= 1) {
        if (!(modifiers & bit))
            continue;
        struct key key = key_of_modifier(bit);
        held ^= bit;
        key.modifiers = held;
        send_key(strokes, &key, down);
    }
}

/* All of it is sent at once, so no failure can leave a modifier down. */
static void send_presses(struct keystrokes *strokes, const struct key *key, int times)
{
    send_modifiers(strokes, key->modifiers, true);
    for (int i = 0; i < times * 2; i++)
        send_key(strokes, key, i % 2 == 0);
    send_modifiers(strokes, key->modifiers, false);
}

static bool finish(struct keystrokes *strokes, struct input_report *report)
{
    AUTO_JSON json_object *outcome = NULL;
    strokes->task->may_have_acted = true;
    bool well = input_finish(strokes->task, strokes->target->document, &strokes->last, &outcome);
    report->submitted |= wmb_get_bool(outcome, "submitted");
    reply_clear(&strokes->last);
    return well && input_check_none_stopped(strokes->task, outcome, strokes->presses);
}

bool input_press(struct task *task, const struct target *target, const struct key *key, int times,
                 struct input_report *report)
{
    struct keystrokes strokes = {.task = task, .target = target, .presses = 1};
    if (!focus(task, target, false))
        return false;
    strokes.presses = times;
    if (times > 1)
        input_tell_other_frames(target->document, "stopAllInput");
    send_presses(&strokes, key, times);
    bool well = finish(&strokes, report);
    if (times > 1)
        input_tell_other_frames(target->document, "finishInput");
    return well;
}

bool input_type(struct task *task, const struct target *target, const char *text,
                struct input_report *report)
{
    struct keystrokes strokes = {.task = task, .target = target, .presses = 1};
    if (!focus(task, target, true))
        return false;
    if (*text) {
        /* One insertion, between the key events that suggestion lists listen for. */
        struct key key = key_of_last_character(text);
        key.text[0] = '\0';
        send_key(&strokes, &key, true);
        browser_post(session_of(&strokes), "Input.insertText",
                     wmb_object("text", wmb_string(text)));
        send_key(&strokes, &key, false);
    } else {
        struct key key;
        key_parse("Backspace", &key, NULL);
        send_presses(&strokes, &key, 1);
    }
    return finish(&strokes, report);
}

bool input_set_value(struct task *task, const struct target *target, json_object *value,
                     struct input_report *report)
{
    struct keystrokes strokes = {.task = task, .target = target, .presses = 1};
    if (!focus(task, target, false)) {
        json_object_put(value);
        return false;
    }
    helper_send(target->document, "setValue", wmb_array(wmb_int(target->id), value), &strokes.last);
    return finish(&strokes, report);
}
