/* What "make install" puts where, and that the man pages and the completion keep up. */
#include "shell.h"

TEST(destdir_stages_everything_and_uninstall_removes_it)
{
    RUN("make -C \"$build\" install DESTDIR=\"$PWD/stage\"");
    const char *files = RUN("find stage ! -type d");
    CHECK_HAS(files, "/webmcp-bridge\n", "/read.so", "/interact.so", "/webmcp-tools.so",
              "/console.so", "/network-metadata.so", "/webmcp-bridge/plugin.h", "/webmcp-bridge.pc",
              "/libwebmcp-bridge-testkit.a", "/sdk/plugin.mk", "/config.schema.json",
              "/man1/webmcp-bridge.1", "/man5/webmcp-bridge-config.5",
              "/completions/webmcp-bridge\n", "/plugin-tutorial.md");
    CHECK_LACKS(files, ".la\n");

    /* What is installed names its final place, yet runs where it is staged. */
    RUN("export PKG_CONFIG_PATH=\"$PWD/stage$pkgconfigdir:$PKG_CONFIG_PATH\"\n"
        "test \"$(pkg-config --variable=plugindir webmcp-bridge)\" = \"$plugindir\"");
    CHECK_HAS(RUN("\"stage$bindir/webmcp-bridge\" plugins"), "read: on", wmbt_path("stage/"));

    RUN("make -C \"$build\" uninstall DESTDIR=\"$PWD/stage\"");
    CHECK_MATCHES(RUN("find stage ! -type d"), "");
}

static const char *completions(const char *words)
{
    wmbt_write_file(wmbt_path("complete.bash"),
                    ". \"$1\"; shift\n"
                    "COMP_WORDS=(webmcp-bridge \"$@\") COMP_CWORD=$#\n"
                    "_webmcp_bridge webmcp-bridge \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"\n"
                    "echo \"${COMPREPLY[@]}\"\n");
    return RUN("bash complete.bash \"$root$datadir/bash-completion/completions/webmcp-bridge\" %s",
               words);
}

TEST(completion_offers_operands_and_values)
{
    CHECK_MATCHES(completions("do"), "doctor\n");
    CHECK_MATCHES(completions("config c"), "claude codex cursor\n");
    CHECK_MATCHES(completions("new-plugin mine --tier p"), "page-tools\n");
    CHECK_MATCHES(completions("serve --plugins read,con"), "read,console\n");
    CHECK_MATCHES(completions("serve --j"), "\n");
}

TEST(the_man_page_and_the_completion_know_every_command_and_option)
{
    const char *manual = RUN("sed 's/\\\\-/-/g' \"$root$mandir/man1/webmcp-bridge.1\"");
    const char *offered = wmbt_format("%s%s%s", completions("''"), completions("inspect --"),
                                      completions("new-plugin --"));
    char *words = (char *)RUN("webmcp-bridge --help | grep -oE -e '--[a-z-]+' -e '^  [a-z-]+'");
    CHECK_HAS(words, "serve", "--headless");
    for (const char *word; (word = strsep(&words, " \n"));) {
        CHECK_HAS(manual, word);
        CHECK_HAS(offered, word);
    }
}
