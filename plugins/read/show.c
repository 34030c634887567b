/* Puts an outline into the result, cut between elements where it does not fit. */
#include "read.h"

#include <stdlib.h>

/* How much of the text fits: whole lines if possible, else whole elements, words or characters. */
static size_t fitting_length(const char *text, size_t length, size_t limit, bool may_split)
{
    if (length <= limit)
        return length;
    const char *line_end = memrchr(text, '\n', limit);
    size_t whole_lines = line_end ? (size_t)(line_end + 1 - text) : 0;
    if (whole_lines > limit / 2 || !may_split)
        return whole_lines;

    size_t fits = whole_lines;
    for (size_t at = whole_lines; at < limit;) {
        size_t element = element_length(text, text + at);
        at += element ? element : 1;
        if (at <= limit && (element || text[at - 1] == ' '))
            fits = at;
    }
    if (fits)
        return fits;
    /* A cut behind a backslash would turn escaped text into an element. */
    fits = host->cut(text, length, limit);
    return fits - (fits > 1 && text[fits - 1] == '\\');
}

/* Returns how many bytes went in. Redaction can make text longer, so a try may fail. */
static size_t quote_some(struct wmb_call *call, const char *origin, const char *text, size_t length,
                         bool may_split)
{
    for (size_t limit = host->room(call);; limit = limit * 7 / 8) {
        size_t fits = fitting_length(text, length, limit, may_split);
        if (!fits || host->try_quote(call, origin, text, fits - (text[fits - 1] == '\n')))
            return fits;
    }
}

static void offer_cursor(struct wmb_call *call, struct outline *outline, size_t offset)
{
    struct read_state *state = host->page_state(call);
    bool is_kept = false;
    for (size_t i = 0; i < KEPT_LISTINGS; i++)
        is_kept |= state->listings[i] == outline;
    if (!is_kept)
        outline_keep(&state->listings[state->next_listing++ % KEPT_LISTINGS], outline);
    host->say(call,
              "%zu more bytes. Narrow with query or uid, or take_snapshot with cursor=\"%u-%zu\"",
              (size_t)outline->text->bpos - offset, outline->serial, offset);
}

void show_outline(struct wmb_call *call, struct outline *outline, size_t offset)
{
    size_t start = offset;
    for (size_t i = 0; i < outline->stretch_count; i++) {
        bool is_last = i + 1 == outline->stretch_count;
        size_t end = is_last ? (size_t)outline->text->bpos : outline->stretches[i + 1].start;
        if (offset >= end)
            continue;
        offset += quote_some(call, outline->stretches[i].origin, outline->text->buf + offset,
                             end - offset, offset == start);
        if (offset < end) {
            offer_cursor(call, outline, offset);
            return;
        }
    }
}

bool show_from_cursor(struct wmb_call *call, const char *cursor)
{
    const struct read_state *state = host->page_state(call);
    char *end;
    unsigned long serial = strtoul(cursor, &end, 10);
    size_t offset = *end == '-' ? strtoul(end + 1, &end, 10) : SIZE_MAX;
    if (*end || offset == SIZE_MAX)
        return host->fail(call, "invalid",
                          "a cursor comes from the end of a snapshot that was cut.");
    for (size_t i = 0; i < KEPT_LISTINGS; i++) {
        struct outline *listing = state->listings[i];
        if (listing && listing->serial == serial && offset < (size_t)listing->text->bpos) {
            show_outline(call, listing, host->cut(listing->text->buf, offset + 1, offset));
            return true;
        }
    }
    return host->fail(call, "stale", "that cursor's snapshot is no longer kept. Take a new one.");
}
