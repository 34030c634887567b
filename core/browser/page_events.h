/* Keeps pages and documents in step with what Chrome says of them. */
#pragma once

#include "browser/sessions.h"

/* False if the event is not one of ours. */
bool page_events_handle(struct session *session, const char *method, json_object *params);

void page_events_adopt_tree(struct session *session, json_object *frame_tree);

/* Ends the frames that live in the session, but not the page's main one. */
void page_events_end_frames(const struct session *session);
