/* Turns a call's arguments into its targets. */
#pragma once

#include "call/call.h"

/* Replaces the targets that the call had. */
bool targets_resolve(struct wmb_call *call);

/* An empty target at the end of the call's. */
struct target *targets_add(struct wmb_call *call, enum target_source source);
