#include <webmcp-bridge/testkit.h>

static const char html[] =
    "<button id=pay style='position: absolute; left: 30px; top: 40px; width: 100px; height: 50px;"
    "  padding: 5px; border: 2px solid; margin: 10px; color: #f00'>Pay</button>"
    "<script>onSignal('hide', () => { pay.style.display = 'none'; });</script>";

int main(void)
{
    struct wmbt_site *site = wmbt_site_open("home", "127.0.0.1", NULL);
    wmbt_serve_page(site, "/", html);
    struct wmbt_bridge *bridge = wmbt_start(&(struct wmbt_options){
        .arguments = WMBT_LIST("--plugin-dir", ".", "--plugins", "read,css-styles")});
    WMBT_EXPECT(bridge);
    int page = wmbt_open_page(bridge, "{{home}}/");
    const char *uid = wmbt_uid(wmbt_snapshot(bridge, page), "button", "Pay");
    const char *button = wmbt_format("'pageId': %d, 'uid': '%s'", page, uid);

    const char *text = wmbt_call(bridge, "get_css_styles", "{%s}", button)->text;
    WMBT_EXPECT_TEXT(text, "\ncolor: rgb(255, 0, 0)\n");
    WMBT_EXPECT_TEXT(text, "drawn with ");
    WMBT_EXPECT_TEXT(text, "content box: 86 x 36 at 47, 57");
    WMBT_EXPECT_TEXT(text, "margin box: 120 x 70 at 30, 40");

    text = wmbt_call(bridge, "get_css_styles", "{%s, 'properties': ['margin-*']}", button)->text;
    WMBT_EXPECT_TEXT(text, "margin-left: 10px");
    WMBT_EXPECT(!strstr(text, "color"));

    WMBT_EXPECT(wmbt_signal(site, "hide"));
    text = wmbt_call(bridge, "get_css_styles", "{%s}", button)->text;
    WMBT_EXPECT_TEXT(text, "display: none");
    WMBT_EXPECT_TEXT(text, "It has no box");

    /* The snapshot's read grant has covered every call. */
    WMBT_EXPECT(wmbt_prompt_count(bridge) == 2);
    WMBT_EXPECT(wmbt_stop(bridge));
    return 0;
}
