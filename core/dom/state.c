#include "dom/state.h"

struct dom_state *dom_state_of(struct document *document)
{
    if (!document->dom)
        document->dom = xalloc(sizeof *document->dom);
    return document->dom;
}

void dom_state_free(struct dom_state *state)
{
    if (!state)
        return;
    free(state->helper_object);
    free(state->document_object);
    free(state->uids);
    json_object_put(state->secret_fields);
    free(state->page_document_object);
    free(state->page_window_object);
    for (size_t kind = 0; kind < LISTENER_KINDS; kind++)
        free(state->listening[kind].ids);
    free(state);
}
