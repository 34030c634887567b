/* The finders behind redact.h. Each reports the stretches of a text that must not be shown. */
#pragma once

#include "output/redact.h"

struct span {
    size_t start;
    size_t end;
};

struct spans {
    struct span *items;
    size_t count;
    size_t capacity;
};

void spans_add(struct spans *spans, size_t start, size_t end);

/* In any order, and they may overlap. */
void find_passwords(struct spans *found, const char *text, size_t length);

/* In order. */
void find_url_secrets(struct spans *found, const char *text, size_t length);

/* Whether the text starts with a key in a format that a well-known service issues. */
bool starts_with_key(const char *text, size_t length);

/* Whether the whole text reads as random characters and not as words, dates or a UUID. */
bool looks_random(const char *text, size_t length);
