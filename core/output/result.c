#include "output/result.h"

#include "base/bounds.h"
#include "base/platform.h"
#include "base/text.h"
#include "output/redact.h"

/* Kept free of page text, for the closing marker and the words on what was cut. */
#define TAIL_BYTES 260
#define USUAL_MARKER_BYTES 100
#define CUT_NOTE_BYTES 110
#define MAX_ERROR_BYTES 3000

void result_init(struct result *result)
{
    *result = (struct result){.budget = DEFAULT_RESULT_BYTES};
    /* New for each result, so that no page can have seen it. */
    platform_random_hex(result->nonce, sizeof result->nonce);
}

void result_clear(struct result *result)
{
    buf_free(&result->text);
    free(result->open_origin);
    free(result->image_type);
    free(result->image_base64);
    json_object_put(result->report);
    *result = (struct result){0};
}

static void add_clean(struct buf *out, const char *text, size_t length)
{
    AUTO_BUF struct buf valid = {0};
    text_add_valid(&valid, text, length);
    redact(out, buf_text(&valid), valid.length);
}

/* The nonce already gives a forged marker away; the backslash spares a model the comparison. */
static void add_defused(struct buf *out, const char *text)
{
    for (const char *at; (at = strstr(text, "<<")); text = at + 1) {
        buf_append(out, text, (size_t)(at + 1 - text));
        if (text_starts_with(at, "<<end ") || text_starts_with(at, "<<untrusted "))
            buf_add_char(out, '\\');
    }
    buf_add(out, text);
}

static void close_quote(struct result *result)
{
    if (result->open_origin)
        buf_printf(&result->text, "<<end %s>>\n", result->nonce);
    replace_string(&result->open_origin, NULL);
}

static size_t room(const struct result *result, size_t reserved)
{
    size_t used = result->text.length + reserved;
    return used < result->budget ? result->budget - used : 0;
}

size_t result_room(const struct result *result)
{
    return room(result, TAIL_BYTES + USUAL_MARKER_BYTES);
}

void result_say(struct result *result, const char *line)
{
    AUTO_BUF struct buf clean = {0};
    add_clean(&clean, line, strlen(line));
    close_quote(result);
    size_t length = text_cut(buf_text(&clean), clean.length, room(result, CUT_NOTE_BYTES));
    result->left_out += clean.length - length;
    if (length) {
        buf_append(&result->text, clean.data, length);
        buf_add_char(&result->text, '\n');
    }
}

static bool quote(struct result *result, const char *origin, const char *text, size_t length,
                  bool may_cut)
{
    AUTO_BUF struct buf clean = {0};
    AUTO_BUF struct buf lines = {0};
    add_clean(&clean, text, length);
    add_defused(&lines, buf_text(&clean));

    bool is_open = text_equal(result->open_origin, origin);
    size_t markers = is_open ? 0 : strlen(origin) + 48;
    size_t fits = result->left_out ? 0 : room(result, TAIL_BYTES + markers + 1);
    fits = text_cut(buf_text(&lines), lines.length, fits);
    if (fits < lines.length && !may_cut)
        return false;
    result->left_out += lines.length - fits;
    if (fits == 0)
        return lines.length == 0;

    if (!is_open) {
        close_quote(result);
        buf_printf(&result->text, "<<untrusted %s %s>>\n", result->nonce, origin);
        result->open_origin = xstrdup(origin);
    }
    buf_append(&result->text, lines.data, fits);
    buf_add_char(&result->text, '\n');
    return true;
}

void result_quote(struct result *result, const char *origin, const char *text, size_t length)
{
    quote(result, origin, text, length, true);
}

bool result_try_quote(struct result *result, const char *origin, const char *text, size_t length)
{
    return quote(result, origin, text, length, false);
}

static void lead_with_error(struct result *result, const char *code, const char *error)
{
    AUTO_BUF struct buf rest = result->text;
    result->text = (struct buf){0};
    buf_printf(&result->text, "error: %s: ", code);
    add_clean(&result->text, error, strlen(error));
    buf_truncate(&result->text, text_cut(result->text.data, result->text.length, MAX_ERROR_BYTES));
    buf_add_char(&result->text, '\n');
    if (rest.length <= room(result, CUT_NOTE_BYTES))
        buf_append(&result->text, rest.data, rest.length);
    else
        result->left_out += rest.length;
    result->is_error = true;
    replace_string(&result->image_base64, NULL);
}

void result_finish(struct result *result, const char *error_code, const char *error)
{
    close_quote(result);
    /* Room for the error was not reserved, and a small maxBytes must not hide it. */
    if (error_code) {
        result->budget += result->budget < DEFAULT_RESULT_BYTES ? MAX_ERROR_BYTES : 0;
        lead_with_error(result, error_code, error);
    }
    if (result->left_out)
        buf_printf(&result->text,
                   "Cut: %zu more bytes. Narrow the request, or raise maxBytes where the tool has "
                   "it.\n",
                   result->left_out);
    if (result->text.length)
        buf_truncate(&result->text, result->text.length - 1);
}
