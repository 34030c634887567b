/* What a snapshot keeps apart or marks, and the states that it gives. */
#include "support/page.h"

TEST(gaps_and_shifted_or_struck_text_keep_their_meaning)
{
    CHECK_READS("<span>Qty 1</span><span style='margin-left:30px'>25.00</span> Un<b>"
                "broken</b>",
                "Qty 1 25.00 Unbroken");
    CHECK_READS("<span style='display:inline-block;width:200px'>Qty 1</span>25.00", "Qty 1 25.00");
    CHECK_READS("$19<sup>99</sup> H<sub>2</sub>O $7<span "
                "style='position:relative;top:-.7em;font-size:60%'>50</span>",
                "$19^(99) H_(2)O $7^(50)");
    CHECK_READS("<button>$19<sup>99</sup></button><a href=/><s>80</s> 60</a>",
                "<button \"$1999\" text=\"$19^(99)\"> <link \"80 60\" text=\"~~80~~ 60\">");
    CHECK_READS("<ul><li style='text-decoration:line-through'><b>Buy</b> milk<li>Walk</ul>",
                "- ~~Buy~~ ~~milk~~\n- Walk");
    CHECK_READS("<math><mfrac><mrow><mi>a</mi><mo>+</mo><mn>1</mn></mrow><msqrt><mn>2</mn>"
                "</msqrt></mfrac></math>",
                "(a+1)/(√(2))");
    CHECK_READS("<span "
                "style='position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)'>"
                "<math><msup><mi>x</mi><mn>2</mn></msup></math></span><span "
                "aria-hidden=true>2x</span>",
                "x^2");
}

TEST(cells_stay_under_their_headers)
{
    CHECK_READS("<table><tr><th>A<th>B<th>C<tr><td rowspan=2 colspan=2>1<td>2<tr><td>3<tr>"
                "<td style='visibility:hidden'>4<td style='opacity:0'>5<td>6</table>",
                "<table \"\">\nA|B|C\n1|<|2\n^|^|3\n||6");
    CHECK_READS("<div role=table aria-rowcount=90><div><div role=row aria-rowindex=3><div "
                "role=cell aria-colindex=1>c</div></div><div role=row aria-rowindex=2><div "
                "role=cell aria-colindex=1>a</div></div></div><div role=row "
                "aria-rowindex=2><div role=cell aria-colindex=3>z</div><div role=cell "
                "aria-colindex=2>b</div></div></div>",
                "<table \"\" drawn=\"2 of 90 rows\">\na|b|z\nc");
    CHECK_READS("<div role=table><div role=row><div><div role=cell aria-colindex=2>b</div>"
                "<div role=cell aria-colindex=1>a</div></div></div></div>",
                "<table \"\">\na|b");
}

TEST(widgets_show_the_states_that_they_are_worked_by)
{
    CHECK_READS("<table><tr><th aria-sort=ascending>Price<th>Name<tr><td>1<td>x</table>",
                "*<columnheader \"Price\" sort=\"ascending\">|Name*");
    CHECK_READS("<div role=treegrid><div role=row aria-level=2 aria-expanded=true><span "
                "role=gridcell>Docs</span><span role=gridcell aria-selected=true>4</span>"
                "</div></div>",
                "*<row \"Docs\" level=2 expanded>Docs|<gridcell \"4\" selected>");
    CHECK_READS("<ul role=tree aria-activedescendant=b><li role=treeitem aria-label=A><ul "
                "role=group><li role=treeitem id=b>B</ul></ul>",
                "*<treeitem \"A\">*<treeitem \"B\" level=2 active>");
    CHECK_READS("<fieldset><legend>Size</legend><select aria-label=S><optgroup label=Kids>"
                "<option>4<option>6</select></fieldset>",
                "<group \"Size\">\n<combobox \"S\" value=\"4\" options=\"(Kids) 4|6\">");
    CHECK_READS("<input aria-label=Bio aria-invalid=true aria-errormessage=e><p id=e>Too "
                "long",
                "<textbox \"Bio\" error=\"Too long\" invalid>*");
}

TEST(nameless_controls_get_the_text_beside_them_and_insides_get_no_uid)
{
    CHECK_READS("<div><b>License</b><div><input class=s></div></div><p><input "
                "type=checkbox> Milk",
                "License\n<textbox \"\" beside=\"License\">\n<checkbox \"\" beside=\"Milk\"> Milk");
    CHECK_READS("<div role=button aria-label=Save><span onclick=';'><svg></svg></span>"
                "</div>",
                "<button \"Save\">");
    CHECK_READS("<div role=grid><div role=row><div role=columnheader tabindex=0>Age<div "
                "onmousedown=';' style='cursor:ew-resize;height:9px'></div></div></div>"
                "</div>",
                "<grid \"\">\n<columnheader \"Age\">");
}

static const char *matches_of(const char *query)
{
    return lines_of(CALL("take_snapshot", "'query': '%s'", query)->text);
}

TEST(a_nameless_field_in_a_table_gets_the_heading_of_its_column)
{
    CHECK_HAS(lines_of(visit_html("<table><tr><th>All <input type=checkbox><th>Length<th>Null"
                                  "<tr><td><input type=checkbox><td><input>"
                                  "<td><input type=checkbox></table>")),
              "\n<checkbox \"\">|<textbox \"\" beside=\"Length\">|<checkbox \"\" beside=\"Null\">");
}

TEST(a_long_list_of_options_is_given_once_and_again_on_request)
{
    const char *text =
        visit_html("<select aria-label=From></select><select aria-label=To></select><script>"
                   "for (const list of document.querySelectorAll('select'))"
                   "  for (let n = 1; n <= 30; n++) list.add(new Option(`Town ${n}`))</script>");
    CHECK_MATCHES(text, "*\"From\"*|Town 30\"*\"To\"*options=\"Town 1|Town 2|Town 3|… 27 more\"*");
    CHECK_HAS(CALL("take_snapshot", "'name': 'To'")->text, "|Town 30\"");
    CHECK_OK(CALL("fill", "'name': 'To', 'value': 'Town 30'"));
}

TEST(a_link_that_is_set_lower_is_no_subscript)
{
    CHECK_READS("<p>In <a href=/ style='vertical-align: sub'>shop</a>", "In <link \"shop\">");
}

TEST(a_match_comes_with_enough_to_act_on)
{
    visit_html("<table><tr><th>Name<th>Due<tr><td>Ann<td>4<tr><td>Bob<td>7</table>"
               "<div><p>Billing<p>Monthly<p><button>Stop</button></div>"
               "<div><p>Backup<p><button>Start</button></div>"
               "<form><p><label>Email <input></label><p><label>Town <input></label>"
               "<p><button>Join</button></form>");
    CHECK_MATCHES(matches_of("Bob"), "Name|Due\nBob|7");
    CHECK_MATCHES(matches_of("Billing"), "Billing\nMonthly\n<button \"Stop\">");
    CHECK_MATCHES(matches_of("Start"), "Backup\n<button \"Start\">");
    CHECK_MATCHES(matches_of("Email"), "<textbox \"Email\">\n<button \"Join\">");
}

TEST(a_query_that_finds_nothing_says_that_more_rows_exist)
{
    CHECK_READS("<div style='height:100px;overflow:auto'><div style='height:5000px'>"
                "<div style='height:50px'>Row 1</div><div style='height:50px'>Row 2</div>",
                "<scrollable \"\" drawn=\"about 2%\">\nRow 1\nRow 2");
    CHECK_HAS(CALL("take_snapshot", "'query': 'Row 70'")->text, "More rows", " scrollable ");
}

TEST(a_large_grid_and_a_run_of_icons_are_brief_until_they_are_asked_for)
{
    CHECK_READS(
        "<div role=grid id=g></div><p id=p></p><script>for (let n = 0; n < 30; n++) {"
        " g.innerHTML += `<div role=row><i role=gridcell tabindex=-1>Part ${n}</i>"
        "<i role=gridcell tabindex=-1>Town ${n}</i></div>`;"
        " p.innerHTML += `<svg class=day style='cursor:pointer;width:9px'></svg>` }</script>",
        "*\n<gridcell \"Part 29\">|Town 29\n*\".day\">\n(and 20 more like it)");
    CHECK_HAS(matches_of("Town 29"), "<gridcell \"Town 29\">");
    CHECK_NUMBER(occurrences(CALL("take_snapshot", "'interactiveOnly': true")->text, ".day"), 30);
}

TEST(a_large_page_is_read_as_closely_as_a_small_one)
{
    CHECK_READS(
        "<style>@media all { #a { &::after { content: '%' } } }"
        " #b :last-child { text-decoration: line-through } #c { color: transparent }</style>"
        "<p id=a>5<p id=b><i>6</i> <i>7</i><p id=c><b>8</b><p>9<sup>2</sup><p id=rest>"
        "<script>rest.innerHTML = '<b></b>'.repeat(5000)</script>",
        "5%\n6 ~~7~~\n9^(2)");
}

TEST(a_cell_or_a_button_with_only_an_icon_reads_as_its_label)
{
    CHECK_READS("<div role=grid><div role=row><div role=gridcell>Ada</div>"
                "<div role=gridcell aria-checked=true><svg width=9 height=9></svg></div>"
                "<div role=gridcell aria-label='3 stars'><svg width=9 height=9></svg></div>",
                "*Ada|checked|3 stars");
    CHECK_READS("<button title=Refresh>&#xe031;</button>", "<button \"Refresh\">");
}

TEST(an_editor_has_as_many_lines_as_are_drawn)
{
    CHECK_HAS(visit_html("<div contenteditable><p>one</p><p><br></p><p>two</p></div>"),
              "value=\"one\\n\\ntwo\"");
}

TEST(an_error_is_the_message_that_the_page_draws)
{
    CHECK_HAS(visit_html("<form novalidate><input required aria-invalid=true aria-label=City>"
                         "<div class=invalid-feedback>Pick a city</div></form>"),
              "error=\"Pick a city\"");
}

TEST(what_only_pads_a_page_is_left_out)
{
    CHECK_READS("<form><button>Star</button><a href=/s>3</a></form>"
                "<div role=tablist><b role=tab>One</b></div>"
                "<div role=toolbar aria-label=Top onclick=';' style='height:30px'></div>"
                "<div style='position:relative;height:90px'><div onclick=';' "
                "style='position:absolute;inset:0;background:#8888'></div></div>"
                "<div role=button><img alt='Python 3' width=9 height=9><p>Python 3</div>",
                "<button \"Star\"> <link \"3\">\n<tab \"One\">\n<button \"Python 3\">");
    CHECK_READS("<p><span>Flow</span><button><i class='fa fa-eye'></i></button>"
                "<button id=my-app-pane-zoom-out></button>",
                "Flow<button \"\" beside=\"Flow\" hint=\".fa-eye\"> "
                "<button \"\" hint=\"pane-zoom-out\">");
}

TEST(a_list_has_numbers_only_where_they_are_drawn)
{
    CHECK_READS("<style>ol{list-style:none}.steps li::before{content:counter(list-item)}</style>"
                "<ol><li>Tree</ol><ol class=steps><li>Pay</ol>",
                "- Tree\n1. Pay");
}

TEST(a_list_box_is_not_given_its_neighbours_words)
{
    CHECK_READS("<div><div role=menu><p>Projects</div><div role=combobox class=pick>Labels"
                "<div role=listbox><p role=option>bug</div></div><p>question</div>",
                "*<combobox \"\" value=\"Labels\" hint=\".pick\">*");
}

TEST(a_match_in_a_table_comes_with_its_header_and_no_other_row)
{
    visit_html("<table><tr><th>Item<th>Price</table>"
               "<table><tr><td>Nail<td>2<tr><td>Screw<td>3</table><h2>More</h2>"
               "<table><tr><td>Saw<td>20<tr><td>Drill<td>90</table>");
    const char *text = CALL("take_snapshot", "'query': 'screw'")->text;
    CHECK_HAS(text, "Item|Price\nScrew|3");
    text = CALL("take_snapshot", "'query': 'drill'")->text;
    CHECK_HAS(text, "## More\nDrill|90");
}

TEST(a_match_in_a_menu_or_in_code_comes_without_its_neighbours)
{
    visit_html(
        "<nav style='display:grid'><a href=/>Issues</a><a href=/>Pulls</a><a href=/>Wiki</a>"
        "<a href=/>Tags</a><a href=/>Help</a></nav><pre>total 42</pre><button>Next</button>");
    CHECK_LACKS(CALL("take_snapshot", "'query': 'Issues'")->text, "Pulls");
    CHECK_LACKS(CALL("take_snapshot", "'query': 'total'")->text, "```", "Next");
}

TEST(code_keeps_its_blank_lines)
{
    CHECK_READS("<pre>one\n\n\ntwo<br><br>three\n\n</pre><p>after",
                "```\none\n\n\ntwo\n\nthree\n```\nafter");
    CHECK_READS("<style>.view-lines > * { height: 20px }</style><div class=view-lines>"
                "<div>one</div><div><span></span></div><div><br></div><div>two</div><div></div>",
                "```\none\n\n\ntwo\n```");
}

TEST(a_grid_says_that_it_has_more_columns_only_if_it_scrolls_to_them)
{
    static const char grid[] =
        "<div role=grid aria-colcount=9 style='width:200px;overflow:auto'><div role=row "
        "style='width:%dpx'><span role=gridcell aria-colindex=1>Ada</span></div></div>";
    CHECK_HAS(visit_html(wmbt_format(grid, 900)), "drawn=\"1 of 9 columns\"");
    CHECK_LACKS(visit_html(wmbt_format(grid, 100)), "drawn");
}

TEST(a_header_inside_a_header_takes_no_column)
{
    CHECK_READS(
        "<div role=grid><div role=row><div role=columnheader><p role=columnheader>Run</div>"
        "<div role=columnheader>Age</div></div>"
        "<div role=row><div role=gridcell>First</div><div role=gridcell>9</div></div></div>",
        "<grid \"\">\nRun|Age\nFirst|9");
}

TEST(a_header_that_scrolls_along_with_its_table_is_read_to_its_end)
{
    CHECK_READS("<style>div { width: 200px } table { width: 900px }</style>"
                "<div style='overflow:hidden'><table><tr><th>Run<th>Age<th>Depth</table></div>"
                "<div style='overflow:auto'><table><tr><td>First<td>9<td>4</table></div>",
                "*Run|Age|Depth\n*First|9|4");
}

TEST(a_match_under_several_header_rows_comes_with_the_last)
{
    visit_html("<table><tr><th colspan=2>Stock<tr><th>Item<th>Price<tr><td>Nail<td>2</table>");
    CHECK_HAS(CALL("take_snapshot", "'query': 'nail'")->text, "Item|Price\nNail|2");
}

TEST(waiting_in_vain_beside_a_canvas_points_to_a_screenshot)
{
    visit_html("<canvas></canvas>");
    CHECK_HAS(CALL("wait_for", "'text': ['Ready'], 'timeout': 1")->text, "text on a canvas");
}
