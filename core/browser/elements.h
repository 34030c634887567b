/* Uids, and how an element is written: [e5 button "Go"]. */
#pragma once

#include "browser/pages.h"

struct element {
    uint32_t uid;
    int id;         /* the helper's, within its document */
    uint32_t shown; /* a hash of its role and name as a result last showed them */
    struct document *document;
};

/* The element with a uid such as "e5", or NULL. The pointer does not last across a wait. */
const struct element *element_find(const char *uid);
void elements_forget(const struct document *document);

/* Appends `[e5 button "Go"`, and gives the element a uid if it has none. */
void element_open_label(struct buf *out, struct document *document, int id, const char *role,
                        const char *name);

/* Appends the text in double quotes. A carriage return stands for a line break. */
void element_add_quoted(struct buf *out, const char *text);

/* The whole label for the helper's {id, role, name, hint}. The caller frees it. */
char *element_label(struct document *document, json_object *brief);

/* Remembers the role and name of each element in text that goes to the agent. */
void elements_note_shown(const char *text, size_t length);

/* Whether the label still gives the role and name that were last shown. */
bool element_is_as_shown(const char *label);
