/* The page as text: whole, or narrowed to an element, a query, its controls or its changes. */
#include "read.h"

#define LONG_DIFF_BYTES 800

struct outline *current_outline(struct wmb_call *call)
{
    uint64_t version = host->collect(call, NULL);
    struct read_state *state = host->page_state(call);
    if (!version)
        return NULL;
    if (!state->latest || state->latest->version != version) {
        AUTO_OUTLINE struct outline *fresh = outline_render(call, false);
        fresh->version = version;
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
    if (shown->text->bpos)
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
    bool comparable = state->baseline && state->baseline->document == now->document;
    AUTO_OUTLINE struct outline *changes =
        comparable ? outline_diff(state->baseline, now) : outline_ref(now);
    /* When a dialog takes a page's place, the list of what went is all that is long. */
    if (changes->text->bpos > now->text->bpos * 2 + LONG_DIFF_BYTES) {
        host->say(call, "Most of the page is gone. This is all that it shows now.");
        outline_keep(&changes, now);
    }
    show_matches(call, changes, query, comparable ? "No change." : "The page is empty.");
    if (!query)
        outline_keep(&state->baseline, now);
    return true;
}

static void show_title(struct wmb_call *call, json_object *page)
{
    const char *title = wmb_get_text(page, "title");
    if (*title)
        host->quote(call, wmb_get_text(page, "origin"), "Title: %.*s",
                    (int)host->cut(title, strlen(title), 200), title);
}

static bool take_snapshot(struct wmb_call *call, json_object *arguments)
{
    const char *query = wmb_get_string(arguments, "query");
    bool controls_only = wmb_get_bool(arguments, "interactiveOnly");
    bool of_part = wmb_get(arguments, "uid") != NULL;
    if (*wmb_get_text(arguments, "cursor"))
        return show_from_cursor(call, wmb_get_text(arguments, "cursor"));
    if (wmb_get_bool(arguments, "changesOnly"))
        return show_changes(call, query);

    AUTO_OUTLINE struct outline *outline = of_part ? NULL : outline_ref(current_outline(call));
    if (of_part ? !host->collect(call, host->target(call, 0)) : !outline)
        return false;
    struct read_state *state = host->page_state(call);
    if (outline && (!query || !state->baseline))
        outline_keep(&state->baseline, outline);
    if (of_part || controls_only) {
        outline_unref_at(&outline);
        outline = outline_render(call, controls_only);
    }

    json_object *page = host->describe(call);
    if (wmb_get_bool(page, "loading"))
        host->say(call, "The page is still loading, so parts may be missing.");
    if (!of_part && !query)
        show_title(call, page);
    show_matches(call, outline, query, "Nothing is shown there.");
    return true;
}

static bool prepare(struct wmb_call *call, json_object *arguments)
{
    bool narrowed = wmb_get(arguments, "uid") || wmb_get_bool(arguments, "interactiveOnly");
    return !narrowed || !wmb_get_bool(arguments, "changesOnly") ||
           host->fail(call, "invalid", "changesOnly goes with neither uid nor interactiveOnly.");
}

const struct wmb_tool take_snapshot_tool = {
    .name = "take_snapshot",
    .description = "Read a page as Markdown-like text, with each control as [uid role \"name\" "
                   "state]. Prefer `query` (lines that hold this text) to reading it all. `uid` "
                   "reads one element (a link with its href) or frame; `changesOnly` diffs against "
                   "the last snapshot; "
                   "`cursor` continues a cut one.",
    .properties = "{'uid':{'type':'string'},'query':{'type':'string'},"
                  "'interactiveOnly':{'type':'boolean'},'changesOnly':{'type':'boolean'},"
                  "'cursor':{'type':'string'},"
                  "'maxBytes':{'type':'integer','minimum':1,'description':'Default 24000'}}",
    .approval = WMB_APPROVAL_READ,
    .prepare = prepare,
    .run = take_snapshot,
};
