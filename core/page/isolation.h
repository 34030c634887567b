/*
 * Each document gets an isolated world: a script context that shares its nodes, and that the page
 * cannot reach. Only from in there can the document's true origin be seen.
 */
#pragma once

#include "page/waits.h"

/* The function by which a script in the world sends a message. */
#define ISOLATION_BINDING "bridgeMessage"

struct isolation_user {
    /* Runs for each new world. Whatever it sends is answered before the world is ready. */
    void (*on_start)(const struct document *document);
    void (*on_message)(struct document *document, const char *payload);
};

void isolation_serve(const struct isolation_user *user);

/* Takes the parameters of Runtime.bindingCalled. */
void isolation_receive(const struct page *page, const char *session, json_object *params);

/* Starts making the world, unless that is under way or done. */
void isolation_start(struct document *document);

/* Waits for the world, and so for the true origin. Fails `stale` if the document has ended. */
bool isolation_await(struct task *task, struct document *document);

/* The callback gets the document's number as its token. */
void isolation_evaluate(const struct document *document, const char *source,
                        cdp_callback *callback);
