#include "browser/browser.h"

#include "base/platform.h"
#include "base/text.h"
#include "browser/chrome.h"
#include "browser/fence.h"
#include "browser/sessions.h"
#include "settings/current.h"

static struct chrome chrome;
static void (*stop_callback)(void);
static char *product; /* NULL until it has answered */
static struct buf start_problem;

void browser_on_stop(void (*callback)(void))
{
    stop_callback = callback;
}

struct cdp *browser_cdp(void)
{
    return chrome.cdp;
}

void browser_note_download(void)
{
    chrome.must_exit_cleanly = true;
}

const char *browser_product(void)
{
    return product;
}

void browser_stop(const char *reason)
{
    if (!chrome.cdp)
        return;
    while (pages_first())
        page_remove(pages_first(), reason);
    sessions_clear();
    chrome_stop(&chrome);
    fence_lower();
    replace_string(&product, NULL);
    if (stop_callback)
        stop_callback();
    fibers_wake();
}

static void fail_start(const char *cause)
{
    browser_stop(cause);
    buf_add(&start_problem, cause);
    chrome_explain(&chrome, &start_problem);
}

static void on_end(void)
{
    if (product)
        browser_stop("the browser has closed. new_page starts a new one.");
    else
        fail_start("the browser ended as it started.");
}

static void on_version(int unused, json_object *version)
{
    const char *name = wmb_get_text(version, "product");
    const char *slash = strchr(name, '/');
    if (!version)
        return;
    if (slash && strtol(slash + 1, NULL, 10) >= OLDEST_CHROME) {
        product = xstrdup(name);
        return;
    }
    browser_stop("the browser is too old.");
    buf_printf(&start_problem,
               "the browser is %.40s, and version %d or later is needed. Update it, or name "
               "another with --executable-path.",
               name, OLDEST_CHROME);
}

static void forbid_downloads_and_clipboard(void)
{
    cdp_post(chrome.cdp, NULL, "Browser.setDownloadBehavior",
             wmb_object("behavior", wmb_string("deny")));
    static const char *const permissions[] = {"clipboard-read", "clipboard-write"};
    for (size_t i = 0; i < COUNT_OF(permissions); i++)
        cdp_post(chrome.cdp, NULL, "Browser.setPermission",
                 wmb_object("permission", wmb_object("name", wmb_string(permissions[i])), "setting",
                            wmb_string("denied")));
}

static void list_flags(struct string_list *flags, const struct settings *settings)
{
    string_list_add(flags, "--no-startup-window");
    /* With a process for each origin, a CDP session seldom holds two. */
    string_list_add(flags,
                    "--enable-features=WebMCP,ComputedAccessibilityInfo,StrictOriginIsolation");
    /* A restored page would not announce its frames' tools again. */
    string_list_add(flags, "--disable-back-forward-cache");
    /* Otherwise input is dropped until a page has first been drawn. */
    string_list_add(flags, "--allow-pre-commit-input");
    string_list_add(flags, "--disable-backgrounding-occluded-windows");
    string_list_add(flags, "--disable-background-timer-throttling");
    string_list_add(flags, "--disable-renderer-backgrounding");
    string_list_add(flags, "--window-size=1280,860");
    if (settings->headless) {
        string_list_add(flags, "--headless");
        string_list_add(flags, "--mute-audio");
    }
}

static void launch(void)
{
    static const struct cdp_handlers handlers = {sessions_dispatch, on_end};
    const struct settings *settings = settings_now();
    buf_free(&start_problem);
    if (!settings->headless && !platform_has_display()) {
        buf_add(&start_problem, "there is no display for the browser's window. Pass DISPLAY or "
                                "WAYLAND_DISPLAY to the bridge, or start it with --headless.");
        return;
    }
    struct string_list flags = {0};
    list_flags(&flags, settings);
    bool started =
        fence_raise(&flags, &start_problem) &&
        chrome_start(&chrome, settings, settings->profile_dir, &flags, &handlers, &start_problem);
    string_list_clear(&flags);
    if (!started) {
        fence_lower();
        return;
    }
    cdp_then(chrome.cdp, NULL, "Browser.getVersion", NULL, on_version, 0);
    forbid_downloads_and_clipboard();
    fence_watch_navigations();
    sessions_attach_to_pages();
}

bool browser_open(struct task *task)
{
    if (!chrome.cdp)
        launch();
    while (chrome.cdp && !product) {
        if (task_wait(task, FOREVER))
            continue;
        if (!task_failed_with(task, "timeout"))
            return false;
        fail_start("the browser did not answer as it started.");
    }
    const char *problem = start_problem.length ? start_problem.data : "the browser was closed.";
    return product || task_fail(task, "browser", "%s", problem);
}

bool browser_check(struct task *task)
{
    const struct page *page = task->page;
    if (!task_check(task))
        return false;
    if (page && page->closed_because)
        return task_fail(task, "browser", "%s", page->closed_because);
    if (!page || task->offline)
        return true;
    if (page->crashed)
        return task_fail(task, "browser",
                         "the page crashed. Reload it with navigate_page, or close it.");
    if (page->dialog.number)
        return task_fail(task, "dialog", "a dialog blocks the page. Answer it with handle_dialog.");
    return !page->held.number ||
           task_fail(task, ERROR_HELD, "the page is waiting to leave for another origin.");
}

bool browser_wait(struct task *task, int64_t until_ms)
{
    return browser_check(task) && task_wait(task, until_ms);
}

bool browser_await(struct task *task, const struct reply *reply)
{
    while (!reply->done) {
        if (!browser_wait(task, FOREVER))
            return false;
    }
    return reply->result || browser_check(task);
}

json_object *browser_call(struct task *task, const char *session, const char *method,
                          json_object *params)
{
    AUTO_REPLY struct reply reply = {0};
    cdp_send(chrome.cdp, session, method, params, &reply);
    if (!browser_await(task, &reply))
        return NULL;
    if (!reply.result)
        task_fail(task, "browser", "%s failed: %s.", method, reply.error);
    return json_object_get(reply.result);
}

bool browser_run(struct task *task, const char *session, const char *method, json_object *params)
{
    AUTO_JSON json_object *result = browser_call(task, session, method, params);
    return result != NULL;
}
