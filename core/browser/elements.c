#include "browser/elements.h"

#include "base/bounds.h"
#include "base/text.h"
#include "output/redact.h"

#include <ctype.h>
#include <stdio.h>

/* In order of uid, since uids only grow. */
static struct element *elements;
static size_t element_count, element_capacity;
static uint32_t last_uid;

static int by_uid(const void *uid, const void *element)
{
    uint32_t wanted = *(const uint32_t *)uid;
    uint32_t found = ((const struct element *)element)->uid;
    return (wanted > found) - (wanted < found);
}

/* Reads "e5", and leaves *end behind it. */
static struct element *parse_uid(const char *text, const char **end)
{
    uint64_t number = 0;
    for (*end = text + 1; isdigit((unsigned char)**end) && number <= UINT32_MAX; ++*end)
        number = number * 10 + (uint64_t)(**end - '0');
    if (number > UINT32_MAX || !element_count)
        return NULL;
    return bsearch(&(uint32_t){(uint32_t)number}, elements, element_count, sizeof *elements,
                   by_uid);
}

const struct element *element_find(const char *uid)
{
    const char *end = uid;
    const struct element *element = *uid == 'e' ? parse_uid(uid, &end) : NULL;
    return *end == '\0' ? element : NULL;
}

void elements_forget(const struct document *document)
{
    if (!document->uids)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < element_count; i++) {
        if (elements[i].document != document)
            elements[kept++] = elements[i];
    }
    element_count = element_capacity = kept;
    elements = xrealloc(elements, kept, sizeof *elements);
}

static uint32_t uid_of(struct document *document, int id)
{
    if (id <= 0 || id > MAX_ELEMENTS || document->ended)
        return 0;
    if ((size_t)id >= document->uid_capacity) {
        size_t capacity = (size_t)id * 2;
        document->uids = xrealloc(document->uids, capacity, sizeof *document->uids);
        memset(document->uids + document->uid_capacity, 0,
               (capacity - document->uid_capacity) * sizeof *document->uids);
        document->uid_capacity = capacity;
    }
    if (document->uids[id])
        return document->uids[id];
    if (element_count == element_capacity) {
        element_capacity += element_capacity / 2 + 64;
        elements = xrealloc(elements, element_capacity, sizeof *elements);
    }
    elements[element_count++] = (struct element){.uid = ++last_uid, .id = id, .document = document};
    return document->uids[id] = last_uid;
}

void element_add_quoted(struct buf *out, const char *text)
{
    buf_add_char(out, '"');
    while (*text) {
        size_t plain = strcspn(text, "\"\\\r");
        buf_append(out, text, plain);
        text += plain;
        if (*text) {
            buf_add_char(out, '\\');
            buf_append(out, *text == '\r' ? "n" : text, 1);
            text++;
        }
    }
    buf_add_char(out, '"');
}

void element_open_label(struct buf *out, struct document *document, int id, const char *role,
                        const char *name)
{
    char uid[16];
    buf_append(out, uid, (size_t)snprintf(uid, sizeof uid, "[e%u ", uid_of(document, id)));
    buf_add(out, role);
    buf_add_char(out, ' ');
    element_add_quoted(out, name);
}

char *element_label(struct document *document, json_object *brief)
{
    const char *name = wmb_get_text(brief, "name");
    AUTO_BUF struct buf redacted = {0};
    redact(&redacted, name, strlen(name));

    struct buf label = {0};
    element_open_label(&label, document, (int)wmb_get_int(brief, "id", 0),
                       wmb_get_text(brief, "role"), buf_text(&redacted));
    if (*wmb_get_text(brief, "hint")) {
        buf_add(&label, " hint=");
        element_add_quoted(&label, wmb_get_text(brief, "hint"));
    }
    buf_add_char(&label, ']');
    return buf_take(&label);
}

/* Hashes from the role to the name's closing quote, and leaves *at there. */
static uint32_t hash_role_and_name(const char **at, const char *end)
{
    const char *start = *at;
    int quotes = 0;
    for (; *at < end && quotes < 2 && **at != '\n'; ++*at) {
        quotes += **at == '"';
        *at += **at == '\\' && *at + 1 < end;
    }
    return text_hash(start, (size_t)(*at - start));
}

void elements_note_shown(const char *text, size_t length)
{
    const char *end = text + length;
    for (const char *at = text; at < end && (at = memmem(at, (size_t)(end - at), "[e", 2));) {
        bool escaped = at > text && at[-1] == '\\';
        struct element *element = parse_uid(at + 1, &at);
        if (element && !escaped)
            element->shown = hash_role_and_name(&at, end);
    }
}

bool element_is_as_shown(const char *label)
{
    const char *at;
    const struct element *element = parse_uid(label + 1, &at);
    return element && element->shown == hash_role_and_name(&at, at + strlen(at));
}
