/* Real mouse input. It goes only to a target that still has its identity. */
#pragma once

#include "input/delivery.h"

struct click {
    int count; /* 0 is a hover */
    bool right_button;
    unsigned modifiers;
};

bool input_point(struct task *task, const struct target *target, const struct click *click,
                 struct input_report *report);

/* The parameters of Input.dispatchMouseEvent, which mouse_send takes. */
json_object *mouse_event(const char *type, double x, double y);
json_object *mouse_button_event(const char *type, double x, double y, const struct click *click);
void mouse_send(struct task *task, const struct page *page, json_object *event,
                struct reply *reply);

/* Returns {moved, taken, left, top, maxLeft, maxTop}, which the caller puts. `direction` may be "".
 */
json_object *input_scroll(struct task *task, const struct target *target, const char *direction);
