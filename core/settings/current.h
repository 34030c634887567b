/* The settings that hold now. They are replaced whole when a policy changes. */
#pragma once

#include "settings/settings.h"

const struct settings *settings_now(void);

/* Takes the settings. The old ones last until the tasks that saw them have ended. */
void settings_adopt(struct settings *settings);
