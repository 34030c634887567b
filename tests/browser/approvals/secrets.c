/* Secrets stay out of text and pictures, and ordinary text stays as it is. */
#include "support/page.h"

static const char *all_text(void)
{
    return wmbt_format("%s%s%s", snapshot(), call("list_console_messages")->text,
                       call("list_network_requests")->text);
}

TEST(a_field_is_secret_by_its_type_autocomplete_or_name)
{
    visit_html("<input type=password value=Alder-1><input autocomplete=one-time-code value=774411>"
               "<label>Card number <input value='4000 0566 5566 5556'></label>"
               "<input name=api_key value=Birch-2><input placeholder=Kennwort value=Cedar-3>"
               "<label>City <input autocomplete=new-password value=Lisbon></label>"
               "<p>Flights to Lisbon, paid with 4000056655665556");
    CHECK_LACKS(snapshot(), "Alder", "774411", "0566", "Birch", "Cedar");
    CHECK_HAS(element("textbox", "City"), "Lisbon");
    CHECK_HAS(snapshot(), "Flights to Lisbon, paid with (hidden)");
}

TEST(no_part_of_an_echoed_password_shows_where_text_is_cut)
{
    visit_html("<input type=password aria-label=Old id=old><input type=password aria-label=New>"
               "<button onclick='echo(old.value)'>Go</button><script>function echo(word) {"
               " for (let before = 60; before < 130; before += 5) {"
               "  const text = `${'x'.repeat(before)} ${word} ${'y'.repeat(200)}`;"
               "  console.log({text: text.slice(40)});"
               "  document.body.appendChild(document.createElement('button')).title = text;"
               " }"
               " fetch(`/check?q=${encodeURIComponent(JSON.stringify([word]))}`) }</script>");
    CHECK_OK(fill("Old", "Qzj\"&Qzj77Qzj"));
    CHECK_OK(fill("New", "Qzj\"&Qzj77Qzj!"));
    CHECK_OK(click("button", "Go"));
    CHECK_SAW(home, "GET /check*");
    CHECK_HAS(all_text(), "xxxx (hidden)", "/check");
    CHECK_LACKS(all_text(), "Qz");
}

TEST(a_weak_password_garbles_nothing)
{
    visit_html("<input type=password aria-label=Password><p>Ask admin about phpliteadmin.config.php"
               "<pre>for(i=0;key=keys[i];i++){}</pre>");
    CHECK_OK(fill("Password", "admin"));
    CHECK_HAS(snapshot(), "Ask admin about phpliteadmin.config.php", "for(i=0;key=keys[i];i++){}");
    CHECK_HAS(element("textbox", "Password"), "(hidden)");
}

TEST(our_marker_is_never_written_back)
{
    visit_html("<textarea aria-label=Notes oninput=report(`changed`)>"
               "See https://a.test/?token=aaaa1111bbbb2222</textarea>");
    CHECK_HAS(element("textbox", "Notes"), "token=(hidden)");
    CHECK_ERROR(fill("Notes", "Do see https://a.test/?token=(hidden)"), "invalid");
    CHECK_ERROR(navigate("{{home}}/?token=(hidden)"), "invalid");
    CHECK_PROMPTS(0);
    CHECK_UNSEEN(home, "changed");
    CHECK_OK(fill("Notes", "if (hidden) show(hidden);"));
}

static const char *picture_with(const char *html, const char *words, const char *arguments)
{
    const char *text = wmbt_format("<tt>https://a.test/?%s</tt>", words);
    wmbt_serve_page(home, "/inner", text);
    const char *slot = strstr(html, "TEXT");
    visit_html(slot ? wmbt_format("%.*s%s%s", (int)(slot - html), html, text, slot + 4) : html);
    const struct wmbt_result *screenshot = CALL("take_screenshot", "%s", arguments);
    CHECK_OK(screenshot);
    call("close_page");
    return wmb_get_text(image_of(screenshot), "data");
}

TEST(a_picture_hides_what_the_text_hides_and_no_more)
{
    static const char *const rows[][2] = {
        {"TEXT", ""},
        {"<div style='width: 90px; word-break: break-all'>TEXT</div>", "'format': 'jpeg'"},
        {"<div style='height: 2000px'></div><center>TEXT</center>", "'fullPage': true"},
        {"<iframe src=/inner style='margin: 70px; width: 600px'></iframe>", ""},
        {"<p><template shadowrootmode=open>TEXT</template></p>", ""},
    };
    EACH (row, rows) {
        const char *html = (*row)[0], *arguments = (*row)[1];
        bool hides = strcmp(picture_with(html, "token=aaaa1111&page=1", arguments),
                            picture_with(html, "token=zzzz3333&page=1", arguments)) == 0;
        bool shows = strcmp(picture_with(html, "token=aaaa1111&page=1", arguments),
                            picture_with(html, "token=aaaa1111&page=2", arguments)) != 0;
        if (!CHECK_NUMBER(hides, true) || !CHECK_NUMBER(shows, true))
            printf("\n    for %s", html);
    }
}

TEST(a_picture_hides_a_password_in_a_closed_shadow_root_that_no_snapshot_has_met)
{
    static const char *const passwords[] = {"Walnut-31", "Poplar-72"};
    const char *pictures[COUNT(passwords)];
    EACH (password, passwords) {
        visit_html("<input type=password aria-label=Password><p id=host></p><script>"
                   "onSignal('echo', () => { const field = document.querySelector('input');"
                   " host.attachShadow({mode: 'closed'}).innerHTML = `<tt>${field.value}</tt>`;"
                   " field.remove() })</script>");
        CHECK_OK(fill("Password", *password));
        tell_page("echo");
        pictures[password - passwords] = wmb_get_text(image_of(call("take_screenshot")), "data");
    }
    CU_ASSERT(*pictures[0] && strcmp(pictures[0], pictures[1]) == 0);
}

TEST(a_page_cannot_tell_which_of_its_words_is_a_password_elsewhere)
{
    visit_html("<input type=password aria-label=Password>");
    CHECK_OK(fill("Password", "Larch-2027"));
    wmbt_serve_page(cross, "/",
                    "<p>Aspen-2027<p>Larch-2027<script>let changes = 0;"
                    "new MutationObserver(() => changes++)"
                    " .observe(document.body, {subtree: true, attributes: true});"
                    "onSignal('tell', () => report(`changes ${changes + CSS.highlights.size}`))"
                    "</script>");
    CHECK_LACKS(visit_and_read("{{cross}}/"), "Larch");
    CHECK_OK(call("take_screenshot"));
    CU_ASSERT(wmbt_signal(cross, "tell"));
    CHECK_SAW(cross, "changes 0");
}
