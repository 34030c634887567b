/* The prompts that are open, or answered and not yet taken up. */
#pragma once

#include "base/task.h"
#include "gate/question.h"

/* Some clients cut a longer one. */
#define LONGEST_CLIENT_PROMPT 500

enum decision {
    DECISION_NONE,
    DECISION_ALLOW,
    DECISION_ALLOW_AND_READ,
    DECISION_DENY,
    DECISION_UNSEEN, /* the client declined so quickly that nobody can have read it */
    DECISION_WITHDRAWN,
};

struct prompt;

/* A place where the person answers: the client or the panel. */
struct approver {
    const char *name;
    void (*withdraw)(const struct prompt *prompt);
};

/* It is retired, so a task may keep a pointer to it. */
struct prompt {
    int id;
    enum need need;
    enum wmb_tier tier;
    json_object *key, *shown;
    char *fingerprint;
    const struct approver *approver;

    enum decision decision;
    const char *trouble; /* why it could not be shown */
    char *outlined_session;
    bool sent;   /* to the client */
    bool closed; /* taken up or withdrawn */
    int waiters;
    int64_t opened_ms;
    struct event *expiry;
    struct prompt *prev, *next;
};

struct prompt *prompts_first(void);
struct prompt *prompt_by_id(int64_t id);

/* The prompt with that key, unless it asks about something that has since changed. */
struct prompt *prompt_find(const struct question *question);

/* NULL if too many are waiting. */
struct prompt *prompt_open(const struct question *question, const struct approver *approver);

/* Outlines the element in its page until the prompt is answered. */
void prompt_outline(struct prompt *prompt, struct task *task, const struct target *element);

/* Only the first answer counts. Anything but "allow" or an offered "allow_and_read" is a no. */
void prompt_answer(struct prompt *prompt, const char *answer);
void prompt_refuse(struct prompt *prompt, enum decision decision);

/* Removes it, from the person's sight too. */
void prompt_close(struct prompt *prompt);

/* Milliseconds until prompts may be opened again, after three refusals in a row. */
int64_t prompts_paused_for(void);
