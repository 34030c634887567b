/* Draws a box around an element, so that the person sees what a prompt is about. */
#pragma once

#include "dom/target.h"

/* It stays until it is removed from the session of the target's document. It never fails. */
void highlight_show(struct task *task, const struct target *target);
void highlight_remove(const char *session);
