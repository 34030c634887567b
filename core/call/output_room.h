/* Holds calls back, so that results cannot pile up in memory faster than the client reads them. */
#pragma once

#include "call/call.h"

/* Waits until the call may make its result. That time does not count toward its deadline. */
bool await_output_room(struct wmb_call *call);
