/* Tags each event of the plugins' domains with the origin whose words it carries. */
#pragma once

#include "browser/sessions.h"

struct tagged_event {
    const char *method;
    json_object *params;
    struct page *page;
    const char *origin, *frame_id;
    bool main_frame;
};

struct event_listener {
    /* The part of an event that is wanted, as a new reference, or NULL to pass it over. */
    json_object *(*select)(const char *method, json_object *params);
    void (*on_event)(const struct tagged_event *event);
    void (*on_page_gone)(struct page *page);
};

void events_listen(const struct event_listener *listener);

void events_receive(struct session *session, const char *method, json_object *params);

/* Starts page->fetches anew. It only fills while a plugin keeps the Network domain on. */
void events_count_fetches(struct page *page);

/* Delivers the events that were waiting for their document's origin. */
void events_flush(void);

void events_document_ended(struct document *document, const char *next_loader_id);
void events_forget_page(struct page *page);
