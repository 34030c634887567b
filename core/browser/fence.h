/* Keeps the browser within the allowed origins, and holds navigations that nobody approved. */
#pragma once

#include "browser/pages.h"
#include "settings/settings.h"

/* Adds the flags for a browser that is about to start. */
bool fence_raise(struct string_list *flags, struct buf *problem);
void fence_lower(void);

/* Whether the running browser's fence, which is fixed at its start, lets the origin through. */
bool fence_admits(const char *origin);

void fence_watch_navigations(void);
void fence_judge_navigation(json_object *paused_request);

/* For a while, holds any navigation of the page or its popups to another origin. NULL ends it. */
void fence_guard(struct page *page, const char *origin);

/* Lets the held navigation go on, or drops it. Does nothing if none is held. */
void fence_release(struct page *page, bool allowed);
