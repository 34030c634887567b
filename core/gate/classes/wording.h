/* What the classes share: how targets and values are put to the person, and what is refused. */
#pragma once

#include "gate/classes.h"

/* `button "Pay now"`, with the page's words redacted and made harmless. */
const char *quote_words(const struct action *action, const char *kind, const char *page_words);

/* The same for the target's element, with its hint if it has no name. */
const char *name_target(const struct action *action, const struct target *target);

/* Adds where a click on the target leads, and what its name does not say. */
void add_activation(struct question *question, const struct target *target);

/* Refuses a target whose click would upload, download or start another program. */
bool check_activation(struct action *action, const struct target *target);

/* Refuses a value that is shaped like an API key or a private key. */
bool check_not_a_key(struct action *action, const char *value);

/* Whether what goes into the target is masked in prompts, and hidden in results. */
bool takes_credential(const struct target *target);
