/* A snapshot has what a person can get to see, and nothing else. */
#include "support/page.h"

TEST(what_nobody_can_see_is_left_out)
{
    CHECK_READS("A<div style='opacity:0'>Failed <button>Retry</button></div>", "A");
    CHECK_READS("A<div style='max-height:0;overflow:hidden'>Folded <input aria-label=In>"
                "</div>",
                "A");
    CHECK_READS("A<p style='position:absolute;left:-9999px'>Trap <input></p>", "A");
    CHECK_READS("A<nav style='position:fixed;right:0;transform:translateX(100%)'><a href=/>"
                "Drawer</a></nav>",
                "A");
    CHECK_READS("A<span "
                "style='position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)'>"
                "Spoken</span><p style='clip-path:inset(50%);position:absolute'>Cut",
                "A");
    CHECK_READS("A<div style='transform:scale(0)'>Tiny</div><p style='font-size:0'>No<p "
                "style='color:#0000'>No",
                "A");
    CHECK_READS("<div style='overflow:hidden;width:200px'><div "
                "style='display:flex;transform:translateX(-200px)'><p "
                "style='min-width:200px'>One<p style='min-width:200px'>Two<p "
                "style='min-width:200px'>Three</div></div>",
                "Two");
}

TEST(what_a_person_can_get_to_is_kept)
{
    CHECK_READS("<div style='height:3000px'></div><section "
                "style='opacity:0;transition:opacity 1s'>Further down</section>",
                "Further down");
    CHECK_READS("<div style='height:0;overflow:hidden'>No<p style='position:fixed;top:0'>"
                "Fixed</p><p style='position:absolute'>Free</div>",
                "Fixed\nFree");
    CHECK_READS("<label><input type=checkbox style='opacity:0;position:absolute'>"
                "Twin</label><label><span "
                "style='position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)'>"
                "<input type=radio></span>Wrapped</label>",
                "<checkbox \"Twin\">\n<radio \"Wrapped\">");
    CHECK_READS("<style>li div{opacity:0} li{&:hover div{opacity:1}}</style><li>Row<div>"
                "Tip<button>Edit</button></div>",
                "- Row\n<button \"Edit\">");
    CHECK_READS("<div id=p style='height:30px;overflow:hidden'><p>Top</p><div "
                "style='height:3000px'></div><p>Wheeled to</div><script>p.onwheel = () => "
                "{}</script>",
                "Top\nWheeled to");
    CHECK_READS("<div id=p style='height:99px;overflow:auto'><div style='height:150px'>"
                "Past</div><div>Here</div></div><script>p.scrollTop = 999</script>",
                "<scrollable \"\">\nPast\nHere");
    CHECK_READS("<html dir=rtl><p style='position:absolute;left:-900px'>Leftward", "Leftward");
}

TEST(what_is_behind_any_modal_is_left_out)
{
    CHECK_READS("<button>Behind</button><div "
                "style='position:fixed;inset:0;background:#0008'><div role=dialog "
                "aria-modal=true>Sure?</div></div>",
                "<dialog \"\" modal>\nSure?");
    CHECK_READS("<nav style='position:fixed;z-index:1'>Behind</nav><div "
                "style='position:fixed;inset:0;background:#0008;z-index:5'></div><div "
                "style='position:fixed;z-index:6'><button>OK</button></div><p "
                "style='position:fixed;bottom:0;z-index:9;pointer-events:none'>Toast",
                "<button \"OK\">\nToast");
    CHECK_READS("<main aria-hidden=true>Aside <button>No</button></main><div role=menu>"
                "<button role=menuitem autofocus>Cut</button></div>",
                "<menu \"\">\n<menuitem \"Cut\"*>");
    CHECK_READS("<dialog id=d>Try</dialog><div popover=manual id=p>Quota <button>"
                "Inert</button></div><script>d.showModal(); p.showPopover()</script>",
                "<dialog \"\" modal*>\nTry\nQuota Inert");
    CHECK_READS("Page<div style='position:fixed;inset:0;background:#0008'>Loading</div>",
                "Page\nLoading");
    CHECK_READS("Page<div role=dialog aria-modal=true>Cookies</div>",
                "Page\n<dialog \"\" modal>\nCookies");
}

TEST(what_is_seen_is_put_in)
{
    CHECK_READS("Total: <span aria-hidden=true>48 EUR</span><span "
                "style='position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)'>"
                "48 euros</span>",
                "Total: 48 EUR");
    CHECK_READS("<i aria-hidden=true style='font-family:Material Icons'>warning</i>Careful "
                "<p inert>Greyed",
                "Careful\nGreyed");
    CHECK_READS("<div aria-hidden=true><label>Name <input></label><button>Save</button>"
                "</div>",
                "*<textbox \"Name\"> <button \"Save\">");
    CHECK_READS("<style>p::before{content:'$'} p::after{content:' ' attr(title)} "
                "b::after{content:'Tip';opacity:0}</style><p title=each>5<b></b>",
                "$5 each");
    CHECK_READS("<div><template shadowrootmode=closed>Only text</template></div><x-y>"
                "<template shadowrootmode=closed>Here too</template></x-y>",
                "Only text\nHere too");
    CHECK_READS("<div class=view-lines aria-hidden=true "
                "style='position:relative;height:40px'><div "
                "style='position:absolute;top:20px'>&nbsp;&nbsp;y</div><div "
                "style='position:absolute;top:0'>if x:</div></div>",
                "```\nif x:\n  y\n```");
}

TEST(wait_for_sees_a_message_only_once_it_has_faded_in)
{
    visit_html("<style>:checked + p { opacity: 1 !important }</style>"
               "<input type=checkbox id=c><p style='opacity:0'>Saved</p>"
               "<script>onSignal('show', () => c.checked = true)</script>");
    CHECK_ERROR(CALL("wait_for", "'text': ['Saved'], 'timeout': 100"), "timeout");
    tell_page("show");
    CHECK_OK(CALL("wait_for", "'text': ['Saved']"));
}

/* On a page with many elements, the style sheets say which of them are looked at closely. */
TEST(a_large_page_reads_like_a_small_one)
{
    static const char html[] =
        "<style>.old { text-decoration: line-through } .up { vertical-align: super }"
        ".cost::before { content: '$' } .away { position: absolute; left: -9999px }"
        ".line { display: block } .gone { display: none } .faint { opacity: 0 }"
        ".kept { white-space: pre } .gap { margin-left: 9px } .hand { cursor: pointer }</style>"
        "<p><b><span class=old>20</span> <span class=cost>19</span><span class=up>99</span></b>"
        "<span class=away>Away</span><em class=gone>Gone</em><em class=faint>Faint</em>"
        "<code class=line>One</code><span class=kept>Two\nThree</span><i>1</i><i class=gap>2</i>"
        "<p class=hand><span>Open</span> <b>it</b></p><div inert><button>Idle</button></div>"
        "<div aria-hidden=true><a href=/ tabindex=-1>Twin</a></div>"
        "<p><span class=host></span></p><script>document.querySelector('.host')"
        ".attachShadow({mode: 'closed'}).append('Shut in')</script>";
    const char *small = lines_of(visit_html(html));
    CHECK_HAS(small, "~~20~~ $19^(99)\nOne\nTwo\nThree1 2", "<clickable \"Open it\">", "Idle",
              "Shut in");
    const char *large = lines_of(
        visit_html(wmbt_format("%s<script>document.write('<i></i>'.repeat(1000))</script>", html)));
    CHECK_MATCHES(large, small);
}

TEST(a_large_page_follows_rules_that_a_script_edits)
{
    visit_html("<style>.a { color: red } .b { color: red }</style>"
               "<p><span class=a>One</span> <span class=b>Two</span> <span class=c>Three</span>"
               "<script>document.write('<i></i>'.repeat(1000));"
               "const [written] = document.styleSheets, built = new CSSStyleSheet();"
               "built.replaceSync('.c { color: red }'); document.adoptedStyleSheets = [built];"
               "onSignal('edit', () => {"
               "  written.cssRules[0].style.textDecoration = 'line-through';"
               "  written.deleteRule(1); written.insertRule('.b { color: transparent }', 1);"
               "  built.replaceSync('.c::before { content: \"$\" }');"
               "  document.body.className = 'edited';"
               "})</script>");
    CHECK_MATCHES(lines_of(snapshot()), "One Two Three");
    tell_page("edit");
    CHECK_MATCHES(lines_of(snapshot()), "~~One~~ $Three");
}

TEST(a_listener_that_comes_without_a_new_element_is_found)
{
    visit_html("<p id=row>Row</p><script>document.write('<i></i>'.repeat(1000));"
               "onSignal('listen', () => row.onclick = () => {})</script>");
    CHECK_MATCHES(lines_of(snapshot()), "Row");
    tell_page("listen");
    CHECK_MATCHES(lines_of(snapshot()), "<clickable \"Row\">");
}

TEST(handles_without_a_name_are_left_out)
{
    CHECK_READS("<style>div { width: 20px; height: 20px; background: gray }</style>A"
                "<div onmousedown=';' style='cursor:col-resize'></div>"
                "<div onmousedown=';' class=scrollbar-thumb></div>"
                "<div onmousedown=';' style='cursor:col-resize' title=Split></div>",
                "A\n<clickable \"Split\">");
}

TEST(a_pdf_is_told_plainly)
{
    wmbt_serve(home, "/paper.pdf",
               &(struct wmbt_route){.type = "application/pdf", .body = "%PDF-1.4"});
    visit_html("<h1>Papers</h1><iframe src='/paper.pdf'></iframe>");
    CHECK_LACKS(call_until("take_snapshot", "PDF"), "asks for it");
    CHECK_HAS(call("take_screenshot")->text, "A PDF is left blank");

    CHECK_HAS(navigate("{{home}}/paper.pdf")->text, "a PDF");
    CHECK_HAS(call("take_snapshot")->text, "error: invalid: this is a PDF");
    CHECK_HAS(call("take_screenshot")->text, "error: invalid: this is a PDF");
}
