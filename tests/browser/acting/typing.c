/* Typing that pages believe, and values that are checked before anything is submitted. */
#include "support/page.h"

#define SENDS "<form onsubmit='report(`sent ${elements[0].value}`); return false'>"

TEST(fill_sends_each_key_and_then_the_submit_key_under_one_prompt)
{
    visit_html(SENDS "<input aria-label=Code value=old onkeydown='keys += event.key' "
                     "onkeyup='report(keys)'></form><script>keys = ''</script>");
    CHECK_OK(CALL("fill", "'name': 'Code', 'value': 'Aé 7', 'submitKey': 'Enter'"));
    CHECK_PROMPTS(1);
    CHECK_HAS(last_prompt(), "Aé 7", "Enter");
    CHECK_SAW(home, "aAé 7Enter");
    CHECK_SAW(home, "sent Aé 7");
}

TEST(keys_are_sent_as_soon_as_any_listener_could_hear_them)
{
    static const char *const listeners[] = {
        "addEventListener('keydown', hear)",
        "document.addEventListener('keyup', hear)",
        "box.onfocus = () => box.onkeypress = hear",
        "box.addEventListener('input', hear)",
    };
    for (size_t i = 0; i < sizeof listeners / sizeof *listeners; i++) {
        visit_html(wmbt_format(SENDS
                               "<input aria-label=Code id=box value=old></form><script>"
                               "const hear = ({key, data}) => report(`heard %zu ${key ?? data}`);"
                               "onSignal('listen', () => { box.blur(); %s })</script>",
                               i, listeners[i]));
        CHECK_OK(CALL("fill", "'name': 'Code', 'value': 'first %zu', 'submitKey': 'Enter'", i));
        CHECK_SAW(home, wmbt_format("sent first %zu", i));
        tell_page("listen");
        CHECK_OK(fill("Code", "xy"));
        CHECK_SAW(home, wmbt_format("heard %zu y", i));
    }
}

TEST(text_that_no_listener_hears_still_counts_as_typed)
{
    visit_html(SENDS "<input aria-label=Code minlength=4 value=older "
                     "onchange='report(`changed ${value} ${validity.tooShort}`)'>"
                     "<textarea aria-label=Note onchange='report(JSON.stringify(value))'>old"
                     "</textarea><button>Go</button></form>");
    CHECK_OK(fill("Code", "ab"));
    CHECK_OK(fill("Note", "<b>\n  é"));
    CHECK_SAW(home, "changed ab true");
    CHECK_HAS(click("button", "Go")->text, "The browser refused the form");
    CHECK_SAW(home, "\"<b>\\\\n  é\"");
    CHECK_UNSEEN(home, "sent *");
}

TEST(a_value_that_became_another_is_an_error_and_is_not_submitted)
{
    visit_html(SENDS "<input aria-label=Sum oninput=\"value = value.replace('-', "
                     "'')\"><button>Go</button></form>");
    const struct wmbt_result *result =
        CALL("fill", "'name': 'Sum', 'value': '-45', 'submitKey': 'Enter'");
    CHECK_ERROR(result, "invalid");
    CHECK_HAS(result->text, "holds \"45\"");
    CHECK_ERROR(
        CALL("fill_form", "'elements': [{'name': 'Sum', 'value': '-45'}], 'submitName': 'Go'"),
        "invalid");
    CHECK_UNSEEN(home, "sent *");
    CHECK_HAS(fill("Sum", "555-0142")->text, "reformatted", "5550142");
}

TEST(fill_form_reads_every_field_again_before_its_click)
{
    visit_html(SENDS "<input aria-label=City id=city><input type=checkbox aria-label=Abroad "
                     "onchange=\"city.value = ''\"><button>Go</button></form>");
    const struct wmbt_result *result =
        CALL("fill_form", "'elements': [{'name': 'City', 'value': 'Graz'},"
                          " {'name': 'Abroad', 'value': 'true'}], 'submitName': 'Go'");
    CHECK_ERROR(result, "invalid");
    CHECK_HAS(result->text, "element 1");
    CHECK_UNSEEN(home, "sent *");
}

TEST(a_value_that_changes_as_its_field_loses_the_focus_is_not_submitted)
{
    visit_html(SENDS "<input type=number aria-label=Sum onkeydown=report(event.key) onblur='value "
                     "/= 10'><button>Go</button></form>");
    CHECK_ERROR(
        CALL("fill_form", "'elements': [{'name': 'Sum', 'value': '75'}], 'submitName': 'Go'"),
        "invalid");
    CHECK_SAW(home, "7");
    CHECK_UNSEEN(home, "sent *");
}

TEST(keys_follow_a_field_that_each_of_them_redraws)
{
    visit_html("<p id=box><input aria-label=City></p><script>box.oninput = ({target}) => {"
               " box.innerHTML = box.innerHTML; box.firstChild.focus();"
               " report(box.firstChild.value = target.value) }</script>");
    CHECK_OK(fill("City", "Graz"));
    CHECK_SAW(home, "Graz");
}

TEST(a_button_that_is_redrawn_the_same_is_still_clicked)
{
    visit_html(SENDS "<input aria-label=City oninput='end.innerHTML = end.innerHTML'>"
                     "<p id=end><button>Go</button></p></form>");
    CHECK_OK(
        CALL("fill_form", "'elements': [{'name': 'City', 'value': 'Graz'}], 'submitName': 'Go'"));
    CHECK_SAW(home, "sent Graz");
}

TEST(fill_stops_where_the_focus_leaves_and_type_text_follows_it_only_to_fields)
{
    visit_html("<body oninput='report(`${event.target.ariaLabel} ${event.target.value}`);"
               " event.target.nextSibling.focus()'><input aria-label=One><input aria-label=Two>"
               "<button onclick=report(`pressed`)>Erase</button>");
    CHECK_ERROR(fill("One", "12"), "stale");
    CHECK_UNSEEN(home, "Two *");
    const struct wmbt_result *result =
        CALL("type_text", "'name': 'One', 'text': '34 ', 'submitKey': 'Enter'");
    CHECK_ERROR(result, "stale");
    CHECK_HAS(result->text, "2 of 4");
    CHECK_SAW(home, "One 13");
    CHECK_SAW(home, "Two 4");
    CHECK_UNSEEN(home, "pressed");
}

TEST(typing_that_a_dialog_cuts_short_is_no_success)
{
    visit_html("<input aria-label=Age onkeydown=\"event.key === 'x' && alert('Digits only')\">");
    CHECK_ERROR(CALL("type_text", "'name': 'Age', 'text': '4x2'"), "unknown-outcome");
    CHECK_OK(CALL("handle_dialog", "'action': 'accept'"));
}

TEST(type_text_masks_a_password_and_refuses_the_clipboard)
{
    visit_html(SENDS "<input type=password aria-label=Word autofocus></form>");
    CHECK_ERROR(CALL("type_text", "'text': 'a', 'submitKey': 'Control+V'"), "policy");
    CHECK_OK(CALL("type_text", "'name': 'Word', 'text': 'Hazel-55', 'submitKey': 'Enter'"));
    CHECK_PROMPTS(1);
    CHECK_LACKS(last_prompt(), "Hazel");
    CHECK_SAW(home, "sent Hazel-55");
}

TEST(an_editor_is_pasted_into_and_read_back_by_copying)
{
    visit_html("<textarea id=proxy aria-label=Source style='opacity: 0'></textarea><script>"
               "let text = 'old', all = false;"
               "proxy.onkeydown = (event) => { all = event.ctrlKey && event.key === 'a' };"
               "proxy.onpaste = (event) => { const got = event.clipboardData.getData('text/plain');"
               " text = (all ? '' : text) + got.replace('!', ''); report(JSON.stringify(text)); "
               "return false };"
               "proxy.oncopy = (event) => { event.clipboardData.setData('text/plain', text); "
               "return false }"
               "</script>");
    CHECK_HAS(fill("Source", "a {\n  b\n}")->text, "Filled.");
    CHECK_SAW(home, "\"a {\\\\n  b\\\\n}\"");
    CHECK_ERROR(fill("Source", "a\nb!"), "invalid");
}

TEST(lists_that_listen_for_clicks_get_them)
{
    visit_html("<select aria-label=Size size=3 onclick=report(value)><option>S<option>M</select>"
               "<ul role=listbox aria-multiselectable=true aria-label=Days onclick=\"const day = "
               "event.target;"
               " day.ariaSelected = day.ariaSelected !== 'true'; report(day.innerText + "
               "day.ariaSelected)\">"
               "<li role=option aria-selected=true>Mon<li role=option>Tue<li role=option>Wed</ul>");
    CHECK_OK(fill("Size", "M"));
    CHECK_SAW(home, "M");
    CHECK_OK(fill("Days", "[\"Tue\", \"Wed\"]"));
    CHECK_HAS(wmbt_record(home), "Monfalse", "Tuetrue", "Wedtrue");
}
