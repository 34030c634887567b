/*
 * Real mouse and keyboard input to a pinned target. Each function succeeds once its input has
 * arrived, also if that opened a dialog or began a navigation.
 */
#pragma once

#include "browser/keys.h"
#include "browser/target.h"

struct input_report {
    bool submitted;  /* a form was */
    bool only_press; /* the element went away between press and release, so no click came of it */

    /* The element in the way after a failure, or the target if its name has changed. */
    struct document *document;
    char *label;
};

/* 0 clicks is a hover. */
bool input_point(struct task *task, const struct target *target, int clicks,
                 struct input_report *report);
bool input_press(struct task *task, const struct target *target, const struct key *key, int times,
                 struct input_report *report);

/* Replaces a text field's content. */
bool input_type(struct task *task, const struct target *target, const char *text,
                struct input_report *report);

/* Takes a picker's text, or an array of the indexes of the options to select. */
bool input_set_value(struct task *task, const struct target *target, json_object *value,
                     struct input_report *report);

/* Returns {moved, left, top, maxLeft, maxTop}, which the caller puts. `direction` may be "". */
json_object *input_scroll(struct task *task, const struct target *target, const char *direction);

/* For pointer.c and keyboard.c: */

/* Waits for the reply to input. Sets *interrupted if the page stops answering because of it. */
bool input_await(struct task *task, struct document *document, const struct reply *reply,
                 bool *interrupted);

/* Ends the helper's guard. *outcome is what it saw, or NULL if the page was interrupted. */
bool input_finish(struct task *task, struct document *document, const struct reply *last_input,
                  json_object **outcome);
