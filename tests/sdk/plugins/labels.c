/* A plugin for ABI 1.0, which knows an element only by its label. */
#include <webmcp-bridge/host.h>

static const struct wmb_host *host;

static void quote_node(const struct wmb_node *node, void *call)
{
    if (node->kind == WMB_NODE_HEADING)
        host->say(call, "heading %d", node->level);
    else if (node->kind == WMB_NODE_END)
        host->say(call, "end");
    else if (node->kind != WMB_NODE_BREAK)
        host->quote(call, node->origin, "%s", node->text);
}

static bool list_nodes(struct wmb_call *call, json_object *arguments)
{
    if (!host->collect(call, NULL))
        return false;
    host->walk(call, quote_node, call);
    host->quote(call, host->target(call, 0)->origin, "title %s",
                wmb_get_text(host->describe(call), "title"));
    return true;
}

/* `name` is its own argument, and no way to find a target. */
static bool sign(struct wmb_call *call, json_object *arguments)
{
    const struct wmb_target *field = host->target(call, 0);
    if (!host->type(call, field) || !host->refresh(call, field))
        return false;
    host->quote(call, field->origin, "%s holds %s for %s", field->label,
                wmb_get_text(field->facts, "value"), wmb_get_text(arguments, "name"));
    return host->point(call, host->target(call, 1), 1);
}

static const struct wmb_tool list_tool = {
    .name = "list_nodes",
    .description = "Lists the nodes.",
    .approval = WMB_APPROVAL_READ,
    .run = list_nodes,
};

static const struct wmb_tool sign_tool = {
    .name = "sign",
    .description = "Fills a field and clicks.",
    .properties = "{'uid':{},'value':{},'submitUid':{},'name':{}}",
    .approval = WMB_APPROVAL_FILL,
    .run = sign,
};

static const char *start(const struct wmb_host *given, json_object *options)
{
    host = given;
    return NULL;
}

const struct wmb_plugin wmb_plugin = {
    WMB_PLUGIN,
    .name = "labels",
    .version = "1",
    .tier = WMB_TIER_INTERACT,
    .tools = (const struct wmb_tool *const[]){&list_tool, &sign_tool, NULL},
    .start = start,
};
