/* The one place where an action is allowed or not. */
#pragma once

#include "gate/audit.h"
#include "gate/prompts.h"

/* Whoever made the call, as the gate sees them. */
struct asker {
    const char *name;

    /* NULL if they cannot show a prompt. `show` is called each time a call starts to wait. */
    const struct approver *approver;
    void (*show)(struct asker *asker, struct prompt *prompt);

    /* They took the prompt away to answer it, and nobody waits for the call until they are back. */
    bool away;

    /* The person gave the command themselves, which approves navigating and reading. */
    bool is_person;
};

struct passage {
    struct task *task;
    struct asker *asker;
    struct audit_subject subject;

    bool waited; /* for a prompt, so the page may have changed */
};

/* Decides, asks if it must, and audits. Fails with `denied`, `pending` or `policy`. */
bool gate_pass(struct passage *passage, const struct question *question);

/* Ends every grant and prompt. */
void gate_reset(void);

/* Ends the grants and prompts that belong to the tier. */
void gate_end_tier(enum wmb_tier tier);
