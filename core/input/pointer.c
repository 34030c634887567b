#include "input/pointer.h"

#include "base/text.h"
#include "input/aiming.h"
#include "input/keyboard.h"

json_object *mouse_event(const char *type, double x, double y)
{
    return wmb_object("type", wmb_string(type), "x", wmb_double(x), "y", wmb_double(y));
}

json_object *mouse_button_event(const char *type, double x, double y, const struct click *click)
{
    bool is_down = !text_equal(type, "mouseReleased");
    json_object *event = mouse_event(type, x, y);
    wmb_set(event, "button", wmb_string(click->right_button ? "right" : "left"));
    wmb_set(event, "buttons", wmb_int(is_down << click->right_button));
    wmb_set(event, "force", wmb_double(is_down ? 0.5 : 0));
    wmb_set(event, "clickCount", wmb_int(click->count));
    wmb_set(event, "modifiers", wmb_int(click->modifiers));
    return event;
}

void mouse_send(struct task *task, const struct page *page, json_object *event, struct reply *reply)
{
    browser_send(page->session, "Input.dispatchMouseEvent", event, reply);
    task->may_have_acted = true;
}

/* A failure here is met again when the release is waited for. */
static void follow_shift(struct task *task, struct document *document, struct mouse_aim *aim,
                         const struct reply *press)
{
    AUTO_REPLY struct reply reply = {};
    bool interrupted = false;
    if (!input_await(task, document, press, &interrupted) || interrupted)
        return;
    helper_send(document, "shiftSincePress", nullptr, &reply);
    input_await(task, document, &reply, &interrupted);
    json_object *shift = wmb_get(reply.result, "result.value");
    aim->x += json_object_get_double(wmb_at(shift, 0));
    aim->y += json_object_get_double(wmb_at(shift, 1));
}

static void send_clicks(struct task *task, struct document *document, struct mouse_aim *aim,
                        const struct click *click, struct reply *last)
{
    mouse_send(task, aim->page, mouse_event("mouseMoved", aim->x, aim->y), last);
    keyboard_send_modifiers(aim->page, click->modifiers, true, last);
    struct click each = *click;
    for (each.count = 1; each.count <= click->count; each.count++) {
        mouse_send(task, aim->page, mouse_button_event("mousePressed", aim->x, aim->y, &each),
                   last);
        if (aim->may_shift && each.count == 1)
            follow_shift(task, document, aim, last);
        mouse_send(task, aim->page, mouse_button_event("mouseReleased", aim->x, aim->y, &each),
                   last);
    }
    keyboard_send_modifiers(aim->page, click->modifiers, false, last);
}

static void report_hit(struct task *task, const struct target *target, json_object *outcome,
                       struct input_report *report)
{
    json_object *now = wmb_get(outcome, "now");
    report->submitted |= wmb_get_bool(outcome, "submitted");
    const struct wmb_element *element =
        now ? element_from_brief(&task->memory, target->document, now) : nullptr;
    if (element && *element->name && !text_equal(element->name, target->view.element->name))
        report->renamed = element;
}

/* Fails with `covered` only if the page got no press, so that it is safe to try again. */
static bool try_pointing(struct task *task, const struct target *target, const struct click *click,
                         bool patient, struct input_report *report)
{
    int clicks = click->count;
    struct mouse_aim aim = {.page = target->document->page};
    if (!take_aim(task, target, clicks > 0, patient, &aim, report)) {
        helper_send(target->document, "finishInput", nullptr, nullptr);
        disarm_ancestors(task, &aim, false);
        return false;
    }
    AUTO_REPLY struct reply last = {};
    AUTO_JSON json_object *outcome = nullptr;
    if (clicks > 1)
        input_tell_other_frames(target->document, "stopAllInput");
    send_clicks(task, target->document, &aim, click, &last);
    bool well = input_finish(task, target->document, &last, &outcome);
    bool unseen = well && clicks && wmb_is(outcome, "verdict", "");
    bool missed = disarm_ancestors(task, &aim, unseen);
    if (clicks > 1)
        input_tell_other_frames(target->document, "finishInput");
    if (!well || !clicks)
        return well;
    if (!input_check_verdict(task, outcome, missed))
        return false;
    report_hit(task, target, outcome, report);
    report->only_press = outcome && !click->right_button && !wmb_get_bool(outcome, "clicked");
    if (report->only_press && wmb_get_bool(outcome, "moved"))
        return task_fail(
            task, WMB_ERROR_UNKNOWN_OUTCOME,
            "the element moved away between the press and the release, so it got no "
            "click. The press alone may have done something. Take a snapshot before trying again.");
    return input_check_none_stopped(task, outcome, clicks);
}

bool input_point(struct task *task, const struct target *target, const struct click *click,
                 struct input_report *report)
{
    if (try_pointing(task, target, click, false, report))
        return true;
    if (!task_failed_with(task, WMB_ERROR_COVERED))
        return false;
    task_clear_error(task);
    report->cover = nullptr;
    return try_pointing(task, target, click, true, report);
}

json_object *input_scroll(struct task *task, const struct target *target, const char *direction)
{
    AUTO_JSON json_object *plan =
        helper_call(task, target->document, "planScroll",
                    wmb_array(wmb_int(target->id), wmb_string(direction)));
    if (!plan)
        return nullptr;
    bool by_wheel = wmb_get(plan, "x") != nullptr;
    if (by_wheel) {
        AUTO_REPLY struct reply turned = {};
        json_object *event =
            mouse_event("mouseWheel", wmb_get_double(plan, "x"), wmb_get_double(plan, "y"));
        wmb_set(event, "deltaX", json_object_get(wmb_get(plan, "deltaX")));
        wmb_set(event, "deltaY", json_object_get(wmb_get(plan, "deltaY")));
        mouse_send(task, target->document->page, event, &turned);
        if (!page_await_reply(task, target->document->page, &turned))
            return nullptr;
    }
    return helper_call(task, target->document, "finishScroll", wmb_array(wmb_bool(by_wheel)));
}
