/* The tools on offer: the core's and those of the running plugins. */
#pragma once

#include "host/loader.h"

struct tool {
    const struct wmb_tool *declared;
    struct plugin *plugin; /* NULL for the core's own */
    enum wmb_tier tier;
    json_object *listing; /* its entry in tools/list */
};

/* False if two tools have one name. */
bool registry_build(struct buf *problem);
void registry_clear(void);

/* The pointer lasts until the next build. */
const struct tool *registry_find(const char *name);

/* A new array for tools/list. */
json_object *registry_list(void);
