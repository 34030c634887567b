/* Presses a key on an element, or on the one that has the focus. */
#include "interact.h"

static bool prepare(struct wmb_call *call, json_object *arguments)
{
    return !wmb_get(arguments, "uid") || check_usable(call, host->target(call, 0));
}

static bool press_key(struct wmb_call *call, json_object *arguments)
{
    if (!host->press(call, host->target(call, 0), wmb_get_text(arguments, "key"),
                     (int)wmb_get_int(arguments, "repeat", 1)))
        return false;
    host->say(call, "Pressed.");
    return true;
}

const struct wmb_tool press_key_tool = {
    .name = "press_key",
    .description = "Press a key, such as Enter, ArrowDown or Control+A, on `uid` or the focused "
                   "element. Use fill for text.",
    .properties = "{'key':{'type':'string'}," UID_PROPERTY ",'repeat':{'type':'integer'}}",
    .required = "key",
    .approval = WMB_APPROVAL_KEY,
    .prepare = prepare,
    .run = press_key,
};
