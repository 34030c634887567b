#include "input/keyboard.h"

#include "base/text.h"
#include "compat/system.h"
#include "dom/typing_listeners.h"

/* No mask reads a longer text key by key, and each key takes its time. */
static constexpr int LONGEST_TYPED_VALUE = 120;

/* Key events on their way to a page. Only the reply to the last is waited for. */
struct keystrokes {
    struct task *task;
    const struct target *target;
    const struct page *page;
    bool guards_other_frames;
    struct reply last;
};

static struct keystrokes keystrokes_for(struct task *task, const struct target *target)
{
    return (struct keystrokes){.task = task, .target = target, .page = target->document->page};
}

/* helper/forms.js lists the purposes. */
static bool ask_for_focus(const struct keystrokes *strokes, const char *purpose, bool is_one_line,
                          struct reply *reply)
{
    const struct target *target = strokes->target;
    if (!isolation_await(strokes->task, target->document))
        return false;
    helper_send(target->document, "focusOn",
                wmb_array(wmb_int(target->id), wmb_string(target->identity), wmb_string(purpose),
                          wmb_bool(is_one_line)),
                reply);
    return true;
}

/* Returns the helper's answer, in the task's memory. */
static json_object *await_focus(const struct keystrokes *strokes, struct reply *reply)
{
    struct task *task = strokes->task;
    json_object *result =
        arena_keep(&task->memory, helper_receive(task, strokes->target->document, reply));
    if (wmb_get_bool(result, "changed"))
        task_fail(task, WMB_ERROR_STALE, "the element has changed. Take a new snapshot.");
    else if (result && !wmb_get_bool(result, "focused"))
        task_fail(task, WMB_ERROR_INVALID,
                  "the element does not take the focus, so nothing was sent. Click it, and then "
                  "send the keys without a target.");
    return wmb_get_bool(result, "focused") ? result : nullptr;
}

static bool focus(const struct keystrokes *strokes, const char *purpose)
{
    AUTO_REPLY struct reply reply = {};
    return ask_for_focus(strokes, purpose, true, &reply) && await_focus(strokes, &reply);
}

/* For several keys, of which the first may move the focus. */
static void guard_other_frames(struct keystrokes *strokes)
{
    strokes->guards_other_frames = true;
    input_tell_other_frames(strokes->target->document, "stopAllInput");
}

/* Without a native key code, Chrome keeps the event from its own shortcuts. */
static void send_key(const struct page *page, const struct key *key, bool down, struct reply *last)
{
    bool types = down && key->text[0];
    const char *type = types ? "keyDown" : "rawKeyDown";
    bool needs_command =
        down && this_system()->needs_edit_commands && key_selects_all(key, this_system());
    browser_send(page->session, "Input.dispatchKeyEvent",
                 wmb_object("type", wmb_string(down ? type : "keyUp"), "key", wmb_string(key->name),
                            "code", wmb_string(key->code), "windowsVirtualKeyCode",
                            wmb_int(key->virtual_code), "modifiers", wmb_int(key->modifiers),
                            "text", wmb_string(types ? key->text : nullptr), "commands",
                            needs_command ? wmb_array(wmb_string("selectAll")) : nullptr),
                 last);
}

void keyboard_send_modifiers(const struct page *page, unsigned modifiers, bool down,
                             struct reply *last)
{
    unsigned held = down ? 0 : modifiers;
    for (unsigned bit = MODIFIER_ALT; bit <= MODIFIER_SHIFT; bit <<= 1) {
        if (!(modifiers & bit))
            continue;
        struct key key = key_of_modifier(bit);
        held ^= bit;
        key.modifiers = held;
        send_key(page, &key, down, last);
    }
}

static void send_stroke(struct keystrokes *strokes, const struct key *key)
{
    strokes->task->may_have_acted = true;
    send_key(strokes->page, key, true, &strokes->last);
    send_key(strokes->page, key, false, &strokes->last);
}

/* All of it is sent at once, so no failure can leave a modifier down. */
static void send_presses(struct keystrokes *strokes, const struct key *key, int times)
{
    keyboard_send_modifiers(strokes->page, key->modifiers, true, &strokes->last);
    for (int i = 0; i < times; i++)
        send_stroke(strokes, key);
    keyboard_send_modifiers(strokes->page, key->modifiers, false, &strokes->last);
}

static void send_chord(struct keystrokes *strokes, const char *chord)
{
    struct key key;
    key_parse(chord, &key, nullptr);
    send_stroke(strokes, &key);
}

/* Returns the number of keys. */
static int send_characters(struct keystrokes *strokes, const char *text)
{
    int count = 0;
    for (size_t length; *text; text += length, count++) {
        for (length = 1 + text_starts_with(text, "\r\n"); (text[length] & 0xC0) == 0x80;)
            length++;
        struct key key = key_of_character(text, length);
        send_stroke(strokes, &key);
    }
    return count;
}

/* One insertion, between the key events that suggestion lists listen for. */
static void send_insertion(struct keystrokes *strokes, const char *text)
{
    struct key key = {.name = "Unidentified"};
    strokes->task->may_have_acted = true;
    send_key(strokes->page, &key, true, &strokes->last);
    browser_post(strokes->page->session, "Input.insertText", wmb_object("text", wmb_string(text)));
    send_key(strokes->page, &key, false, &strokes->last);
}

/* *outcome is what the guard saw, in the task's memory. */
static bool finish(struct keystrokes *strokes, struct input_report *report, json_object **outcome)
{
    struct document *document = strokes->target->document;
    strokes->task->may_have_acted = true;
    bool well = input_finish(strokes->task, document, &strokes->last, outcome);
    report->submitted |= wmb_get_bool(arena_keep(&strokes->task->memory, *outcome), "submitted");
    reply_clear(&strokes->last);
    if (strokes->guards_other_frames)
        input_tell_other_frames(document, "finishInput");
    return well;
}

bool input_focus(struct task *task, const struct target *target)
{
    struct keystrokes strokes = keystrokes_for(task, target);
    AUTO_JSON json_object *outcome = nullptr;
    return focus(&strokes, "press") && input_finish(task, target->document, nullptr, &outcome);
}

bool input_press(struct task *task, const struct target *target, const struct key *key, int times,
                 struct input_report *report)
{
    struct keystrokes strokes = keystrokes_for(task, target);
    json_object *outcome;
    if (!focus(&strokes, "press"))
        return false;
    if (times > 1)
        guard_other_frames(&strokes);
    send_presses(&strokes, key, times);
    return finish(&strokes, report, &outcome) && input_check_none_stopped(task, outcome, times);
}

/* Calls pasteInto or copyFrom once the keys so far have arrived. Null if the page has moved on. */
static json_object *call_editor(struct keystrokes *strokes, const char *function, const char *text)
{
    struct task *task = strokes->task;
    const struct target *target = strokes->target;
    bool interrupted = false;
    if (!input_await(task, target->document, &strokes->last, &interrupted) || interrupted)
        return nullptr;
    json_object *answer = helper_call(task, target->document, function,
                                      wmb_array(wmb_int(target->id), wmb_string(text)));
    return arena_keep(&task->memory, answer);
}

static bool send_value(struct keystrokes *strokes, json_object *route, const char *text,
                       bool may_use_keys)
{
    if (!*text) {
        send_chord(strokes, "Backspace");
        return true;
    }
    if (wmb_get_bool(route, "pastes")) {
        json_object *pasted = call_editor(strokes, "pasteInto", text);
        if (!pasted || wmb_get_bool(pasted, "taken"))
            return pasted != nullptr;
    }
    if (may_use_keys && wmb_get_bool(route, "takesKeys") && strlen(text) <= LONGEST_TYPED_VALUE)
        send_characters(strokes, text);
    else
        send_insertion(strokes, text);
    return true;
}

static void send_replacement(struct keystrokes *strokes, json_object *route, const char *text,
                             bool may_use_keys)
{
    /* A terminal gets a key that means nothing, so that there is always a reply to wait for. */
    send_chord(strokes, wmb_get_bool(route, "selectsAll") ? this_system()->select_all : "Shift");
    if (send_value(strokes, route, text, may_use_keys) && wmb_get_bool(route, "copies")) {
        send_chord(strokes, this_system()->select_all);
        if (call_editor(strokes, "copyFrom", text))
            send_chord(strokes, "ArrowRight");
    }
}

bool input_replace_text(struct task *task, const struct target *target, const char *text,
                        bool may_use_keys, struct input_report *report)
{
    struct keystrokes strokes = keystrokes_for(task, target);
    AUTO_REPLY struct reply focused = {};
    json_object *outcome;
    if (!ask_for_focus(&strokes, "replace", !strpbrk(text, "\t\r\n"), &focused))
        return false;
    /* Each key takes Chrome most of a millisecond, which is wasted on a page that hears none. */
    bool is_unheard = may_use_keys && *text && !listens_for_typing(task, target->document);
    json_object *route = await_focus(&strokes, &focused);
    if (!route)
        return false;
    guard_other_frames(&strokes);
    if (is_unheard && wmb_get_bool(route, "isSelected"))
        browser_send(strokes.page->session, "Input.insertText",
                     wmb_object("text", wmb_string(text)), &strokes.last);
    else
        send_replacement(&strokes, route, text, may_use_keys);
    task_clear_error(task);
    if (!finish(&strokes, report, &outcome))
        return false;
    return !wmb_get_int(outcome, "stopped", 0) ||
           task_fail(task, WMB_ERROR_STALE,
                     "the page took the focus from the field, so the rest of the value was "
                     "stopped. Where the focus is meant to move on, use type_text.");
}

bool input_type_text(struct task *task, const struct target *target, const char *text,
                     const struct key *last_key, struct input_report *report)
{
    struct keystrokes strokes = keystrokes_for(task, target);
    json_object *outcome;
    if (!focus(&strokes, "type"))
        return false;
    guard_other_frames(&strokes);
    int keys = send_characters(&strokes, text) + (last_key != nullptr);
    if (last_key)
        send_presses(&strokes, last_key, 1);
    if (!finish(&strokes, report, &outcome))
        return false;
    if (!outcome && !last_key && !strchr("\r\n", text[strlen(text) - 1]))
        return task_fail(
            task, WMB_ERROR_UNKNOWN_OUTCOME,
            "a key set off a dialog or a navigation, so the later ones may not have arrived.");
    int arrived = (int)wmb_get_int(outcome, "delivered", keys);
    return arrived >= keys ||
           task_fail(task, WMB_ERROR_STALE,
                     "only %d of %d keys arrived. The focus then went to something that takes no "
                     "such text, so the rest were stopped.",
                     arrived, keys);
}

bool input_set_value(struct task *task, const struct target *target, json_object *value,
                     struct input_report *report)
{
    struct keystrokes strokes = keystrokes_for(task, target);
    json_object *outcome;
    if (!focus(&strokes, "press")) {
        json_object_put(value);
        return false;
    }
    helper_send(target->document, "setValue", wmb_array(wmb_int(target->id), value), &strokes.last);
    return finish(&strokes, report, &outcome);
}
