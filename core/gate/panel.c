#include "gate/panel.h"

#include "base/parse.h"
#include "base/percent.h"
#include "base/text.h"
#include "browser/chrome.h"
#include "gate/audit.h"
#include "gate/grants.h"
#include "settings/current.h"

#define BINDING "tellBridge"
#define REDRAW_DELAY_MS 10

static const unsigned char html[] = {
#include "gate/panel/panel.html.inc"
    0};
static const unsigned char css[] = {
#include "gate/panel/panel.css.inc"
    0};
static const unsigned char script[] = {
#include "gate/panel/panel.js.inc"
    0};

static struct chrome chrome;
static char *session, *client;
static struct event *redraw;
static void (*disconnect_callback)(void);
static struct buf trouble;

static void withdraw(const struct prompt *prompt)
{
    panel_refresh();
}

const struct approver panel_approver = {"panel", withdraw};

void panel_on_disconnect(void (*callback)(void))
{
    disconnect_callback = callback;
}

static bool is_open_here(const struct prompt *prompt)
{
    return prompt && prompt->approver == &panel_approver && !prompt->decision;
}

static void refuse_open_prompts(const char *cause)
{
    for (struct prompt *prompt = prompts_first(); prompt; prompt = prompt->next) {
        if (is_open_here(prompt)) {
            prompt->trouble = cause;
            prompt_refuse(prompt, DECISION_DENY);
        }
    }
}

void panel_close(void)
{
    refuse_open_prompts(NULL);
    chrome_stop(&chrome);
    replace_string(&session, NULL);
}

static void draw(evutil_socket_t fd, short what, void *unused)
{
    json_object *prompts = json_object_new_array();
    for (const struct prompt *prompt = prompts_first(); prompt; prompt = prompt->next) {
        if (!is_open_here(prompt))
            continue;
        wmb_set(prompt->shown, "id", wmb_int(prompt->id));
        json_object_array_add(prompts, json_object_get(prompt->shown));
    }
    AUTO_JSON json_object *state =
        wmb_object("client", wmb_string(client), "prompts", prompts, "grants", grants_list(),
                   "activity", json_object_get(audit_recent()));
    /* JSON is a JavaScript literal, and no key in it comes from outside. */
    AUTO_FREE char *expression = xformat("show(%s)", wmb_json_text(state));
    if (session)
        cdp_post(chrome.cdp, session, "Runtime.evaluate",
                 wmb_object("expression", wmb_string(expression)));
}

void panel_refresh(void)
{
    if (!session)
        return;
    if (!redraw)
        redraw = evtimer_new(loop_base(), draw, NULL);
    if (!evtimer_pending(redraw, NULL))
        timer_start(redraw, REDRAW_DELAY_MS);
}

static void revoke_grant(json_object *message)
{
    const char *origin = wmb_get_text(message, "origin");
    struct grant grant = grant_of(origin);
    if (wmb_is(message, "grant", "read"))
        grant.read = false;
    else
        grant.actions_left = 0;
    grant_set(origin, grant);
}

static void on_person(const char *payload)
{
    const char *problem;
    AUTO_JSON json_object *message = parse_json(payload, strlen(payload), &problem);
    struct prompt *prompt = prompt_by_id(wmb_get_int(message, "id", 0));
    if (wmb_is(message, "type", "answer") && is_open_here(prompt))
        prompt_answer(prompt, wmb_get_text(message, "decision"));
    else if (wmb_is(message, "type", "revoke"))
        revoke_grant(message);
    else if (wmb_is(message, "type", "disconnect"))
        disconnect_callback();
    panel_refresh();
}

static void on_attached(json_object *params)
{
    /* A window that the person opens from ours gets no binding. */
    if (session)
        return;
    session = xstrdup(wmb_get_text(params, "sessionId"));
    cdp_post(chrome.cdp, session, "Page.enable", NULL);
    cdp_post(chrome.cdp, session, "Runtime.enable", NULL);
    cdp_post(chrome.cdp, session, "Runtime.addBinding", wmb_object("name", wmb_string(BINDING)));
    panel_refresh();
}

static void on_event(const char *from, const char *method, json_object *params)
{
    bool ours = text_equal(from, session);
    bool detached =
        text_equal(method, "Target.detachedFromTarget") && wmb_is(params, "sessionId", session);
    if (text_equal(method, "Target.attachedToTarget"))
        on_attached(params);
    else if (ours && text_equal(method, "Runtime.bindingCalled"))
        on_person(wmb_get_text(params, "payload"));
    else if (ours && text_equal(method, "Page.loadEventFired"))
        panel_refresh();
    else if (detached || (ours && text_equal(method, "Inspector.targetCrashed")))
        panel_close();
}

static void on_end(void)
{
    if (!session) {
        chrome_stop(&chrome);
        buf_truncate(&trouble, 0);
        buf_add(&trouble, "the panel's browser ended as it started.");
        chrome_explain(&chrome, &trouble);
        refuse_open_prompts(trouble.data);
    }
    panel_close();
}

static void launch(void)
{
    static const struct cdp_handlers handlers = {on_event, on_end};
    /* The page is its own URL, so a reload brings it back. */
    AUTO_FREE char *page = xformat("%s<style>%s</style><script>%s</script>", html, css, script);
    AUTO_BUF struct buf app = {0};
    buf_add(&app, "--app=data:text/html;charset=utf-8,");
    percent_encode(&app, page, "");

    struct string_list flags = {0};
    string_list_add(&flags, app.data);
    string_list_add(&flags, "--window-size=460,640");
    string_list_add(&flags, "--class=" PACKAGE_NAME "-panel");
    string_list_add(&flags, "--host-resolver-rules=MAP * ~NOTFOUND");
    /* No warning bar may cover a prompt. */
    string_list_add(&flags, "--test-type");
    buf_truncate(&trouble, 0);
    if (chrome_start(&chrome, settings_now(), NULL, &flags, &handlers, &trouble))
        cdp_post(chrome.cdp, NULL, "Target.setAutoAttach",
                 json_tokener_parse("{'autoAttach':true,'waitForDebuggerOnStart':false,"
                                    "'flatten':true,'filter':[{'type':'page'}]}"));
    else
        refuse_open_prompts(trouble.data);
    string_list_clear(&flags);
}

void panel_present(const char *client_name)
{
    AUTO_BUF struct buf name = {0};
    text_add_visible(&name, client_name);
    replace_string(&client, buf_text(&name));
    if (!chrome.pid)
        launch();
    else if (session)
        cdp_post(chrome.cdp, session, "Page.bringToFront", NULL);
    panel_refresh();
}
