/* Tests are short, so the kit frees nothing that it hands out. It stays reachable from here, which
 * keeps leak checkers quiet. */
#include "internal.h"

#include <stdio.h>
#include <stdlib.h>

static struct wmbt_list kept;

void wmbt_abort(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    fputs("testkit: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    va_end(values);
    abort();
}

static void *must_have(void *memory)
{
    if (!memory)
        wmbt_abort("out of memory");
    return memory;
}

void wmbt_list_add(struct wmbt_list *list, void *item)
{
    bool full = (list->count & (list->count - 1)) == 0;
    if (full)
        list->items = must_have(realloc(list->items, (2 * list->count + 1) * sizeof item));
    list->items[list->count++] = item;
}

void *wmbt_allocate(size_t size)
{
    void *memory = must_have(calloc(1, size));
    wmbt_list_add(&kept, memory);
    return memory;
}

json_object *wmbt_keep(json_object *value)
{
    wmbt_list_add(&kept, value);
    return value;
}

const char *wmbt_copy(const char *text, size_t length)
{
    return memcpy(wmbt_allocate(length + 1), text, length);
}
