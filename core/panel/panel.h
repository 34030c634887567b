/* The bridge's own approval window: a browser process apart, reached only through its pipe. */
#pragma once

/* Becomes the gate's own approver if there is a display. The callback is the Disconnect button's.
 */
void panel_start(void (*on_disconnect)(void));

/* Its open prompts count as refused. */
void panel_close(void);
