#include "compat/platform.h"

#include "base/loop.h"
#include "base/memory.h"

#include <libgen.h>
#include <malloc.h>
#include <sys/inotify.h>
#include <sys/random.h>
#include <unistd.h>

static struct event *watcher;
static void (*watch_callback)(void);

char *platform_executable(void)
{
    char *path = realpath("/proc/self/exe", NULL);
    return path ? path : xstrdup(PACKAGE_NAME);
}

bool platform_has_display(void)
{
    const char *x11 = getenv("DISPLAY");
    const char *wayland = getenv("WAYLAND_DISPLAY");
    return (x11 && *x11) || (wayland && *wayland);
}

void platform_random_hex(char *text, size_t size)
{
    if (getentropy(text, size) != 0)
        abort();
    for (size_t i = 0; i < size; i++)
        text[i] = "0123456789abcdef"[text[i] & 15];
    text[size - 1] = '\0';
}

static void on_watch_event(evutil_socket_t fd, short what, void *unused)
{
    char events[4096];
    while (read(fd, events, sizeof events) > 0)
        continue;
    watch_callback();
}

static void watch_folder_of(char *path)
{
    const uint32_t changes = IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE | IN_ATTRIB;
    /* A folder that does not exist yet is watched through its nearest ancestor. */
    do
        path = dirname(path);
    while (inotify_add_watch(event_get_fd(watcher), path, changes) < 0 && strlen(path) > 1);
}

void platform_watch(const char *file, void (*on_change)(void))
{
    watch_callback = on_change;
    if (!watcher) {
        int fd = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
        if (fd < 0)
            return;
        watcher = event_new(loop_base(), fd, EV_READ | EV_PERSIST, on_watch_event, NULL);
        event_add(watcher, NULL);
    }
    AUTO_FREE char *named = xstrdup(file);
    AUTO_FREE char *linked = realpath(file, NULL);
    watch_folder_of(named);
    if (linked)
        watch_folder_of(linked);
}

void platform_trim_memory(void)
{
    malloc_trim(0);
}
