/* Gives the page a viewport of an exact size. */
#include "interact.h"

#define SIDE "{'type':'integer','minimum':100,'maximum':4096}"

static bool resize_page(struct wmb_call *call, json_object *arguments)
{
    int width = (int)wmb_get_int(arguments, "width", 0);
    int height = (int)wmb_get_int(arguments, "height", 0);
    json_object *metrics = wmb_object("width", wmb_int(width), "height", wmb_int(height),
                                      "deviceScaleFactor", wmb_int(0), "mobile", wmb_bool(false));
    if (!host->cdp(call, NULL, "Emulation.setDeviceMetricsOverride", metrics))
        return false;
    /* The page hears of it with its next frame. */
    if (!host->await_quiet(call))
        host->forgive(call);
    host->say(call, "The viewport is %dx%d.", width, height);
    return true;
}

const struct wmb_tool resize_page_tool = {
    .name = "resize_page",
    .description = "Set the viewport's size in CSS pixels.",
    .properties = "{'width':" SIDE ",'height':" SIDE "}",
    .required = "width height",
    .approval = WMB_APPROVAL_GESTURE,
    .run = resize_page,
};
