/* Percent-encoding, as in URLs. */
#pragma once

#include "base/buf.h"

/* Whether the bytes start with "%" and two hex digits. */
bool percent_is_escape(const char *at, const char *end);

/* Appends the bytes with each escape decoded. Any other "%" stays. */
void percent_decode(struct buf *out, const char *bytes, size_t length);

/* Appends the text with all but letters, digits and the `kept` characters escaped. */
void percent_encode(struct buf *out, const char *text, const char *kept);
