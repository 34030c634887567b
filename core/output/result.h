/* A tool's result as it is written: made valid, redacted, marked and kept within its budget. */
#pragma once

#include "base/buf.h"

struct result {
    struct buf text;
    size_t budget;
    size_t left_out;   /* bytes that did not fit */
    char *open_origin; /* whose quote is open */
    char nonce[9];
    bool is_error;
    char *image_type, *image_base64;
    int page_id;         /* the page it is about, or 0 */
    json_object *report; /* for `inspect`; otherwise NULL */
};

void result_init(struct result *result);
void result_clear(struct result *result);

/* A line in the bridge's own words. */
void result_say(struct result *result, const char *line);

/* Lines from a page, between markers. What does not fit is cut, and the result says so. */
void result_quote(struct result *result, const char *origin, const char *text, size_t length);

/* The same, but all or nothing. */
bool result_try_quote(struct result *result, const char *origin, const char *text, size_t length);

/* About how many bytes of page text still fit. */
size_t result_room(const struct result *result);

/* Closes the text. With a code, it starts with the error. */
void result_finish(struct result *result, const char *error_code, const char *error);
