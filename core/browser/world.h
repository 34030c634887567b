/* The one script of the bridge, in an isolated world of each document. Arguments are data. */
#pragma once

#include "browser/browser.h"

/* Starts installing the helper, unless that is under way or done. */
void world_connect(struct document *document);

/* Waits for the helper, and so for the document's true origin. Fails `stale` if it has ended. */
bool world_await(struct task *task, struct document *document);

/* Keeps Chrome's accessibility tree alive, without which each role or name takes milliseconds. */
void world_need_roles(struct document *document);

/*
 * Calls a function of helper/api.js with a JSON array of values, which it takes. The caller puts
 * the result. NULL on failure, which is `stale` if the document or the element has gone.
 */
json_object *world_call(struct task *task, struct document *document, const char *function,
                        json_object *values);

/* The same in two halves, for a document whose helper is ready. A NULL reply is not awaited. */
void world_send(struct document *document, const char *function, json_object *values,
                struct reply *reply);
json_object *world_receive(struct task *task, struct document *document, struct reply *reply);

/* Passes the elements that an array of DOM.resolveNode parameters names. Takes the array. */
json_object *world_call_on_nodes(struct task *task, struct document *document, const char *function,
                                 json_object *nodes);

/* The CDP nodeId of the helper's element, or 0 on failure. */
int world_node_id(struct task *task, struct document *document, int element_id);

bool fail_document_ended(struct task *task);
