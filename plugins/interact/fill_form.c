/* Fills several elements in order under one approval, and may click a last one. */
#include "interact.h"

static bool prepare(struct wmb_call *call, json_object *arguments)
{
    const struct wmb_target *target;
    for (size_t i = 0; (target = host->target(call, i)) && target->value; i++) {
        /* An earlier value may yet enable a field, or give a list its options. */
        bool may_change = wmb_get_bool(target->facts, "disabled") ||
                          wmb_get_bool(target->facts, "hidden") ||
                          wmb_is(target->facts, "kind", "select");
        if ((i == 0 || !may_change) && !check_field(call, target))
            return false;
    }
    return true;
}

/* Frameworks enable a control a moment after the value that it depends on. */
static bool await_usable(struct wmb_call *call, const struct wmb_target *target)
{
    if (!host->refresh(call, target))
        return false;
    bool blocked = wmb_get_bool(target->facts, "disabled") || wmb_get_bool(target->facts, "hidden");
    return !blocked || (host->await_quiet(call) && host->refresh(call, target));
}

static bool fill_form(struct wmb_call *call, json_object *arguments)
{
    size_t count = wmb_length(wmb_get(arguments, "elements"));
    const struct wmb_target *submit = host->target(call, count);
    for (size_t i = 0; i < count; i++) {
        const struct wmb_target *target = host->target(call, i);
        if ((i == 0 || (await_usable(call, target) && check_field(call, target))) &&
            fill_field(call, target))
            continue;
        host->say(call, "Stopped at element %zu of %zu. Those before it are filled%s.", i + 1,
                  count, submit ? ", and nothing was submitted" : "");
        return false;
    }
    host->say(call, "Filled %zu.", count);
    if (!submit)
        return true;
    bool clicked =
        await_usable(call, submit) && check_usable(call, submit) && host->point(call, submit, 1);
    if (clicked)
        host->say(call, "Clicked submitUid.");
    return clicked;
}

const struct wmb_tool fill_form_tool = {
    .name = "fill_form",
    .description = "Fill several elements as fill does, then click `submitUid` if given, all under "
                   "one approval.",
    .properties = "{'elements':{'type':'array','minItems':1,'items':{'type':'object','properties':"
                  "{" UID_PROPERTY ",'value':{'type':'string'}},'required':['uid','value']}},"
                  "'submitUid':{'type':'string'}}",
    .required = "elements",
    .approval = WMB_APPROVAL_FILL,
    .prepare = prepare,
    .run = fill_form,
};
