/* Finds plugins by file name and decides which are on. Nothing here opens one. */
#pragma once

#include "settings/layer.h"

bool choose_plugins(struct settings *settings, const struct layers *layers,
                    const struct options *options, struct buf *problem);
void plugin_setting_clear(struct plugin_setting *plugin);
