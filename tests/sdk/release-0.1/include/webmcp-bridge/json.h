/* Short ways to build and read json-c values. Every reader takes NULL and any type. */
#ifndef WEBMCP_BRIDGE_JSON_H
#define WEBMCP_BRIDGE_JSON_H

#include <json-c/json.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* NULL for NULL, so that wmb_object leaves the member out. */
static inline json_object *wmb_string(const char *text)
{
    return text ? json_object_new_string(text) : NULL;
}

static inline json_object *wmb_int(int64_t number)
{
    return json_object_new_int64(number);
}

static inline json_object *wmb_double(double number)
{
    return json_object_new_double(number);
}

static inline json_object *wmb_bool(bool flag)
{
    return json_object_new_boolean(flag);
}

/* Takes the value. A NULL value adds nothing. */
static inline void wmb_set(json_object *object, const char *key, json_object *value)
{
    if (value)
        json_object_object_add(object, key, value);
}

static inline json_object *wmb_object_of(const char *key, ...)
{
    json_object *object = json_object_new_object();
    va_list pairs;
    va_start(pairs, key);
    for (; key; key = va_arg(pairs, const char *))
        wmb_set(object, key, va_arg(pairs, json_object *));
    va_end(pairs);
    return object;
}

static inline json_object *wmb_array_of(json_object *item, ...)
{
    json_object *array = json_object_new_array();
    va_list items;
    va_start(items, item);
    for (; item; item = va_arg(items, json_object *))
        json_object_array_add(array, item);
    va_end(items);
    return array;
}

/* wmb_object("x", wmb_int(1), "name", wmb_string(name)). Both take their values. */
#define wmb_object(...) wmb_object_of(__VA_ARGS__, (const char *)NULL)
#define wmb_array(...) wmb_array_of(__VA_ARGS__, (json_object *)NULL)

/* The borrowed value at a dotted path of our own, such as "frame.url", or NULL. */
static inline json_object *wmb_get(json_object *value, const char *path)
{
    char key[64];
    const char *dot;
    while ((dot = strchr(path, '.')) && (size_t)(dot - path) < sizeof key) {
        memcpy(key, path, (size_t)(dot - path));
        key[dot - path] = '\0';
        json_object_object_get_ex(value, key, &value);
        path = dot + 1;
    }
    json_object_object_get_ex(value, path, &value);
    return value;
}

/* NULL unless the value is a string. */
static inline const char *wmb_get_string(json_object *value, const char *path)
{
    value = wmb_get(value, path);
    return json_object_is_type(value, json_type_string) ? json_object_get_string(value) : NULL;
}

/* Like wmb_get_string, with "" in place of NULL. */
static inline const char *wmb_get_text(json_object *value, const char *path)
{
    const char *text = wmb_get_string(value, path);
    return text ? text : "";
}

static inline int64_t wmb_get_int(json_object *value, const char *path, int64_t fallback)
{
    value = wmb_get(value, path);
    return value ? json_object_get_int64(value) : fallback;
}

static inline double wmb_get_double(json_object *value, const char *path)
{
    return json_object_get_double(wmb_get(value, path));
}

static inline bool wmb_get_bool(json_object *value, const char *path)
{
    return json_object_get_boolean(wmb_get(value, path));
}

/* Whether the value at the path is this string. */
static inline bool wmb_is(json_object *value, const char *path, const char *expected)
{
    const char *text = wmb_get_string(value, path);
    return text && expected && strcmp(text, expected) == 0;
}

/* 0 unless the value is an array. */
static inline size_t wmb_length(json_object *array)
{
    return json_object_is_type(array, json_type_array) ? json_object_array_length(array) : 0;
}

static inline json_object *wmb_at(json_object *array, size_t index)
{
    return index < wmb_length(array) ? json_object_array_get_idx(array, index) : NULL;
}

/* Compact JSON text, which lives as long as the value. */
static inline const char *wmb_json_text(json_object *value)
{
    return json_object_to_json_string_ext(value, JSON_C_TO_STRING_NOSLASHESCAPE);
}

/* WMB_EACH (item, array) { ... } visits the items of an array, and nothing of other types. */
#define WMB_EACH(item, array)                                                                      \
    for (size_t item##_index = 0, item##_inside = 0;                                               \
         !item##_inside && item##_index < wmb_length(array); item##_index++)                       \
        for (json_object *item = (item##_inside = 1, wmb_at(array, item##_index)); item##_inside;  \
             item##_inside = 0)

#endif
