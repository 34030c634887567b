/* The keyboard half of input.h. */
#include "browser/input.h"

static bool focus(struct task *task, const struct target *target, bool select_all)
{
    AUTO_JSON json_object *result = world_call(
        task, target->document, "focusOn",
        wmb_array(wmb_int(target->id), wmb_string(target->identity), wmb_bool(select_all)));
    if (wmb_get_bool(result, "changed"))
        return task_fail(task, "stale", "the element has changed. Take a new snapshot.");
    if (result && !wmb_get_bool(result, "focused"))
        return task_fail(task, "invalid",
                         "the element does not take the focus, so nothing was "
                         "sent. It may be hidden, or behind a dialog.");
    return result != NULL;
}

/* Without a native key code, Chrome keeps the event from its own shortcuts. */
static void send_key(struct task *task, const struct key *key, bool down, struct reply *reply)
{
    bool types = down && key->text[0];
    const char *type = types ? "keyDown" : "rawKeyDown";
    cdp_send(browser_cdp(), task->page->session, "Input.dispatchKeyEvent",
             wmb_object("type", wmb_string(down ? type : "keyUp"), "key", wmb_string(key->name),
                        "code", wmb_string(key->code), "windowsVirtualKeyCode",
                        wmb_int(key->virtual_code), "modifiers", wmb_int(key->modifiers), "text",
                        wmb_string(types ? key->text : NULL)),
             reply);
    task->sent_input = true;
}

static void send_modifiers(struct task *task, unsigned modifiers, bool down, struct reply *reply)
{
    unsigned held = down ? 0 : modifiers;
    for (unsigned bit = MODIFIER_ALT; bit <= MODIFIER_SHIFT; bit <<= 1) {
        if (!(modifiers & bit))
            continue;
        struct key key = key_of_modifier(bit);
        held ^= bit;
        key.modifiers = held;
        send_key(task, &key, down, reply);
    }
}

static bool finish(struct task *task, const struct target *target, const struct reply *last,
                   struct input_report *report)
{
    AUTO_JSON json_object *outcome = NULL;
    bool well = input_finish(task, target->document, last, &outcome);
    report->submitted |= wmb_get_bool(outcome, "submitted");
    return well;
}

/* All of it is sent at once, so no failure can leave a modifier down. */
static void send_presses(struct task *task, const struct key *key, int times, struct reply *last)
{
    send_modifiers(task, key->modifiers, true, last);
    for (int i = 0; i < times * 2; i++)
        send_key(task, key, i % 2 == 0, last);
    send_modifiers(task, key->modifiers, false, last);
}

bool input_press(struct task *task, const struct target *target, const struct key *key, int times,
                 struct input_report *report)
{
    AUTO_REPLY struct reply last = {0};
    if (!focus(task, target, false))
        return false;
    send_presses(task, key, times, &last);
    return finish(task, target, &last, report);
}

bool input_type(struct task *task, const struct target *target, const char *text,
                struct input_report *report)
{
    AUTO_REPLY struct reply last = {0};
    if (!focus(task, target, true))
        return false;
    if (*text) {
        /* One insertion, between the key events that suggestion lists listen for. */
        struct key key = key_of_last_character(text);
        key.text[0] = '\0';
        send_key(task, &key, true, &last);
        cdp_post(browser_cdp(), task->page->session, "Input.insertText",
                 wmb_object("text", wmb_string(text)));
        send_key(task, &key, false, &last);
    } else {
        struct key key;
        key_parse("Backspace", &key, NULL);
        send_presses(task, &key, 1, &last);
    }
    return finish(task, target, &last, report);
}

bool input_set_value(struct task *task, const struct target *target, json_object *value,
                     struct input_report *report)
{
    AUTO_REPLY struct reply set = {0};
    if (!focus(task, target, false)) {
        json_object_put(value);
        return false;
    }
    world_send(target->document, "setValue", wmb_array(wmb_int(target->id), value), &set);
    task->sent_input = true;
    return finish(task, target, &set, report);
}
