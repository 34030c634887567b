/* The host with its plugins, for targets that speak a protocol. It can start no browser. */
#pragma once

#include "fuzz.h"

/* The first call starts the host with this config. */
void start_host_once(const char *config);

/* Runs the loop until it has nothing to do. */
void settle(void);

/* Ids grow from one input to the next, so an input writes "$1" for the first after `last_id`. */
void add_with_ids(struct buf *out, const uint8_t *data, size_t size, int last_id);

void assert_valid_text(const char *text, size_t length);
