#include "outline.h"

#include <ctype.h>
#include <stdlib.h>

void *grow(void *old, size_t count, size_t size)
{
    void *memory = reallocarray(old, count ? count : 1, size);
    if (!memory)
        abort();
    return memory;
}

struct outline *outline_new(void)
{
    static unsigned last_serial;
    struct outline *outline = grow(NULL, 1, sizeof *outline);
    *outline = (struct outline){.text = printbuf_new(), .serial = ++last_serial, .references = 1};
    return outline;
}

struct outline *outline_ref(struct outline *outline)
{
    if (outline)
        outline->references++;
    return outline;
}

void outline_unref_at(struct outline **slot)
{
    struct outline *outline = *slot;
    *slot = NULL;
    if (!outline || --outline->references > 0)
        return;
    for (size_t i = 0; i < outline->stretch_count; i++)
        free(outline->stretches[i].origin);
    free(outline->stretches);
    printbuf_free(outline->text);
    free(outline);
}

void outline_keep(struct outline **slot, struct outline *outline)
{
    struct outline *old = *slot;
    *slot = outline_ref(outline);
    outline_unref_at(&old);
}

void outline_add(struct outline *outline, const char *prefix, const struct line *line)
{
    size_t count = outline->stretch_count;
    if (!count || strcmp(outline->stretches[count - 1].origin, line->origin) != 0) {
        outline->stretches = grow(outline->stretches, count + 1, sizeof *outline->stretches);
        outline->stretches[count] =
            (struct stretch){(size_t)outline->text->bpos, strdup(line->origin)};
        outline->stretch_count++;
    }
    printbuf_memappend(outline->text, prefix, (int)strlen(prefix));
    printbuf_memappend(outline->text, line->text, (int)line->length);
    printbuf_strappend(outline->text, "\n");
}

bool outline_next(const struct outline *outline, struct line *line)
{
    line->text = line->text ? line->text + line->length + 1 : outline->text->buf;
    size_t offset = (size_t)(line->text - outline->text->buf);
    if (offset >= (size_t)outline->text->bpos)
        return false;
    while (line->stretch + 1 < outline->stretch_count &&
           outline->stretches[line->stretch + 1].start <= offset)
        line->stretch++;
    line->origin = outline->stretches[line->stretch].origin;
    line->length = strcspn(line->text, "\n");
    return true;
}

size_t element_length(const char *line, const char *at)
{
    if (at[0] != '[' || at[1] != 'e' || !isdigit((unsigned char)at[2]) ||
        (at > line && at[-1] == '\\'))
        return 0;
    bool quoted = false, named = false;
    for (const char *end = at; *end && *end != '\n'; end++) {
        if (quoted && *end == '\\' && end[1] && end[1] != '\n')
            end++;
        else if (*end == '"')
            quoted = !quoted;
        else if (*end == ']' && !quoted)
            return named ? (size_t)(end + 1 - at) : 0;
        named |= quoted;
    }
    return 0;
}

static void add_name(struct printbuf *out, const char *element)
{
    for (const char *at = strchr(element, '"') + 1; *at != '"'; at++) {
        at += *at == '\\';
        printbuf_memappend(out, at, 1);
    }
}

void add_plain_text(struct printbuf *out, const struct line *line)
{
    const char *end = line->text + line->length;
    for (const char *at = line->text; at < end;) {
        size_t length = element_length(line->text, at);
        if (length) {
            add_name(out, at);
        } else if (at[0] == '\\' && (at[1] == '[' || at[1] == '|')) {
            printbuf_memappend(out, at + 1, 1);
            length = 2;
        } else {
            length = 1 + strcspn(at + 1, "[\\\n");
            printbuf_memappend(out, at, (int)length);
        }
        at += length;
    }
}
