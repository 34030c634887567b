#include "dom/finding.h"

#include "base/text.h"
#include "dom/collect.h"
#include "dom/helper.h"
#include "dom/matching.h"

/* What the helper adds to the rank of a field, where one is wanted. */
#define FIELD_BONUS RANK_WHOLE_CONTROL

struct attempt {
    struct task *task;
    const struct page *page;
    const struct description *wanted;
    struct finding *finding;
    int64_t rank;
};

static void list_candidate(struct finding *finding, struct document *document, int id)
{
    if (!document || finding->listed == MOST_CANDIDATES)
        return;
    finding->candidates[finding->listed].document = document;
    finding->candidates[finding->listed++].id = id;
}

/* What `within` stands for in the document, as [id, is whole], or null if all of it will do. */
static json_object *anchors_in(const struct document *document, const struct description *wanted,
                               const struct matches *anchors)
{
    const struct target *anchor = wanted->anchor;
    if (anchor && anchor->document == document)
        return anchor->id ? wmb_array(wmb_array(wmb_int(anchor->id), wmb_bool(true))) : nullptr;
    if (!anchor && !wanted->within)
        return nullptr;
    json_object *ids = json_object_new_array();
    for (size_t i = 0; i < anchors->count; i++) {
        const struct match *match = &anchors->items[i];
        if (match->first->document_number == document->number)
            json_object_array_add(ids, wmb_array(wmb_int(match->first->id),
                                                 wmb_bool(match->rank >= RANK_WHOLE_TEXT)));
    }
    return ids;
}

static bool narrow_in(struct attempt *attempt, struct document *document,
                      const struct matches *matches, const struct matches *anchors)
{
    const struct description *wanted = attempt->wanted;
    AUTO_JSON json_object *own = json_object_new_array();
    for (size_t i = 0; i < matches->count; i++) {
        const struct match *match = &matches->items[i];
        if (match->first->document_number == document->number)
            json_object_array_add(own, wmb_array(wmb_int(match->first->id),
                                                 wmb_int(match->last->id), wmb_int(match->rank)));
    }
    if (!wmb_length(own))
        return true;
    json_object *values = wmb_array(json_object_get(own));
    json_object_array_add(values, anchors_in(document, wanted, anchors));
    json_object_array_add(values, wmb_object("name", wmb_string(wanted->name), "role",
                                             wmb_string(wanted->role), "isWithinText",
                                             wmb_bool(wanted->within != nullptr), "wantsField",
                                             wmb_bool(wanted->wants_field), "wantsSubmitButton",
                                             wmb_bool(wanted->wants_submit_button)));
    json_object *best = arena_keep(&attempt->task->memory,
                                   helper_call(attempt->task, document, "narrowMatches", values));
    int64_t rank = wmb_get_int(best, "rank", 0);
    if (!rank || rank < attempt->rank)
        return best != nullptr;
    if (rank > attempt->rank)
        *attempt->finding =
            (struct finding){.is_whole = (rank - 1) % FIELD_BONUS + 1 >= RANK_WHOLE_TEXT,
                             .offset = wmb_get(best, "offset")};
    attempt->rank = rank;
    attempt->finding->count += (size_t)wmb_get_int(best, "count", 0);
    WMB_EACH (id, wmb_get(best, "ids"))
        list_candidate(attempt->finding, document, json_object_get_int(id));
    return true;
}

static bool search(struct attempt *attempt, const struct wmb_snapshot *snapshot, bool lists_nearest)
{
    const struct description *wanted = attempt->wanted;
    AUTO_MATCHES struct matches matches = {};
    AUTO_MATCHES struct matches anchors = {};
    if (*wanted->name)
        match_words(&matches, snapshot, wanted->may_read, wanted->name);
    else
        match_role(&matches, snapshot, wanted->may_read, wanted->role);
    if (wanted->within)
        match_words(&anchors, snapshot, wanted->may_read, wanted->within);
    EACH_DOCUMENT (document, attempt->page) {
        if (!narrow_in(attempt, document, &matches, &anchors))
            return false;
    }
    if (attempt->rank || !lists_nearest || !*wanted->name)
        return true;
    match_similar(&matches, snapshot, wanted->may_read, wanted->name, MOST_CANDIDATES);
    for (size_t i = 0; i < matches.count; i++) {
        const struct element *element = matches.items[i].first;
        list_candidate(attempt->finding, document_by_number(element->document_number), element->id);
    }
    return true;
}

static bool look(struct attempt *attempt, unsigned flags, bool lists_nearest)
{
    const struct snapshot_request request = {attempt->wanted->may_read, flags};
    const struct wmb_snapshot *snapshot =
        collect_snapshot(attempt->task, attempt->page->main, 0, &request);
    attempt->rank = 0;
    *attempt->finding = (struct finding){};
    bool well = snapshot && search(attempt, snapshot, lists_nearest);
    snapshot_release(snapshot);
    return well;
}

bool find_by_name(struct task *task, const struct page *page, const struct description *wanted,
                  int patience_ms, struct finding *finding)
{
    struct attempt attempt = {task, page, wanted, finding, 0};
    int64_t until = now_ms() + patience_ms;
    int64_t unbeatable = RANK_WHOLE_CONTROL + (wanted->wants_field ? FIELD_BONUS : 0);
    int64_t until_several = now_ms() + wanted->patience_for_one_ms;
    /* The last plain snapshot often still holds, and no text could beat such a match in it. */
    if (!wanted->within && look(&attempt, 0, false) && attempt.rank == unbeatable &&
        (finding->count == 1 || now_ms() >= until_several))
        return true;
    for (;;) {
        const struct document *document = page->main;
        int64_t left = until - now_ms();
        task_clear_error(task);
        bool well = look(&attempt, WMB_SNAPSHOT_DETAILED, left <= 0);
        bool has_navigated = document->ended && wanted->may_read(page->main->origin);
        /* Text with a field's name may be there before the field is. */
        bool is_found = attempt.rank > (wanted->wants_field ? FIELD_BONUS : 0) &&
                        (finding->count == 1 || now_ms() >= until_several);
        if (left <= 0 || (well ? is_found : !has_navigated))
            return well;
        task_clear_error(task);
        if (!collect_await_change(task, page, wanted->may_read, left))
            return false;
    }
}
