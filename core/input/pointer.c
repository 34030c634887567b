#include "input/pointer.h"

#include "base/text.h"
#include "dom/frames.h"

#define DEEPEST_FRAME 16

struct aim {
    const struct page *page;
    double x, y;
    struct document *ancestors[DEEPEST_FRAME]; /* whose helpers stop a press that misses */
    size_t ancestor_count;
};

bool input_fail_covered(struct task *task, json_object *found)
{
    if (!wmb_get(found, "cover"))
        return task_fail(task, WMB_ERROR_COVERED,
                         "no part of the element can be brought into view.");
    if (wmb_get_bool(found, "inside"))
        return task_fail(task, WMB_ERROR_COVERED,
                         "a control inside the element would get the press, so "
                         "nothing was sent. Use that control's uid.");
    return task_fail(task, WMB_ERROR_COVERED,
                     "another element is in the way, so nothing was sent. Close "
                     "or answer that one first.");
}

static bool check_reachable(struct task *task, struct document *document, json_object *found,
                            struct input_report *report)
{
    if (!found || wmb_length(wmb_get(found, "points")))
        return found != NULL;
    if (wmb_get(found, "cover"))
        report->cover = element_from_brief(&task->memory, document, wmb_get(found, "cover"));
    return input_fail_covered(task, found);
}

static bool take_aim(struct task *task, const struct target *target, bool to_press, bool patient,
                     struct aim *aim, struct input_report *report)
{
    struct document *document = target->document;
    AUTO_JSON json_object *found =
        helper_call(task, document, "aim",
                    wmb_array(wmb_int(target->id), wmb_string(to_press ? target->identity : ""),
                              wmb_bool(patient)));
    while (check_reachable(task, document, found, report)) {
        json_object *points = wmb_get(found, "points");
        if (document == document->page->main) {
            aim->x = json_object_get_double(wmb_at(wmb_at(points, 0), 0));
            aim->y = json_object_get_double(wmb_at(wmb_at(points, 0), 1));
            return true;
        }
        struct document *parent = document_parent(document);
        if (!parent || aim->ancestor_count == DEEPEST_FRAME)
            return fail_document_ended(task, document);
        if (!find_frame_owners(task, parent))
            return false;
        json_object *values =
            wmb_array(wmb_int(document->owner_id), json_object_get(points), wmb_bool(to_press));
        json_object_put(found);
        found = helper_call(task, parent, "aimThrough", values);
        document = aim->ancestors[aim->ancestor_count++] = parent;
    }
    return false;
}

static json_object *mouse_event(const char *type, double x, double y)
{
    return wmb_object("type", wmb_string(type), "x", wmb_double(x), "y", wmb_double(y));
}

static void send_mouse(struct task *task, const struct page *page, json_object *event,
                       struct reply *reply)
{
    browser_send(page->session, "Input.dispatchMouseEvent", event, reply);
    task->may_have_acted = true;
}

static void send_clicks(struct task *task, const struct aim *aim, int clicks, struct reply *last)
{
    send_mouse(task, aim->page, mouse_event("mouseMoved", aim->x, aim->y), last);
    for (int step = 0; step < clicks * 2; step++) {
        bool down = step % 2 == 0;
        json_object *event = mouse_event(down ? "mousePressed" : "mouseReleased", aim->x, aim->y);
        wmb_set(event, "button", wmb_string("left"));
        wmb_set(event, "buttons", wmb_int(down));
        wmb_set(event, "force", wmb_double(down ? 0.5 : 0));
        wmb_set(event, "clickCount", wmb_int(step / 2 + 1));
        send_mouse(task, aim->page, event, last);
    }
}

/* Whether one of them stopped a press. Asked only when that matters. */
static bool disarm_ancestors(struct task *task, const struct aim *aim, bool ask)
{
    bool stopped = false;
    for (size_t i = 0; i < aim->ancestor_count; i++) {
        AUTO_JSON json_object *outcome = NULL;
        if (ask)
            input_finish(task, aim->ancestors[i], NULL, &outcome);
        else
            helper_send(aim->ancestors[i], "finishInput", NULL, NULL);
        stopped |= wmb_is(outcome, "verdict", "missed");
    }
    return stopped;
}

static void report_hit(struct task *task, const struct target *target, json_object *outcome,
                       struct input_report *report)
{
    json_object *now = wmb_get(outcome, "now");
    report->submitted |= wmb_get_bool(outcome, "submitted");
    report->only_press = outcome && !wmb_get_bool(outcome, "clicked");
    const struct wmb_element *element =
        now ? element_from_brief(&task->memory, target->document, now) : NULL;
    if (element && *element->name && !text_equal(element->name, target->view.element->name))
        report->renamed = element;
}

/* Fails with `covered` only if the page got no press, so that it is safe to try again. */
static bool try_pointing(struct task *task, const struct target *target, int clicks, bool patient,
                         struct input_report *report)
{
    struct aim aim = {.page = target->document->page};
    if (!take_aim(task, target, clicks > 0, patient, &aim, report)) {
        helper_send(target->document, "finishInput", NULL, NULL);
        disarm_ancestors(task, &aim, false);
        return false;
    }
    AUTO_REPLY struct reply last = {0};
    AUTO_JSON json_object *outcome = NULL;
    if (clicks > 1)
        input_tell_other_frames(target->document, "stopAllInput");
    send_clicks(task, &aim, clicks, &last);
    bool well = input_finish(task, target->document, &last, &outcome);
    bool unseen = well && clicks && wmb_is(outcome, "verdict", "");
    bool missed = disarm_ancestors(task, &aim, unseen) || wmb_is(outcome, "verdict", "missed");
    if (clicks > 1)
        input_tell_other_frames(target->document, "finishInput");
    if (!well || !clicks)
        return well;
    if (missed)
        return task_fail(task, WMB_ERROR_COVERED,
                         "something moved over the element as the mouse reached "
                         "it, so the press was stopped. Take a new snapshot.");
    if (wmb_is(outcome, "verdict", "changed"))
        return task_fail(task, WMB_ERROR_STALE,
                         "the element changed as the mouse reached it, so the "
                         "press was stopped. Take a new snapshot.");
    if (unseen)
        return task_fail(task, WMB_ERROR_UNKNOWN_OUTCOME,
                         "the press was sent, but the element did not "
                         "see it. Take a snapshot before trying again.");
    report_hit(task, target, outcome, report);
    return input_check_none_stopped(task, outcome, clicks);
}

bool input_point(struct task *task, const struct target *target, int clicks,
                 struct input_report *report)
{
    if (try_pointing(task, target, clicks, false, report))
        return true;
    if (!task_failed_with(task, WMB_ERROR_COVERED))
        return false;
    task_clear_error(task);
    report->cover = NULL;
    return try_pointing(task, target, clicks, true, report);
}

json_object *input_scroll(struct task *task, const struct target *target, const char *direction)
{
    AUTO_JSON json_object *plan =
        helper_call(task, target->document, "planScroll",
                    wmb_array(wmb_int(target->id), wmb_string(direction)));
    if (!plan)
        return NULL;
    bool by_wheel = wmb_get(plan, "x") != NULL;
    if (by_wheel) {
        AUTO_REPLY struct reply turned = {0};
        json_object *event =
            mouse_event("mouseWheel", wmb_get_double(plan, "x"), wmb_get_double(plan, "y"));
        wmb_set(event, "deltaX", json_object_get(wmb_get(plan, "deltaX")));
        wmb_set(event, "deltaY", json_object_get(wmb_get(plan, "deltaY")));
        send_mouse(task, target->document->page, event, &turned);
        if (!page_await_reply(task, target->document->page, &turned))
            return NULL;
    }
    return helper_call(task, target->document, "finishScroll", wmb_array(wmb_bool(by_wheel)));
}
