/* Asking the person about a navigation that an ordinary action has set off. */
#pragma once

#include "call/call.h"

/* From now on a hold is asked about at once, also if no call is running. */
void held_navigations_start(void);

/* Guards the call's page against what its ordinary action may set off. */
void guard_against_effects(struct wmb_call *call, const char *acted_origin);

/*
 * Waits until neither the call's page nor a popup of it is held, and asks if nobody else does. A no
 * fails the call if it has begun to act, and is otherwise only told.
 */
bool settle_held_navigation(struct wmb_call *call);
