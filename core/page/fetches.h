/* The requests that a page's scripts have begun since the last action, and that have not ended. */
#pragma once

#include "page/page.h"

/* Starts the count anew. */
void fetches_reset(struct page *page);

void fetches_note_event(const struct page *page, const char *method, json_object *params);
bool fetches_are_running(const struct page *page);
