/* The last phase of an action or a navigation. */
#pragma once

#include "call/call.h"

/* Waits for what the tool has set off, tells it, and lets the plugins add theirs. */
bool report_effects(struct wmb_call *call, bool went_well);
