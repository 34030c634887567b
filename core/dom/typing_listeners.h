/* Whether a page could tell a text that is typed from one that is inserted. */
#pragma once

#include "dom/helper.h"

/* True if the document or its window listens for keys, input or the selection, and when in doubt.
 */
bool listens_for_typing(struct task *task, struct document *document);
