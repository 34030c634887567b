/* One run of a tool, as the files of this folder share it. */
#pragma once

#include "browser/target.h"
#include "gate/gate.h"
#include "host/host.h"
#include "host/registry.h"

#include <webmcp-bridge/host.h>

struct call_target {
    struct wmb_target view; /* first, so that a plugin's pointer leads back here */
    struct target target;
    bool is_submit;
    bool is_option; /* found by the `options` service, not named by the agent */
    bool touched;   /* it has had input, which may change it without making it another */
    struct call_target *next;
};

/* The page tool that `prepare` has proposed. */
struct proposal {
    struct document *document;
    json_object *tool, *input;
    bool invoked;
};

struct wmb_call {
    struct passage passage;
    struct task task;
    struct result result;
    struct tool tool;
    json_object *arguments;

    /* Whose code runs now, and with what class. Hooks run with WMB_APPROVAL_READ. */
    struct plugin *plugin;
    enum wmb_approval approval;
    bool approved;

    struct call_target *targets;
    struct proposal proposal;
    struct document *walk_root;
    const struct document *document_before;
    int clicks_left, presses_left;
    unsigned action_flags;
    bool in_turn; /* it holds, or waits for, its page's turn to act */
    uint64_t turn;

    json_object *kept; /* what is freed with the call */
    call_finished *on_finished;
    void *owner;
    struct wmb_call *prev, *next;
};

struct wmb_call *calls_first(void);

/* These take their argument, and keep it for as long as the call lives. */
json_object *call_keep(struct wmb_call *call, json_object *value);
const char *call_keep_text(struct wmb_call *call, char *text);

/* Adds a line in our words, or in a page's if its origin may be read. */
void call_say(struct wmb_call *call, const char *format, ...) PRINTF_LIKE(2);
void call_quote(struct wmb_call *call, const char *origin, const char *format, ...) PRINTF_LIKE(3);

/* Starts the result with the id of the task's page. */
void call_name_page(struct wmb_call *call);

/* Fails with `policy`, and puts the attempt in the audit log. */
bool call_refuse(struct wmb_call *call, const char *attempt, const char *format, ...)
    PRINTF_LIKE(3);

/* Takes the question through the gate, keyed by the call's tool and arguments. */
bool call_ask(struct wmb_call *call, struct question *question);

/* targets.c */
bool targets_resolve(struct wmb_call *call);
struct call_target *targets_add(struct wmb_call *call);
bool target_refresh(struct wmb_call *call, struct call_target *target);
void targets_clear(struct wmb_call *call);

/* questions.c: what to ask for a plugin's tool. Fails for what is never allowed. */
bool question_for_call(struct wmb_call *call, struct question *question);

/* Hides the value from every later output, if it goes into a credential field. */
void learn_credential(const struct call_target *target);

/* plugin_call.c */
bool run_plugin_tool(struct wmb_call *call);

/* aftermath.c */

/* Asks about the page's held navigation, if it has one, and waits for it to arrive. */
bool resolve_held_navigation(struct wmb_call *call);

/* Waits for what an action or a navigation set off, tells it, and lets the plugins add theirs. */
bool tell_aftermath(struct wmb_call *call, bool went_well);

/* Tells what has happened in the call's page that no result has told. */
void tell_news(struct wmb_call *call);

/* Tells where the page is, with its title if that is given and may be read. */
void tell_place(struct wmb_call *call, struct page *page, const char *lead, const char *title);

/* services.c */
extern const struct wmb_host host_services;
