/* The agent's browser: starting and stopping it. */
#pragma once

#include "base/task.h"

/* Runs when the browser is stopped, for whatever reason. */
void browser_on_stop(void (*callback)(void));

/* Starts it unless it runs, and waits until it has proved new enough. */
bool browser_open(struct task *task);

/* Ends every page, with the reason for the calls that wait on them. It must be constant. */
void browser_stop(const char *reason);

bool browser_is_running(void);

/* Its version, as "Chrome/156.0.1.2", once it is open. */
const char *browser_product(void);
