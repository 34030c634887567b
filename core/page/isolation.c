#include "page/isolation.h"

#include "base/text.h"
#include "page/guard.h"

static const struct isolation_user *user;

void isolation_serve(const struct isolation_user *new_user)
{
    user = new_user;
}

void isolation_receive(const struct page *page, const char *session, json_object *params)
{
    EACH_DOCUMENT (document, page) {
        if (document->isolated_context_id == wmb_get_int(params, "executionContextId", -1) &&
            text_equal(document->session, session)) {
            user->on_message(document, wmb_get_text(params, "payload"));
            return;
        }
    }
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
    guard_apply_to_document(document);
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
    browser_post(document->session, "Runtime.addBinding",
                 wmb_object("name", wmb_string(ISOLATION_BINDING), "executionContextName",
                            wmb_string(document->frame_id)));
    user->on_start(document);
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
