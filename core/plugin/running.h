/* The plugins that run: starting and stopping them as the settings say, and their events. */
#pragma once

#include "page/page.h"
#include "plugin/loader.h"

#define EACH_PLUGIN(name) for (struct plugin *name = plugins_first(); name; name = name->next)

struct plugin *plugins_first(void);

/* From now on they get the pages' events. */
void plugins_follow_pages(void);

/* Makes the running plugins match settings_now(). False if one is refused. */
bool plugins_sync(const struct wmb_host *host, struct buf *problem);

/* Stops them all, once their calls have ended. */
void plugins_stop(void);

void *plugin_page_state(struct plugin *plugin, const struct page *page);
