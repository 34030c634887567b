/* Key names such as "Enter", "x" and "Control+Shift+Tab", on a US keyboard. */
#pragma once

#include "base/buf.h"

enum modifier {
    MODIFIER_ALT = 1,
    MODIFIER_CONTROL = 2,
    MODIFIER_META = 4,
    MODIFIER_SHIFT = 8,
};

struct key {
    char name[16]; /* KeyboardEvent.key */
    char code[16];
    char text[8]; /* what it types; may be empty */
    int virtual_code;
    unsigned modifiers;
};

bool key_parse(const char *chord, struct key *key, struct buf *problem);

/* Whether it would copy, cut or paste. */
bool key_uses_clipboard(const struct key *key);

/* The key for one modifier bit. */
struct key key_of_modifier(enum modifier modifier);

/* The key that types the text's last character. */
struct key key_of_last_character(const char *text);
