/* What a call set off, and what else has happened in its page. */
#include "base/bounds.h"
#include "base/text.h"
#include "browser/fence.h"
#include "browser/navigation.h"
#include "gate/grants.h"
#include "host/call.h"
#include "host/plugins.h"

#define LONGEST_SHOWN_URL 1000
#define FACTS_PATIENCE_MS 1000
#define MOST_HOPS 3

static bool ask_about_held(struct wmb_call *call, const struct held_navigation *held)
{
    struct question question = {
        .need = NEED_NAVIGATE,
        .action = held->popup_id ? "Let the page open a window" : "Let the page go to a page",
        .origin = call_keep_text(call, xstrdup(held->origin)),
        .target = call_keep_text(call, question_quote("address", held->url)),
        .note = "An ordinary action set this off.",
        .leads_to_origin = true,
        .key = call_keep(call, wmb_object("held", wmb_int(held->number))),
    };
    if (call_ask(call, &question))
        return true;
    struct task *task = &call->task;
    if (task_failed_with(task, "pending"))
        return task_fail(task, "pending",
                         "an action has sent the page toward %s, and the person has not answered "
                         "yet. Do not repeat the action: take_snapshot goes on waiting.",
                         question.origin);
    return task_fail(task, task->error_code,
                     "an action ran, but the page was kept from going to "
                     "%s: %s",
                     question.origin, task->error);
}

bool resolve_held_navigation(struct wmb_call *call)
{
    struct task *task = &call->task;
    struct page *page = task->page;
    while (page->held.number) {
        int number = page->held.number;
        const struct document *before = page->main;
        /* Other actions need not wait for the person. */
        call->in_turn = false;
        bool allowed = ask_about_held(call, &page->held);
        if (page->held.number == number && !task_failed_with(task, "pending"))
            fence_release(page, allowed);
        if (!allowed)
            return false;
        page_settle(task, before);
        task_clear_error(task);
    }
    return true;
}

void tell_place(struct wmb_call *call, struct page *page, const char *lead, const char *title)
{
    const struct document *main = page->main;
    const char *state = main->loading || page->navigation ? " (still loading)" : "";
    if (page->crashed)
        state = " (crashed)";
    else if (page->held.number)
        state = " (held on its way to another origin; take_snapshot asks the person)";
    else if (page->dialog.number)
        state = " (a dialog is open)";
    bool is_blank = text_equal(main->url, ABOUT_BLANK);
    call_say(call, "%s%s%s", lead, is_blank ? ABOUT_BLANK : main->origin, state);
    if (is_blank)
        return;
    int length = (int)text_cut(main->url, strlen(main->url), LONGEST_SHOWN_URL);
    AUTO_BUF struct buf line = {0};
    buf_printf(&line, "%.*s", length, main->url);
    if (title && *title) {
        AUTO_FREE char *start = xformat("%.*s", (int)text_cut(title, strlen(title), 300), title);
        buf_add_char(&line, ' ');
        text_add_quoted(&line, start);
    }
    if (main->origin_confirmed)
        call_quote(call, main->origin, "%s", line.data);
}

static bool has_moved(const struct page *page)
{
    return page->news.told_document != page->main->number ||
           !text_equal(page->news.told_url, page->main->url);
}

static void tell_move(struct wmb_call *call, json_object *facts)
{
    struct page *page = call->task.page;
    bool same_document = page->news.told_document == page->main->number;
    if (!same_document || grants_may_read(page->main->origin))
        tell_place(call, page, "Now on ", wmb_get_string(facts, "title"));
    int64_t status = wmb_get_int(facts, "status", 0);
    if (status >= 400 && !same_document)
        call_say(call, "The server answered with status %d.", (int)status);
    page->news.told_document = page->main->number;
    replace_string(&page->news.told_url, page->main->url);
}

static void tell_dialog(struct wmb_call *call, const struct dialog *dialog)
{
    call_say(call, "A %s dialog of %s is open. Answer it with handle_dialog.", dialog->type,
             dialog->origin);
    if (*dialog->message)
        call_quote(call, dialog->origin, "%s%s%s", dialog->message,
                   *dialog->default_text ? "\nDefault: " : "", dialog->default_text);
}

void tell_news(struct wmb_call *call)
{
    struct page *page = call->task.page;
    if (!page || page->closed_because)
        return;
    struct news *news = &page->news;
    if (has_moved(page))
        tell_move(call, NULL);
    if (news->blocked_origin)
        call_say(call, "The allowed origins kept the page from %s.", news->blocked_origin);
    if (news->dropped_origin)
        call_say(call, "Nobody approved the page's move to %s in time.", news->dropped_origin);
    if (news->download_refused)
        call_say(call, "A download was refused.");
    if (news->file_chooser_refused)
        call_say(call, "A file chooser was refused.");
    if (page->dialog.number)
        tell_dialog(call, &page->dialog);
    replace_string(&news->blocked_origin, NULL);
    replace_string(&news->dropped_origin, NULL);
    news->opened = news->download_refused = news->file_chooser_refused = false;

    EACH_PAGE (popup) {
        if (!popup->news.opened || popup->opener_id != page->id || popup->id == page->held.popup_id)
            continue;
        AUTO_FREE char *lead = xformat("Opened another page, pageId=%d, on ", popup->id);
        tell_place(call, popup, lead, NULL);
        popup->news.opened = false;
    }
}

static bool check_arrival(struct wmb_call *call)
{
    struct news *news = &call->task.page->news;
    AUTO_FREE char *blocked = news->blocked_origin;
    AUTO_FREE char *error = news->network_error;
    news->blocked_origin = news->network_error = NULL;
    if (blocked)
        return call_refuse(call, blocked,
                           "%s is not an allowed origin, so the page did not go "
                           "there.",
                           blocked);
    if (error)
        return task_fail(&call->task, "browser", "the page did not load: %s.", error);
    const struct document *main = call->task.page->main;
    bool failed = main->is_error_page && main != call->document_before;
    if (failed && call->tool.plugin)
        call_say(call, "The page that it led to did not load.");
    return !failed || call->tool.plugin ||
           task_fail(&call->task, "browser",
                     "the page did not load: the server could not be "
                     "reached, or answered with an error and no page.");
}

static void let_plugins_add(struct wmb_call *call)
{
    if (wmb_get_bool(call->arguments, "includeSnapshot"))
        call->action_flags |= WMB_ACTION_SNAPSHOT_WANTED;
    call->approval = WMB_APPROVAL_READ;
    call->approved = true;
    /* A plugin that is turned off meanwhile leaves the list, and with it those behind it. */
    for (struct plugin *plugin = plugins_first(); plugin; plugin = plugin->next) {
        call->plugin = plugin;
        if (plugin->descriptor.after_action && browser_check(&call->task))
            plugin->descriptor.after_action(call, call->action_flags);
        task_clear_error(&call->task);
        if (!plugin->is_running)
            break;
    }
}

/* Waits until the page is where it is going. Sets *facts if it has moved and can tell of itself. */
static bool await_page(struct wmb_call *call, json_object **facts)
{
    struct task *task = &call->task;
    struct page *page = task->page;
    task->offline = false;
    /* A page may send the browser on as soon as it has loaded. */
    for (int hops = 0; hops < MOST_HOPS; hops++) {
        page_settle(task, call->document_before);
        task_clear_error(task);
        if (!task_check(task) || !resolve_held_navigation(call))
            return false;
        const struct document *arrived = page->main;
        if (page->navigation || !browser_check(task) || !has_moved(page))
            break;
        task_allow(task, FACTS_PATIENCE_MS);
        *facts = call_keep(call, world_call(task, page->main, "documentFacts", NULL));
        if (!arrived->ended && !page->navigation)
            break;
        *facts = NULL;
    }
    task_clear_error(task);
    task_allow(task, CALL_TIMEOUT_MS / 2);
    return true;
}

static bool await_arrival(struct wmb_call *call)
{
    const struct page *page = call->task.page;
    json_object *facts = NULL;
    if (!await_page(call, &facts))
        return false;
    if (page->closed_because) {
        call_say(call, "The page has closed.");
        return call->tool.plugin || browser_check(&call->task);
    }
    if (!check_arrival(call))
        return false;
    if (has_moved(page))
        tell_move(call, facts);
    else if (page->navigation == NAVIGATION_STARTED && !page->dialog.number)
        call_say(call, "The page is still waiting for a server.");
    return true;
}

bool tell_aftermath(struct wmb_call *call, bool went_well)
{
    struct task *task = &call->task;
    if (went_well) {
        task_clear_error(task);
        if (!await_arrival(call))
            return false;
        let_plugins_add(call);
        return true;
    }
    if (task_failed_with(task, "unknown-outcome") && !task->page->closed_because) {
        AUTO_FREE char *error = xstrdup(task->error);
        await_arrival(call);
        task_fail(task, "unknown-outcome", "%s", error);
    }
    return false;
}
