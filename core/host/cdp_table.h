/* The CDP methods, domains and event fields that plugins may have. Everything else is refused. */
#pragma once

#include "base/buf.h"

#include <webmcp-bridge/plugin.h>

struct cdp_rule {
    const char *method;
    enum wmb_approval approval; /* the tool's class, or READ for any */
    bool on_element;            /* the core passes the target as `nodeId`, and nothing else */
    const char *needs;          /* a method to send first */
};

/* NULL unless a tool of the class may use the method. */
const struct cdp_rule *cdp_rule_for(const char *method, enum wmb_approval approval);

/* Says in `problem` if one of the space-separated domains is not open to the tier. */
void cdp_check_domains(const char *names, enum wmb_tier tier, struct buf *problem);

/* Adds each of the domains to the object, with the parameters that enable it. */
void cdp_add_domains(json_object *wanted, const char *names);

/* A new object with the fields that plugins may see, or NULL if they may not see the event. */
json_object *cdp_select_event(const char *method, json_object *params);
