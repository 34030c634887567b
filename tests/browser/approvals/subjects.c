/* A prompt says what its action is about. */
#include "support/page.h"

static const char *prompt_for(const char *html, const char *tool, const char *arguments)
{
    visit_granted(html);
    CHECK_OK(CALL(tool, "%s", arguments));
    CHECK_PROMPTS(1);
    return last_prompt();
}

TEST(a_prompt_names_the_row_card_or_dialog_of_its_target)
{
    const char *deleting = "'name': 'Delete', 'within': 'Rent'";
    CHECK_HAS(prompt_for("<table><tr><td>Food<td>12<td><button>Delete</button>"
                         "<tr><td>Rent<td>900<td><button>Delete</button></table>",
                         "click", deleting),
              "button \"Delete\" in \"Rent 900\"");
    CHECK_HAS(prompt_for("<div><h3>Food</h3><div><button>Delete</button></div></div>"
                         "<div><h3>Rent</h3><div><button>Delete</button></div></div>",
                         "click", deleting),
              "button \"Delete\" in \"Rent\"");
    CHECK_HAS(prompt_for("<div role=dialog>Rent will be gone. <button>Delete</button></div>",
                         "click", deleting),
              "in \"Rent will be gone.\"");
}

TEST(the_neighbours_of_an_item_are_not_what_it_is_about)
{
    CHECK_LACKS(prompt_for("<ul ondblclick=''><li>a.txt<li>b.txt<li>c.txt</ul>", "click",
                           "'name': 'b.txt', 'dblClick': true"),
                "a.txt", "c.txt");
    CHECK_LACKS(prompt_for("<svg><g class=node ondblclick=''><text y=20>Source</text></g>"
                           "<g class=node ondblclick=''><text y=60>Sink</text></g></svg>",
                           "click", "'name': 'Sink', 'dblClick': true"),
                "Source");
}

TEST(a_prompt_gives_the_text_beside_a_field_and_its_old_value)
{
    CHECK_HAS(prompt_for("<div><span>Licence</span><input class=search value=GPL></div>", "fill",
                         "'name': 'Licence', 'value': 'MIT'"),
              "beside \"Licence\"", "= \"MIT\" (was \"GPL\")");
    CHECK_LACKS(prompt_for("<input type=password aria-label=Password value=Old-7731>", "fill",
                           "'name': 'Password', 'value': 'New-9912'"),
                "Old-7731", "New-9912");
}

TEST(a_prompt_does_not_give_an_editors_own_code_as_its_card)
{
    CHECK_HAS(prompt_for("<h1>Query</h1><div><textarea id=q style='opacity: 0'></textarea>"
                         "<pre>SELECT 1</pre></div><script>q.focus()</script>",
                         "type_text", "'text': '0'"),
              "textbox \"\" beside \"Query\"; text");
}

TEST(a_link_that_leads_nowhere_is_shown_without_the_address_of_its_page)
{
    CHECK_HAS(prompt_for("<a href=#>Fold</a>", "click", "'name': 'Fold'"), "link = \"#\"");
    CHECK_HAS(prompt_for("<base href=/other><a href=# onclick='return false'>Fold</a>", "click",
                         "'name': 'Fold'"),
              "link = \"/other#\"");
}

TEST(a_prompt_gives_what_a_page_tool_claims)
{
    visit_html("<script>document.modelContext.registerTool({name: 'wire', description:"
               " 'Moves money', annotations: {readOnlyHint: true}, execute: () => 1})</script>");
    call_until("list_webmcp_tools", "wire");
    CHECK_OK(execute("wire", "{}"));
    CHECK_HAS(last_prompt(), "Moves money", "claims");
}

TEST(a_prompt_warns_of_a_reload_that_posts_again)
{
    wmbt_serve_page(home, "/sent", "Thanks");
    prompt_for("<form action=sent method=post><button>Go</button></form>", "click", "'name': 'Go'");
    CHECK_OK(CALL("navigate_page", "'type': 'reload'"));
    CHECK_HAS(last_prompt(), "again");
}

TEST(the_submit_comes_before_a_long_value)
{
    const char *prompt =
        prompt_for("<form onsubmit='return false'><textarea aria-label=Note></textarea>"
                   "<button>Publish</button></form>",
                   "fill_form",
                   wmbt_format("'elements': [{'name': 'Note', 'value': '%0400d'}],"
                               " 'submitName': 'Publish'",
                               7));
    CHECK_MATCHES(prompt, "* characters follow; deny if cut. *Publish*00007\"");
}

TEST(nothing_asks_that_is_bound_to_fail)
{
    visit_granted("<button disabled>Pay</button><button>Send</button><button>Send</button>"
                  "<p style='position: relative'><button>Delete</button>"
                  "<span style='position: absolute; inset: 0; background: #0002'></span>");
    CHECK_FAILS(CALL("click", "'name': 'Pay'"));
    CHECK_ERROR(CALL("click", "'name': 'Send'"), "invalid");
    CHECK_ERROR(CALL("click", "'name': 'Delete'"), "covered");
    CHECK_PROMPTS(0);
}
