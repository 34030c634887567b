/* What a call is aimed at: an element, or a whole document. */
#pragma once

#include "browser/world.h"

struct target {
    struct document *document;
    int id;             /* the helper's; 0 for the document itself */
    json_object *facts; /* what helper/target.js found, once inspected */
    char *label;
    char *identity; /* what was approved; input goes only to an element that still has it */
};

void target_clear(struct target *target);

/* The uid of a frame's element stands for the document in it. */
bool target_from_uid(struct task *task, const char *uid, struct target *target);

/* The element that keys go to, in whichever frame. It comes inspected. */
bool target_from_focus(struct task *task, struct target *target);

/* Reads the facts anew. `wanted` is the value that is to go in, or NULL. */
bool target_inspect(struct task *task, struct target *target, const char *wanted);

/* Takes what the element is now as what input may go to. */
void target_pin(struct target *target);

/* Looks up which element holds each of the document's frames. */
bool find_frame_owners(struct task *task, struct document *parent);

/* The document in that frame element, once the owners are found. */
struct document *document_in_frame(const struct document *parent, int owner_id);

/* Outlines the element for the person to see, until that is removed from its session. */
void target_outline(struct task *task, const struct target *target);
void outline_remove(const char *session);
