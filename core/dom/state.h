/* What the files of this folder keep for each document. */
#pragma once

#include "page/page.h"

constexpr int LISTENER_KINDS = 2;

struct known_nodes {
    int *ids; /* sorted */
    size_t count;
};

struct dom_state {
    /* helper.c: CDP object ids in the isolated world */
    char *helper_object, *document_object;

    /* helper.c: only the outermost document of a session uses its queue */
    struct turn_queue session_turns;

    /* uids.c: by the helper's id */
    uint32_t *uids;
    size_t uid_capacity;

    /* secret_fields.c: an object with each of their ids as a member */
    json_object *secret_fields;

    /* discover.c */
    char *page_document_object; /* the document in the page's own world */
    struct known_nodes listening[LISTENER_KINDS];
    int64_t host_children, unwalked_host_children; /* of shadow roots */

    /* typing_listeners.c */
    char *page_window_object;
    bool has_listened_for_typing;

    /* collect.c: the last ordinary and the last detailed walk of the whole document */
    struct node_list *walks[2];
};

/* Made at the first use, and freed with the document. */
struct dom_state *dom_state_of(struct document *document);
void dom_state_free(struct dom_state *state);
