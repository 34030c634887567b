/* Tells the helper what no script can find out: listeners, and closed shadow roots. */
#pragma once

#include "dom/helper.h"

bool discover_listeners(struct task *task, struct document *document);

/*
 * `walked` counts the shadow roots' children that a walk has just met. Sets *found if Chrome knows
 * of others, which the helper then has too.
 */
bool discover_closed_roots(struct task *task, struct document *document, int64_t walked,
                           bool *found);

/* Once the walk is complete: the children that it did not meet are not looked up again. */
void discover_note_walked(struct document *document, int64_t walked);
