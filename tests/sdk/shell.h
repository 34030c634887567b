/* Shell commands, run as a plugin's author would: away from the tree, with the bridge installed. */
#pragma once

#include "support/harness.h"

struct outcome {
    int status;
    const char *output; /* stdout and stderr */
};

/*
 * Runs in the test's private folder, with the variables of build.env. The bridge is installed
 * below $root, where PATH and PKG_CONFIG_PATH find it. From then on, USE_BRIDGE starts that one.
 */
struct outcome shell(const char *format, ...) WMBT_PRINTF(1);

/* Checks the exit status, and gives the output. */
#define RUN_TO(status, ...) check_status(HERE, shell(__VA_ARGS__), status)
#define RUN(...) RUN_TO(0, __VA_ARGS__)
const char *check_status(struct place place, struct outcome outcome, int expected);

/* Builds tests/sdk/plugins/NAME.c into FOLDER/NAME.so. The flags are shell words. */
void build_plugin(const char *folder, const char *name, const char *flags);
