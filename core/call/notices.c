#include "call/notices.h"

#include "base/text.h"
#include "dom/frames.h"
#include "gate/grants.h"
#include "output/redact.h"

static constexpr int LONGEST_SHOWN_URL = 1000;
static constexpr int HTTP_UNAUTHORIZED = 401;

static const char *state_of(const struct page *page)
{
    if (page->crashed)
        return " (crashed)";
    if (page->hold.number)
        return " (held until the person lets it go on; take_snapshot waits for that)";
    if (page->dialog.number)
        return " (a dialog is open)";
    return page->main->loading || page->navigation ? " (still loading)" : "";
}

static const char *shown_origin(const struct document *document)
{
    return text_equal(document->url, ABOUT_BLANK) ? ABOUT_BLANK : document->origin;
}

/* The address and the title, which are the page's words. Null if they may not be told. */
static char *caption_of(const struct document *main, const char *title)
{
    if (text_equal(main->url, ABOUT_BLANK) || !main->origin_confirmed ||
        !grants_may_read(main->origin))
        return nullptr;
    int length = (int)redact_cut(main->url, strlen(main->url), LONGEST_SHOWN_URL);
    AUTO_BUF struct buf line = {};
    buf_printf(&line, "%.*s", length, main->url);
    if (title && *title) {
        AUTO_FREE char *start = xformat("%.*s", (int)redact_cut(title, strlen(title), 300), title);
        buf_add_char(&line, ' ');
        text_add_quoted(&line, start);
    }
    return xstrdup(line.data);
}

void tell_place(struct wmb_call *call, const struct page *page, const char *lead, const char *title)
{
    call_say(call, "%s%s%s", lead, shown_origin(page->main), state_of(page));
    AUTO_FREE char *caption = caption_of(page->main, title);
    if (caption)
        call_quote(call, page->main->origin, "%s", caption);
}

/* Of the pages that steps pass through on one origin, only the last is worth its words. */
static void tell_arrival(struct wmb_call *call, const struct page *page, const char *title)
{
    const char *origin = shown_origin(page->main), *state = state_of(page);
    AUTO_FREE char *caption = call->step.is_peeking ? nullptr : caption_of(page->main, title);
    if (*state || !caption)
        call_say(call, "Now on %s%s", origin, state);
    if (caption)
        result_set_caption(
            &call->result, page->main->origin,
            arena_format(&call->task.memory, "%s%s", *state ? "" : "Now on ", caption));
}

bool has_moved(const struct page *page)
{
    return page->notices.told_document != page->main->number ||
           !text_equal(page->notices.told_url, page->main->url);
}

static void tell_what_came(struct wmb_call *call, json_object *facts)
{
    int64_t status = wmb_get_int(facts, "status", 0);
    if (status >= 400)
        call_say(call, "The server answered with status %d.%s", (int)status,
                 status == HTTP_UNAUTHORIZED ? " " ASK_TO_SIGN_IN : "");
    else if (call->action.page->main->is_pdf)
        call_say(call, "Nothing can be read: %s", PDF_NOTICE);
    else if (wmb_get_bool(facts, "hasSignIn") && !call->step.precedes_typing)
        call_say(call, "No password for this form? " ASK_TO_SIGN_IN);
}

void tell_move(struct wmb_call *call, json_object *facts)
{
    struct page *page = call->action.page;
    bool same_document =
        page->notices.told_document == page->main->number && call->document_before == page->main;
    if (!same_document || grants_may_read(page->main->origin))
        tell_arrival(call, page, wmb_get_string(facts, "title"));
    if (!same_document && grants_may_read(page->main->origin))
        tell_what_came(call, facts);
    page->notices.told_document = page->main->number;
    replace_string(&page->notices.told_url, page->main->url);
}

static void tell_dialog(struct wmb_call *call)
{
    const struct page *owner = page_with_blocking_dialog(call->action.page);
    if (!owner)
        return;
    const struct dialog *dialog = &owner->dialog;
    if (owner == call->action.page)
        call_say(call, "A %s dialog of %s is open. Answer it with handle_dialog.", dialog->type,
                 dialog->origin);
    else
        call_say(call,
                 "A %s dialog in page %d blocks this page too. Answer it there with "
                 "handle_dialog.",
                 dialog->type, owner->id);
    if (*dialog->message)
        call_quote(call, dialog->origin, "%s%s%s", dialog->message,
                   *dialog->default_text ? "\nDefault: " : "", dialog->default_text);
}

static void tell_refusals(struct wmb_call *call, struct notices *notices)
{
    if (notices->blocked_origin)
        call_say(call, "The allowed origins kept the page from %s.", notices->blocked_origin);
    if (notices->dropped_origin)
        call_say(call, "Nobody approved the page's move to %s in time.", notices->dropped_origin);
    if (notices->denied_origin)
        call_say(call, "The page's request to %s was not approved, and was dropped.",
                 notices->denied_origin);
    if (notices->copy_refused)
        call_say(call, "The page was kept from writing to the clipboard.");
    if (notices->download_refused)
        call_say(call, "A download was refused.");
    if (notices->file_chooser_refused)
        call_say(call, "A file chooser was refused.");
    replace_string(&notices->blocked_origin, nullptr);
    replace_string(&notices->denied_origin, nullptr);
    replace_string(&notices->dropped_origin, nullptr);
    notices->download_refused = notices->file_chooser_refused = notices->copy_refused = false;
}

static void tell_popups(struct wmb_call *call, const struct page *opener)
{
    EACH_PAGE (popup) {
        if (!popup->notices.opened || popup->opener_id != opener->id || popup->hold.number)
            continue;
        AUTO_FREE char *lead = xformat("Opened another page, pageId=%d, on ", popup->id);
        tell_place(call, popup, lead, nullptr);
        popup->notices.opened = false;
    }
}

/* Each notice is told once, and belongs in the result of the action that caused it. */
static bool is_left_to_another(const struct wmb_call *call)
{
    EACH_CALL (other) {
        if (other->has_begun_to_act && other->action.page == call->action.page)
            return !call->has_begun_to_act;
    }
    return false;
}

void tell_notices(struct wmb_call *call)
{
    struct page *page = call->action.page;
    if (!page || page->closed_because)
        return;
    if (!is_left_to_another(call)) {
        if (has_moved(page))
            tell_move(call, nullptr);
        tell_refusals(call, &page->notices);
        tell_popups(call, page);
        page->notices.opened = false;
    }
    tell_dialog(call);
}
