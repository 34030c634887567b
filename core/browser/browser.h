/* The agent's browser: starting and stopping it, and waiting for its answers. */
#pragma once

#include "browser/cdp.h"
#include "browser/pages.h"

/* Runs after the browser has stopped, for whatever reason. */
void browser_on_stop(void (*callback)(void));

/* Starts it unless it runs, and waits until it has proved new enough. */
bool browser_open(struct task *task);

/* Ends every page, with the reason for the calls that wait on them. It must be constant. */
void browser_stop(const char *reason);

/* Chrome starts a file in the download folder before it refuses a download, and must remove it. */
void browser_note_download(void);

/* NULL while it does not run, which the cdp functions accept. */
struct cdp *browser_cdp(void);

/* Its version, as "Chrome/156.0.1.2", once it is open. */
const char *browser_product(void);

/* An internal error: the task's page has a held navigation, and answers nothing meanwhile. */
#define ERROR_HELD "held"

/* Fails if the task's page has gone or, unless the task is offline, cannot answer. */
bool browser_check(struct task *task);

/* Waits for any change. Fails like task_wait and browser_check. */
bool browser_wait(struct task *task, int64_t until_ms);

/* Waits until the reply is done, whether it holds a result or an error. */
bool browser_await(struct task *task, const struct reply *reply);

/* Sends a command and returns its result, which the caller puts. NULL on any failure. */
json_object *browser_call(struct task *task, const char *session, const char *method,
                          json_object *params);

/* The same, for when the result does not matter. */
bool browser_run(struct task *task, const char *session, const char *method, json_object *params);
