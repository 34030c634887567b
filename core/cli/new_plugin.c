/* new-plugin: writes a folder with a working plugin, its Makefile and its test. */
#include "cli/commands.h"

int run_new_plugin(struct command_line *line)
{
    return complain("the plugin templates are missing from this build");
}
