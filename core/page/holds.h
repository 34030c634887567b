/* Holds back a navigation that an ordinary action has set off, until the person has answered. */
#pragma once

#include "page/page.h"

void holds_start(void);

/* For a while, holds any navigation of the page or its popups to another origin. NULL ends it. */
void holds_guard(struct page *page, const char *origin);

/* Takes the parameters of Fetch.requestPaused: blocks the request, holds it, or lets it go. */
void holds_judge_request(json_object *paused);

/* Lets the page's held navigation go on, or drops it. Does nothing if none is held. */
void hold_release(struct page *page, bool allowed);
