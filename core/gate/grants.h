/* What the person has granted for each origin, until the browser closes. */
#pragma once

#include "gate/needs.h"

#include <webmcp-bridge/json.h>

struct grant grant_of(const char *origin);
void grant_set(const char *origin, struct grant grant);
void grants_revoke_all(bool reading, bool interaction);

/* By a grant or a standing approval. */
bool grants_may_read(const char *origin);

/* A new array of {origin, read, actionsLeft}. */
json_object *grants_list(void);
