/* Asking the person about a navigation that an ordinary action has set off. */
#pragma once

#include "call/call.h"

/* Asks about the page's held navigation, if it has one, and waits for it to arrive. */
bool settle_held_navigation(struct wmb_call *call);
