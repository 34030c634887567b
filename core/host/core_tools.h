/* The tools that the core has of its own. */
#pragma once

#include <webmcp-bridge/plugin.h>

struct core_tool {
    struct wmb_tool declared; /* `run` asks the gate itself */
    enum wmb_tier tier;
    bool takes_page, read_only;
};

/* Ends with NULL. */
extern const struct core_tool *const core_tools[];
bool core_tool_named(const char *name);

extern const struct core_tool new_page_tool, navigate_page_tool, close_page_tool;

/* Never listed: only the inspect command runs it. */
extern const struct wmb_tool inspection_tool;
