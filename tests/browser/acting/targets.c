/* Targets that are given by a name or by a point. */
#include "support/page.h"

#define TELLS "<body onclick='report(`hit ${event.target.id}`)'>"

TEST(a_whole_match_beats_a_partial_one_and_a_control_beats_text)
{
    static const char *const rows[][2] = {
        {"'name': 'Save'", "hit save"},
        {"'name': ' SAVE  all '", "hit all"},
        {"'name': 'Save', 'role': 'heading'", "hit heading"},
        {"'name': 'Drafts'", "hit text"},
        {"'name': 'very old'", "hit runs"},
        {"'name': 'Find a note'", "hit field"},
        {"'name': 'Settings'", "hit icon"},
        {"'name': 'Reply'", "hit reply"},
    };
    visit_html(TELLS
               "<h2 id=heading>Save</h2><button id=all>Save all</button>"
               "<button id=save>Save</button><button>Open drafts</button><p id=text>Drafts</p>"
               "<p id=runs><b>very</b> <i>old</i></p><button hidden>Save</button>"
               "<input id=field aria-label=Query placeholder='Find a note' value=x><i id=icon "
               "title=Settings style='padding: 9px'></i><button>Reply to all</button>"
               "<button id=reply aria-label='Reply to this note'>Reply</button>");
    EACH (row, rows) {
        CHECK_OK(CALL("click", "%s", (*row)[0]));
        CHECK_MATCHES(wmbt_last_seen(home, "hit *"), (*row)[1]);
    }
    CHECK_HAS(CALL("click", "'name': 'all'")->text, "2 elements have that as a part of their name");
}

TEST(what_a_style_rule_moves_onto_the_screen_is_found_after_a_hover)
{
    visit_html(TELLS "<style>li p { position: relative; left: -9999em }"
                     "li:hover p { position: static }</style><h1>Fruit</h1>"
                     "<ul><li><b>Pears</b><p><button>Edit</button>"
                     "<li><b>Plums</b><p><button id=plums>Edit</button></ul>");
    const struct wmbt_result *early = CALL("click", "'name': 'Edit', 'within': 'Plums'");
    CHECK_ERROR(early, "invalid");
    CHECK_HAS(early->text, "hover first");
    CHECK_HAS(CALL("hover", "'name': 'Plums'")->text, "button \"Edit\"");
    CHECK_OK(CALL("click", "'name': 'Edit', 'within': 'Plums'"));
    CHECK_MATCHES(wmbt_last_seen(home, "hit *"), "hit plums");
    CHECK_OK(CALL("hover", "'name': 'Fruit'"));
    CHECK_LACKS(snapshot(), "Edit");
}

TEST(a_control_that_lies_out_of_reach_is_clicked_on_its_pinned_sign)
{
    CHECK_HAS(visit_html("<nav style='position: sticky; top: 0; height: 100vh'>"
                         "<p style='height: 100vh'>Contents</p>"
                         "<div title='Collapse sidebar' onclick='report(`collapsed`)' "
                         "style='height: 40px; position: relative; top: 100vh; width: 20px'>"
                         "<span style='position: fixed; top: 50%'>«</span></div></nav>"
                         "<div style='height: 9000px'></div>"),
              "clickable \"«\" hint=\"Collapse sidebar\"");
    CHECK_OK(CALL("click", "'name': '«'"));
    CHECK_HAS(last_prompt(), "It has no name in words.");
    CHECK_SAW(home, "collapsed");
}

TEST(a_signs_tooltip_is_given_once)
{
    const char *read = visit_html("<button title=Fold>«</button><button title=Fold>«</button>"
                                  "<button title=First>«</button>");
    CHECK_MATCHES(read, "*«\" hint=\"Fold\"]*button \"«\"]*«\" hint=\"First\"]*");
}

TEST(several_matches_are_told_to_add_only_what_was_not_given)
{
    visit_html("<p>Size <a href=?1>50</a> <a href=?2>50</a>");
    CHECK_HAS(CALL("click", "'name': '50'")->text, "or add role or within.");
    CHECK_HAS(CALL("click", "'name': '50', 'role': 'link'")->text, "or add within.");
    CHECK_HAS(CALL("click", "'name': '50', 'within': 'Size'")->text, "or a closer within.");
}

TEST(an_editable_block_is_a_field_whatever_its_role_and_its_words_can_be_aimed_at)
{
    CHECK_HAS(visit_html("<p contenteditable role=document aria-label='Paragraph block' "
                         "oninput='report(`holds ${textContent}`)'>Our hours change</p>"),
              "textbox \"Paragraph block\" value=\"Our hours change\"");
    CHECK_OK(CALL("click", "'name': 'hours', 'dblClick': true"));
    CHECK_OK(CALL("type_text", "'text': 'prices'"));
    CHECK_HAS(last_prompt(), "Type text on ");
    CHECK_MATCHES(wmbt_last_seen(home, "holds *"), "holds Our?prices?change");
}

TEST(within_means_the_same_row_card_or_section_and_never_a_neighbour)
{
    visit_html(
        TELLS "<table><tr><td>Pears<td><button id=pears>Edit</button>"
              "<tr><td>Plums<td><button id=plums>Edit</button><tr><td>Figs<td>Sold</table>"
              "<main><div class=card><b>Basic</b><p><button id=basic>Edit</button></div>"
              "<div class=card><b>Trial</b><p>Over</div></main>"
              "<h2>Billing</h2><button id=billing>Edit</button><h2>Post</h2><button>Edit</button>");
    static const char *const found[][2] = {
        {"Plums", "hit plums"}, {"Basic", "hit basic"}, {"Billing", "hit billing"}};
    EACH (row, found) {
        CHECK_OK(CALL("click", "'name': 'Edit', 'within': '%s'", (*row)[0]));
        CHECK_MATCHES(wmbt_last_seen(home, "hit *"), (*row)[1]);
    }
    const struct wmbt_result *in_row = BEGIN("click", "'name': 'Edit', 'within': 'Figs'");
    CHECK_ERROR(CALL("click", "'name': 'Edit', 'within': 'Trial'"), "invalid");
    CHECK_ERROR(wmbt_finish(bridge, in_row), "invalid");
    CHECK_SAW_TIMES(home, "hit *", COUNT(found));
}

TEST(within_prefers_an_items_own_button_to_that_of_an_item_below_it)
{
    visit_html(TELLS "<ul><li><p>Question</p><button id=own>Edit</button>"
                     "<ul><li><p>Answer</p><button>Edit</button></ul></ul>");
    CHECK_OK(CALL("click", "'name': 'Edit', 'within': 'Question'"));
    CHECK_MATCHES(wmbt_last_seen(home, "hit *"), "hit own");
}

TEST(within_reaches_an_item_below_it_but_not_that_items_buttons)
{
    visit_html(TELLS "<ul><li><a href=#>Shop</a><ul><li><button aria-label=Expand>+</button>"
                     "<a href=# id=orders>All orders</a></ul>"
                     "<ul><li>| <button id=drop>Rename</button></ul></ul>");
    const struct wmbt_result *refused = CALL("click", "'name': 'Expand', 'within': 'Shop'");
    CHECK_ERROR(refused, "invalid");
    CHECK_MATCHES(refused->text, "*button \"Expand\"* in: *All orders*");
    CHECK_OK(CALL("click", "'name': 'orders', 'within': 'Shop'"));
    CHECK_MATCHES(wmbt_last_seen(home, "hit *"), "hit orders");
    CHECK_OK(CALL("click", "'name': 'Rename', 'within': 'Shop'"));
    CHECK_MATCHES(wmbt_last_seen(home, "hit *"), "hit drop");
    CHECK_SAW_TIMES(home, "hit *", 2);
}

TEST(within_prefers_the_closest_text_and_never_reaches_out_of_its_row)
{
    visit_html(TELLS "<div><a href=#>Rent</a><button>Erase</button><ul>"
                     "<li>Rent due <button id=rent>Pay</button><li>Gas <button id=gas>Pay</button>"
                     "<li>Gas meter <button>Pay</button></ul></div>");
    CHECK_OK(CALL("click", "'name': 'Pay', 'within': 'Rent'"));
    CHECK_OK(CALL("click", "'name': 'Pay', 'within': 'Gas'"));
    CHECK_ERROR(CALL("click", "'name': 'Erase', 'within': 'Gas'"), "invalid");
    CHECK_HAS(wmbt_record(home), "hit rent", "hit gas");
    CHECK_SAW_TIMES(home, "hit *", 2);
}

TEST(several_or_no_matches_list_candidates_that_the_next_call_can_use)
{
    visit_html(TELLS
               "<ul><li>Pears <button>Delete</button><li>Plums <button id=plums>Delete</button>");
    const struct wmbt_result *several = CALL("click", "'name': 'Delete'");
    CHECK_ERROR(several, "invalid");
    const struct wmbt_result *none = CALL("click", "'name': 'Delte'");
    CHECK_ERROR(none, "invalid");
    CHECK_HAS(none->text, "Pears", "Plums");
    CHECK_PROMPTS(0);
    CHECK_UNSEEN(home, "hit *");
    CHECK_OK(CALL("click", "'uid': '%s'",
                  wmbt_uid(line_with(several->text, "Plums"), nullptr, nullptr)));
    CHECK_SAW(home, "hit plums");
}

TEST(a_name_is_waited_for)
{
    visit_html(TELLS "<button id=late hidden>Late</button>"
                     "<script>onSignal('show', () => late.hidden = false)</script>");
    const struct wmbt_result *waiting = BEGIN("click", "'name': 'Late'");
    tell_page("show");
    CHECK_OK(wmbt_finish(bridge, waiting));
    CHECK_SAW(home, "hit late");
    CHECK_ERROR(CALL("wait_for", "'textGone': ['Late'], 'timeout': 50"), "timeout");
    CHECK_OK(CALL("wait_for", "'textGone': ['Early']"));
}

TEST(finding_by_name_reads_no_more_than_a_snapshot)
{
    wmbt_serve_page(cross, "/", "<button>Inner</button>");
    wmbt_serve_page(
        home, "/",
        "<input type=password value=Rowan-77><p>Rowan-77</p><iframe src={{cross}}/></iframe>");
    visit("/");
    wmbt_answer_with(bridge, WMBT_DENY);
    CHECK_ERROR(CALL("hover", "'name': 'Rowan'"), "denied");
    CHECK_HAS(last_prompt(), "Read pages");
    wmbt_answer_with(bridge, WMBT_ALLOW);
    const struct wmbt_result *in_frame = BEGIN("hover", "'name': 'Inner'");
    CHECK_ERROR(CALL("hover", "'name': 'Rowan'"), "invalid");
    CHECK_ERROR(wmbt_finish(bridge, in_frame), "invalid");

    USE_BRIDGE(.policy = "{'tiers': {'read': false}}");
    visit("/");
    CHECK_ERROR(CALL("hover", "'name': 'Rowan'"), "policy");
}

TEST(a_point_is_exact_also_out_of_view)
{
    visit_granted("<div style='height: 2000px'></div><canvas aria-label=Map width=300 height=3000 "
                  "onclick='report(`at ${event.offsetX} ${event.offsetY}`)'></canvas>");
    CHECK_OK(CALL("click", "'name': 'Map', 'x': 17, 'y': 2900"));
    CHECK_SAW(home, "at 17 2900");
    CHECK_PROMPTS(0);
    CHECK_HAS(CALL("click", "'name': 'Map', 'x': 301, 'y': 5")->text, "invalid", "300x3000");
    CHECK_ERROR(CALL("click", "'x': 5"), "invalid");
    CHECK_HAS(CALL("take_screenshot", "'name': 'Map'")->text, "x = 1.875 * px+0", "in the target");
}

TEST(a_point_is_judged_by_the_element_and_the_frame_under_it)
{
    wmbt_serve_page(cross, "/",
                    "<body style='margin: 0' onload=report(`loaded`)><button style='width: 200px; "
                    "height: 90px' "
                    "onclick='report(`at ${event.clientX} ${event.clientY}`)'><b>Pay</b></button>");
    visit_granted("<iframe src={{cross}}/ style='position: absolute; left: 100px; top: 50px; "
                  "border: 0'></iframe>");
    CHECK_SAW(cross, "loaded");
    wmbt_answer_with(bridge, WMBT_DENY);
    CHECK_ERROR(CALL("click", "'x': 130, 'y': 70"), "denied");
    CHECK_HAS(last_prompt(), "{{cross}}", "button \"Pay\"");
    wmbt_answer_with(bridge, WMBT_ALLOW);
    CHECK_OK(CALL("click", "'x': 130, 'y': 70"));
    CHECK_SAW(cross, "at 30 20");
    CHECK_SAW_TIMES(cross, "at *", 1);
}

TEST(what_only_a_script_makes_clickable_gets_a_uid_and_its_own_click)
{
    static const char *const names[] = {"one.txt", "Later", "Account", "Card",
                                        "Third",   "Wire",  "B2"};
    visit_html(
        "<body onclick='report(event.target.closest(`[id]`).id)'>"
        "<ul onclick=0><li id=one.txt>one.txt<li>two.txt</ul>"
        "<p style='cursor: pointer'><b onclick=0>Sooner</b> <b id=Later onclick=0>Later</b></p>"
        "<div id=Account role=menu aria-label=Account tabindex=0 style='height: 20px'></div>"
        "<div role=grid onclick=0><div role=row><b id=B2 role=gridcell>B2</b></div></div>"
        "<div id=Card draggable=true>Card</div>"
        "<div id=Third role=tab><a href=#3 style='display: block'>Third</a></div>"
        "<svg width=200 height=200><path id=Wire role=button aria-label=Wire fill=none "
        "stroke=blue d='M5 5Q5 190 190 190'/></svg>");
    EACH (name, names) {
        CHECK_OK(click(nullptr, *name));
        CHECK_SAW(home, *name);
    }
}

TEST(a_wrapper_neither_takes_the_name_of_one_part_nor_swallows_it)
{
    visit_html(TELLS
               "<style>i { display: inline-block; width: 30px; height: 30px }</style>"
               "<div style='cursor: pointer; width: 90px' onclick=0><i id=first title=Join></i><i "
               "title=Split></i><i title=Delete></i></div>"
               "<div onclick=0><p aria-hidden=true>Monday</p><b onclick=0>Standup</b></div>");
    CHECK_OK(click("clickable", "Join"));
    CHECK_SAW(home, "hit first");
    CHECK_LACKS(last_prompt(), "Delete");
    CHECK_HAS(snapshot(), "clickable \"Standup\"");
}

TEST(a_label_under_its_shape_and_a_point_hidden_from_screen_readers_take_a_click)
{
    visit_html(TELLS
               "<p id=slot aria-hidden=true style='position: fixed; top: 300px; margin: 0'>Slot</p>"
               "<svg><g><g><text y=20>Review</text></g><rect id=shape width=99 height=40 opacity=0 "
               "/></g></svg>");
    CHECK_OK(CALL("click", "'name': 'Review'"));
    CHECK_SAW(home, "hit shape");
    CHECK_OK(CALL("click", "'x': 12, 'y': 305"));
    CHECK_SAW(home, "hit slot");
    new_prompts();
    CHECK_ERROR(CALL("type_text", "'name': 'Review', 'text': 'a'"), "invalid");
    CHECK_PROMPTS(0);
}

TEST(one_text_of_a_row_is_a_whole_match)
{
    visit_granted("<div onclick='report(`long`)'><span>a.txt.old</span> <span>now</span></div>"
                  "<div onclick='report(`short`)'><span>a.txt</span> <span>now</span></div>");
    CHECK_OK(CALL("click", "'name': 'a.txt'"));
    CHECK_SAW(home, "short");
}

TEST(a_field_is_found_by_the_label_that_only_stands_near_it)
{
    visit_html("<p><label>Kind</label> <a href=/help>Help</a><input oninput='report(`kind`)'>"
               "<fieldset><legend>Author:</legend><div><div><div><div>"
               "<input oninput='report(`author`)'></div></div></div></div></fieldset>"
               "<table><thead><tr><th>Title<th>Price<tbody><tr><td>Elm<td><input value=3></table>");
    CHECK_HAS(snapshot(), "beside=\"Kind\"", "beside=\"Price\"");
    CHECK_OK(CALL("fill", "'name': 'Kind', 'value': 'x'"));
    CHECK_OK(CALL("fill", "'name': 'Author', 'value': 'x'"));
    CHECK_SAW(home, "kind");
    CHECK_SAW(home, "author");
}

TEST(a_name_may_be_a_tooltip_or_have_typographic_marks)
{
    visit_granted("<meta charset=utf-8><button onclick='report(`sure`)'>I’m in – now</button>"
                  "<button data-original-title=Clone onclick='report(`clone`)'></button>");
    CHECK_OK(CALL("click", "'name': %s", quoted("I'm in - now")));
    CHECK_OK(CALL("click", "'name': 'Clone'"));
    CHECK_SAW(home, "sure");
    CHECK_SAW(home, "clone");
}

TEST(within_finds_a_card_whose_title_is_also_in_one_of_its_rows)
{
    visit_granted("<div><button>Photos</button><div><table><tr><td>Path<td>/srv/Photos</table>"
                  "<p><button onclick='report(`edit`)'>Edit</button></div></div>");
    CHECK_OK(CALL("click", "'name': 'Edit', 'within': 'Photos'"));
    CHECK_SAW(home, "edit");
}

TEST(a_role_alone_is_enough_to_read_by_but_not_to_act_on)
{
    visit_html(TELLS "<nav><a href=/>Home</a> <a href=/>Help</a></nav>"
                     "<main>Story <button id=only>More</button></main>");
    const char *text = CALL("take_snapshot", "'role': 'main'")->text;
    CHECK_HAS(text, "Story");
    CHECK_LACKS(text, "Home");
    CHECK_HAS(CALL("take_snapshot", "'role': 'link'")->text, "2 elements have that role");
    CHECK_ERROR(CALL("click", "'role': 'button'"), "invalid");
    CHECK_UNSEEN(home, "hit *");
}

TEST(the_name_to_submit_by_means_the_button_before_a_link)
{
    visit_html(TELLS "<a href=/login>Log in</a><form onsubmit='return false'>"
                     "<input aria-label=User><button id=send>Log in</button></form>");
    CHECK_OK(CALL("fill_form",
                  "'elements': [{'name': 'User', 'value': 'ada'}], 'submitName': 'Log in'"));
    CHECK_SAW(home, "hit send");
}

TEST(a_name_that_is_behind_a_modal_is_blamed_on_that)
{
    visit_html("<button>Tags</button><dialog id=box><button>Close</button></dialog>"
               "<script>box.showModal()</script>");
    CHECK_HAS(CALL("click", "'name': 'Tags'")->text, "error: invalid", "A dialog is open");
}
