/* What a call's waits have in common: a deadline, cancellation and the error that ended them. */
#pragma once

#include "base/buf.h"
#include "base/loop.h"

struct page;

struct task {
    int64_t deadline_ms;
    struct page *page; /* NULL while it has none */
    bool offline;      /* it needs no answer from the page, so a dialog does not end its waits */
    bool sent_input;   /* from here on, a lost answer leaves the outcome unknown */

    const char *abort_code, *abort_reason;
    char *error_code; /* NULL while all is well */
    char *error;

    uint64_t serial;
    struct task *prev, *next;
};

void task_begin(struct task *task);
void task_end(struct task *task);

/* Starts the time to its deadline anew. */
void task_allow(struct task *task, int64_t duration_ms);

/*
 * Destroys the object once every task that could have seen it has ended, and never at once. So a
 * task may keep a pointer to a page, a document or a plugin across a wait.
 */
void retire(void *object, void (*destroy)(void *));

/* Records the error, in place of any earlier one, and returns false. */
bool task_fail(struct task *task, const char *code, const char *format, ...) PRINTF_LIKE(3);
bool task_failed_with(const struct task *task, const char *code);
void task_clear_error(struct task *task);

/* Ends the task's waits, now and later, with this error. Both strings must be constant. */
void task_abort(struct task *task, const char *code, const char *reason);

/* Fails if the task was aborted. */
bool task_check(struct task *task);

/* Waits for any change, or until the given time. Fails on abort and at the deadline. */
bool task_wait(struct task *task, int64_t until_ms);

#define FOREVER INT64_MAX
