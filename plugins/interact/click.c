/* Clicks an element, at a point that really hits it. */
#include "interact.h"

static bool prepare(struct wmb_call *call, json_object *arguments)
{
    const struct wmb_target *target = host->target(call, 0);
    /* Chrome's own list is outside the page, where no input of ours can reach or close it. */
    if (wmb_is(target->facts, "kind", "select"))
        return refuse(call, target, "a select is not clicked. Use fill with the option's label.");
    return check_usable(call, target);
}

static bool click(struct wmb_call *call, json_object *arguments)
{
    bool twice = wmb_get_bool(arguments, "dblClick");
    if (!host->point(call, host->target(call, 0), twice ? 2 : 1))
        return false;
    host->say(call, twice ? "Double-clicked." : "Clicked.");
    return true;
}

const struct wmb_tool click_tool = {
    .name = "click",
    .description =
        "Click an element by its snapshot uid. On any action, `includeSnapshot` adds what "
        "changed in the page.",
    .properties = "{" UID_PROPERTY ",'dblClick':{'type':'boolean'}}",
    .required = "uid",
    .approval = WMB_APPROVAL_CLICK,
    .prepare = prepare,
    .run = click,
};
