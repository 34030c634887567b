#include "host/core_tools.h"

#include "base/text.h"
#include "browser/navigation.h"
#include "gate/grants.h"
#include "host/call.h"
#include "host/plugins.h"
#include "settings/origin.h"

/* The browser knows titles even of pages that hang, but may already have the next document's. */
static const char *title_of(json_object *targets, const struct page *page)
{
    WMB_EACH (target, targets) {
        AUTO_FREE char *origin = origin_of_url(wmb_get_string(target, "url"));
        const char *title = wmb_get_text(target, "title");
        if (wmb_is(target, "targetId", page->target_id) && text_equal(origin, page->main->origin))
            return strstr(page->main->url, title) ? NULL : title;
    }
    return NULL;
}

static bool list_pages(struct wmb_call *call, json_object *arguments)
{
    if (!audit_check(&call->task))
        return false;
    AUTO_JSON json_object *known =
        pages_first() ? browser_call(&call->task, NULL, "Target.getTargets", NULL) : NULL;
    if (!pages_first())
        call_say(call, "No page is open. new_page opens one.");
    EACH_PAGE (page) {
        AUTO_FREE char *lead = xformat("pageId=%d ", page->id);
        tell_place(call, page, lead, title_of(wmb_get(known, "targetInfos"), page));
    }
    return true;
}

static bool disconnect(struct wmb_call *call, json_object *arguments)
{
    host_disconnect(call);
    call_say(call, "Disconnected: the browser is closed and every grant has ended.");
    return true;
}

static const struct core_tool list_pages_tool = {
    .declared = {.name = "list_pages",
                 .description = "List the open pages with their pageId.",
                 .run = list_pages},
    .read_only = true,
};

static const struct core_tool disconnect_tool = {
    .declared = {.name = "disconnect",
                 .description = "Close the browser and end every grant. Call it when you are done.",
                 .run = disconnect},
};

const struct core_tool *const core_tools[] = {
    &list_pages_tool, &new_page_tool, &navigate_page_tool, &close_page_tool, &disconnect_tool, NULL,
};

bool core_tool_named(const char *name)
{
    const struct core_tool *const *tool = core_tools;
    while (*tool && !text_equal((*tool)->declared.name, name))
        tool++;
    return *tool != NULL;
}

/* The person who runs the command is the one who reads, so every frame is theirs to see. */
static bool inspect(struct wmb_call *call, json_object *arguments)
{
    struct task *task = &call->task;
    struct page *page = task->page;
    if (!page_await_rest(task) || !targets_resolve(call))
        return false;
    struct question question = {.need = NEED_READ, .origin = call->targets->view.origin};
    if (!call_ask(call, &question))
        return false;
    EACH_DOCUMENT (document, page)
        grant_set(document->origin, (struct grant){.read = true});
    call->result.report = wmb_object("url", wmb_string(page->main->url), "tools",
                                     json_object_new_array(), "findings", json_object_new_array());
    call->approved = true;
    EACH_PLUGIN (plugin) {
        call->plugin = plugin;
        if (plugin->descriptor.inspect && !plugin->descriptor.inspect(call))
            return false;
    }
    return true;
}

const struct wmb_tool inspection_tool = {
    .name = "inspect",
    .approval = WMB_APPROVAL_READ,
    .run = inspect,
};
