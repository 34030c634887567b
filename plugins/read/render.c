/* Writes the host's nodes as Markdown-like lines. */
#include "read.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#define DEEPEST_INDENT 8

struct open_node {
    enum wmb_node_kind kind;
    int next_number; /* of a numbered list */
};

struct renderer {
    struct outline *outline;
    bool controls_only;

    struct printbuf *line;
    struct printbuf *words; /* text since the last element, not yet escaped */
    char prefix[64];        /* goes before the next line that has content */
    char *origin;

    struct open_node *open;
    size_t depth, capacity;
    int lists, rows, headings, blocks;
    bool row_has_cell;
};

static char last_byte(const struct renderer *renderer)
{
    const struct printbuf *text = renderer->words->bpos ? renderer->words : renderer->line;
    if (!text->bpos)
        return ' ';
    return text->buf[text->bpos - 1];
}

static void flush_words(struct renderer *renderer)
{
    for (const char *at = renderer->words->buf; *at;) {
        bool looks_like_element = at[0] == '[' && at[1] == 'e' && isdigit((unsigned char)at[2]);
        if (looks_like_element || (*at == '|' && renderer->rows))
            printbuf_strappend(renderer->line, "\\");
        size_t length = 1 + strcspn(at + 1, "[|");
        printbuf_memappend(renderer->line, at, (int)length);
        at += length;
    }
    printbuf_reset(renderer->words);
}

static void trim_line(struct renderer *renderer)
{
    struct printbuf *line = renderer->line;
    flush_words(renderer);
    while (line->bpos && line->buf[line->bpos - 1] == ' ')
        line->buf[--line->bpos] = '\0';
}

static void end_line(struct renderer *renderer)
{
    trim_line(renderer);
    const struct printbuf *line = renderer->line;
    if (line->buf[strspn(line->buf, "|")]) {
        outline_add(renderer->outline, renderer->prefix,
                    &(struct line){line->buf, renderer->origin, .length = (size_t)line->bpos});
        renderer->prefix[0] = '\0';
    }
    printbuf_reset(renderer->line);
}

static void add_words(struct renderer *renderer, const char *text)
{
    char last = last_byte(renderer);
    bool starts_cell = last == '|' && !renderer->words->bpos;
    if (!renderer->blocks && (last == ' ' || starts_cell))
        text += *text == ' ';
    printbuf_memappend(renderer->words, text, (int)strlen(text));
}

/* A table's row and a heading each stay on one line. */
static void add_break(struct renderer *renderer)
{
    if (renderer->rows || renderer->headings)
        add_words(renderer, " ");
    else
        end_line(renderer);
}

static void add_element(struct renderer *renderer, const char *label)
{
    char last = last_byte(renderer);
    flush_words(renderer);
    if (last == ']' || last == '\\')
        printbuf_strappend(renderer->line, " ");
    printbuf_memappend(renderer->line, label, (int)strlen(label));
}

static void add_own_line(struct renderer *renderer, const char *text)
{
    add_break(renderer);
    add_element(renderer, text);
    add_break(renderer);
}

static void start_item(struct renderer *renderer)
{
    struct open_node *list = NULL;
    for (size_t i = renderer->depth; i-- > 0 && !list;)
        list = renderer->open[i].kind == WMB_NODE_LIST ? &renderer->open[i] : NULL;
    int nesting = renderer->lists > DEEPEST_INDENT ? DEEPEST_INDENT : renderer->lists;
    int indent = nesting > 1 ? (nesting - 1) * 2 : 0;
    if (list && list->next_number > 0 && list->next_number < INT32_MAX)
        snprintf(renderer->prefix, sizeof renderer->prefix, "%*s%d. ", indent, "",
                 list->next_number++);
    else
        snprintf(renderer->prefix, sizeof renderer->prefix, "%*s- ", indent, "");
}

static void count_open(struct renderer *renderer, enum wmb_node_kind kind, int change)
{
    renderer->lists += kind == WMB_NODE_LIST ? change : 0;
    renderer->rows += kind == WMB_NODE_ROW ? change : 0;
    renderer->headings += kind == WMB_NODE_HEADING ? change : 0;
    renderer->blocks += kind == WMB_NODE_PREFORMATTED ? change : 0;
}

static void open_node(struct renderer *renderer, const struct wmb_node *node)
{
    bool on_own_line = !renderer->rows && !renderer->headings;
    bool is_prose = on_own_line && !renderer->controls_only;
    if (node->kind == WMB_NODE_CELL && renderer->rows && !renderer->controls_only) {
        trim_line(renderer);
        if (renderer->row_has_cell)
            printbuf_strappend(renderer->line, "|");
        renderer->row_has_cell = true;
    } else {
        add_break(renderer);
    }
    if (node->kind == WMB_NODE_HEADING && on_own_line)
        snprintf(renderer->prefix, sizeof renderer->prefix, "%.*s ", node->level, "######");
    else if (node->kind == WMB_NODE_ITEM && is_prose)
        start_item(renderer);
    else if (node->kind == WMB_NODE_PREFORMATTED && is_prose)
        add_own_line(renderer, "```");
    else if (node->kind == WMB_NODE_ROW && on_own_line)
        renderer->row_has_cell = false;

    if (renderer->depth == renderer->capacity) {
        renderer->capacity = renderer->capacity * 2 + 16;
        renderer->open = grow(renderer->open, renderer->capacity, sizeof *renderer->open);
    }
    renderer->open[renderer->depth++] = (struct open_node){node->kind, node->level};
    count_open(renderer, node->kind, 1);
}

static void close_node(struct renderer *renderer)
{
    if (!renderer->depth)
        return;
    enum wmb_node_kind kind = renderer->open[--renderer->depth].kind;
    count_open(renderer, kind, -1);
    add_break(renderer);
    if (renderer->rows || renderer->headings)
        return;
    if (kind == WMB_NODE_PREFORMATTED && !renderer->controls_only)
        add_own_line(renderer, "```");
    if (kind == WMB_NODE_HEADING || kind == WMB_NODE_ITEM)
        renderer->prefix[0] = '\0';
}

static void visit(const struct wmb_node *node, void *data)
{
    struct renderer *renderer = data;
    if (!renderer->origin || strcmp(renderer->origin, node->origin) != 0) {
        end_line(renderer);
        free(renderer->origin);
        renderer->origin = strdup(node->origin);
    }
    switch (node->kind) {
    case WMB_NODE_TEXT:
        if (!renderer->controls_only || renderer->headings)
            add_words(renderer, node->text);
        break;
    case WMB_NODE_BREAK:
        add_break(renderer);
        break;
    case WMB_NODE_CONTROL:
    case WMB_NODE_MEDIA:
        if (!renderer->controls_only || node->kind == WMB_NODE_CONTROL)
            add_element(renderer, node->text);
        break;
    case WMB_NODE_GROUP:
    case WMB_NODE_FRAME:
        add_own_line(renderer, node->text);
        break;
    case WMB_NODE_END:
        close_node(renderer);
        break;
    default:
        open_node(renderer, node);
    }
}

struct outline *outline_render(struct wmb_call *call, bool controls_only)
{
    struct renderer renderer = {
        .outline = outline_new(),
        .controls_only = controls_only,
        .line = printbuf_new(),
        .words = printbuf_new(),
    };
    host->walk(call, visit, &renderer);
    end_line(&renderer);
    printbuf_free(renderer.line);
    printbuf_free(renderer.words);
    free(renderer.origin);
    free(renderer.open);
    renderer.outline->document = (int)wmb_get_int(host->describe(call), "number", 0);
    return renderer.outline;
}
