/* The MCP server on a pair of descriptors. */
#pragma once

#include <stddef.h>

/* Serves from the loop. `on_end` runs when the input ends or the output breaks. */
void server_start(int in, int out, void (*on_end)(void));

/* Writes what is left to write, and lets go of the descriptors. */
void server_stop(void);

/* Handles one line from the client. Public for the fuzzer. */
void server_receive(const char *line, size_t length);
