/* The one libevent loop, and fibers that wait on it. */
#pragma once

#include <event2/event.h>
#include <stdint.h>

struct event_base *loop_base(void);
void loop_run(void);
void loop_quit(void);

/* Monotonic milliseconds. */
int64_t now_ms(void);
void timer_start(struct event *timer, int64_t delay_ms);

/* Runs the function on a stack of its own until it first waits. Not for use on a fiber. */
void fiber_start(void (*function)(void *), void *argument);

/* The same, from anywhere: the function starts once the caller has returned to the loop. */
void fiber_start_soon(void (*function)(void *), void *argument);

/* Sleeps until fibers_wake or the given time. The caller then looks again at what it waits for. */
void fiber_wait(int64_t until_ms);

/* Lets the loop run if the current fiber has kept it for long. Off a fiber, it does nothing. */
void fiber_share_time(void);

/* To be called after any change that a fiber may be waiting for. */
void fibers_wake(void);
