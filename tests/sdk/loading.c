/* Broken plugins. Each stops the bridge with a message that names the file and the reason. */
#include "shell.h"

#define PLUGIN(fields) "-DPLUGIN_FAULT='" fields "'"
#define TOOL(fields) "-DTOOL_FAULT='" fields "'"

/* Gives the new folder that holds it. */
static const char *build_sample(const char *fault)
{
    static int count;
    const char *folder = wmbt_format("sample%d", ++count);
    build_plugin(folder, "sample", wmbt_format("-w %s", fault));
    return folder;
}

static void check_refused(const char *folder, const char *reason)
{
    CHECK_HAS(RUN_TO(2, "webmcp-bridge serve --plugin-dir %s --plugins read,sample", folder),
              wmbt_format("%s/sample.so", wmbt_path(folder)), reason);
}

TEST(another_abi_is_refused)
{
    check_refused(build_sample(PLUGIN(".abi_major = WMB_ABI_MAJOR + 1")), "ABI major version");
    check_refused(build_sample(PLUGIN(".abi_minor = WMB_ABI_MINOR + 1")), "newer ABI minor");
}

TEST(a_struct_without_the_required_fields_is_refused)
{
    check_refused(build_sample(PLUGIN(".size = 0")), "too short");
    check_refused(build_sample(PLUGIN(".size = offsetof(struct wmb_plugin, start)")), "too short");
    check_refused(build_sample(PLUGIN(".tool_size = offsetof(struct wmb_tool, run)")), "too short");
}

TEST(a_shorter_struct_loads_and_is_not_read_past_its_end)
{
    const char *folder =
        build_sample(PLUGIN(".size = offsetof(struct wmb_plugin, stop), .domains = \"Storage\""));
    USE_BRIDGE(.arguments = WMBT_LIST("--plugin-dir", wmbt_path(folder), "--plugins", "sample"));
    CHECK_HAS(wmb_json_text(wmbt_request(bridge, "tools/list", "{}")->message), "sample_tool");
}

TEST(a_plugin_needs_a_tier_that_covers_it)
{
    check_refused(build_sample(PLUGIN(".tier = 0")), "declares no tier");
    check_refused(build_sample(PLUGIN(".tier = WMB_TIER_NAVIGATE")), "declares no tier");
    check_refused(build_sample(TOOL(".approval = WMB_APPROVAL_CLICK")), "above its tier, read");
    check_refused(build_sample(PLUGIN(".domains = \"WebMCP\"")), "WebMCP is not open to its tier");
    check_refused(build_sample(PLUGIN(".domains = \"Log Storage\"")), "Storage is not open");
}

TEST(a_clashing_name_is_refused)
{
    check_refused(build_sample(TOOL(".name = \"new_page\"")), "clashes with one of the core");
    check_refused(build_sample(TOOL(".name = \"take_snapshot\"")), "/read.so");
    check_refused(build_sample(PLUGIN(".name = \"read\"")), "its name must be \"sample\"");
}

TEST(a_malformed_tool_is_refused)
{
    check_refused(build_sample(TOOL(".name = \"two words\"")), "must be 1 to 64 letters");
    check_refused(build_sample(TOOL(".run = NULL")), "needs a description and a run function");
    check_refused(build_sample(TOOL(".properties = \"{\"")), "not a JSON object");
    check_refused(build_sample(TOOL(".required = \"uid\"")), "requires uid, which is not among");
}

TEST(a_start_that_fails_stops_the_bridge)
{
    check_refused(build_sample("-DSTART_FAULT='\"no region is set\"'"),
                  "failed to start: no region is set");
}

TEST(a_file_or_folder_that_others_can_write_is_refused)
{
    const char *folder = build_sample("");
    RUN("chmod o+w %s/sample.so", folder);
    check_refused(folder, "sample.so is writable by other users");
    RUN("chmod o-w %s/sample.so; chmod o+w %s", folder, folder);
    check_refused(folder, wmbt_format("%s is writable by other users", folder));
}

TEST(a_file_that_is_no_plugin_is_refused)
{
    RUN("mkdir text pipe; echo words >text/sample.so; mkfifo pipe/sample.so");
    check_refused("text", "not a shared library");
    check_refused("pipe", "not a regular file");
    check_refused(build_sample("-Dwmb_plugin=other"), "exports no wmb_plugin");
}
