/* Makes a page's words fit to stand in a result. */
#pragma once

#include "base/buf.h"

/* Appends the text as valid UTF-8, without its secrets, and with anything like a marker escaped. */
void page_text_add(struct buf *out, const char *text, size_t length);

/* Appends the text with a backslash before whatever starts like an element: \[e5 */
void page_text_add_unlike_elements(struct buf *out, const char *text, size_t length);

/* Whether page_text_add would change nothing of the text but its secrets. */
bool page_text_is_plain(const char *text, size_t length);

/* Appends the value as JSON that is plain in that sense. */
void page_text_add_json(struct buf *out, json_object *value);
