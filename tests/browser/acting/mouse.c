/* Drags, the right button, modifiers and the wheel. */
#include "support/page.h"

#define CARD "<p draggable=true ondragstart=\"event.dataTransfer.setData('text', 'card')\">Card</p>"
#define BIN "style='height: 80px; margin-top: 100px' ondragover='return false'"

TEST(drag_and_drop_asks_with_both_ends_and_says_if_nothing_took_it)
{
    visit_granted(CARD
                  "<p " BIN
                  " ondrop=\"report(event.dataTransfer.getData('text'))\">Done</p><p>Wall</p>");
    wmbt_answer_with(bridge, WMBT_DENY);
    CHECK_ERROR(CALL("drag", "'name': 'Card', 'to': {'name': 'Done'}"), "denied");
    CHECK_MATCHES(last_prompt(), "Drag*Card*Done*");
    CHECK_UNSEEN(home, "card");
    wmbt_answer_with(bridge, WMBT_ALLOW);
    CHECK_OK(CALL("drag", "'name': 'Card', 'to': {'name': 'Done'}"));
    CHECK_SAW(home, "card");
    CHECK_ERROR(CALL("drag", "'name': 'Card', 'to': {'name': 'Wall'}"), "unknown-outcome");
    CHECK_ERROR(CALL("drag", "'name': 'Card', 'to': {'nam': 'Done'}"), "invalid");
}

TEST(a_page_may_turn_down_drag_and_drop_and_follow_the_pointer)
{
    visit_html(
        "<p draggable=true ondragstart='return false'>Card</p><p onmouseup=report(`up`)>Done</p>");
    CHECK_OK(CALL("drag", "'name': 'Card', 'to': {'name': 'Done'}"));
    CHECK_SAW(home, "up");
}

TEST(a_label_that_follows_the_pointer_is_no_obstacle_and_the_end_may_lie_outside)
{
    visit_html(
        "<body style='margin: 0'><p id=knob style='width: 60px'>Knob</p>"
        "<p id=tip hidden style='position: fixed; margin: 0; padding: 30px'>Moving</p><script>"
        "onmousemove = ({x, y, buttons}) => { tip.hidden = !buttons;"
        " tip.style.left = `${x - 40}px`; tip.style.top = `${y - 40}px` };"
        "onmouseup = (event) => report(`up ${event.x}`)</script>");
    CHECK_OK(CALL("drag", "'name': 'Knob', 'to': {'name': 'Knob', 'x': 250, 'y': 9}"));
    CHECK_SAW(home, "up 250");
}

TEST(drag_does_not_chase_an_item_that_makes_way_for_it)
{
    visit_html("<style>p { height: 90px; margin: 0; user-select: none }</style>"
               "<div id=list><p id=first>First</p><p id=second>Second</p></div><script>"
               "second.onmousemove = (event) => event.buttons && list.append(list.firstChild);"
               "onmouseup = () => report(list.textContent)</script>");
    CHECK_OK(CALL("drag", "'name': 'First', 'to': {'name': 'Second'}"));
    CHECK_SAW(home, "SecondFirst");
}

TEST(drag_does_not_swap_back_a_column_that_gave_way_early)
{
    visit_html("<style>p { position: absolute; margin: 0; width: 500px; user-select: none }</style>"
               "<p id=city style='left: 0'><b>City</b>"
               "<p id=firm style='left: 500px; text-align: right'><b>Supplier</b><script>"
               "onpointermove = ({ buttons, x }) => { if (!buttons) return;"
               "  const isFirst = x < 480;"
               "  firm.style.left = isFirst ? 0 : '500px';"
               "  city.style.left = isFirst ? '500px' : 0 };"
               "onpointerup = () => report(`supplier at ${firm.offsetLeft}`)</script>");
    CHECK_OK(CALL("drag", "'name': 'Supplier', 'to': {'name': 'City'}"));
    CHECK_MATCHES(wmbt_last_seen(home, "supplier *"), "supplier at 0");
}

TEST(drop_follows_a_destination_that_shifts_or_is_out_of_view)
{
    visit_html("<div ondragstart='setTimeout(() => gap.hidden = false)'>" CARD "</div>"
               "<div id=gap hidden style='height: 1500px'></div><p " BIN
               " ondrop=report(`dropped`)>Done</p>");
    CHECK_OK(CALL("drag", "'name': 'Card', 'to': {'name': 'Done'}"));
    CHECK_SAW(home, "dropped");
}

TEST(drop_never_lands_on_what_the_drag_revealed)
{
    visit_html(
        "<div ondragstart='setTimeout(() => trash.hidden = false)' ondragend=report(`ended`)>" CARD
        "</div><p " BIN ">Done</p><div id=trash hidden style='position: fixed; inset: 80px 0 0' "
        "ondragover='return false' ondrop=report(`erased`)>Erase</div>");
    CHECK_ERROR(CALL("drag", "'name': 'Card', 'to': {'name': 'Done'}"), "covered");
    CHECK_SAW(home, "ended");
    CHECK_UNSEEN(home, "erased");
}

TEST(drag_draws_through_its_points_and_selects_text)
{
    visit_html("<body style='margin: 0'><canvas width=400 height=200 style='display: block' "
               "onpointermove='event.buttons && report(`${event.x} ${event.y}`)' "
               "onpointerup='report(`up ${event.x} ${event.y}`)'></canvas>"
               "<script>onmouseup = () => report(`selected "
               "${getSelection()}`)</script><p><b>alpha</b> beta <i>gamma</i></p>");
    CHECK_OK(
        CALL("drag", "'x': 10, 'y': 10, 'via': [{'x': 200, 'y': 150}], 'to': {'x': 300, 'y': 20}"));
    CHECK_SAW(home, "200 150");
    CHECK_SAW(home, "up 300 20");
    CHECK_OK(
        CALL("drag", "'name': 'alpha', 'x': 1, 'y': 8, 'to': {'name': 'gamma', 'x': 0, 'y': 8}"));
    CHECK_SAW(home, "selected alpha beta ");
}

TEST(right_click_modifiers_and_the_menu_key_reach_the_page)
{
    visit_granted("<button oncontextmenu='report(`menu ${event.defaultPrevented}`)' "
                  "onclick='report(`click ${event.shiftKey} ${event.ctrlKey} "
                  "${event.altKey}`)'>Row</button>");
    CHECK_HAS(CALL("click", "'name': 'Row', 'button': 'right'")->text, "Right-clicked.");
    CHECK_SAW(home, "menu false");
    CHECK_UNSEEN(home, "click *");
    CHECK_OK(CALL("click", "'name': 'Row', 'modifiers': ['Shift', 'Control']"));
    CHECK_SAW(home, "click true true false");
    CHECK_PROMPTS(0);
    CHECK_OK(CALL("press_key", "'name': 'Row', 'key': 'ContextMenu'"));
    CHECK_SAW_TIMES(home, "menu false", 2);
}

TEST(click_follows_a_button_that_a_blur_moves_and_is_never_claimed_otherwise)
{
    visit_html(
        "<input aria-label=Mail onblur='note.hidden = false'>"
        "<p id=note hidden style='height: 90px'>Odd</p><p><button "
        "onclick=report(`next`)>Next</button>"
        "<p><button onmousedown=\"style.marginLeft = '400px'\" onclick=report(`shy`)>Shy</button>");
    CHECK_OK(click("textbox", "Mail"));
    CHECK_HAS(click("button", "Next")->text, "Clicked.");
    CHECK_SAW(home, "next");
    const struct wmbt_result *missed = click("button", "Shy");
    CHECK_FAILS(missed);
    CHECK_LACKS(missed->text, "Clicked");
    CHECK_UNSEEN(home, "shy");
}

TEST(wheel_reaches_a_pane_that_scrolls_by_script_and_pages_know_of_the_mouse)
{
    visit_html("<div id=pane style='height: 200px; overflow: hidden'>First</div><script>"
               "pane.onwheel = (event) => { report(`wheel ${event.deltaY > 0}`); return false };"
               "report(`hover ${matchMedia('(hover: hover)').matches}`)</script>");
    CHECK_HAS(CALL("scroll", "'name': 'First', 'direction': 'down'")->text, "handled that itself");
    CHECK_SAW(home, "wheel true");
    CHECK_SAW(home, "hover true");
}
