/* Heuristics on the names of controls, in several languages. */
#pragma once

#include <stdbool.h>

/* Paying, buying, sending, publishing, deleting, transferring, authorising, account changes. */
bool words_sound_consequential(const char *text);

/* Passwords, PINs, one-time codes, card numbers, keys. Also takes ids such as "user_passwd". */
bool words_name_credential(const char *text);

/* Whether it has a letter or a digit. A lone "×" or emoji tells the word table nothing. */
bool words_are_readable(const char *text);
