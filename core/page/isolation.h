/*
 * Each document gets an isolated world: a script context that shares its nodes, and that the page
 * cannot reach. Only from in there can the document's true origin be seen.
 */
#pragma once

#include "page/waits.h"

/* Runs for each new world. Whatever it sends is answered before the world is ready. */
void isolation_on_start(void (*callback)(const struct document *document));

/* Starts making the world, unless that is under way or done. */
void isolation_start(struct document *document);

/* Waits for the world, and so for the true origin. Fails `stale` if the document has ended. */
bool isolation_await(struct task *task, struct document *document);

/* The callback gets the document's number as its token. */
void isolation_evaluate(const struct document *document, const char *source,
                        cdp_callback *callback);
