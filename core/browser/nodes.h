/* Reading a page: collecting each readable document's records, and walking them as nodes. */
#pragma once

#include "browser/target.h"

#include <webmcp-bridge/host.h>

/*
 * Brings the records below the root up to date. Returns a number that stays the same for as long
 * as a walk would give the same nodes, or 0 on failure.
 */
uint64_t nodes_collect(struct task *task, const struct target *root, origin_test *may_read);

/* Waits until a readable document may have changed since it was collected, or the time is over. */
bool nodes_await_change(struct task *task, origin_test *may_read, int64_t patience_ms);

/* Visits what was last collected. It does not wait. */
void nodes_walk(struct document *document, origin_test *may_read, wmb_visitor *visit, void *data);
