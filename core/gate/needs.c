#include "gate/needs.h"

#include "settings/settings.h"

static const enum standing standing_for[] = {
    [NEED_SENSITIVE] = STANDING_SENSITIVE,  [NEED_NAVIGATE] = STANDING_NAVIGATE,
    [NEED_PAGE_TOOL] = STANDING_PAGE_TOOLS, [NEED_READ] = STANDING_READ,
    [NEED_INTERACT] = STANDING_INTERACT,
};

enum verdict decide(enum need need, struct grant grant, unsigned standing)
{
    if (standing & standing_for[need])
        return VERDICT_STANDING;
    if ((need == NEED_READ && grant.read) || (need == NEED_INTERACT && grant.actions_left > 0))
        return VERDICT_GRANTED;
    return VERDICT_ASK;
}
