/* The requests since the page's last navigation, a line for each. */
#include "network.h"

#include <strings.h>

bool has_failed(const struct request *request)
{
    return request->status >= 400 || (request->failure[0] && !request->cancelled);
}

void write_request(const struct request *request, struct printbuf *line)
{
    sprintbuf(line, "%s %s", request->method, request->entry.text);
    if (request->status)
        sprintbuf(line, " %d", request->status);
    if (request->cancelled && !request->status)
        printbuf_strappend(line, " cancelled");
    else if (request->failure[0] && !request->cancelled)
        sprintbuf(line, " failed (%s)", request->failure);
    else if (!request->finished)
        printbuf_strappend(line, " pending");
    sprintbuf(line, " %s", request->type);
    if (request->cached)
        printbuf_strappend(line, " cached");
    else if (request->bytes >= 1000)
        sprintbuf(line, " %.1fkB", request->bytes / 1000);
    else if (request->bytes > 0)
        sprintbuf(line, " %.0fB", request->bytes);
    if (request->started > 0 && request->ended > 0)
        sprintbuf(line, " %.0fms", (request->ended - request->started) * 1000);
    if (request->redirected)
        printbuf_strappend(line, " redirected");
}

static bool write_line(const struct wmb_entry *entry, json_object *arguments, struct printbuf *line)
{
    const struct request *request = (const struct request *)entry;
    bool wanted = wmb_length(wmb_get(arguments, "resourceTypes")) == 0;
    WMB_EACH (type, wmb_get(arguments, "resourceTypes"))
        wanted |= strcasecmp(json_object_get_string(type), request->type) == 0;
    if (!wanted || (wmb_get_bool(arguments, "failedOnly") && !has_failed(request)))
        return false;
    write_request(request, line);
    return true;
}

static bool prepare(struct wmb_call *call, json_object *arguments)
{
    static const char types[] = " document stylesheet image media font script texttrack xhr fetch "
                                "prefetch eventsource websocket manifest signedexchange ping "
                                "cspviolationreport preflight fedcm other ";
    WMB_EACH (type, wmb_get(arguments, "resourceTypes")) {
        if (!strcasestr(types, host->format(call, " %s ", json_object_get_string(type))))
            return host->fail(call, WMB_ERROR_INVALID, "resourceTypes may hold:%.*s.",
                              (int)sizeof types - 2, types);
    }
    return true;
}

static bool list_network_requests(struct wmb_call *call, json_object *arguments)
{
    wmb_ring_list(host, call, host->page_state(call), arguments, write_line);
    return true;
}

const struct wmb_tool list_network_requests_tool = {
    .name = "list_network_requests",
    .description = "List requests since the last navigation: method, URL, status, type (document, "
                   "fetch, xhr, script, image…), size, time. Never bodies, headers or cookies.",
    .properties = "{'resourceTypes':{'type':'array','items':{'type':'string'}},"
                  "'failedOnly':{'type':'boolean'}," WMB_PAGING_PROPERTIES "}",
    .approval = WMB_APPROVAL_READ,
    .flags = WMB_TOOL_OFFLINE,
    .prepare = prepare,
    .run = list_network_requests,
};
