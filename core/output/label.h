/* How an element is written for the agent: [e5 textbox "Email" value="ada@example.com" required] */
#pragma once

#include "base/buf.h"

#include <webmcp-bridge/page.h>

void label_write(struct buf *out, const struct wmb_element *element);

/* The enum wmb_state bit that a label shows as this word, or 0. */
unsigned state_named(const char *word);

/* A hash of the role and name, by which the agent knows an element. Never 0. */
uint32_t element_likeness(const struct wmb_element *element);
