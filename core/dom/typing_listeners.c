#include "dom/typing_listeners.h"

#include "base/text.h"
#include "dom/discover.h"
#include "dom/state.h"

static const char typing_events[] = "keydown keypress keyup beforeinput textInput input "
                                    "select selectstart selectionchange";

/* Unlike document.defaultView, `window` is a name that no page can give to something else. */
static bool find_page_window(struct task *task, struct document *document)
{
    struct dom_state *state = dom_state_of(document);
    if (state->page_window_object)
        return true;
    AUTO_JSON json_object *answer =
        document_call(task, document, "Runtime.callFunctionOn",
                      wmb_object("objectId", wmb_string(state->page_document_object),
                                 "functionDeclaration", wmb_string("() => window")));
    replace_string(&state->page_window_object, wmb_get_string(answer, "result.objectId"));
    return state->page_window_object != nullptr;
}

static bool lists_none(struct task *task, struct document *document, struct reply *reply)
{
    if (!page_await_reply(task, document->page, reply) || !wmb_get(reply->result, "listeners"))
        return false;
    WMB_EACH (listener, wmb_get(reply->result, "listeners")) {
        if (text_in_list(wmb_get_text(listener, "type"), typing_events))
            return false;
    }
    return true;
}

static bool has_none(struct task *task, struct document *document)
{
    AUTO_REPLY struct reply of_nodes = {};
    AUTO_REPLY struct reply of_window = {};
    if (!discover_ask_listeners(task, document, &of_nodes) || !find_page_window(task, document))
        return false;
    browser_send(document->session, "DOMDebugger.getEventListeners",
                 wmb_object("objectId", wmb_string(dom_state_of(document)->page_window_object)),
                 &of_window);
    return lists_none(task, document, &of_nodes) && lists_none(task, document, &of_window);
}

/* Keys are never wrong, so a document that has listened once is not asked again. */
bool listens_for_typing(struct task *task, struct document *document)
{
    struct dom_state *state = dom_state_of(document);
    state->has_listened_for_typing = state->has_listened_for_typing || !has_none(task, document);
    task_clear_error(task);
    return state->has_listened_for_typing;
}
