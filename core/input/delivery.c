#include "input/delivery.h"

/* Sets *interrupted if the page stops answering because of the input. */
static bool await_reply(struct task *task, struct document *document, const struct reply *reply,
                        bool *interrupted)
{
    const struct page *page = document->page;
    for (;;) {
        bool left = document->ended || page->navigation == NAVIGATION_STARTED;
        bool is_blocked = left || page_with_blocking_dialog(page) || page->hold.number;
        bool lost = reply->done && !reply->result;
        *interrupted = lost || (!reply->done && is_blocked);
        if (page->closed_because || page->crashed)
            return page_check(task, page);
        if (reply->done || *interrupted)
            return true;
        if (!task_wait(task, FOREVER))
            return false;
    }
}

bool input_finish(struct task *task, struct document *document, const struct reply *last_input,
                  json_object **outcome)
{
    AUTO_REPLY struct reply finished = {0};
    bool interrupted = false;
    bool well = !last_input || await_reply(task, document, last_input, &interrupted);
    helper_send(document, "finishInput", NULL, &finished);
    well = well && (interrupted || await_reply(task, document, &finished, &interrupted));
    *outcome = json_object_get(wmb_get(finished.result, "result.value"));
    return well;
}
