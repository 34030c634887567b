#include "support/programs.h"

#include "support/checks.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

const char *write_script(const char *name, const char *body)
{
    const char *path = wmbt_write_file(wmbt_path(name), wmbt_format("#!/bin/sh\n%s\n", body));
    CU_ASSERT(chmod(path, 0700) == 0);
    return path;
}

const char *browser_with(const char *flags)
{
    static const char script[] =
        ": >%s\n"
        "for name in chromium chromium-browser google-chrome google-chrome-stable; do\n"
        "    command -v $name >/dev/null && exec $name \"$@\" %s\n"
        "done";
    unlink(wmbt_path("started"));
    return write_script("browser", wmbt_format(script, wmbt_path("started"), flags));
}

bool browser_was_started(void)
{
    return wmbt_read_file(wmbt_path("started")) != NULL;
}

static bool file_mentions(const char *path, const char *text)
{
    char content[BUFSIZ];
    FILE *file = fopen(path, "re");
    if (!file)
        return false;
    size_t length = fread(content, 1, sizeof content, file);
    fclose(file);
    return memmem(content, length, text, strlen(text)) != NULL;
}

bool process_mentions(const char *text)
{
    glob_t commands = {0};
    bool found = false;
    glob("/proc/[0-9]*/cmdline", 0, NULL, &commands);
    for (size_t i = 0; i < commands.gl_pathc && !found; i++)
        found = file_mentions(commands.gl_pathv[i], text);
    globfree(&commands);
    return found;
}

bool folder_is_empty(const char *path)
{
    glob_t entries = {0};
    glob(wmbt_format("%s/{*,.[!.]*}", path), GLOB_BRACE, NULL, &entries);
    bool empty = entries.gl_pathc == 0;
    globfree(&entries);
    return empty;
}
