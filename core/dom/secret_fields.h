/* Which fields of a document are secret: by their markup or by their name, whoever types in them.
 */
#pragma once

#include "page/page.h"

/* Takes what helper/secrets.js reports, and learns the values of the fields that are secret. */
void secret_fields_note(struct document *document, json_object *reports);

/* A field that has been secret stays so. */
bool field_is_secret(const struct document *document, int id);

/* A new array of the helper's ids. */
json_object *secret_fields_list(const struct document *document);
