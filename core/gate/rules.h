/* What needs which approval. Pure functions. */
#pragma once

#include <webmcp-bridge/plugin.h>

#define ACTIONS_PER_GRANT 20

/* In the order of the bits of enum standing. */
enum need {
    NEED_NAVIGATE,
    NEED_READ,
    NEED_INTERACT,
    NEED_SENSITIVE,
    NEED_PAGE_TOOL,
};

struct grant {
    bool read;
    int actions_left;
};

enum verdict {
    VERDICT_ASK,
    VERDICT_GRANTED,
    VERDICT_STANDING,
};

/* Why a click asks every time, or NULL for an ordinary one. The facts are helper/target.js's. */
const char *click_concern(json_object *facts, bool double_click);

enum need need_of(enum wmb_approval approval, bool has_concern);
enum verdict decide(enum need need, struct grant grant, unsigned standing);

/* Whether a plugin of the tier may have a tool of the class. */
bool tier_covers(enum wmb_tier tier, enum wmb_approval approval);
