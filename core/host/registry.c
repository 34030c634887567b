#include "host/registry.h"

#include "base/members.h"
#include "host/core_tools.h"
#include "host/plugins.h"
#include "settings/current.h"

static struct tool *tools;
static size_t tool_count;

static json_object *schema_of(const struct wmb_tool *tool, bool takes_page)
{
    json_object *properties = json_object_new_object();
    json_object *required = json_object_new_array();
    if (takes_page) {
        wmb_set(properties, "pageId", wmb_object("type", wmb_string("integer")));
        json_object_array_add(required, wmb_string("pageId"));
    }
    AUTO_JSON json_object *own = tool->properties ? json_tokener_parse(tool->properties) : NULL;
    EACH_MEMBER (property, own)
        wmb_set(properties, member_key(property), json_object_get(member_value(property)));
    if (tool->approval >= WMB_APPROVAL_GESTURE)
        wmb_set(properties, "includeSnapshot", wmb_object("type", wmb_string("boolean")));

    AUTO_FREE char *names = xstrdup(tool->required);
    char *rest = names;
    for (const char *name; (name = strsep(&rest, " "));) {
        if (*name && !(takes_page && text_equal(name, "pageId")))
            json_object_array_add(required, wmb_string(name));
    }
    json_object *schema = wmb_object("type", wmb_string("object"), "properties", properties);
    if (wmb_length(required))
        wmb_set(schema, "required", json_object_get(required));
    json_object_put(required);
    return schema;
}

/* MCP's defaults already say that a tool may destroy things in an open world. */
static json_object *annotations_of(bool read_only)
{
    return wmb_object("readOnlyHint", wmb_bool(read_only));
}

static bool add(struct tool tool, bool takes_page, bool read_only, struct buf *problem)
{
    const struct wmb_tool *declared = tool.declared;
    const struct tool *other = registry_find(declared->name);
    if (tool.plugin && (other || core_tool_named(declared->name))) {
        buf_printf(problem, "the plugin %s is refused: its tool name %s clashes with one of %s",
                   tool.plugin->path, declared->name,
                   other && other->plugin ? other->plugin->path : "the core");
        return false;
    }
    tool.listing = wmb_object(
        "name", wmb_string(declared->name), "description", wmb_string(declared->description),
        "inputSchema", schema_of(declared, takes_page), "annotations", annotations_of(read_only));
    tools = xrealloc(tools, tool_count + 1, sizeof *tools);
    tools[tool_count++] = tool;
    return true;
}

bool registry_build(struct buf *problem)
{
    const struct settings *settings = settings_now();
    registry_clear();
    for (const struct core_tool *const *each = core_tools; *each && !settings->disabled_by;
         each++) {
        const struct core_tool *tool = *each;
        if (!settings->tier_disabled_by[tool->tier])
            add((struct tool){.declared = &tool->declared, .tier = tool->tier}, tool->takes_page,
                tool->read_only, problem);
    }
    EACH_PLUGIN (plugin) {
        for (size_t i = 0; i < plugin->tool_count; i++) {
            const struct wmb_tool *declared = &plugin->tools[i];
            struct tool tool = {declared, plugin, plugin->descriptor.tier, NULL};
            if (!add(tool, true, declared->approval == WMB_APPROVAL_READ, problem))
                return false;
        }
    }
    return true;
}

void registry_clear(void)
{
    while (tool_count)
        json_object_put(tools[--tool_count].listing);
}

const struct tool *registry_find(const char *name)
{
    for (size_t i = 0; i < tool_count; i++) {
        if (text_equal(tools[i].declared->name, name))
            return &tools[i];
    }
    return NULL;
}

json_object *registry_list(void)
{
    json_object *list = json_object_new_array();
    for (size_t i = 0; i < tool_count; i++)
        json_object_array_add(list, json_object_get(tools[i].listing));
    return list;
}
