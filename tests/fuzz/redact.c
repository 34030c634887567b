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

    /* A password that holds the whole marker can be made anew by hiding something else. */
    if (!strstr(password, "hidden"))
        assert(once.length == twice.length && memcmp(once.data, twice.data, once.length) == 0);
    return 0;
}
