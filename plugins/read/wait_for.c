/* Waits until one of some texts is in the page. */
#include "read.h"

#define USUAL_TIMEOUT_MS 10000

static bool outlives_navigation(struct wmb_call *call)
{
    const char *origin = wmb_get_text(host->describe(call), "origin");
    if (!host->failed_with(call, WMB_ERROR_STALE) || !host->may_read(call, origin))
        return false;
    host->forgive(call);
    return true;
}

static bool wait_for(struct wmb_call *call, json_object *arguments)
{
    int64_t timeout = wmb_get_int(arguments, "timeout", 0);
    int64_t until = host->now_ms() + (timeout ? timeout : USUAL_TIMEOUT_MS);
    json_object *texts = wmb_get(arguments, "text");
    for (unsigned searched = 0;;) {
        struct outline *outline = current_outline(call);
        if (!outline && !outlives_navigation(call))
            return false;
        int found = outline && outline->serial != searched ? outline_find_text(outline, texts) : -1;
        if (found >= 0) {
            host->say(call, "Found %s.", wmb_json_text(wmb_at(texts, (size_t)found)));
            return true;
        }
        searched = outline ? outline->serial : 0;
        int64_t left = until - host->now_ms();
        if (left <= 0)
            return host->fail(call, WMB_ERROR_TIMEOUT,
                              "none of the texts appeared. Take a snapshot to see "
                              "what is there.");
        if (!host->await_change(call, (int)left))
            return false;
    }
}

const struct wmb_tool wait_for_tool = {
    .name = "wait_for",
    .description = "Wait until any of these texts is in the page. `timeout` is in ms (10000).",
    .properties = "{'text':{'type':'array','items':{'type':'string','minLength':1},'minItems':1},"
                  "'timeout':{'type':'integer','minimum':0,'maximum':600000}}",
    .required = "text",
    .approval = WMB_APPROVAL_READ,
    .run = wait_for,
};
