#include "gate/changes.h"

static void (*watcher)(void);

void gate_watch_changes(void (*callback)(void))
{
    watcher = callback;
}

void gate_note_change(void)
{
    if (watcher)
        watcher();
}
