/* The finders behind redact.h. Each adds stretches in any order, and they may overlap. */
#pragma once

#include "output/redact.h"

void stretches_add(struct stretches *stretches, size_t start, size_t end);

/* known_secrets.c */
void find_known_secrets(struct stretches *found, const char *text, size_t length);

void known_secrets_forget(void);

/* Whether a secret field has held just this, however weak it is. */
bool is_known_secret(const char *text);

/* url_secrets.c */
void find_url_secrets(struct stretches *found, const char *text, size_t length);

/* key_shapes.c: whether the text starts with a key in a format that a well-known service issues. */
bool starts_with_key(const char *text, size_t length);

/* Whether the text reads as made by a machine, and not as a word, a name or a small number. */
bool looks_opaque(const char *text, size_t length);
