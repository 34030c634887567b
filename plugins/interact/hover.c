/* Moves the mouse onto an element. */
#include "interact.h"

static bool hover(struct wmb_call *call, json_object *arguments)
{
    if (!host->point(call, host->target(call, 0), 0))
        return false;
    host->say(call, "Hovering.");
    return true;
}

const struct wmb_tool hover_tool = {
    .name = "hover",
    .description = "Move the mouse onto an element.",
    .properties = "{" UID_PROPERTY "}",
    .required = "uid",
    .approval = WMB_APPROVAL_GESTURE,
    .run = hover,
};
