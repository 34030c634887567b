/* The bridge's own approval window: a browser process apart, reached only through its pipe. */
#pragma once

#include "gate/prompts.h"

extern const struct approver panel_approver;

/* Runs when the person presses Disconnect. */
void panel_on_disconnect(void (*callback)(void));

/* Opens the window if need be, and brings its prompts to the person's notice. */
void panel_present(const char *client_name);

/* Redraws soon, if it is open. */
void panel_refresh(void);

/* Its open prompts count as refused. */
void panel_close(void);
