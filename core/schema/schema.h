/* A small JSON Schema validator, for tool arguments and page-tool input alike. */
#pragma once

#include "base/buf.h"

/*
 * Whether the value fits the schema. Unknown keywords are passed over. If not, `problem` gets the
 * path, starting with `name`, and the cause: `input.guests[0].age must be at least 0`.
 * Schemas may come from a page: time and depth are bounded whatever they hold.
 */
bool schema_check(json_object *schema, json_object *value, const char *name, struct buf *problem);

/* Converts, in place, strings that hold the number, boolean or array that the schema asks for. */
void schema_coerce(json_object *schema, json_object *object);

/* Appends a line for each fault of the schema itself, such as an unknown type or a bad pattern. */
void schema_lint(json_object *schema, struct buf *faults);
