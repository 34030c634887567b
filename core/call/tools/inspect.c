/* Has each plugin add to the report on a page. */
#include "call/tools/tools.h"
#include "gate/grants.h"
#include "page/navigation.h"
#include "plugin/running.h"

static bool prepare(struct wmb_call *call, json_object *arguments)
{
    return page_await_rest(&call->task, call->action.page);
}

static bool inspect(struct wmb_call *call, json_object *arguments)
{
    const struct page *page = call->action.page;
    /* The person who runs the command is the one who reads, so every frame is theirs to see. */
    EACH_DOCUMENT (document, page)
        grant_set(document->origin, (struct grant){.read = true});
    json_object_put(call->result.report);
    call->result.report = wmb_object("url", wmb_string(page->main->url), "tools",
                                     json_object_new_array(), "findings", json_object_new_array());
    EACH_PLUGIN (plugin) {
        call_enter_plugin(call, plugin, RIGHT_READ);
        if (plugin->descriptor.inspect && !plugin->descriptor.inspect(call))
            return false;
    }
    return true;
}

const struct core_tool inspect_tool = {
    .declared = {.name = "inspect", .prepare = prepare, .run = inspect},
    .approval = "read",
    .tier = WMB_TIER_READ,
    .takes_page = true,
};
