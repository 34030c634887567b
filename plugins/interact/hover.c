/* Moves the mouse onto an element. */
#include "interact.h"

static bool prepare(struct wmb_call *call, json_object *arguments)
{
    return host->target(call, 0)->element ||
           host->fail(call, WMB_ERROR_INVALID, "a hover needs a uid, a name, or x and y.");
}

static bool hover(struct wmb_call *call, json_object *arguments)
{
    if (!host->point(call, host->target(call, 0), 0))
        return false;
    host->say(call, "Hovering.");
    return true;
}

const struct wmb_tool hover_tool = {
    .name = "hover",
    .description = "Move the mouse onto a target.",
    .properties = "{" WMB_TARGET_PROPERTIES "," WMB_POINT_PROPERTIES "}",
    .flags = WMB_TOOL_TARGETS,
    .approval = WMB_APPROVAL_GESTURE,
    .prepare = prepare,
    .run = hover,
};
