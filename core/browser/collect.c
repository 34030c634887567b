/* The half of nodes.h that asks the page. */
#include "base/text.h"
#include "browser/discover.h"
#include "browser/nodes.h"
#include "output/redact.h"

#include <sys/param.h>

#define FRAME_PATIENCE_MS 2000

/* Values set by script and style changes raise no event, so they are looked for this often. */
#define SILENT_CHANGE_MS 250
#define MOST_WATCHED_FRAMES 32

struct collection {
    struct task *task;
    origin_test *may_read;
    uint64_t version;
};

static void mix(struct collection *collection, uint64_t value)
{
    collection->version = (collection->version ^ value) * 0x100000001B3U + 1;
}

/* Sets *walked to the number of shadow children met, or to -1 if the kept records still hold. */
static bool fetch_records(struct task *task, struct document *document, int root_id,
                          int64_t *walked)
{
    static unsigned last_version;
    struct reading *reading = &document->reading;
    bool may_reuse = reading->records && reading->root_id == root_id && !reading->asking;
    reading->asking = true;
    AUTO_JSON json_object *walk =
        world_call(task, document, "collect", wmb_array(wmb_int(root_id), wmb_bool(may_reuse)));
    if (!walk)
        return false;
    reading->asking = false;
    const char *records = wmb_get_string(walk, "records");
    *walked = records ? wmb_get_int(walk, "hostChildren", 0) : -1;
    replace_string(&document->title, wmb_get_text(walk, "title"));
    if (records && !text_equal(records, reading->records)) {
        replace_string(&reading->records, records);
        reading->version = ++last_version;
    }
    reading->root_id = root_id;
    return true;
}

static bool read_document(struct task *task, struct document *document, int root_id)
{
    int64_t walked = -1;
    bool more = false;
    world_need_roles(document);
    if (!discover_listeners(task, document) || !fetch_records(task, document, root_id, &walked))
        return false;
    if (walked < 0)
        return true;
    if (!discover_closed_roots(task, document, walked, &more) ||
        (more && !fetch_records(task, document, root_id, &walked)))
        return false;
    document->reading.unwalked_host_children = document->reading.host_children - walked;
    return true;
}

static bool collect_document(struct collection *collection, struct document *document, int root_id);

/* A frame that hangs or goes away costs only its own part of the page. */
static bool collect_frame(struct collection *collection, struct document *frame)
{
    struct task *task = collection->task;
    int64_t deadline = task->deadline_ms;
    task->deadline_ms = MIN(deadline, now_ms() + FRAME_PATIENCE_MS);
    bool known = frame->origin_confirmed || world_await(task, frame);
    bool wanted = known && collection->may_read(frame->origin);
    frame->reading.missed = !known || (wanted && !collect_document(collection, frame, 0));
    task->deadline_ms = deadline;

    mix(collection, (uint64_t)frame->number * 8 + (uint64_t)wanted * 4 +
                        (uint64_t)frame->reading.missed * 2 + frame->loading);
    task_clear_error(task);
    return browser_check(task);
}

static bool collect_document(struct collection *collection, struct document *document, int root_id)
{
    struct task *task = collection->task;
    if (!world_await(task, document))
        return false;
    if (!collection->may_read(document->origin))
        return task_fail(task, "stale", "the page is now on %s. Call again to ask for that origin.",
                         document->origin);
    if (!read_document(task, document, root_id) || !find_frame_owners(task, document))
        return false;
    if (!document->reading.records)
        return fail_document_ended(task);
    mix(collection, document->reading.version);

    /* A copy, since the records may be replaced during a wait. */
    AUTO_JSON json_object *owners = json_object_new_array();
    for (const char *at = document->reading.records; at; at = strstr(at + 1, "\nF")) {
        if (at[*at == '\n'] == 'F')
            json_object_array_add(owners, wmb_int(strtol(at + 1 + (*at == '\n'), NULL, 10)));
        if (!*at)
            break;
    }
    WMB_EACH (owner, owners) {
        struct document *frame = document_in_frame(document, json_object_get_int(owner));
        if (frame && !collect_frame(collection, frame))
            return false;
    }
    return !document->ended || fail_document_ended(task);
}

uint64_t nodes_collect(struct task *task, const struct target *root, origin_test *may_read)
{
    struct collection collection = {task, may_read, 1};
    if (!collect_document(&collection, root->document, root->id))
        return 0;
    mix(&collection, redact_generation());
    return collection.version ? collection.version : 1;
}

bool nodes_await_change(struct task *task, origin_test *may_read, int64_t patience_ms)
{
    struct reply replies[MOST_WATCHED_FRAMES] = {0};
    size_t count = 0;
    int64_t duration = MIN(patience_ms, SILENT_CHANGE_MS);
    int64_t until = now_ms() + duration;
    const struct document *main = task->page->main;
    EACH_DOCUMENT (document, task->page) {
        if (count < COUNT_OF(replies) && document->reading.records && may_read(document->origin))
            world_send(document, "nextChange", wmb_array(wmb_int(duration)), &replies[count++]);
    }
    bool well = true;
    for (bool changed = false; well && !changed && now_ms() < until;) {
        well = browser_wait(task, until);
        changed = main->ended;
        for (size_t i = 0; i < count; i++)
            changed |= replies[i].done;
    }
    for (size_t i = 0; i < count; i++)
        reply_clear(&replies[i]);
    return well && browser_check(task);
}
