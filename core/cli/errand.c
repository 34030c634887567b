#include "cli/errand.h"

#include "browser/browser.h"
#include "host/host.h"
#include "output/redact.h"
#include "settings/current.h"

struct errand {
    struct asker asker;
    const char *url;
    int page_id;
    json_object *report;
    struct buf *problem;
};

static void stop(evutil_socket_t fd, short what, void *unused)
{
    shut_down();
}

/* A call's callback runs on its fiber, where no other call can start. */
static void later(event_callback_fn step, struct errand *errand)
{
    event_base_once(loop_base(), -1, EV_TIMEOUT, step, errand, NULL);
}

static bool check_result(struct errand *errand, const struct result *result)
{
    if (!result->is_error)
        return true;
    const char *text = buf_text(&result->text);
    const char *page = strstr(text, "\npageId=");
    buf_append(errand->problem, text, page ? (size_t)(page - text) : strlen(text));
    return false;
}

static void on_inspected(void *owner, const struct result *result)
{
    struct errand *errand = owner;
    if (check_result(errand, result)) {
        errand->report = redact_json(result->report);
        wmb_set(errand->report, "browser", wmb_string(browser_product()));
    }
    later(stop, errand);
}

static void inspect(evutil_socket_t fd, short what, void *owner)
{
    struct errand *errand = owner;
    call_start_inspection(errand->page_id, &errand->asker, on_inspected, errand);
}

static void on_opened(void *owner, const struct result *result)
{
    struct errand *errand = owner;
    errand->page_id = result->page_id;
    later(check_result(errand, result) ? inspect : stop, errand);
}

static void open_page(evutil_socket_t fd, short what, void *owner)
{
    struct errand *errand = owner;
    struct wmb_call *call;
    AUTO_JSON json_object *arguments = wmb_object("url", wmb_string(errand->url));
    call_start("new_page", arguments, &errand->asker, on_opened, errand, &call);
}

json_object *errand_inspect(struct options *options, const char *url, struct buf *problem)
{
    options->headless = true;
    options->fresh_profile = true;
    if (!host_start(options, problem))
        return NULL;
    const struct settings *settings = settings_now();
    const char *off = settings->disabled_by;
    for (int tier = WMB_TIER_NAVIGATE; !off && tier <= WMB_TIER_READ; tier++)
        off = settings->tier_disabled_by[tier];
    if (off) {
        buf_printf(problem, "opening and reading pages is turned off by %s", off);
        return NULL;
    }
    struct errand errand = {.asker = {.name = "command line", .is_person = true}, .url = url};
    errand.problem = problem;
    later(open_page, &errand);
    run_until_shut_down();
    if (!errand.report && !problem->length)
        buf_add(problem, "interrupted");
    return errand.report;
}
