#include "dom/collect.h"

#include "base/text.h"
#include "dom/discover.h"
#include "dom/frames.h"
#include "dom/state.h"
#include "output/redact.h"

#include <sys/param.h>

static constexpr int FRAME_PATIENCE_MS = 2000;

/* Values set by script and style changes raise no event, so they are looked for this often. */
static constexpr int SILENT_CHANGE_MS = 250;
static constexpr int MOST_WATCHED_FRAMES = 32;

/* Up to so many nodes, a round trip costs more than a needless search for closed roots. */
static constexpr int MIDDLING_LIST = 5000;

/* One walk of one document. */
struct walk {
    struct document *document;
    int root_id;
    unsigned flags;
    struct node_list *list; /* the last known one, then the new one */
    int64_t host_children;  /* of the shadow roots that it met; -1 if it was not needed */
    json_object *hollow;    /* the elements that seem to have a closed one */
    bool is_put_off;        /* by the helper, until it has been told of the listeners */
};

static bool hides_todays_secrets(const struct node_list *list)
{
    return list && list->secrets_generation == redact_generation();
}

static void adopt_answer(struct walk *walk, json_object *answer)
{
    const char *records = wmb_get_string(answer, "records");
    const char *title = wmb_get_text(answer, "title");
    walk->host_children = records ? wmb_get_int(answer, "hostChildren", 0) : -1;
    if (!records)
        return;
    uint64_t hash = text_hash(records, strlen(records)) * 31 + text_hash(title, strlen(title));
    if (!hides_todays_secrets(walk->list) || walk->list->records_hash != hash) {
        node_list_release(walk->list);
        walk->list = node_list_decode(walk->document, records, title);
        walk->list->records_hash = hash;
        walk->list->secrets_generation = redact_generation();
    }
    walk->list->revision = wmb_get_int(answer, "revision", 0);
}

static void ask_helper(const struct walk *walk, bool may_put_off, struct reply *reply)
{
    const struct node_list *known = walk->list;
    int64_t known_revision = known && hides_todays_secrets(known) ? known->revision : 0;
    helper_send(walk->document, "collect",
                wmb_array(wmb_int(walk->root_id), wmb_bool(walk->flags & WMB_SNAPSHOT_DETAILED),
                          wmb_bool(walk->flags & WMB_SNAPSHOT_VERBOSE), wmb_int(known_revision),
                          wmb_bool(may_put_off)),
                reply);
}

static bool hear_helper(struct task *task, struct walk *walk, struct reply *reply)
{
    AUTO_JSON json_object *answer = helper_receive(task, walk->document, reply);
    reply_clear(reply);
    if (!answer)
        return false;
    walk->is_put_off = wmb_get_bool(answer, "putOff");
    if (walk->is_put_off)
        return true;
    adopt_answer(walk, answer);
    walk->hollow = arena_keep(&task->memory, json_object_get(wmb_get(answer, "hollow")));
    return walk->list || fail_document_ended(task, walk->document);
}

/* The walk does not wait for the listeners, unless the helper expects new ones. */
static bool walk_with_listeners(struct task *task, struct walk *walk, struct reply *roots,
                                bool *found_more)
{
    struct document *document = walk->document;
    AUTO_REPLY struct reply listeners = {};
    AUTO_REPLY struct reply records = {};
    if (!discover_ask_listeners(task, document, &listeners))
        return false;
    ask_helper(walk, true, &records);
    if (roots)
        discover_ask_roots(document, roots);
    if (!discover_listeners(task, document, &listeners, found_more) ||
        !hear_helper(task, walk, &records))
        return false;
    if (!walk->is_put_off)
        return true;
    *found_more = false;
    ask_helper(walk, false, &records);
    return hear_helper(task, walk, &records);
}

static bool walk_document(struct task *task, struct walk *walk)
{
    struct document *document = walk->document;
    AUTO_REPLY struct reply records = {};
    AUTO_REPLY struct reply roots = {};
    bool asks_roots_early = walk->list && walk->list->count <= MIDDLING_LIST;
    bool found_more = false;
    helper_need_roles(document);
    if (!walk_with_listeners(task, walk, asks_roots_early ? &roots : nullptr, &found_more))
        return false;

    bool has_walked = walk->host_children >= 0;
    if (has_walked && !asks_roots_early)
        discover_ask_roots(document, &roots);
    if ((has_walked || asks_roots_early) &&
        !discover_closed_roots(task, document, &roots, has_walked ? walk->host_children : INT64_MAX,
                               &found_more))
        return false;
    if (!discover_roots_of(task, document, walk->hollow, &found_more))
        return false;
    if (found_more)
        ask_helper(walk, false, &records);
    if (found_more && !hear_helper(task, walk, &records))
        return false;
    if (walk->host_children >= 0)
        discover_note_walked(document, walk->host_children);
    return true;
}

/* Calls take turns here, so those that come second find the first one's walk. */
static struct node_list *read_nodes(struct task *task, struct document *document, int root_id,
                                    unsigned flags)
{
    AUTO_TURN struct turn turn = {};
    if (!helper_await_session_turn(task, document, &turn))
        return nullptr;
    struct node_list **kept = &dom_state_of(document)->walks[(flags & WMB_SNAPSHOT_DETAILED) != 0];
    bool is_kept = !root_id && !(flags & WMB_SNAPSHOT_VERBOSE);
    struct walk walk = {document, root_id, flags,
                        .list = node_list_retain(is_kept ? *kept : nullptr)};
    if (!walk_document(task, &walk)) {
        node_list_release(walk.list);
        return nullptr;
    }
    if (is_kept && !document->ended) {
        node_list_release(*kept);
        *kept = node_list_retain(walk.list);
    }
    return walk.list;
}

/* A frame that hangs or goes away costs only its own part of the page. */
static void collect_frame(struct task *task, struct snapshot *snapshot,
                          struct snapshot_frame *frame, struct document *framed,
                          const struct snapshot_request *request)
{
    if (framed->is_pdf) {
        snapshot_fill_frame(snapshot, frame, "PDF", WMB_STATE_FRAME_IS_PDF, nullptr);
        return;
    }
    TASK_AT_MOST(task, FRAME_PATIENCE_MS);
    bool is_known = framed->origin_confirmed || isolation_await(task, framed);
    bool is_granted = is_known && request->may_read(framed->origin);
    const struct wmb_snapshot *content =
        is_granted ? collect_snapshot(task, framed, 0, request) : nullptr;
    unsigned states = framed->loading ? WMB_STATE_FRAME_LOADING : 0;
    if (!content)
        states =
            is_known && !is_granted ? WMB_STATE_FRAME_NOT_GRANTED : WMB_STATE_FRAME_NOT_ANSWERING;
    snapshot_fill_frame(snapshot, frame, framed->origin, states, (struct snapshot *)content);
    task_clear_error(task);
}

static bool collect_frames(struct task *task, struct document *document, struct snapshot *snapshot,
                           const struct snapshot_request *request)
{
    if (!find_frame_owners(task, document))
        return false;
    for (size_t i = 0; i < snapshot->frame_count; i++) {
        struct document *framed = document_in_frame(document, snapshot->frames[i].element.id);
        if (framed)
            collect_frame(task, snapshot, &snapshot->frames[i], framed, request);
        if (!page_check(task, document->page))
            return false;
    }
    return !document->ended || fail_document_ended(task, document);
}

const struct wmb_snapshot *collect_snapshot(struct task *task, struct document *document,
                                            int root_id, const struct snapshot_request *request)
{
    if (!isolation_await(task, document))
        return nullptr;
    if (!request->may_read(document->origin)) {
        task_fail(task, WMB_ERROR_STALE,
                  "the page is now on %s. Call again to ask for that origin.", document->origin);
        return nullptr;
    }
    struct node_list *list = check_not_pdf(task, document)
                                 ? read_nodes(task, document, root_id, request->flags)
                                 : nullptr;
    if (!list)
        return nullptr;
    struct snapshot *snapshot = snapshot_new(list, document->number);
    if (collect_frames(task, document, snapshot, request))
        return &snapshot->view;
    snapshot_release(&snapshot->view);
    return nullptr;
}

/* Null if there has been none. */
static const struct node_list *last_walk(const struct document *document)
{
    if (!document->dom)
        return nullptr;
    const struct node_list *plain = document->dom->walks[0], *detailed = document->dom->walks[1];
    return !plain || (detailed && detailed->revision > plain->revision) ? detailed : plain;
}

const char *collect_last_title(const struct document *document)
{
    const struct node_list *list = last_walk(document);
    return list ? list->title : nullptr;
}

bool collect_await_change(struct task *task, const struct page *page, origin_test *may_read,
                          int64_t patience_ms)
{
    struct reply replies[MOST_WATCHED_FRAMES] = {};
    size_t count = 0;
    int64_t duration = MIN(patience_ms, SILENT_CHANGE_MS);
    int64_t until = now_ms() + duration;
    const struct document *main = page->main;
    EACH_DOCUMENT (document, page) {
        if (count < COUNT_OF(replies) && last_walk(document) && may_read(document->origin))
            helper_send(document, "nextChange", wmb_array(wmb_int(duration)), &replies[count++]);
    }
    bool well = true;
    for (bool changed = false; well && !changed && now_ms() < until;) {
        well = page_wait(task, page, until);
        changed = main->ended;
        for (size_t i = 0; i < count; i++)
            changed |= replies[i].done;
    }
    for (size_t i = 0; i < count; i++)
        reply_clear(&replies[i]);
    return well && page_check(task, page);
}

void collect_forget(struct document *document)
{
    for (size_t i = 0; document->dom && i < COUNT_OF(document->dom->walks); i++) {
        node_list_release(document->dom->walks[i]);
        document->dom->walks[i] = nullptr;
    }
}
