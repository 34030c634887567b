/* Compares outlines: pairs equal lines in order, and keeps the longest ascending run of pairs. */
#include "outline.h"

#include <stdlib.h>

#define NONE SIZE_MAX
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* A line with the outline that has its pieces. */
struct placed_line {
    const struct outline *outline;
    const struct line *line;
};

struct lines {
    const struct outline *outline;
    const struct line *items;
    size_t count;
};

static struct placed_line line_at(struct lines lines, size_t index)
{
    return (struct placed_line){lines.outline, &lines.items[index]};
}

static int compare_strings(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) : ORDER(a != NULL, b != NULL);
}

static int compare_elements(const struct wmb_element *a, const struct wmb_element *b)
{
    int order = a->uid != b->uid ? ORDER(a->uid, b->uid) : ORDER(a->states, b->states);
    order = order ? order : strcmp(a->name, b->name);
    order = order ? order : strcmp(a->role, b->role);
    order = order ? order : compare_strings(a->value, b->value);
    const struct wmb_attribute *left = a->attributes, *right = b->attributes;
    for (; !order && (left->name || right->name); left++, right++) {
        order = compare_strings(left->name, right->name);
        order = order ? order : compare_strings(left->value, right->value);
    }
    return order;
}

/* Any order will do in which lines that read the same are equal. */
static int compare_lines(struct placed_line a, struct placed_line b)
{
    int order = a.line->length != b.line->length ? ORDER(a.line->length, b.line->length)
                                                 : ORDER(a.line->piece_count, b.line->piece_count);
    for (size_t i = 0; !order && i < a.line->piece_count; i++) {
        const struct piece *left = &a.outline->pieces[a.line->first_piece + i];
        const struct piece *right = &b.outline->pieces[b.line->first_piece + i];
        if (left->length != right->length)
            order = ORDER(left->length, right->length);
        else if (left->element && right->element)
            order = compare_elements(left->element, right->element);
        else if (left->element || right->element)
            order = left->element ? 1 : -1;
        else
            order = memcmp(a.outline->text->buf + left->start, b.outline->text->buf + right->start,
                           left->length);
    }
    return order ? order : strcmp(a.line->origin, b.line->origin);
}

static int by_content_then_place(const void *a, const void *b)
{
    const struct placed_line *first = a, *second = b;
    int order = compare_lines(*first, *second);
    return order ? order : ORDER(first->line, second->line);
}

static struct placed_line *sorted(struct lines lines)
{
    struct placed_line *order = grow(NULL, lines.count, sizeof *order);
    for (size_t i = 0; i < lines.count; i++)
        order[i] = line_at(lines, i);
    qsort(order, lines.count, sizeof *order, by_content_then_place);
    return order;
}

/* For each new line, the old one that is the same occurrence of its text, or NONE. */
static size_t *pair_up(struct lines before, struct lines after)
{
    struct placed_line *old = sorted(before), *new = sorted(after);
    size_t *partners = grow(NULL, after.count, sizeof *partners);
    for (size_t i = 0, j = 0; j < after.count; j++) {
        while (i < before.count && compare_lines(old[i], new[j]) < 0)
            i++;
        bool paired = i < before.count && compare_lines(old[i], new[j]) == 0;
        partners[new[j].line - after.items] =
            paired ? (size_t)(old[i++].line - before.items) : NONE;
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
    for (; before->count && after->count && !compare_lines(line_at(*before, 0), line_at(*after, 0));
         before->count--, after->count--) {
        before->items++;
        after->items++;
    }
    while (before->count && after->count &&
           !compare_lines(line_at(*before, before->count - 1), line_at(*after, after->count - 1))) {
        before->count--;
        after->count--;
    }
}

struct outline *outline_diff(const struct outline *old, const struct outline *new)
{
    struct lines before = {old, old->lines, old->line_count};
    struct lines after = {new, new->lines, new->line_count};
    trim_common_ends(&before, &after);
    size_t *partners = pair_up(before, after);
    keep_longest_run(partners, after.count);

    struct outline *changes = outline_new(new->snapshot, old->snapshot);
    for (size_t i = 0, j = 0; i < before.count || j < after.count; i++, j++) {
        size_t common = j;
        while (common < after.count && partners[common] == NONE)
            common++;
        for (size_t end = common < after.count ? partners[common] : before.count; i < end; i++)
            outline_copy_line(changes, "- ", old, &before.items[i])->is_outdated = true;
        for (; j < common; j++)
            outline_copy_line(changes, "+ ", new, &after.items[j]);
    }
    free(partners);
    return changes;
}
