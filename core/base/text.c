#include "base/text.h"

#include <ctype.h>
#include <sys/param.h>
#include <utf8proc.h>

static constexpr int REPLACEMENT = 0xFFFD;

bool text_equal(const char *a, const char *b)
{
    return a && b && strcmp(a, b) == 0;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool text_in_list(const char *name, const char *words)
{
    size_t length = strlen(name);
    while (*words) {
        size_t word = strcspn(words, " ");
        if (word == length && memcmp(words, name, length) == 0)
            return true;
        words += word + (words[word] == ' ');
    }
    return false;
}

/* Reads one character and moves past it. A bad byte reads as U+FFFD. */
static int32_t next_character(const char **at, const char *end)
{
    int32_t character;
    ssize_t size = utf8proc_iterate((const uint8_t *)*at, end - *at, &character);
    *at += size > 0 ? size : 1;
    return size > 0 ? character : REPLACEMENT;
}

static void add_character(struct buf *out, int32_t character)
{
    uint8_t bytes[4];
    buf_append(out, bytes, (size_t)utf8proc_encode_char(character, bytes));
}

static bool is_invisible(int32_t character)
{
    utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

size_t text_plain_length(const char *bytes, size_t length)
{
    size_t at = 0;
    while (at < length &&
           ((bytes[at] >= ' ' && bytes[at] <= '~') || bytes[at] == '\n' || bytes[at] == '\t'))
        at++;
    return at;
}

void text_add_valid(struct buf *out, const char *bytes, size_t length)
{
    const char *end = bytes + length;
    while (bytes < end) {
        size_t plain = text_plain_length(bytes, (size_t)(end - bytes));
        buf_append(out, bytes, plain);
        bytes += plain;
        if (bytes == end)
            break;
        int32_t character = next_character(&bytes, end);
        if (character != '\r')
            add_character(out, character < 0xA0 ? REPLACEMENT : character);
    }
}

static void add_visible(struct buf *out, const char *text, const char *escaped)
{
    const char *end = text + strlen(text);
    while (text < end) {
        int32_t character = next_character(&text, end);
        if (character == '\n' || character == '\t')
            character = ' ';
        if (is_invisible(character))
            continue;
        if (character < 0x80 && strchr(escaped, character))
            buf_add_char(out, '\\');
        add_character(out, character);
    }
}

void text_add_visible(struct buf *out, const char *text)
{
    add_visible(out, text, "");
}

void text_add_quoted(struct buf *out, const char *text)
{
    buf_add_char(out, '"');
    add_visible(out, text, "\"\\");
    buf_add_char(out, '"');
}

void text_add_spelled(struct buf *out, const char *bytes, size_t length, const char *escaped)
{
    const char *end = bytes + length;
    while (bytes < end) {
        int32_t character = next_character(&bytes, end);
        if (character == '\n')
            buf_add(out, "\\n");
        else if (is_invisible(character))
            buf_printf(out, "\\u{%X}", (unsigned)character);
        else if (character < 0x80 && strchr(escaped, character))
            buf_printf(out, "\\%c", character);
        else
            add_character(out, character);
    }
}

void text_add_exact(struct buf *out, const char *bytes, size_t length)
{
    buf_add_char(out, '"');
    text_add_spelled(out, bytes, length, "\"\\");
    buf_add_char(out, '"');
}

char *text_fold(const char *text)
{
    AUTO_BUF struct buf valid = {};
    text_add_valid(&valid, text, strlen(text));

    /* Most text is ASCII, which needs no tables. */
    size_t at = 0;
    for (; at < valid.length && isascii(valid.data[at]); at++)
        valid.data[at] = (char)tolower(valid.data[at]);
    if (at == valid.length)
        return buf_take(&valid);

    char *folded = (char *)utf8proc_NFKC_Casefold((const uint8_t *)valid.data);
    return folded ? folded : buf_take(&valid);
}

size_t text_cut(const char *bytes, size_t length, size_t limit)
{
    if (length <= limit)
        return length;
    /* A character has four bytes at most, so a longer run of stray ones can be cut anywhere. */
    for (size_t back = 0; back < 4; back++) {
        if (back == limit || (bytes[limit - back] & 0xC0) != 0x80)
            return limit - back;
    }
    return limit;
}

size_t text_characters(const char *bytes, size_t length)
{
    size_t characters = 0;
    for (size_t i = 0; i < length; i++)
        characters += (bytes[i] & 0xC0) != 0x80;
    return characters;
}

size_t text_utf16_units(const char *bytes, size_t length)
{
    size_t units = text_characters(bytes, length);
    for (size_t i = 0; i < length; i++)
        units += (uint8_t)bytes[i] >= 0xF0;
    return units;
}

size_t text_utf16_length(const char *text)
{
    return text_utf16_units(text, strlen(text));
}

uint64_t text_hash(const char *bytes, size_t length)
{
    uint64_t hash = 0xCBF29CE484222325U; /* FNV-1a */
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (uint8_t)bytes[i]) * 0x100000001B3U;
    return hash;
}

/* Only the start of a very long word counts, which keeps this quick on any input. */
size_t text_distance(const char *a, const char *b)
{
    enum {
        LONGEST = 64
    };
    size_t row[LONGEST + 1];
    size_t width = strnlen(b, LONGEST);
    for (size_t j = 0; j <= width; j++)
        row[j] = j;
    for (size_t i = 0; a[i] && i < LONGEST; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 0; j < width; j++) {
            size_t swap = diagonal + (tolower((uint8_t)a[i]) != tolower((uint8_t)b[j]));
            diagonal = row[j + 1];
            row[j + 1] = MIN(swap, MIN(row[j], diagonal) + 1);
        }
    }
    return row[width];
}

const char *text_nearest(const char *word, const char *const *candidates)
{
    const char *nearest = nullptr;
    size_t least = SIZE_MAX;
    for (; *candidates; candidates++) {
        size_t distance = text_distance(word, *candidates);
        if (distance < least) {
            least = distance;
            nearest = *candidates;
        }
    }
    return nearest;
}
