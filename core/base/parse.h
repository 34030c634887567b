/* Parsing JSON from strangers within bounds on depth and memory. */
#pragma once

#include "base/buf.h"

/* NULL, with the cause in *problem, unless the text is one strict JSON value within the limits. */
json_object *parse_json(const char *text, size_t length, const char **problem);

/* For Chrome's messages, which may carry a page's data: what is past the limits is dropped. */
json_object *parse_json_pruned(const char *text, size_t length);
