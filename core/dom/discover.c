#include "dom/discover.h"

#include "base/text.h"
#include "dom/state.h"

/* Each node costs a message, so a page cannot have any number of them looked at in one go. */
#define MOST_NODES 4000

/* With more, a node is where a framework listens for everything below it. */
#define MOST_OWN_LISTENERS 20

#define PRESS_EVENTS "click mousedown mouseup pointerdown pointerup dblclick"

static int by_value(const void *a, const void *b)
{
    return (*(const int *)a > *(const int *)b) - (*(const int *)a < *(const int *)b);
}

/* Chrome lists a node's listeners together, the capturing ones of all nodes first. */
static size_t list_pressable(json_object *listeners, int *nodes)
{
    size_t count = 0;
    for (size_t start = 0, end = 0; start < wmb_length(listeners); start = end) {
        int64_t node = wmb_get_int(wmb_at(listeners, start), "backendNodeId", 0);
        bool pressable = false;
        for (; end < wmb_length(listeners); end++) {
            json_object *listener = wmb_at(listeners, end);
            if (wmb_get_int(listener, "backendNodeId", 0) != node)
                break;
            pressable |= text_in_list(wmb_get_text(listener, "type"), PRESS_EVENTS);
        }
        if (pressable && end - start <= MOST_OWN_LISTENERS)
            nodes[count++] = (int)node;
    }
    return count;
}

/*
 * Asked through the document of an isolated world, Chrome gives the nodes that have listeners the
 * page's own prototypes in that world. So the question goes through the page's world.
 */
static bool find_page_document(struct task *task, struct document *document)
{
    AUTO_REPLY struct reply reply = {0};
    if (dom_state_of(document)->page_document_object)
        return true;
    browser_send(document->session, "DOM.describeNode",
                 wmb_object("objectId", wmb_string(dom_state_of(document)->document_object)),
                 &reply);
    if (!page_await_reply(task, document->page, &reply))
        return false;
    json_object *node = wmb_int(wmb_get_int(reply.result, "node.backendNodeId", 0));
    browser_send(document->session, "DOM.resolveNode", wmb_object("backendNodeId", node), &reply);
    if (!page_await_reply(task, document->page, &reply))
        return false;
    replace_string(&dom_state_of(document)->page_document_object,
                   wmb_get_text(reply.result, "object.objectId"));
    return true;
}

bool discover_listeners(struct task *task, struct document *document)
{
    AUTO_REPLY struct reply reply = {0};
    if (!find_page_document(task, document))
        return false;
    browser_send(document->session, "DOMDebugger.getEventListeners",
                 wmb_object("objectId", wmb_string(dom_state_of(document)->page_document_object),
                            "depth", wmb_int(-1), "pierce", wmb_bool(true)),
                 &reply);
    if (!page_await_reply(task, document->page, &reply))
        return false;
    json_object *listeners = wmb_get(reply.result, "listeners");
    int *nodes = xalloc(wmb_length(listeners) * sizeof *nodes);
    size_t count = list_pressable(listeners, nodes);

    struct dom_state *state = dom_state_of(document);
    AUTO_JSON json_object *unknown = json_object_new_array();
    for (size_t i = 0; i < count && wmb_length(unknown) < MOST_NODES; i++) {
        if (!state->listened_count || !bsearch(&nodes[i], state->listened_nodes,
                                               state->listened_count, sizeof *nodes, by_value))
            json_object_array_add(unknown, wmb_object("backendNodeId", wmb_int(nodes[i])));
    }
    AUTO_JSON json_object *adopted =
        wmb_length(unknown)
            ? helper_call_on_nodes(task, document, "adoptListened", json_object_get(unknown))
            : json_object_new_object();
    if (!adopted) {
        free(nodes);
        return false;
    }
    qsort(nodes, count, sizeof *nodes, by_value);
    free(state->listened_nodes);
    state->listened_nodes = nodes;
    state->listened_count = count;
    return true;
}

static bool adopt_search_results(struct task *task, struct document *document,
                                 const char *search_id, int64_t count)
{
    AUTO_JSON json_object *results =
        document_call(task, document, "DOM.getSearchResults",
                      wmb_object("searchId", wmb_string(search_id), "fromIndex", wmb_int(0),
                                 "toIndex", wmb_int(count < MOST_NODES ? count : MOST_NODES)));
    if (!results)
        return false;
    json_object *nodes = json_object_new_array();
    WMB_EACH (id, wmb_get(results, "nodeIds"))
        json_object_array_add(nodes, wmb_object("nodeId", json_object_get(id)));
    AUTO_JSON json_object *adopted =
        helper_call_on_nodes(task, document, "adoptShadowChildren", nodes);
    return adopted != NULL;
}

static json_object *search_host_children(struct task *task, const struct document *document)
{
    browser_post(document->session, "DOM.getDocument", wmb_object("depth", wmb_int(0)));
    return document_call(task, document, "DOM.performSearch",
                         wmb_object("query", wmb_string(":host > *")));
}

bool discover_closed_roots(struct task *task, struct document *document, int64_t walked,
                           bool *found)
{
    AUTO_JSON json_object *search = search_host_children(task, document);
    if (!search)
        return false;
    const char *search_id = wmb_get_text(search, "searchId");
    int64_t count = wmb_get_int(search, "resultCount", 0);

    /* Hidden parts and other frames are never walked, so only a change in the excess counts. */
    *found = count > walked && count - walked != dom_state_of(document)->unwalked_host_children;
    dom_state_of(document)->host_children = count;
    bool well = !*found || adopt_search_results(task, document, search_id, count);
    browser_post(document->session, "DOM.discardSearchResults",
                 wmb_object("searchId", wmb_string(search_id)));
    return well;
}

void discover_note_walked(struct document *document, int64_t walked)
{
    struct dom_state *state = dom_state_of(document);
    state->unwalked_host_children = state->host_children - walked;
}
