/* What has no portable form. A port of the bridge starts here. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The running binary. The caller frees it. */
char *platform_executable(void);

bool platform_has_display(void);

/* Fills `text` with size - 1 unguessable hex digits. */
void platform_random_hex(char *text, size_t size);

/* Calls back when anything changes in the folder of a watched file. */
void platform_watch(const char *file, void (*on_change)(void));

/* Gives freed memory back to the system. */
void platform_trim_memory(void);
