/* Browsers that are slow to end, or that end at once. */
#include "faults/stages.h"
#include "support/programs.h"

#include <unistd.h>

/* Shell words that wait until the test calls let_go. */
static const char *until_let_go(void)
{
    unlink(wmbt_path("let-go"));
    return wmbt_format("until [ -e %s ]; do sleep 0.02; done", wmbt_path("let-go"));
}

static void let_go(void)
{
    wmbt_write_file(wmbt_path("let-go"), "");
}

static bool exists(const void *path)
{
    return access(path, F_OK) == 0;
}

TEST(the_bridge_answers_while_a_browser_takes_its_time_to_end)
{
    const char *script = wmbt_format("%s \"$@\"\n: >%s\n%s", browser_with(""),
                                     wmbt_path("lingering"), until_let_go());
    USE_BRIDGE(.arguments = WMBT_LIST("--executable-path", write_script("slow", script)),
               .config = wmbt_format("{'browser': {'profileDir': '%s'}}", wmbt_path("kept")));
    visit("/shared/plain.html");
    const struct wmbt_result *ending = wmbt_begin(bridge, "disconnect", "{}");
    CU_ASSERT(wmbt_wait_until(exists, wmbt_path("lingering")));
    check_bridge_answers();

    /* The next browser needs the profile, and so waits for the last. */
    const struct wmbt_result *opening = wmbt_begin(bridge, "new_page", "{'url': '{{home}}/'}");
    check_bridge_answers();
    CU_ASSERT_FALSE(ending->answered);
    wmbt_serve_page(home, "/", "Again");
    let_go();
    CHECK_OK(wmbt_finish(bridge, ending));
    CHECK_OK(wmbt_finish(bridge, opening));
}

TEST(a_pending_prompt_keeps_why_the_panel_failed_when_it_fails_again)
{
    const char *script = wmbt_format("%s\necho first failure >&2", until_let_go());
    USE_BRIDGE(.arguments = WMBT_LIST("--executable-path", write_script("panel", script)),
               .config = "{'approvals': {'via': 'window', 'timeoutSeconds': 1}}",
               .environment = WMBT_LIST("DISPLAY=none"));
    CHECK_ERROR(wmbt_call(bridge, "new_page", "{'url': '{{home}}/one'}"), "pending");
    const struct wmbt_result *beside = wmbt_begin(bridge, "new_page", "{'url': '{{home}}/two'}");
    check_bridge_answers();
    let_go();
    CHECK_HAS(wmbt_finish(bridge, beside)->text, "first failure");

    write_script("panel", "seq 400 >&2");
    CHECK_HAS(wmbt_call(bridge, "new_page", "{'url': '{{home}}/three'}")->text, "\n300\n");
    const struct wmbt_result *retried = wmbt_call(bridge, "new_page", "{'url': '{{home}}/one'}");
    CHECK_ERROR(retried, "denied");
    CHECK_HAS(retried->text, "could not be shown", "first failure");
}
