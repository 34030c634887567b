#include "settings/current.h"

#include "base/task.h"

static struct settings *current;

const struct settings *settings_now(void)
{
    return current;
}

static void destroy_settings(void *settings)
{
    settings_free(settings);
}

void settings_adopt(struct settings *settings)
{
    if (current)
        retire(current, destroy_settings);
    current = settings;
}
