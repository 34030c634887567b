/* What the MCP server and the commands use: the tool list, and running a call. */
#pragma once

#include "gate/gate.h"
#include "output/result.h"
#include "settings/settings.h"

/* Loads the settings and starts the plugins. The options must outlive the host. */
bool host_start(const struct options *options, struct buf *problem);

/* Follows the policy files from now on, and calls back when the tool list has changed. */
void host_watch_policies(void (*on_tools_changed)(void));

/* Ends every call, the browser and the plugins, and then the loop. */
void host_shut_down(void);

/* Closes the browser and the panel, and ends every grant, prompt and call but `spared`. */
void host_disconnect(const struct wmb_call *spared);

/* A new array for tools/list. */
json_object *host_tools(void);

/* Why no tool is offered, or NULL. */
const char *host_disabled_reason(void);

/* Whether the tool is on offer now. If not, `problem` says what is. */
bool host_offers(const char *name, struct buf *problem);

/* The result is borrowed. It may be called before call_start returns. */
typedef void call_finished(void *owner, const struct result *result);

/* Runs a tool that is on offer. Sets *handle, which is good until the call has finished. */
void call_start(const char *name, json_object *arguments, struct asker *asker,
                call_finished *on_finished, void *owner, struct wmb_call **handle);
void call_cancel(struct wmb_call *call);

/* Runs the plugins' `inspect` callbacks on a page. The result's report holds what they found. */
void call_start_inspection(int page_id, struct asker *asker, call_finished *on_finished,
                           void *owner);
