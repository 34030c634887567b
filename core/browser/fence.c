#include "browser/fence.h"

#include "base/text.h"
#include "browser/browser.h"
#include "settings/current.h"

#include <arpa/inet.h>
#include <errno.h>
#include <glob.h>
#include <unistd.h>

#define GUARD_MS 5000
#define HOLD_MS 120000
#define MANAGED_POLICIES "/etc/{chromium,chromium-browser,opt/chrome}/policies/managed/*"

/* Bound but never listening: connections are refused, and nothing else can take the port. */
static int refusing_socket = -1;
static struct origin_set admitted;
static struct event *expiry;

/* Such a policy outranks the command line, and would leave the fence open. */
static bool check_no_managed_proxy(struct buf *problem)
{
    glob_t files = {0};
    glob(MANAGED_POLICIES, GLOB_BRACE, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc && !problem->length; i++) {
        AUTO_JSON json_object *policy = json_object_from_file(files.gl_pathv[i]);
        if (strstr(wmb_json_text(policy), "\"Proxy"))
            buf_printf(problem,
                       "the browser policy %s sets a proxy, so allowedOrigins cannot be enforced. "
                       "Use a browser that it does not manage.",
                       files.gl_pathv[i]);
    }
    globfree(&files);
    return problem->length == 0;
}

bool fence_raise(struct string_list *flags, struct buf *problem)
{
    const struct settings *settings = settings_now();
    if (!settings->fenced)
        return true;
    if (!check_no_managed_proxy(problem))
        return false;
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    refusing_socket = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (refusing_socket < 0 || bind(refusing_socket, (void *)&address, size) != 0 ||
        getsockname(refusing_socket, (void *)&address, &size) != 0) {
        buf_printf(problem, "cannot reserve a port for the fence: %s.", strerror(errno));
        return false;
    }
    origin_set_unite(&admitted, &settings->allowed_origins);

    AUTO_FREE char *proxy = xformat("--proxy-server=127.0.0.1:%d", ntohs(address.sin_port));
    AUTO_BUF struct buf bypass = {0};
    buf_add(&bypass, "--proxy-bypass-list=<-loopback>");
    origin_set_add_bypass_rules(&settings->allowed_origins, &bypass);
    origin_set_add_bypass_rules(&settings->resource_origins, &bypass);
    string_list_add(flags, proxy);
    string_list_add(flags, bypass.data);
    string_list_add(flags, "--webrtc-ip-handling-policy=disable_non_proxied_udp");
    return true;
}

void fence_lower(void)
{
    if (refusing_socket >= 0)
        close(refusing_socket);
    refusing_socket = -1;
    origin_set_clear(&admitted);
}

bool fence_admits(const char *origin)
{
    return refusing_socket < 0 || origin_set_has(&admitted, origin);
}

void fence_watch_navigations(void)
{
    cdp_post(browser_cdp(), NULL, "Fetch.enable",
             wmb_object("patterns", wmb_array(wmb_object("resourceType", wmb_string("Document")))));
}

static void answer(const char *request_id, bool allowed)
{
    /* "Aborted" leaves the frame as it was, where any other reason shows an error page. */
    cdp_post(browser_cdp(), NULL, allowed ? "Fetch.continueRequest" : "Fetch.failRequest",
             wmb_object("requestId", wmb_string(request_id), "errorReason",
                        wmb_string(allowed ? NULL : "Aborted")));
}

static void close_if_empty_popup(struct page *page)
{
    if (!page || !page->opener_id || !text_equal(page->main->url, ABOUT_BLANK))
        return;
    page->closing = true;
    page->news.opened = false;
    cdp_post(browser_cdp(), NULL, "Target.closeTarget",
             wmb_object("targetId", wmb_string(page->target_id)));
}

void fence_guard(struct page *page, const char *origin)
{
    replace_string(&page->guarded_origin, origin);
    page->guarded_until_ms = origin ? now_ms() + GUARD_MS : 0;
}

void fence_release(struct page *page, bool allowed)
{
    struct held_navigation *held = &page->held;
    if (!held->number)
        return;
    answer(held->request_id, allowed);
    if (allowed)
        fence_guard(page, NULL);
    else if (held->popup_id)
        close_if_empty_popup(page_by_id(held->popup_id));
    else
        page->navigation = NAVIGATION_NONE;
    free(held->request_id);
    free(held->url);
    free(held->origin);
    *held = (struct held_navigation){0};
    fibers_wake();
}

static void drop_expired(evutil_socket_t fd, short what, void *unused)
{
    EACH_PAGE (page) {
        if (page->held.number && now_ms() >= page->held.expires_ms) {
            replace_string(&page->news.dropped_origin, page->held.origin);
            fence_release(page, false);
        } else if (page->held.number) {
            timer_start(expiry, HOLD_MS / 10);
        }
    }
}

static void hold(struct page *guard, const struct page *leaving, json_object *paused,
                 const char *origin)
{
    static int last_number;
    fence_release(guard, false);
    guard->held = (struct held_navigation){
        .number = ++last_number,
        .request_id = xstrdup(wmb_get_text(paused, "requestId")),
        .url = xstrdup(wmb_get_text(paused, "request.url")),
        .origin = xstrdup(origin),
        .popup_id = leaving == guard ? 0 : leaving->id,
        .expires_ms = now_ms() + HOLD_MS,
    };
    if (!expiry)
        expiry = evtimer_new(loop_base(), drop_expired, NULL);
    if (!evtimer_pending(expiry, NULL))
        timer_start(expiry, HOLD_MS);
}

static bool guards_against(const struct page *page, const char *origin)
{
    return page && now_ms() < page->guarded_until_ms && !text_equal(origin, page->guarded_origin) &&
           !text_equal(origin, page->main->origin);
}

void fence_judge_navigation(json_object *paused)
{
    AUTO_FREE char *origin = origin_of_url(wmb_get_string(paused, "request.url"));
    struct page *page = page_by_target(wmb_get_string(paused, "frameId"));
    struct page *opener = page ? page_by_id(page->opener_id) : NULL;
    const struct settings *settings = settings_now();
    bool allowed = !settings->fenced || (origin && settings_allow_origin(settings, origin));
    const char *shown = origin ? origin : "an origin with an unusual name";

    if (!allowed && page) {
        bool is_new = opener && text_equal(page->main->url, ABOUT_BLANK);
        replace_string(&(is_new ? opener : page)->news.blocked_origin, shown);
        page->navigation = NAVIGATION_NONE;
        close_if_empty_popup(page);
    }
    if (allowed && guards_against(page, origin))
        hold(page, page, paused, shown);
    else if (allowed && guards_against(opener, origin))
        hold(opener, page, paused, shown);
    else
        answer(wmb_get_text(paused, "requestId"), allowed);
}
