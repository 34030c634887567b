/* What was made for version 0.1, whose headers and example settings are in release-0.1/. */
#include "shell.h"
#include "support/page.h"

#define RELEASE "\"$source/tests/sdk/release-0.1\""
#define LIST_PLUGINS "webmcp-bridge plugins %s " RELEASE "/settings/%s.json"

TEST(a_plugin_built_for_abi_1_0_works_unchanged)
{
    build_plugin("old", "labels", "-I" RELEASE "/include -MD -MF used-headers");
    CHECK_HAS(RUN("cat used-headers"), "release-0.1/include/webmcp-bridge/host.h");
    USE_BRIDGE(.arguments = WMBT_LIST("--plugin-dir", wmbt_path("old"), "--plugins", "labels"));
    wmbt_serve_page(
        home, "/",
        "<title>Deed</title><h2>Sign</h2><form><input aria-label=Name id=who required>"
        "<button type=button id=go onclick=\"report('signed ' + who.value)\">Go</button>"
        "</form><script>onSignal('rename', () => go.textContent = 'Seal')</script>");
    visit("/");
    const char *nodes = call("list_nodes")->text;
    CHECK_MATCHES(nodes, "*heading 2\n*\nSign\n*\nend\n*\n\\[e* form \"\"]\n"
                         "\\[e* textbox \"Name\" required]\n\\[e* button \"Go\"]\ntitle Deed\n*");
    CHECK_NUMBER(occurrences(nodes, "\nend\n"), 1);

    const char *arguments =
        wmbt_format("'uid': '%s', 'value': 'Ada', 'submitUid': '%s', 'name': 'the owner'",
                    wmbt_uid(nodes, "textbox", "Name"), wmbt_uid(nodes, "button", "Go"));
    CHECK_HAS(CALL("sign", "%s", arguments)->text, " textbox \"Name\"] holds Ada for the owner");
    CHECK_SAW(home, "signed Ada");

    /* A label that it has quoted counts as shown. */
    tell_page("rename");
    CHECK_HAS(call("list_nodes")->text, "\"Seal\"");
    CHECK_OK(CALL("sign", "%s", arguments));
}

TEST(the_example_settings_still_load)
{

    CHECK_HAS(RUN(LIST_PLUGINS, "--config", "local-development"), "read: on", "interact: on");
    CHECK_HAS(RUN(LIST_PLUGINS, "--config", "read-only"), "read: on", "interact: off");
    CHECK_HAS(RUN(LIST_PLUGINS, "--policy", "read-only"), "read: on", "webmcp-tools: off");
    CHECK_HAS(RUN(LIST_PLUGINS, "--policy", "locked-down"), "console: on", "network-metadata: off");
}

TEST(the_example_config_still_approves_what_it_did)
{
    const char *config = wmbt_path("local-development.json");
    RUN("cp " RELEASE "/settings/local-development.json .");
    USE_BRIDGE(.arguments = WMBT_LIST("--config", config));
    wmbt_serve_page(home, "/", "<button onclick=\"report('hit')\">Next</button>");
    visit_and_read("/");
    CHECK_OK(click("button", "Next"));
    CHECK_SAW(home, "hit");
    CHECK_NUMBER(wmbt_prompt_count(bridge), 0);
    CHECK_ERROR(navigate("{{third}}/shared/plain.html"), "policy");
}
