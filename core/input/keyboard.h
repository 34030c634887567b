/* Real keys, and values that have no keys. They go only to a target that still has its identity. */
#pragma once

#include "input/delivery.h"
#include "input/keys.h"

bool input_press(struct task *task, const struct target *target, const struct key *key, int times,
                 struct input_report *report);

/* Replaces a text field's content. */
bool input_type(struct task *task, const struct target *target, const char *text,
                struct input_report *report);

/* Takes a picker's text, or an array of the indexes of the options to select. */
bool input_set_value(struct task *task, const struct target *target, json_object *value,
                     struct input_report *report);
