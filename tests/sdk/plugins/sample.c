/* A sound plugin, until PLUGIN_FAULT or TOOL_FAULT overrides some of its fields. */
#include <webmcp-bridge/host.h>

#ifndef PLUGIN_FAULT
#define PLUGIN_FAULT
#endif
#ifndef TOOL_FAULT
#define TOOL_FAULT
#endif
#ifndef START_FAULT
#define START_FAULT NULL
#endif

static bool run(struct wmb_call *call, json_object *arguments)
{
    return true;
}

static const char *start(const struct wmb_host *host, json_object *options)
{
    return START_FAULT;
}

// clang-format off
static const struct wmb_tool tool = {
    .name = "sample_tool",
    .description = "Does nothing.",
    .approval = WMB_APPROVAL_READ,
    .run = run,
    TOOL_FAULT
};

static const struct wmb_tool *const tools[] = {&tool, NULL};

const struct wmb_plugin wmb_plugin = {
    WMB_PLUGIN,
    .name = "sample",
    .version = "1",
    .tier = WMB_TIER_READ,
    .tools = tools,
    .start = start,
    PLUGIN_FAULT
};
// clang-format on
