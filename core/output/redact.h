/* The one redaction pass, over every result and the audit log. */
#pragma once

#include "base/buf.h"

#define REDACTED "(hidden)"

/*
 * Appends the text without learned passwords (as typed, URL-encoded or JSON-escaped), URL user
 * info, and query or fragment values with a secret's name or shape. Linear in the length.
 */
void redact(struct buf *out, const char *text, size_t length);

/* Whether `redact` would hide anything in the text. */
bool redact_would_change(const char *text, size_t length);

/* Remembers what a password field holds. Called at every keystroke, so prefixes give way. */
void redact_learn(const char *password);
void redact_forget_all(void);

/* A new JSON array of what is remembered, for hiding it in screenshots. */
json_object *redact_passwords(void);

/* A copy of the value with every string in it redacted. */
json_object *redact_json(json_object *value);

/* Changes whenever what is remembered does. */
unsigned redact_generation(void);

/* Whether the text holds something shaped like an API key or a private key. */
bool looks_like_key(const char *text);
