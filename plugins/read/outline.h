/* A page as lines of text, each with the origin that wrote it. */
#pragma once

#include <webmcp-bridge/host.h>

struct stretch {
    size_t start; /* lasts until the next one starts */
    char *origin;
};

struct outline {
    struct printbuf *text; /* each line ends with \n */
    struct stretch *stretches;
    size_t stretch_count;
    uint64_t version;
    int document;
    unsigned serial, references;
};

struct line {
    const char *text, *origin;
    size_t length; /* without the \n */
    size_t stretch;
};

#define AUTO_OUTLINE __attribute__((cleanup(outline_unref_at)))

struct outline *outline_new(void);
struct outline *outline_ref(struct outline *outline);

/* Makes *slot a reference to the outline, which may be NULL. */
void outline_keep(struct outline **slot, struct outline *outline);
void outline_unref_at(struct outline **slot);

void outline_add(struct outline *outline, const char *prefix, const struct line *line);

/* Moves a zeroed line to the first, and then on. False after the last. */
bool outline_next(const struct outline *outline, struct line *line);

/* The length of the element that starts there, or 0 if none does. */
size_t element_length(const char *line, const char *at);

/* Appends the line as a person reads it, with each element's name in place of the element. */
void add_plain_text(struct printbuf *out, const struct line *line);

/* render.c: what the host last collected, whole or only its headings and controls. */
struct outline *outline_render(struct wmb_call *call, bool controls_only);

/* search.c: the lines that hold the query, each below its heading. */
struct outline *outline_search(const struct outline *outline, const char *query);

/* The index of the first of the texts that a person would read in it, or -1. */
int outline_find_text(const struct outline *outline, json_object *texts);

/* diff.c: the lines that went, after "- ", and that came, after "+ ". */
struct outline *outline_diff(const struct outline *old, const struct outline *new);

/* Like reallocarray, but it aborts when memory runs out. */
void *grow(void *old, size_t count, size_t size);
