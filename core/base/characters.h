/* Counting in UTF-8. */
#pragma once

#include <stddef.h>

static inline size_t text_characters(const char *bytes, size_t length)
{
    size_t characters = 0;
    for (size_t i = 0; i < length; i++)
        characters += (bytes[i] & 0xC0) != 0x80;
    return characters;
}
