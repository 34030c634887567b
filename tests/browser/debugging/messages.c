/* Whole console messages, what is new, and what came before a navigation. */
#include "support/page.h"

static const char *whole_message(const char *script)
{
    visit_html(wmbt_format("<script>%s</script>", script));
    const char *listed = call_until("list_console_messages", "msgid=");
    return CALL("get_console_message", "'msgid': %s", text_after(listed, "msgid=", " "))->text;
}

TEST(a_message_gives_nested_objects_maps_and_causes)
{
    CHECK_HAS(whole_message("console.log({a: [{b: new Map([['k', new Set([1])]])}], c: null})"),
              "{a: [{b: Map(1) {\"k\" => Set(1) {1}}}], c: null}");
    CHECK_HAS(whole_message("throw new Error('outer', {cause: new TypeError('inner')})"),
              "Error: outer {cause: TypeError: inner}");
}

TEST(a_line_that_only_starts_like_a_frame_stays_in_the_text)
{
    CHECK_HAS(whole_message("console.log('Meet\\n    at the station')"),
              "Meet\n    at the station");
}

TEST(opening_an_object_runs_none_of_its_code_and_stays_within_bounds)
{
    const char *text = whole_message(
        "const loop = {get total() { report('ran') }, spy: new Proxy({}, {ownKeys: () =>"
        " report('ran')}), rows: Array(5000).fill('row')}; loop.self = loop; console.log(loop)");
    CHECK_HAS(text, "total: (getter)", "\"row\", …]");
    CU_ASSERT(strlen(text) < 9000);
    CHECK_UNSEEN(home, "ran");
}

TEST(opening_an_object_gives_no_cookie_storage_body_or_token)
{
    CHECK_LACKS(whole_message("document.cookie = localStorage.k = 'crumb';"
                              "const request = new XMLHttpRequest; request.open('GET', '/', false);"
                              "request.send(); console.log({in: {document, window, localStorage,"
                              " request, headers: {Authorization: 'Bearer crumb'}}})"),
                "crumb");
}

TEST(since_gives_only_what_is_new_and_a_repeat_is_new)
{
    visit_html("<script>console.error('first'); fetch('/one'); onSignal('again', () =>"
               " fetch('/two'))</script><button onclick='console.warn(`same`)'>Go</button>");
    CHECK_OK(click("button", "Go"));
    const char *id = text_after(line_with(call("list_console_messages")->text, "same"), "=", " ");
    CHECK_HAS(CALL("list_console_messages", "'since': %s, 'types': ['warn']", id)->text, "0 found");
    CHECK_OK(click("button", "Go"));
    const char *news = CALL("list_console_messages", "'since': %s", id)->text;
    CHECK_HAS(news, "same");
    CHECK_LACKS(news, "first");

    id = text_after(line_with(call("list_network_requests")->text, "/one"), "=", " ");
    tell_page("again");
    call_until("list_network_requests", "/two");
    news = CALL("list_network_requests", "'since': %s", id)->text;
    CHECK_HAS(news, "/two");
    CHECK_LACKS(news, "/one");
}

TEST(entries_from_before_a_navigation_are_given_on_request)
{
    visit_html("<script>console.table(['before']); fetch('/before')</script>");
    call_until("list_network_requests", "/before");
    CHECK_OK(navigate("{{home}}/shared/plain.html"));
    CHECK_LACKS(call("list_console_messages")->text, "before");
    CHECK_LACKS(call("list_network_requests")->text, "/before");
    CHECK_HAS(
        CALL("list_console_messages", "'includePreservedMessages': true, 'types': ['table']")->text,
        "(earlier page) log [\"before\"]");
    CHECK_HAS(CALL("list_network_requests", "'includePreservedRequests': true")->text,
              "(earlier page) GET {{home}}/before");
    CHECK_ERROR(CALL("list_console_messages", "'types': ['eror']"), "invalid");
}

TEST(an_issue_is_a_sentence)
{
    visit_html("<script>fetch('{{cross}}/shared/plain.html').catch(() => {})</script>");
    CHECK_HAS(
        call_until("list_console_messages", " issue "),
        "CORS blocked the request to {{cross}}/shared/plain.html: missing allow origin header.");
}

TEST(a_request_that_the_fence_stopped_says_so)
{
    USE_BRIDGE(.config = "{'allowedOrigins': ['{{home}}']}");
    visit_html("<script>fetch('{{cross}}/').catch(() => {})</script>");
    CHECK_HAS(call_until("list_network_requests", "failed"), "not in allowedOrigins");
    CHECK_LACKS(call_until("list_console_messages", "allowedOrigins"), "PROXY");
}

TEST(a_page_that_wants_a_password_sends_the_agent_to_the_person)
{
    wmbt_serve(home, "/basic",
               &(struct wmbt_route){.status = 401,
                                    .body = "No",
                                    .headers = WMBT_LIST("WWW-Authenticate", "Basic realm=x")});
    wmbt_serve_page(home, "/form", "<input><input type=password>");
    wmbt_serve_page(home, "/account",
                    "<form><input><input><input><input><input><input type=password></form>");
    visit_html("<p>Start");
    CHECK_HAS(navigate("{{home}}/form")->text, "Ask the person to sign in");
    CHECK_LACKS(navigate("{{home}}/account")->text, "sign in");
    CHECK_HAS(navigate("{{home}}/basic")->text, "Ask the person to sign in");
}

TEST(a_reload_can_go_past_the_cache)
{
    wmbt_serve(
        home, "/kept.js",
        &(struct wmbt_route){.body = "", .headers = WMBT_LIST("Cache-Control", "max-age=600")});
    visit_html("<script src=/kept.js></script>");
    CHECK_OK(CALL("navigate_page", "'type': 'reload'"));
    CHECK_SAW_TIMES(home, "GET /kept.js", 1);
    CHECK_OK(CALL("navigate_page", "'type': 'reload', 'ignoreCache': true"));
    CHECK_SAW_TIMES(home, "GET /kept.js", 2);
}
