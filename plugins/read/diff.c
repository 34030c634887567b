/* Compares outlines: pairs equal lines in order, and keeps the longest run of pairs that ascends.
 */
#include "outline.h"

#include <stdlib.h>

#define NONE SIZE_MAX

struct lines {
    struct line *items;
    size_t count;
};

static struct lines split(const struct outline *outline)
{
    struct lines lines = {0};
    for (struct line line = {0}; outline_next(outline, &line);)
        lines.count++;
    lines.items = grow(NULL, lines.count, sizeof *lines.items);
    struct line line = {0};
    for (size_t i = 0; i < lines.count && outline_next(outline, &line); i++)
        lines.items[i] = line;
    return lines;
}

static int compare_text(const struct line *a, const struct line *b)
{
    if (a->length != b->length)
        return a->length < b->length ? -1 : 1;
    int order = memcmp(a->text, b->text, a->length);
    return order ? order : strcmp(a->origin, b->origin);
}

static int by_text_then_place(const void *a, const void *b)
{
    const struct line *first = *(const struct line *const *)a;
    const struct line *second = *(const struct line *const *)b;
    int order = compare_text(first, second);
    return order ? order : (first > second) - (first < second);
}

static const struct line **sorted(struct lines lines)
{
    const struct line **order = grow(NULL, lines.count, sizeof(void *));
    for (size_t i = 0; i < lines.count; i++)
        order[i] = &lines.items[i];
    qsort(order, lines.count, sizeof(void *), by_text_then_place);
    return order;
}

/* For each new line, the old one that is the same occurrence of its text, or NONE. */
static size_t *pair_up(struct lines before, struct lines after)
{
    const struct line **old = sorted(before), **new = sorted(after);
    size_t *partners = grow(NULL, after.count, sizeof *partners);
    for (size_t i = 0, j = 0; j < after.count; j++) {
        while (i < before.count && compare_text(old[i], new[j]) < 0)
            i++;
        bool paired = i < before.count && compare_text(old[i], new[j]) == 0;
        partners[new[j] - after.items] = paired ? (size_t)(old[i++] - before.items) : NONE;
    }
    free(old);
    free(new);
    return partners;
}

/* Unpairs the lines that have moved, by patience sorting. */
static void keep_longest_run(size_t *partners, size_t count)
{
    size_t *tails = grow(NULL, count, sizeof *tails);
    size_t *previous = grow(NULL, count, sizeof *previous);
    size_t length = 0;
    for (size_t j = 0; j < count; j++) {
        if (partners[j] == NONE)
            continue;
        size_t low = 0;
        for (size_t high = length; low < high;) {
            size_t middle = (low + high) / 2;
            if (partners[tails[middle]] < partners[j])
                low = middle + 1;
            else
                high = middle;
        }
        previous[j] = low ? tails[low - 1] : NONE;
        tails[low] = j;
        length += low == length;
    }
    size_t kept = length ? tails[length - 1] : NONE;
    for (size_t j = count; j-- > 0;) {
        if (j == kept)
            kept = previous[j];
        else
            partners[j] = NONE;
    }
    free(tails);
    free(previous);
}

static void trim_common_ends(struct lines *before, struct lines *after)
{
    for (; before->count && after->count && !compare_text(before->items, after->items);
         before->count--, after->count--) {
        before->items++;
        after->items++;
    }
    while (before->count && after->count &&
           !compare_text(&before->items[before->count - 1], &after->items[after->count - 1])) {
        before->count--;
        after->count--;
    }
}

struct outline *outline_diff(const struct outline *old, const struct outline *new)
{
    struct lines all_before = split(old), all_after = split(new);
    struct lines before = all_before, after = all_after;
    trim_common_ends(&before, &after);
    size_t *partners = pair_up(before, after);
    keep_longest_run(partners, after.count);

    struct outline *changes = outline_new();
    for (size_t i = 0, j = 0; i < before.count || j < after.count; i++, j++) {
        size_t common = j;
        while (common < after.count && partners[common] == NONE)
            common++;
        for (size_t end = common < after.count ? partners[common] : before.count; i < end; i++)
            outline_add(changes, "- ", &before.items[i]);
        for (; j < common; j++)
            outline_add(changes, "+ ", &after.items[j]);
    }
    free(partners);
    free(all_before.items);
    free(all_after.items);
    changes->document = new->document;
    return changes;
}
