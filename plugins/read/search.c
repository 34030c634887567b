/* Finds lines by their text, whatever its case or width. */
#include "read.h"

#include <stdlib.h>

/* Lines stay lines when folded, so one pass serves them all. */
static char *fold_plain_text(const struct outline *outline)
{
    struct printbuf *plain = printbuf_new();
    for (struct line line = {0}; outline_next(outline, &line);) {
        add_plain_text(plain, &line);
        printbuf_strappend(plain, "\n");
    }
    char *folded = host->fold(plain->buf);
    printbuf_free(plain);
    return folded;
}

/* Whether the next line holds the words. Moves past it. */
static bool take_line(const char **rest, const char *words)
{
    size_t length = strcspn(*rest, "\n");
    bool found = memmem(*rest, length, words, strlen(words)) != NULL;
    *rest += length + ((*rest)[length] == '\n');
    return found;
}

struct outline *outline_search(const struct outline *outline, const char *query)
{
    char *words = host->fold(query);
    char *written = host->fold(outline->text->buf);
    char *plain = fold_plain_text(outline);
    const char *written_rest = written, *plain_rest = plain;

    struct outline *matches = outline_new();
    struct line heading = {0};
    for (struct line line = {0}; outline_next(outline, &line);) {
        bool as_written = take_line(&written_rest, words);
        bool as_read = take_line(&plain_rest, words);
        bool is_heading = line.text[0] == '#' && line.text[strspn(line.text, "#")] == ' ';
        if (is_heading)
            heading = line;
        if (!as_written && !as_read)
            continue;
        if (heading.text && !is_heading)
            outline_add(matches, "", &heading);
        heading.text = NULL;
        outline_add(matches, "", &line);
    }
    free(words);
    free(written);
    free(plain);
    matches->document = outline->document;
    return matches;
}

int outline_find_text(const struct outline *outline, json_object *texts)
{
    char *plain = fold_plain_text(outline);
    for (char *at = plain; (at = strchr(at, '\n'));)
        *at = ' ';
    int found = -1;
    WMB_EACH (text, texts) {
        char *words = host->fold(json_object_get_string(text));
        if (found < 0 && strstr(plain, words))
            found = (int)text_index;
        free(words);
    }
    free(plain);
    return found;
}
