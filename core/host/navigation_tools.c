/* new_page, navigate_page and close_page. */
#include "base/bounds.h"
#include "base/text.h"
#include "browser/fence.h"
#include "browser/navigation.h"
#include "gate/grants.h"
#include "host/call.h"
#include "host/core_tools.h"
#include "settings/current.h"

static bool check_origin(struct wmb_call *call, const char *url, struct question *question)
{
    question->need = NEED_NAVIGATE;
    question->origin = ABOUT_BLANK;
    question->leads_to_origin = true;
    if (text_equal(url, ABOUT_BLANK))
        return true;
    const char *origin = question->origin = call_keep_text(call, origin_of_url(url));
    if (!origin)
        return call_refuse(call, "an address that is not http(s)",
                           "only http(s) pages are opened.");
    call->passage.subject.origin = origin;
    if (!settings_allow_origin(settings_now(), origin))
        return call_refuse(call, origin,
                           "%s is not an allowed origin. Only whoever set "
                           "allowedOrigins can change that.",
                           origin);
    return fence_admits(origin) ||
           call_refuse(call, origin,
                       "%s was allowed after this browser started. Call disconnect, "
                       "then open it.",
                       origin);
}

/* User info may hold a password, or pose as the host, so it is masked and shown apart. */
static void add_address(struct question *question, const char *url)
{
    const char *authority = strstr(url, "//");
    const char *path = authority ? strchr(authority + 2, '/') : "";
    AUTO_FREE char *address = xformat("%s%s", question->origin, path);
    question_add_value(question->values, "address", address, strlen(address));
    if (authority && !text_equal(address, url)) {
        AUTO_FREE char *user_info =
            xformat("%.*s", (int)strcspn(authority + 2, "@"), authority + 2);
        question_add_masked(question->values, "user and password", user_info);
    }
}

/* Returns the URL as Chrome will spell it, once the person has approved it. */
static const char *approve_url(struct wmb_call *call, const char *action)
{
    const char *given = wmb_get_string(call->arguments, "url");
    AUTO_BUF struct buf problem = {0};
    if (!given) {
        task_fail(&call->task, "invalid",
                  "url is required, unless type is back, forward or reload.");
        return NULL;
    }
    const char *url = text_equal(given, ABOUT_BLANK)
                          ? ABOUT_BLANK
                          : call_keep_text(call, url_canonical(given, &problem));
    if (!url) {
        if (strncasecmp(given, "http", strlen("http")) != 0 && strchr(given, ':'))
            call_refuse(call, "an address that is not http(s)", "%s.", problem.data);
        else
            task_fail(&call->task, "invalid", "%s.", problem.data);
        return NULL;
    }
    struct question question = {.action = action,
                                .values = call_keep(call, json_object_new_array())};
    call->passage.subject.target = url;
    if (!check_origin(call, url, &question))
        return NULL;
    add_address(&question, url);
    if (!call_ask(call, &question))
        return NULL;
    task_allow(&call->task, SLOW_CALL_TIMEOUT_MS);
    return url;
}

/* For a page that the agent did not name by its address, and whose path it may not know. */
static bool approve_place(struct wmb_call *call, struct question *question, const char *url)
{
    const struct document *shown = call->task.page->main;
    if (grants_may_read(question->origin))
        question->target = call_keep_text(call, question_quote("address", url));
    question->fingerprint = call_keep_text(call, xformat("%d %s", shown->number, url));
    if (!call_ask(call, question) || !browser_check(&call->task))
        return false;
    task_allow(&call->task, SLOW_CALL_TIMEOUT_MS);
    return !shown->ended || task_fail(&call->task, "stale",
                                      "the page navigated while the person "
                                      "was asked, so nothing was done.");
}

static bool arrive(struct wmb_call *call, bool started)
{
    /* A dialog in the way is news, and not a failure. */
    return tell_aftermath(call, started || task_failed_with(&call->task, "dialog"));
}

static bool new_page(struct wmb_call *call, json_object *arguments)
{
    const char *url = approve_url(call, "Open a page");
    if (!url || !page_open(&call->task))
        return false;
    const char *origin = call->passage.subject.origin;
    call_name_page(call);
    call->passage.subject.origin = origin;
    return arrive(call, text_equal(url, ABOUT_BLANK) || page_go_to(&call->task, url));
}

static bool check_no_dialog(struct wmb_call *call)
{
    call->task.offline = !call->task.page->dialog.number;
    return browser_check(&call->task);
}

static bool go_in_history(struct wmb_call *call, int steps)
{
    struct task *task = &call->task;
    json_object *entry = call_keep(call, page_history_entry(task, steps));
    const char *url = wmb_get_text(entry, "url");
    struct question question = {.action = steps < 0 ? "Go back to a page" : "Go forward to a page"};
    if (!entry || !check_origin(call, url, &question) || !approve_place(call, &question, url))
        return false;
    task->offline = false;
    return arrive(call, page_go_to_entry(task, wmb_get_int(entry, "id", 0)));
}

static bool reload(struct wmb_call *call)
{
    const char *url = call_keep_text(call, xstrdup(call->task.page->main->url));
    struct question question = {.action = "Reload a page"};
    if (!check_origin(call, url, &question) || !approve_place(call, &question, url))
        return false;
    call->task.offline = false;
    return arrive(call, page_reload(&call->task));
}

static bool navigate_page(struct wmb_call *call, json_object *arguments)
{
    const char *type = wmb_get_string(arguments, "type");
    if (!check_no_dialog(call))
        return false;
    if (type && !text_equal(type, "url") && wmb_get(arguments, "url"))
        return task_fail(&call->task, "invalid", "url does not go with the type %s.", type);
    if (text_equal(type, "reload"))
        return reload(call);
    if (type && !text_equal(type, "url"))
        return go_in_history(call, text_equal(type, "back") ? -1 : 1);

    const char *url = approve_url(call, "Go to a page");
    if (!url || !check_no_dialog(call))
        return false;
    call->task.offline = false;
    call->document_before = call->task.page->main;
    return arrive(call, page_go_to(&call->task, url));
}

static bool close_page(struct wmb_call *call, json_object *arguments)
{
    const struct document *main = call->task.page->main;
    const char *url = call_keep_text(call, xstrdup(main->url));
    struct question question = {
        .need = NEED_NAVIGATE,
        .action = "Close a page",
        .origin = text_equal(url, ABOUT_BLANK) ? url : call_keep_text(call, xstrdup(main->origin)),
    };
    call->task.offline = true;
    if (!approve_place(call, &question, url) || !page_close(&call->task))
        return false;
    call_say(call, "Closed.");
    return true;
}

const struct core_tool new_page_tool = {
    .declared = {.name = "new_page",
                 .description = "Open an http(s) URL in a new page of an isolated Chrome, and get "
                                "its pageId. The person approves.",
                 .properties = "{'url':{'type':'string'}}",
                 .required = "url",
                 .run = new_page},
    .tier = WMB_TIER_NAVIGATE,
};

const struct core_tool navigate_page_tool = {
    .declared = {.name = "navigate_page",
                 .description = "Go to a URL, back or forward, or reload.",
                 .properties = "{'type':{'type':'string','enum':['url','back','forward','reload']},"
                               "'url':{'type':'string'}}",
                 .run = navigate_page},
    .tier = WMB_TIER_NAVIGATE,
    .takes_page = true,
};

const struct core_tool close_page_tool = {
    .declared = {.name = "close_page",
                 .description = "Close a page, even one that hangs.",
                 .run = close_page},
    .tier = WMB_TIER_NAVIGATE,
    .takes_page = true,
};
