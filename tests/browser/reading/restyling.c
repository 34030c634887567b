/* What changes on a large page with no mutation is read, though its last walk is kept if it can. */
#include "support/page.h"

#define LARGE "<script>document.write('<i></i>'.repeat(4000))</script>"

/* Reads "Start Word End" until something is done to it. */
static void visit_large(const char *style, const char *start_attributes)
{
    visit_granted(wmbt_format("<style>%s</style><p class='row md:row'>"
                              "<b id=start %s>Start</b> <span id=word>Word</span></p>"
                              "<h1>End</h1>" LARGE,
                              style, start_attributes));
    CHECK_OK(CALL("hover", "'name': 'End'"));
}

/* The walk that found the name is the one that the action may leave standing. */
static const char *read_after(const char *tool, const char *name)
{
    CHECK_OK(CALL(tool, "'name': '%s'", name));
    return lines_of(snapshot());
}

TEST(a_hover_rule_is_followed_on_the_way_in_and_out)
{
    static const struct {
        const char *style, *hovered, *left;
    } cases[] = {
        {"#word { position: relative; left: -9999em } .row:hover #word { position: static }",
         "Start Word\n*", "Start\n*"},
        {"span { color: transparent } p:hover span { color: black }", "Start Word\n*", "Start\n*"},
        {"p:hover { text-decoration: line-through }", "~~Start~~ ~~Word~~\n*", "Start Word\n*"},
        {"b:hover + span { color: transparent }", "Start\n*", "Start Word\n*"},
        {"p:has(b:hover) span { color: transparent }", "Start\n*", "Start Word\n*"},
        {"p:not(:hover) span { font-size: 0 }", "Start Word\n*", "Start\n*"},
        {".md\\:row:not(.shut):hover span::after { content: 's' }", "Start Words\n*",
         "Start Word\n*"},
        {"@media screen { p:hover { span { font-size: 0 } } }", "Start\n*", "Start Word\n*"},
        {"b { &:hover ~ * { font-size: 0 } }", "Start\n*", "Start Word\n*"},
        {"@scope (p:hover) { span { font-size: 0 } }", "Start\n*", "Start Word\n*"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        visit_large(cases[i].style, "");
        CHECK_MATCHES(read_after("hover", "Start"), cases[i].hovered);
        CHECK_MATCHES(read_after("hover", "End"), cases[i].left);
    }
}

TEST(what_a_listener_does_without_a_mutation_is_read)
{
    static const char *const scripts[] = {
        "document.styleSheets[0].cssRules[0].style.fontSize = 0",
        "word.animate({ fontSize: 0 }, { fill: `forwards` })",
        "word.attachShadow({ mode: `open` })",
    };
    for (size_t i = 0; i < COUNT(scripts); i++) {
        visit_large("#word { color: red }", wmbt_format("onmouseover='%s'", scripts[i]));
        CHECK_MATCHES(read_after("hover", "Start"), "Start\n*");
    }
}

TEST(a_form_that_enter_could_not_send_shows_why)
{
    visit_granted("<style>input:not(:user-invalid) + span { font-size: 0 }</style>"
                  "<form><input required aria-label=Town> <span>Needed</span></form>" LARGE);
    CHECK_OK(CALL("click", "'name': 'Town'"));
    CHECK_LACKS(snapshot(), "Needed");
    CALL("press_key", "'key': 'Enter'");
    CHECK_HAS(snapshot(), "Needed");
}

TEST(what_a_script_restyles_or_scrolls_by_itself_is_read)
{
    static const char *const scripts[] = {
        "document.styleSheets[0].insertRule('#one { font-size: 0 }')",
        "dark.disabled = false",
        "location.hash = 'one'",
        "slides.scrollLeft = 200",
    };
    for (size_t i = 0; i < COUNT(scripts); i++) {
        visit_html(wmbt_format(
            "<style>:target { font-size: 0 } #slides { display: flex; overflow: hidden; "
            "width: 200px } p { min-width: 200px }</style><div id=slides><p id=one>One<p>Two</div>"
            "<script>const dark = new CSSStyleSheet({ disabled: true });"
            "dark.replaceSync('#one { font-size: 0 }'); document.adoptedStyleSheets = [dark];"
            "onSignal('go', () => { %s; requestAnimationFrame(() => report('drawn %zu')) })"
            "</script>",
            scripts[i], i));
        CHECK_HAS(snapshot(), "One");
        tell_page("go");
        CHECK_SAW(home, wmbt_format("drawn %zu", i));
        CHECK_LACKS(snapshot(), "One");
    }
}

TEST(what_has_not_faded_in_once_it_is_scrolled_to_is_left_out)
{
    visit_html("<div style='height:3000px'></div><p style='opacity:0'>Late</p><script>"
               "onSignal('go', () => scrollTo(0, 4000))</script>");
    CHECK_HAS(snapshot(), "Late");
    tell_page("go");
    CHECK_LACKS(snapshot(), "Late");
}
