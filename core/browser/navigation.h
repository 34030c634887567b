/* Opening, moving and closing pages, and waiting for a page to arrive. All use the task's page. */
#pragma once

#include "browser/browser.h"

/* Starts the browser if need be, and makes a blank page the task's. */
bool page_open(struct task *task);
bool page_close(struct task *task);

/* Each returns once the navigation has begun to commit, or has failed. */
bool page_go_to(struct task *task, const char *url);
bool page_go_to_entry(struct task *task, int64_t entry_id);
bool page_reload(struct task *task);

/* The CDP NavigationEntry that many steps away, which the caller puts. Fails if there is none. */
json_object *page_history_entry(struct task *task, int steps);

/*
 * Waits for what has been set off: a navigation, its document's loading, a popup's first page.
 * What takes too long is left to go on. Fails only as browser_check does.
 */
bool page_settle(struct task *task, const struct document *before);

/* Waits until the page has loaded and then sent no event for a moment, or for a few seconds. */
bool page_await_rest(struct task *task);

/* Shows the page to the person, if another was in front. */
void page_bring_to_front(struct page *page);
