/* Real mouse input. It goes only to a target that still has its identity. */
#pragma once

#include "input/delivery.h"

/* 0 clicks is a hover. */
bool input_point(struct task *task, const struct target *target, int clicks,
                 struct input_report *report);

/* Fails with `covered`, for what the helper has found in the way: {cover, inside}. */
bool input_fail_covered(struct task *task, json_object *found);

/* Returns {moved, left, top, maxLeft, maxTop}, which the caller puts. `direction` may be "". */
json_object *input_scroll(struct task *task, const struct target *target, const char *direction);
