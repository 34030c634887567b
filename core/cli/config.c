/* config: a ready entry for a client's settings, with the options given. */
#include "base/text.h"
#include "cli/commands.h"
#include "compat/platform.h"
#include "settings/paths.h"

#include <stdio.h>

#define AX_CODE_TIMEOUT_MS 30000

static void add_option(json_object *words, const char *name, const char *value)
{
    if (!value)
        return;
    json_object_array_add(words, wmb_string(name));
    json_object_array_add(words, wmb_string(value));
}

/* The client will start the bridge from another folder. */
static void add_path(json_object *words, const char *name, const char *path)
{
    AUTO_FREE char *absolute = path ? path_absolute(path, NULL) : NULL;
    add_option(words, name, absolute);
}

static json_object *arguments_for(const struct options *options)
{
    json_object *words =
        wmb_array(wmb_string("serve"), options->headless ? wmb_string("--headless") : NULL);
    add_path(words, "--executable-path", options->executable_path);
    add_path(words, "--config", options->config_file);
    for (size_t i = 0; i < options->policy_files.count; i++)
        add_path(words, "--policy", options->policy_files.items[i]);
    for (size_t i = 0; i < options->plugin_dirs.count; i++)
        add_path(words, "--plugin-dir", options->plugin_dirs.items[i]);
    add_option(words, "--plugins", options->plugins);
    add_option(words, "--allowed-origins", options->allowed_origins);
    add_option(words, "--approve-via", options->approve_via);
    return words;
}

static void print_under(const char *section, json_object *entry)
{
    AUTO_JSON json_object *settings = wmb_object(section, wmb_object(PACKAGE_NAME, entry));
    print_json(settings);
}

static void print_ax_code(json_object *program, json_object *arguments)
{
    json_object *command = wmb_array(json_object_get(program));
    WMB_EACH (word, arguments)
        json_object_array_add(command, json_object_get(word));
    print_under("mcp", wmb_object("type", wmb_string("local"), "command", command, "enabled",
                                  wmb_bool(false), "timeout", wmb_int(AX_CODE_TIMEOUT_MS)));
}

/* JSON's strings and arrays are TOML's too. Codex passes on only the variables that it is told. */
static void print_codex(json_object *program, json_object *arguments)
{
    printf("[mcp_servers.%s]\ncommand = %s\nargs = %s\n", PACKAGE_NAME, wmb_json_text(program),
           wmb_json_text(arguments));
    puts("env_vars = [\"DISPLAY\", \"WAYLAND_DISPLAY\", \"XAUTHORITY\", \"XDG_RUNTIME_DIR\"]");
}

static json_object *usual_entry(const char *type, json_object *program, json_object *arguments)
{
    return wmb_object("type", wmb_string(type), "command", json_object_get(program), "args",
                      json_object_get(arguments));
}

int run_config(struct command_line *line)
{
    const char *client = line->operand;
    if (!text_in_list(client, "ax-code claude codex cursor gemini vscode"))
        return complain("\"%s\" is not a known client: choose ax-code, claude, codex, cursor, "
                        "gemini or vscode",
                        client);
    /* AX Code declines every prompt in its default mode. */
    if (text_equal(client, "ax-code") && !line->options.approve_via)
        line->options.approve_via = "window";
    AUTO_BUF struct buf problem = {0};
    struct settings *settings = settings_load(&line->options, &problem);
    if (!settings)
        return complain("%s", problem.data);
    settings_free(settings);

    AUTO_FREE char *executable = platform_executable();
    AUTO_JSON json_object *program = wmb_string(executable);
    AUTO_JSON json_object *arguments = arguments_for(&line->options);
    if (text_equal(client, "ax-code"))
        print_ax_code(program, arguments);
    else if (text_equal(client, "codex"))
        print_codex(program, arguments);
    else if (text_equal(client, "vscode"))
        print_under("servers", usual_entry("stdio", program, arguments));
    else
        print_under("mcpServers", usual_entry(NULL, program, arguments));
    return EXIT_SUCCESS;
}
