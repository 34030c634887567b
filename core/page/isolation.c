#include "page/isolation.h"

static void (*start_callback)(const struct document *document);

void isolation_on_start(void (*callback)(const struct document *document))
{
    start_callback = callback;
}

void isolation_evaluate(const struct document *document, const char *source, cdp_callback *callback)
{
    browser_then(document->session, "Runtime.evaluate",
                 wmb_object("expression", wmb_string(source), "contextId",
                            wmb_int(document->isolated_context_id)),
                 callback, document->number);
}

static void on_origin(int number, json_object *result)
{
    struct document *document = document_by_number(number);
    if (!document)
        return;
    document->isolation = result ? ISOLATION_READY : ISOLATION_ABSENT;
    if (result && !document->origin_confirmed)
        document_confirm_origin(document, wmb_get_string(result, "result.value"));
}

/* A document that has navigated meanwhile is no longer found: its event comes before the reply. */
static void on_world(int number, json_object *result)
{
    struct document *document = document_by_number(number);
    if (!document)
        return;
    if (!result) {
        document->isolation = ISOLATION_ABSENT;
        return;
    }
    document->isolated_context_id = (int)wmb_get_int(result, "executionContextId", 0);
    if (start_callback)
        start_callback(document);
    isolation_evaluate(document, "self.origin", on_origin);
}

void isolation_start(struct document *document)
{
    if (document->isolation != ISOLATION_ABSENT || document->ended)
        return;
    document->isolation = ISOLATION_STARTING;
    /* In a shared world, a frame's nodes could get the prototypes of its parent's helper. */
    browser_then(document->session, "Page.createIsolatedWorld",
                 wmb_object("frameId", wmb_string(document->frame_id), "worldName",
                            wmb_string(document->frame_id)),
                 on_world, document->number);
}

bool isolation_await(struct task *task, struct document *document)
{
    isolation_start(document);
    while (!document->ended && document->isolation == ISOLATION_STARTING) {
        if (!page_wait(task, document->page, FOREVER))
            return false;
    }
    return (!document->ended && document->isolation == ISOLATION_READY) ||
           fail_document_ended(task, document);
}
