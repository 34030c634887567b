/* Formatting, and the names that stand for the sites' origins. */
#include "internal.h"

#include <stdio.h>
#include <stdlib.h>

static json_object *origins_by_name;

void wmbt_name_origin(const char *name, const char *origin)
{
    if (!origins_by_name)
        origins_by_name = json_object_new_object();
    wmb_set(origins_by_name, name, wmb_string(origin));
}

const char *wmbt_take_text(struct evbuffer *buffer)
{
    size_t length = evbuffer_get_length(buffer);
    char *text = wmbt_allocate(length + 1);
    evbuffer_remove(buffer, text, length);
    evbuffer_free(buffer);
    return text;
}

const char *wmbt_expand(const char *text)
{
    struct evbuffer *expanded = evbuffer_new();
    const char *opening;
    while ((opening = strstr(text, "{{"))) {
        const char *name = opening + 2;
        size_t length = strcspn(name, "{} \n");
        bool closed = strncmp(name + length, "}}", 2) == 0;
        const char *origin = wmb_get_string(origins_by_name, wmbt_copy(name, length));
        evbuffer_add(expanded, text, (size_t)(opening - text));
        if (closed && origin) {
            evbuffer_add(expanded, origin, strlen(origin));
            text = name + length + 2;
        } else {
            evbuffer_add(expanded, "{", 1);
            text = opening + 1;
        }
    }
    evbuffer_add(expanded, text, strlen(text));
    return wmbt_take_text(expanded);
}

const char *wmbt_vformat(const char *format, va_list values)
{
    struct evbuffer *text = evbuffer_new();
    evbuffer_add_vprintf(text, format, values);
    return wmbt_expand(wmbt_take_text(text));
}

const char *wmbt_format(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    const char *text = wmbt_vformat(format, values);
    va_end(values);
    return text;
}

const char *wmbt_join_lines(json_object *lines)
{
    struct evbuffer *text = evbuffer_new();
    WMB_EACH (line, lines)
        evbuffer_add_printf(text, "%s\n", json_object_get_string(line));
    return wmbt_take_text(text);
}

void wmbt_trace(const char *source, const char *text)
{
    if (getenv("WMBT_TRACE"))
        fprintf(stderr, "%s %.4000s\n", source, text);
}
