/* Assertions for tests that have no framework of their own. */
#include "internal.h"

#include <stdio.h>
#include <stdlib.h>

void wmbt_unmet(const char *file, int line, const char *expectation)
{
    fprintf(stderr, "%s:%d: expected %s\n", file, line, expectation);
    exit(EXIT_FAILURE);
}

void wmbt_expect_text(const char *file, int line, const char *text, const char *part)
{
    if (!strstr(text, wmbt_expand(part)))
        wmbt_unmet(file, line, wmbt_format("\"%s\" in:\n%s", part, text));
}
