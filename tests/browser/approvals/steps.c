/* run_steps: one prompt for a job, and a yes that reaches no further than what it showed. */
#include "support/page.h"

#define RUN(...) CALL("run_steps", "'steps': [%s]", wmbt_format(__VA_ARGS__))
#define CLICK(name) "{'tool': 'click', 'name': '" name "'}"
#define FILL(name, value) "{'tool': 'fill', 'name': '" name "', 'value': '" value "'}"

/* "Open" draws whatever follows it in the page. */
#define OPENER                                                                                     \
    "<input aria-label=Note><button onclick='later.hidden = false'>Open</button>"                  \
    "<div id=later hidden>"
#define OPENING FILL("Note", "x") "," CLICK("Open") ","

static enum wmbt_answer allow_only_first(const struct wmbt_prompt *prompt, void *count)
{
    return (*(int *)count)++ ? WMBT_DENY : WMBT_ALLOW;
}

/* Runs the steps, of which the last must ask for itself and is then refused. */
static void check_asks_again(const char *html, const char *steps, const char *shown)
{
    static int count;
    count = 0;
    visit_granted(html);
    wmbt_answer_by(bridge, allow_only_first, &count);
    CHECK_ERROR(RUN("%s", steps), "denied");
    CHECK_PROMPTS(2);
    CHECK_HAS(last_prompt(), shown);
    CHECK_UNSEEN(home, "hit*");
}

TEST(opening_reading_and_checking_a_site_is_one_call_and_one_prompt)
{
    const struct wmbt_result *result = wmbt_call(
        bridge, "run_steps",
        "{'steps': [{'tool': 'new_page', 'url': '{{home}}/sample/'}, {'tool': 'take_snapshot'},"
        " {'tool': 'list_console_messages'}, {'tool': 'list_webmcp_tools'}]}");
    CHECK_OK(result);
    CHECK_PROMPTS(1);
    CHECK_MATCHES(last_prompt(), "Open \"{{home}}/sample/\"; also allow reading");
    CHECK_MATCHES(result->text, "1. pageId=*2. *# *3. *4. *");
    page = wmbt_page_id(result->text);
}

TEST(signing_in_and_changing_a_record_over_three_pages_is_one_prompt)
{
    wmbt_serve_page(home, "/list", "<ul><li>Ada <a href=ada>Edit</a><li>Bo <a href=bo>Edit</a>");
    wmbt_serve_page(home, "/bo",
                    "<form action=saved method=post onsubmit='report(`city ${city.value}`)'>"
                    "<label>City <input id=city></label><button>Save</button></form>");
    wmbt_serve_page(home, "/saved", "<h1>Saved</h1>");
    wmbt_serve_page(home, "/",
                    "<form action=list method=post><label>User <input></label>"
                    "<label>Password <input type=password></label></form>"
                    "<script>onkeydown = (e) => e.key == 'Enter' && document.forms[0].submit()"
                    "</script>");
    const struct wmbt_result *result = wmbt_call(
        bridge, "run_steps", "{'steps': [%s, %s, %s, %s, %s, %s]}",
        "{'tool': 'new_page', 'url': '{{home}}/'}", FILL("User", "ada"),
        "{'tool': 'fill', 'name': 'Password', 'value': 'Elm-4471', 'submitKey': 'Enter'}",
        "{'tool': 'click', 'name': 'Edit', 'within': 'Bo'}", FILL("City", "Oslo"), CLICK("Save"));
    CHECK_OK(result);
    CHECK_PROMPTS(1);
    CHECK_MATCHES(last_prompt(), "*\"ada\"*hidden*\"Edit\" in \"Bo\"*\"Oslo\"*\"Save\"*");
    CHECK_LACKS(last_prompt(), "Elm-4471");
    CHECK_SAW_TIMES(home, "city Oslo", 1);
    CHECK_HAS(result->text, "# Saved");
    CHECK_LACKS(result->text, "sign in");
    page = wmbt_page_id(result->text);
}

TEST(a_field_of_a_reply_asks_again_when_the_step_named_its_parent)
{
    check_asks_again(OPENER "<ul><li><p>Question</p><ul><li><p>Answer</p>"
                            "<input aria-label=Note oninput='report(`hit`)'></ul></ul>",
                     OPENING "{'tool': 'fill', 'name': 'Note', 'within': 'Question', 'value': 'a'}",
                     "Answer");
}

TEST(steps_that_grants_cover_ask_nothing)
{
    visit_granted("<button onclick='report(`hit`)'>More</button>");
    CHECK_OK(RUN(CLICK("More") "," CLICK("More") ", {'tool': 'take_snapshot'}"));
    CHECK_PROMPTS(0);
    CHECK_SAW_TIMES(home, "hit", 2);
}

TEST(a_no_or_a_bad_step_runs_nothing)
{
    visit_granted("<button onclick='report(`hit`)'>More</button><input aria-label=Note>");
    CHECK_HAS(RUN(CLICK("More") ", {'tool': 'clik'}")->text, "step 2", "No step ran.");
    CHECK_ERROR(RUN(CLICK("More") ", {'tool': 'fill', 'name': 'Note'}"), "invalid");
    CHECK_ERROR(RUN(CLICK("More") ", {'tool': 'run_steps', 'steps': []}"), "invalid");
    CHECK_PROMPTS(0);
    wmbt_answer_with(bridge, WMBT_DENY);
    CHECK_ERROR(RUN(CLICK("More") "," FILL("Note", "x")), "denied");
    CHECK_UNSEEN(home, "hit");
}

TEST(a_failure_stops_the_run_and_says_which_steps_ran)
{
    visit_granted(OPENER "<button disabled>Next</button></div>"
                         "<button onclick='report(`hit`)'>Last</button>");
    const struct wmbt_result *result = RUN(OPENING CLICK("Next") "," CLICK("Last"));
    CHECK_FAILS(result);
    CHECK_HAS(result->text, "step 3 (click)", "Steps 1 to 2 of 4 ran.", "\"Next\" disabled");
    CHECK_UNSEEN(home, "hit");
}

TEST(a_later_element_that_is_more_than_was_shown_asks_for_itself)
{
    check_asks_again(OPENER "<button aria-label=Next onclick='report(`hit`)'>Pay now</button>",
                     OPENING CLICK("Next"), "Pay now");
    check_asks_again(OPENER "<a href='{{cross}}/' onclick='report(`hit`)'>Next</a>",
                     OPENING CLICK("Next"), "{{cross}}");
    check_asks_again(OPENER "<form action='{{cross}}/' onsubmit='report(`hit`)'><button>Next",
                     OPENING CLICK("Next"), "{{cross}}");
    check_asks_again(OPENER "<div role=dialog>Delete it all? <button onclick='report(`hit`)'>OK",
                     OPENING CLICK("OK"), "Delete it all");
    check_asks_again(OPENER "<input aria-label='City of birth' oninput='report(`hit`)'>",
                     OPENING FILL("City", "Oslo"), "City of birth");
}

TEST(a_masked_value_goes_only_into_a_secret_field)
{
    check_asks_again(OPENER
                     "<input aria-label=Search placeholder=Password oninput='report(`hit`)'>",
                     OPENING FILL("Password", "Elm-4471"), "Search");
}

TEST(a_dialog_is_answered_under_the_yes_only_if_it_asks_what_was_listed)
{
    const char *steps = CLICK("Delete") ", {'tool': 'handle_dialog', 'action': 'accept'}";
    visit_granted("<button onclick='report(`answer ${confirm(`Delete it?`)}`)'>Delete</button>");
    CHECK_OK(RUN("%s", steps));
    CHECK_PROMPTS(1);
    CHECK_SAW(home, "answer true");
    check_asks_again("<button onclick='confirm(`Pay $90?`) && report(`hit`)'>Delete</button>",
                     steps, "Pay $90?");
}

TEST(a_yes_ends_at_another_origin)
{
    wmbt_serve(home, "/away", &(struct wmbt_route){.redirect = "{{cross}}/form"});
    wmbt_serve_page(cross, "/form", "<input aria-label=Note oninput='report(`hit`)'>");
    check_asks_again("<p>Start",
                     "{'tool': 'navigate_page', 'url': '{{home}}/away'}," FILL("Note", "x"),
                     "{{cross}}");
    CHECK_UNSEEN(cross, "hit");
}

TEST(a_run_that_met_pending_goes_on_and_repeats_nothing)
{
    USE_BRIDGE(.config = "{'approvals': {'timeoutSeconds': 1}}");
    const char *steps = CLICK("Open") "," CLICK("Next");
    visit_granted("<button onclick='report(`opened`); later.hidden = false'>Open</button>"
                  "<button id=later hidden aria-label=Next onclick='report(`paid`)'>Pay</button>");
    size_t next = wmbt_prompt_count(bridge);
    wmbt_answer_with(bridge, WMBT_HOLD);
    CHECK_HAS(RUN("%s", steps)->text, "error: pending", "Step 1 ran.");
    wmbt_reply(bridge, wmbt_prompt(bridge, next), WMBT_ALLOW);
    CHECK_OK(RUN("%s", steps));
    CHECK_PROMPTS(1);
    CHECK_SAW_TIMES(home, "opened", 1);
    CHECK_SAW_TIMES(home, "paid", 1);
}

static enum wmbt_answer refuse_last_part(const struct wmbt_prompt *prompt, void *data)
{
    CU_ASSERT(strlen(prompt->text) <= 280);
    return strstr(prompt->text, "value 11") ? WMBT_DENY : WMBT_ALLOW;
}

TEST(steps_that_do_not_fit_are_asked_in_parts_and_run_only_after_all)
{
    const char *steps = FILL("Note", "first");
    for (int i = 0; i < 12; i++)
        steps = wmbt_format("%s, " FILL("Note", "value %d"), steps, i);
    visit_granted("<input aria-label=Note oninput='report(`hit`)'>");
    wmbt_answer_by(bridge, refuse_last_part, nullptr);
    CHECK_ERROR(RUN("%s", steps), "denied");
    CHECK_MATCHES(last_prompt(), "(2/2) On {{home}}: *");
    CHECK_UNSEEN(home, "hit");
}
