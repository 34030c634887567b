/* Keeps pages and documents in step with what Chrome says of them. */
#pragma once

#include "page/session.h"

/* False if the event is also for others. */
bool tracking_handle_event(struct session *session, const char *method, json_object *params);

void tracking_adopt_frame_tree(struct session *session, json_object *frame_tree);

/* Ends the frames that live in the session, but not the page's main one. */
void tracking_end_frames(const struct session *session);
