#include "page/holds.h"

#include "base/text.h"
#include "page/commands.h"
#include "settings/current.h"

#define GUARD_MS 5000
#define HOLD_MS 120000

static struct event *expiry;

static void answer(const char *request_id, bool allowed)
{
    /* "Aborted" leaves the frame as it was, where any other reason shows an error page. */
    browser_post(NULL, allowed ? "Fetch.continueRequest" : "Fetch.failRequest",
                 wmb_object("requestId", wmb_string(request_id), "errorReason",
                            wmb_string(allowed ? NULL : "Aborted")));
}

static void close_if_empty_popup(struct page *page)
{
    if (!page || !page->opener_id || !text_equal(page->main->url, ABOUT_BLANK))
        return;
    page->closing = true;
    page->notices.opened = false;
    browser_post(NULL, "Target.closeTarget", wmb_object("targetId", wmb_string(page->target_id)));
}

void holds_guard(struct page *page, const char *origin)
{
    replace_string(&page->guarded_origin, origin);
    page->guarded_until_ms = origin ? now_ms() + GUARD_MS : 0;
}

void hold_release(struct page *page, bool allowed)
{
    struct hold *held = &page->hold;
    if (!held->number)
        return;
    answer(held->request_id, allowed);
    if (allowed)
        holds_guard(page, NULL);
    else if (held->popup_id)
        close_if_empty_popup(page_by_id(held->popup_id));
    else
        page->navigation = NAVIGATION_NONE;
    free(held->request_id);
    free(held->url);
    free(held->origin);
    *held = (struct hold){0};
    fibers_wake();
}

static void drop_expired(evutil_socket_t fd, short what, void *unused)
{
    EACH_PAGE (page) {
        if (page->hold.number && now_ms() >= page->hold.expires_ms) {
            replace_string(&page->notices.dropped_origin, page->hold.origin);
            hold_release(page, false);
        } else if (page->hold.number) {
            timer_start(expiry, HOLD_MS / 10);
        }
    }
}

static void hold(struct page *guard, const struct page *leaving, json_object *paused,
                 const char *origin)
{
    static int last_number;
    hold_release(guard, false);
    guard->hold = (struct hold){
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

void holds_judge_request(json_object *paused)
{
    AUTO_FREE char *origin = origin_of_url(wmb_get_string(paused, "request.url"));
    struct page *page = page_by_target(wmb_get_string(paused, "frameId"));
    struct page *opener = page ? page_by_id(page->opener_id) : NULL;
    const struct settings *settings = settings_now();
    bool allowed = !settings->fenced || (origin && settings_allow_origin(settings, origin));
    const char *shown = origin ? origin : "an origin with an unusual name";

    if (!allowed && page) {
        bool is_new = opener && text_equal(page->main->url, ABOUT_BLANK);
        struct notices *notices = &(is_new ? opener : page)->notices;
        replace_string(&notices->blocked_origin, shown);
        notices->blocked_count++;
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

static void on_page_closed(struct page *page)
{
    hold_release(page, false);
}

void holds_start(void)
{
    static struct page_observer observer = {.on_page_closed = on_page_closed};
    pages_observe(&observer);
}
