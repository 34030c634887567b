/* The open pages and their documents. Both are retired, so a task may keep pointers to them. */
#pragma once

#include "base/task.h"

#define ABOUT_BLANK "about:blank"

/* Decides whose content may be read. */
typedef bool origin_test(const char *origin);

/* Our helper script in a document's isolated world. */
struct world {
    enum {
        WORLD_ABSENT,
        WORLD_CONNECTING,
        WORLD_READY
    } state;
    int context_id;
    char *helper_object, *document_object;
    char *page_document_object; /* the same document in the page's own world */
    bool has_accessibility;
};

/* The last walk of a document, and what Chrome told the helper for it. */
struct reading {
    char *records;
    int root_id;
    unsigned version;
    bool asking; /* an answer is on its way, or was lost: the helper may be ahead of the records */
    bool missed; /* the frame did not answer in time */
    int *listened_nodes;
    size_t listened_count;
    int64_t host_children, unwalked_host_children; /* of shadow roots */
};

/* One document in one frame. A navigation ends it and starts another. */
struct document {
    int number;
    struct page *page;
    char *frame_id, *parent_frame_id, *loader_id, *session;
    char *url, *title;

    /* Until it is confirmed, this is the URL's origin, which a sandbox may have taken away. */
    char *origin;
    bool origin_confirmed;

    bool ended, parsed, loading, is_error_page;
    int script_context_id;
    int owner_id; /* its frame element in the parent document; 0 until looked up */
    struct world world;
    struct reading reading;

    uint32_t *uids; /* by the helper's id */
    size_t uid_capacity;
    struct document *prev, *next;
};

struct dialog {
    int number; /* 0 while none is open */
    char *type, *message, *origin, *default_text;
};

/* A navigation to another origin that waits for the person's answer. */
struct held_navigation {
    int number; /* 0 while none is held */
    char *request_id, *url, *origin;
    int popup_id; /* 0 if it is the page's own */
    int64_t expires_ms;
};

/* What has happened in a page that no result has told yet. */
struct news {
    bool opened, download_refused, file_chooser_refused;
    char *blocked_origin, *dropped_origin, *network_error;
    int told_document;
    char *told_url;
};

struct page {
    int id, opener_id;
    char *target_id, *session;
    struct document *documents, *main;

    bool ready, crashed, closing, capturing, in_front;
    const char *closed_because; /* NULL while it is open */

    enum {
        NAVIGATION_NONE,
        NAVIGATION_REQUESTED,
        NAVIGATION_STARTED
    } navigation;
    int expected_popups;
    int64_t last_event_ms;
    json_object *fetches; /* the ids of those begun since the last action and not yet ended */
    struct dialog dialog;
    struct news news;

    /* Until then, leaving this origin is held. */
    int64_t guarded_until_ms;
    char *guarded_origin;
    struct held_navigation held;

    struct page *prev, *next;
};

#define EACH_PAGE(name) for (struct page *name = pages_first(); name; name = name->next)
#define EACH_DOCUMENT(name, owner)                                                                 \
    for (struct document *name = (owner)->documents; name; name = name->next)

struct page *pages_first(void);
size_t pages_count(void);
struct page *page_by_id(int64_t id);
struct page *page_by_target(const char *target_id);
struct page *page_add(const char *target_id, const char *session);
void page_remove(struct page *page, const char *reason);
void page_note_in_front(const struct page *front);
void page_clear_dialog(struct page *page);

/* The frame's current document. With a NULL page, any page's. */
struct document *document_of_frame(const struct page *page, const char *frame_id);
struct document *document_by_number(int number);
struct document *document_parent(const struct document *document);

/* Starts the document of a CDP Page.Frame, and ends the one that the frame had. */
struct document *document_start(struct page *page, const char *session, json_object *frame);

/* Also ends the documents of its frames. `next_loader_id` may be NULL. */
void document_end(struct document *document, const char *next_loader_id);

/* Anything but an http(s) origin makes the document an origin of its own. */
void document_confirm_origin(struct document *document, const char *origin);
