/* Checks a call's arguments, and takes its page and its budget from them. */
#pragma once

#include "call/call.h"

bool arguments_check(struct wmb_call *call);
