/* The input is the name of a control. */
#include "gate/words.h"
#include "fuzz.h"
#include "output/credential_names.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    AUTO_FREE char *name = take_until('\0', &data, &size);
    words_name_credential(name);
    words_sound_consequential(name);

    /* Nothing before a consequential word hides it. */
    AUTO_FREE char *longer = xformat("%s delete", name);
    assert(words_sound_consequential(longer));
    return 0;
}
