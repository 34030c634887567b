/* The page as text: whole, or narrowed to an element, a query, its controls or its changes. */
#include "read.h"

#define LONG_DIFF_BYTES 800
#define LONGEST_TITLE 200

struct outline *current_outline(struct wmb_call *call)
{
    const struct wmb_snapshot *snapshot = host->snapshot(call, NULL, 0);
    struct read_state *state = host->page_state(call);
    if (!snapshot)
        return NULL;
    if (!state->latest || state->latest->snapshot->version != snapshot->version) {
        AUTO_OUTLINE struct outline *fresh = outline_render(snapshot, false);
        outline_keep(&state->latest, fresh);
    }
    return state->latest;
}

static void show_matches(struct wmb_call *call, struct outline *outline, const char *query,
                         const char *when_empty)
{
    bool narrowed = query && *query;
    AUTO_OUTLINE struct outline *shown =
        narrowed ? outline_search(outline, query) : outline_ref(outline);
    if (shown->length)
        show_outline(call, shown, 0);
    else
        host->say(call, "%s", narrowed ? "Nothing matches." : when_empty);
}

bool show_changes(struct wmb_call *call, const char *query)
{
    struct outline *now = current_outline(call);
    struct read_state *state = host->page_state(call);
    if (!now)
        return false;
    if (state->baseline == now) {
        host->say(call, "No change.");
        return true;
    }
    bool comparable =
        state->baseline && state->baseline->snapshot->document == now->snapshot->document;
    AUTO_OUTLINE struct outline *changes =
        comparable ? outline_diff(state->baseline, now) : outline_ref(now);
    /* When a dialog takes a page's place, the list of what went is all that is long. */
    if (changes->length > now->length * 2 + LONG_DIFF_BYTES) {
        host->say(call, "Most of the page is gone. This is all that it shows now.");
        outline_keep(&changes, now);
    }
    show_matches(call, changes, query, comparable ? "No change." : "The page is empty.");
    if (!query)
        outline_keep(&state->baseline, now);
    return true;
}

static void show_title(struct wmb_call *call, const struct wmb_snapshot *snapshot)
{
    const char *title = snapshot->title;
    if (*title)
        host->quote(call, snapshot->origin, "Title: %.*s",
                    (int)host->cut(title, strlen(title), LONGEST_TITLE), title);
}

static struct outline *outline_of_part(struct wmb_call *call, bool controls_only)
{
    const struct wmb_snapshot *snapshot = host->snapshot(call, host->target(call, 0), 0);
    return snapshot ? outline_render(snapshot, controls_only) : NULL;
}

static struct outline *outline_of_page(struct wmb_call *call, bool controls_only, bool is_query)
{
    struct outline *whole = current_outline(call);
    struct read_state *state = host->page_state(call);
    if (!whole)
        return NULL;
    if (!is_query || !state->baseline)
        outline_keep(&state->baseline, whole);
    return controls_only ? outline_render(whole->snapshot, true) : outline_ref(whole);
}

static bool has_target(json_object *arguments)
{
    return *wmb_get_text(arguments, "uid") || *wmb_get_text(arguments, "name");
}

static bool take_snapshot(struct wmb_call *call, json_object *arguments)
{
    const char *query = wmb_get_string(arguments, "query");
    bool controls_only = wmb_get_bool(arguments, "interactiveOnly");
    bool of_part = has_target(arguments);
    if (*wmb_get_text(arguments, "cursor"))
        return show_from_cursor(call, wmb_get_text(arguments, "cursor"));
    if (wmb_get_bool(arguments, "changesOnly"))
        return show_changes(call, query);

    AUTO_OUTLINE struct outline *outline =
        of_part ? outline_of_part(call, controls_only)
                : outline_of_page(call, controls_only, query != NULL);
    if (!outline)
        return false;
    if (wmb_get_bool(host->describe(call), "loading"))
        host->say(call, "The page is still loading, so parts may be missing.");
    if (!of_part && !query)
        show_title(call, outline->snapshot);
    show_matches(call, outline, query, "Nothing is shown there.");
    return true;
}

static bool prepare(struct wmb_call *call, json_object *arguments)
{
    bool narrowed = has_target(arguments) || wmb_get_bool(arguments, "interactiveOnly");
    return !narrowed || !wmb_get_bool(arguments, "changesOnly") ||
           host->fail(call, WMB_ERROR_INVALID,
                      "changesOnly goes with neither a target nor interactiveOnly.");
}

const struct wmb_tool take_snapshot_tool = {
    .name = "take_snapshot",
    .description = "Read a page as Markdown-like text, with each control as [uid role \"name\" "
                   "state]. Prefer `query` (lines that hold this text) to reading it all. A target "
                   "reads one element (a link with its href) or frame; `changesOnly` diffs against "
                   "the last snapshot; "
                   "`cursor` continues a cut one.",
    .properties = "{" WMB_TARGET_PROPERTIES ",'query':{'type':'string'},"
                  "'interactiveOnly':{'type':'boolean'},'changesOnly':{'type':'boolean'},"
                  "'cursor':{'type':'string'},"
                  "'maxBytes':{'type':'integer','minimum':1,'description':'Default 24000'}}",
    .flags = WMB_TOOL_TARGETS,
    .approval = WMB_APPROVAL_READ,
    .prepare = prepare,
    .run = take_snapshot,
};
