/* Lets one watcher follow the prompts, the grants and the recent activity. */
#pragma once

void gate_watch_changes(void (*callback)(void));
void gate_note_change(void);
