#include "gate/rules.h"

#include "gate/words.h"
#include "settings/settings.h"

_Static_assert(STANDING_NAVIGATE == 1 << NEED_NAVIGATE && STANDING_READ == 1 << NEED_READ &&
                   STANDING_INTERACT == 1 << NEED_INTERACT &&
                   STANDING_SENSITIVE == 1 << NEED_SENSITIVE &&
                   STANDING_PAGE_TOOLS == 1 << NEED_PAGE_TOOL,
               "each need has its standing approval");

const char *click_concern(json_object *facts, bool double_click)
{
    if (wmb_get(facts, "submits"))
        return "It submits a form.";
    if (wmb_get(facts, "link"))
        return "It is a link.";
    if (!words_are_readable(wmb_get_text(facts, "name")))
        return "It has no name.";
    if (words_sound_consequential(wmb_get_text(facts, "name")) ||
        words_sound_consequential(wmb_get_text(facts, "words")))
        return "Its wording sounds consequential.";
    return double_click ? "It is a double click." : NULL;
}

enum need need_of(enum wmb_approval approval, bool has_concern)
{
    switch (approval) {
    case WMB_APPROVAL_READ:
        return NEED_READ;
    case WMB_APPROVAL_GESTURE:
        return NEED_INTERACT;
    case WMB_APPROVAL_CLICK:
        return has_concern ? NEED_SENSITIVE : NEED_INTERACT;
    case WMB_APPROVAL_PAGE_TOOL:
        return NEED_PAGE_TOOL;
    default:
        return NEED_SENSITIVE;
    }
}

enum verdict decide(enum need need, struct grant grant, unsigned standing)
{
    if (standing & 1U << need)
        return VERDICT_STANDING;
    if ((need == NEED_READ && grant.read) || (need == NEED_INTERACT && grant.actions_left > 0))
        return VERDICT_GRANTED;
    return VERDICT_ASK;
}

bool tier_covers(enum wmb_tier tier, enum wmb_approval approval)
{
    if (approval == WMB_APPROVAL_PAGE_TOOL)
        return tier == WMB_TIER_PAGE_TOOLS;
    if (approval >= WMB_APPROVAL_GESTURE && approval <= WMB_APPROVAL_DIALOG)
        return tier == WMB_TIER_INTERACT;
    return approval == WMB_APPROVAL_READ;
}
