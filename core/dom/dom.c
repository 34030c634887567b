#include "dom/dom.h"

#include "dom/collect.h"
#include "dom/helper.h"
#include "dom/state.h"
#include "dom/uids.h"

static void on_document_ended(struct document *document, const char *next_loader_id)
{
    uids_forget(document);
    collect_forget(document);
}

static void on_document_freed(struct document *document)
{
    dom_state_free(document->dom);
}

void dom_start(void)
{
    static struct page_observer observer = {.on_document_ended = on_document_ended,
                                            .on_document_freed = on_document_freed};
    pages_observe(&observer);
    isolation_on_start(helper_install);
}
