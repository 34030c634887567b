#include "base/text.h"
#include "output/secrets.h"

void spans_add(struct spans *spans, size_t start, size_t end)
{
    if (spans->count == spans->capacity) {
        spans->capacity = spans->capacity * 2 + 4;
        spans->items = xrealloc(spans->items, spans->capacity, sizeof *spans->items);
    }
    spans->items[spans->count++] = (struct span){start, end};
}

static int by_start(const void *a, const void *b)
{
    size_t first = ((const struct span *)a)->start;
    size_t second = ((const struct span *)b)->start;
    return (first > second) - (first < second);
}

/* Appends the text with a marker for each stretch, and frees the spans. */
static void add_hidden(struct buf *out, const char *text, size_t length, struct spans *spans)
{
    if (spans->count > 1)
        qsort(spans->items, spans->count, sizeof *spans->items, by_start);
    size_t done = 0;
    for (size_t i = 0; i < spans->count; i++) {
        struct span span = spans->items[i];
        if (span.start >= done) {
            buf_append(out, text + done, span.start - done);
            buf_add(out, REDACTED);
        }
        if (span.end > done)
            done = span.end;
    }
    buf_append(out, text + done, length - done);
    free(spans->items);
}

void redact(struct buf *out, const char *text, size_t length)
{
    if (length == 0) {
        buf_add(out, "");
        return;
    }

    /* Passwords go first: one may hold a character that would end a query value. */
    AUTO_BUF struct buf without_passwords = {0};
    struct spans passwords = {0};
    find_passwords(&passwords, text, length);
    if (passwords.count) {
        add_hidden(&without_passwords, text, length, &passwords);
        text = without_passwords.data;
        length = without_passwords.length;
    }
    struct spans secrets = {0};
    find_url_secrets(&secrets, text, length);
    add_hidden(out, text, length, &secrets);
}

bool redact_would_change(const char *text, size_t length)
{
    struct spans found = {0};
    find_passwords(&found, text, length);
    if (!found.count)
        find_url_secrets(&found, text, length);
    free(found.items);
    return found.count > 0;
}

static int copy_redacted(json_object *source, json_object *parent, const char *key, size_t index,
                         json_object **copy)
{
    if (!json_object_is_type(source, json_type_string))
        return json_c_shallow_copy_default(source, parent, key, index, copy);
    AUTO_BUF struct buf valid = {0};
    AUTO_BUF struct buf clean = {0};
    text_add_valid(&valid, json_object_get_string(source),
                   (size_t)json_object_get_string_len(source));
    redact(&clean, buf_text(&valid), valid.length);
    *copy = wmb_string(buf_text(&clean));
    return 1;
}

json_object *redact_json(json_object *value)
{
    json_object *copy = NULL;
    json_object_deep_copy(value, &copy, copy_redacted);
    return copy;
}
