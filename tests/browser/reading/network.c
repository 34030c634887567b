/* The network plugin tells what was asked for and how it went. */
#include "support/page.h"

#define LIST "list_network_requests"

static void visit_and_let_requests_end(void)
{
    wmbt_serve(home, "/data.json", &(struct wmbt_route){.body = "[1]", .status = 201});
    wmbt_serve(home, "/moved", &(struct wmbt_route){.redirect = "/shared/plain.html?arrived"});
    visit("/watching/network.html");
    call_until("list_console_messages", "all settled");
}

TEST(requests_show_method_status_type_and_redirects)
{
    visit_and_let_requests_end();
    const char *list = call(LIST)->text;
    CHECK_HAS(line_with(list, "/watching/network.html "), "GET", " 200", "document");
    CHECK_HAS(line_with(list, "/data.json?colour=teal"), "POST", " 201", "fetch", "B", "ms");
    CHECK_HAS(line_with(list, "/missing.png"), " 404", "image");
    CHECK_HAS(line_with(list, "/moved"), "302");
    CHECK_HAS(list, "?arrived");
    CHECK_MATCHES(line_with(list, "?no-cors-header"), "*[Ff]ailed*");
}

TEST(requests_are_filtered_and_paged)
{
    visit_and_let_requests_end();
    const char *failed = CALL(LIST, "'failedOnly': true")->text;
    CHECK_HAS(failed, "/missing.png", "?no-cors-header");
    CHECK_LACKS(failed, "/data.json");

    const char *images = CALL(LIST, "'resourceTypes': ['image']")->text;
    CHECK_HAS(images, "/missing.png");
    CHECK_LACKS(images, "/data.json");

    const char *second = CALL(LIST, "'pageSize': 1, 'pageIdx': 1")->text;
    CHECK_NUMBER(occurrences(second, "GET ") + occurrences(second, "POST "), 1);
}

TEST(request_ring_is_bounded_and_says_what_it_dropped)
{
    visit_and_let_requests_end();
    tell_page("flood");
    CHECK_HAS(call(LIST)->text, "dropped");
}
