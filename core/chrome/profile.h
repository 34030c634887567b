/* The folder that a Chrome of ours keeps its data in, locked for as long as it is in use. */
#pragma once

#include "base/buf.h"

struct profile {
    char *path;
    int lock;
    bool temporary;
};

/* Opens the kept folder or, for NULL, makes a temporary one that this browser can use. */
bool profile_open(struct profile *profile, const char *kept, const char *executable,
                  struct buf *problem);

/* Deletes a temporary profile. On a fiber, the loop runs on meanwhile. */
void profile_close(struct profile *profile);

/* Deletes the temporary profiles of bridges that were killed, in the background if that takes long.
 */
void profiles_sweep(void);
