#pragma once

#include "base/memory.h"

/* One line on stderr, without anything that a terminal would obey. It is dropped if stderr is full.
 */
void log_line(const char *format, ...) PRINTF_LIKE(1);
