/* One Chrome process on a pipe, with its profile: the agent's browser, or the panel's. */
#pragma once

#include "base/buf.h"
#include "browser/cdp.h"
#include "browser/profile.h"
#include "settings/settings.h"

#include <sys/types.h>

#define OLDEST_CHROME 150

struct chrome {
    pid_t pid;              /* 0 when none runs */
    bool must_exit_cleanly; /* it has files outside a temporary profile */
    struct cdp *cdp;
    struct profile profile;
    struct event *stderr_readable;
    struct buf stderr_start;
};

/* The browser to use, or NULL with the remedy in `problem`. The caller frees it. */
char *chrome_find(const struct settings *settings, struct buf *problem);

/* Starts the process without waiting for it. `flags` add to those that every launch has. */
bool chrome_start(struct chrome *chrome, const struct settings *settings, const char *kept_profile,
                  const struct string_list *flags, const struct cdp_handlers *handlers,
                  struct buf *problem);

/* Ends all its processes and deletes a temporary profile. What it said stays for chrome_explain. */
void chrome_stop(struct chrome *chrome);

/* Why a stopped Chrome may have failed to start: a remedy if one is known, and its own stderr. */
void chrome_explain(const struct chrome *chrome, struct buf *out);
