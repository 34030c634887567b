/* The input is a password, a line break and any bytes. */
#include "output/redact.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    AUTO_FREE char *password = take_until('\n', &data, &size);
    redact_forget_all();
    redact_learn(password);

    AUTO_BUF struct buf once = {0};
    AUTO_BUF struct buf twice = {0};
    redact(&once, (const char *)data, size);
    redact(&twice, once.data, once.length);
    looks_like_key(once.data);

    /* A second pass may hide more, since hiding a "?" can join two parts of a URL. */
    size_t length = strlen(password);
    bool is_learned = text_characters(password, length) >= 4 && length <= 1024;
    bool overlaps_marker = strpbrk(password, "()") || strstr(REDACTED, password);
    if (is_learned && !overlaps_marker)
        assert(!memmem(once.data, once.length, password, length) &&
               !memmem(twice.data, twice.length, password, length));
    return 0;
}
