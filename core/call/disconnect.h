/* Ending all that the person has let the agent begin. */
#pragma once

#include "call/call.h"

/* Closes the browser and the panel, and ends every grant, prompt and call but `spared`. */
void disconnect_all(const struct wmb_call *spared);
