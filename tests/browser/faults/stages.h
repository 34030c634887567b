/* Calls that are stopped at each of the places where a call can wait. */
#pragma once

#include "support/page.h"

#define STAGES_PAGE "/faults/stages.html"

struct stage {
    const char *name;

    /* Starts a call on the current page, which shows STAGES_PAGE, and returns once it waits. */
    const struct wmbt_result *(*reach)(void);

    bool has_sent_input;
    bool outlives_renderer; /* it waits for the person or a server, and not for the page */
};

extern const struct stage stages[7];

/* Serves /silent, which never answers, and forgets what was seen. */
void prepare_stages(void);

/* Allows whatever prompt is still open, and all later ones. */
void allow_everything(void);

void check_bridge_answers(void);

/* Nothing of the browser is left, and the next page needs its grants anew. */
void check_starts_afresh(void);
