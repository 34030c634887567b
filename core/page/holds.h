/* Holds back a guarded page's navigation before it leaves, until the person has answered. */
#pragma once

#include "page/guard.h"

struct hold_listener {
    void (*on_hold)(struct page *page);
    void (*on_end)(int number);
};

void holds_start(const struct hold_listener *listener);

/* Takes the parameters of Fetch.requestPaused: blocks the request, holds it, or lets it go. */
void holds_judge_request(json_object *paused);

/* Holds a navigation that the document's helper has cancelled. False if it need not be held. */
bool holds_take_cancelled(struct document *document, const char *url, bool posts);

/* Ends a hold whose request Chrome has given up, as when the page goes somewhere else. */
void holds_note_event(struct page *page, const char *method, json_object *params);

/* Lets the page's held request go on, or drops it. Does nothing if none is held. */
void hold_release(struct page *page, bool allowed);
