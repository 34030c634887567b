/* What has changed in a page since the agent was last told of it. */
#include "read.h"

/* A page of more bytes than this is worth telling from the state before a dialog hid it. */
static constexpr int SMALL_PAGE_BYTES = 400;

static bool are_of_one_document(const struct outline *earlier, const struct outline *now)
{
    return earlier && earlier->snapshot->document == now->snapshot->document;
}

static struct outline *new_page(const struct read_state *state, struct outline *now)
{
    bool is_same_site =
        state->told && strcmp(state->told->snapshot->origin, now->snapshot->origin) == 0;
    return is_same_site ? outline_fold_menus(now, state->told, state->told_length)
                        : outline_ref(now);
}

/* The shortest of: the changes, those since a dialog covered the page, and the page itself. */
static struct outline *shortest_account(struct wmb_call *call, struct outline *now, unsigned flags)
{
    struct read_state *state = host->page_state(call);
    if (!are_of_one_document(state->baseline, now))
        return flags & WMB_ACTION_SNAPSHOT_WANTED ? outline_ref(now) : new_page(state, now);
    struct outline *changes = outline_diff(state->baseline, now);
    bool has_grown = now->length > 2 * state->baseline->length;
    if (has_grown && are_of_one_document(state->covered, now)) {
        AUTO_OUTLINE struct outline *since_covered = outline_diff(state->covered, now);
        if (since_covered->length < changes->length / 2) {
            host->say(call, "The page is back as it was before%s",
                      since_covered->length ? ", but for this diff:" : ".");
            outline_keep(&changes, since_covered->length ? since_covered : nullptr);
            return changes;
        }
    }
    if (state->baseline->length > SMALL_PAGE_BYTES && changes->length > now->length) {
        host->say(call, "This is all that the page shows now:");
        outline_keep(&changes, now);
    }
    return changes;
}

void show_messages(struct wmb_call *call, const struct outline *page, bool is_page_cut)
{
    json_object *messages = host->take_messages(call);
    WMB_EACH (message, messages) {
        const char *origin = wmb_get_text(message, "origin"), *text = wmb_get_text(message, "text");
        if (wmb_get_bool(message, "isRefusal"))
            host->quote(call, origin, "The browser refused the form. %s", text);
        else if (outline_find_text(page, host->keep(call, wmb_array(wmb_string(text)))) < 0)
            host->quote(call, origin, "Shown for a moment: %s", text);
        else if (is_page_cut)
            host->quote(call, origin, "Message: %s", text);
    }
}

bool show_changes(struct wmb_call *call, const char *query, unsigned flags)
{
    struct outline *now = current_outline(call);
    struct read_state *state = host->page_state(call);
    if (!now)
        return false;
    AUTO_OUTLINE struct outline *changes = state->baseline == now
                                               ? outline_new(now->snapshot, nullptr)
                                               : shortest_account(call, now, flags);
    show_messages(call, now, query || (changes && changes->length > host->room(call)));
    if (changes && (changes->length || !(flags & WMB_ACTION_ALREADY_READ)))
        show_matches(call, changes, query, changes == now ? "The page is empty." : "No change.");
    if (!query)
        move_baseline(state, now);
    return true;
}

void move_baseline(struct read_state *state, struct outline *now)
{
    size_t before = are_of_one_document(state->baseline, now) ? state->baseline->length : 0;
    bool is_covered = state->covered && state->covered->length > before;
    if (before > SMALL_PAGE_BYTES && before > 2 * now->length && !is_covered)
        outline_keep(&state->covered, state->baseline);
    else if (state->covered && 2 * now->length > state->covered->length)
        outline_keep(&state->covered, nullptr);
    outline_keep(&state->baseline, now);
}
