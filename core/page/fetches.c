#include "page/fetches.h"

#include "base/text.h"

#define MOST_FETCHES 64

void fetches_reset(struct page *page)
{
    json_object_put(page->fetches);
    page->fetches = json_object_new_object();
}

void fetches_note_event(const struct page *page, const char *method, json_object *params)
{
    const char *id = wmb_get_string(params, "requestId");
    if (!id || !page->fetches)
        return;
    bool is_scripted = text_in_list(wmb_get_text(params, "type"), "Fetch XHR Script");
    if (text_in_list(method, "Network.loadingFinished Network.loadingFailed"))
        json_object_object_del(page->fetches, id);
    else if (text_equal(method, "Network.requestWillBeSent") && is_scripted &&
             json_object_object_length(page->fetches) < MOST_FETCHES)
        json_object_object_add(page->fetches, id, NULL);
}

bool fetches_are_running(const struct page *page)
{
    return page->fetches && json_object_object_length(page->fetches) > 0;
}
