/* One run of a tool, as the files of this folder share it. */
#pragma once

#include "call/caller.h"
#include "debug/places.h"

/* A label that a plugin was given as text, and that the agent has not been shown. */
struct offered_label {
    const char *text;
    struct wmb_element element; /* only its uid, role and name */
    struct offered_label *next;
};

/* What differs for a step of run_steps. All is zero for a single call. */
struct step_rules {
    bool is_step;
    bool is_previewed;  /* it is only resolved and described, for the one prompt */
    bool is_peeking;    /* so, but at once, and with no word in the result */
    bool skips_waiting; /* for what it starts */
    bool precedes_typing;
    struct promise *promise; /* what the person was shown of it */
};

/* How much of what came of an action its result tells. */
enum telling {
    TELL_NOTHING,
    TELL_BRIEFLY,
    TELL_ALL,
};

struct wmb_call {
    struct task task;
    struct action action;
    struct result result;
    struct tool tool;
    struct caller *caller;
    struct wmb_call *prev, *next;

    /* All below starts anew with each step of run_steps. */
    struct step_rules step;

    /* Whose code runs now, and what it may use. */
    struct plugin *plugin;
    unsigned rights;
    bool is_preparing;
    unsigned obstacles; /* those that end its waits */

    struct turn turn;      /* in its page's queue */
    size_t promised_bytes; /* see output_room.c */

    /* The last that a plugin asked for, since it may ask for any number of them. */
    const struct wmb_snapshot *snapshot;
    json_object *styles;
    struct places places;

    struct offered_label *offered_labels;
    struct found_name *found_names;

    /* For the report: how the page stood when the tool began to act, and what the tool noticed. */
    bool has_begun_to_act;
    const struct document *document_before;
    unsigned blocked_count_before;
    const char *network_error;
    unsigned action_flags;
    enum telling telling;
};

#define EACH_CALL(name) for (struct wmb_call *name = calls_first(); name; name = name->next)

struct wmb_call *calls_first(void);
size_t calls_count(void);

/* Makes the call one of this tool from its start, with a copy of the arguments. */
void call_take_tool(struct wmb_call *call, const struct tool *tool, json_object *arguments);

/* Gives the error its final form, or clears it. */
void call_settle_error(struct wmb_call *call, bool went_well);

/* Takes the value, and keeps it for as long as the call lives. */
json_object *call_keep(struct wmb_call *call, json_object *value);

/* Makes the page the call's, and gives its id unless the result is about it already. */
void call_use_page(struct wmb_call *call, struct page *page);

/* Fails if the call's page has gone, or has an obstacle that the call does not tolerate. */
bool call_check_page(struct wmb_call *call);

/* From now on, the services take their caller to be this plugin, with these rights. */
void call_enter_plugin(struct wmb_call *call, struct plugin *plugin, unsigned rights);

/* Adds a line in our words, or in a page's if its origin may be read. */
void call_say(struct wmb_call *call, const char *format, ...) PRINTF_LIKE(2);
void call_quote(struct wmb_call *call, const char *origin, const char *format, ...) PRINTF_LIKE(3);

/* The same for an element between two texts. */
void call_quote_element(struct wmb_call *call, const char *before,
                        const struct wmb_element *element, const char *after);
