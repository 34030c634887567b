/* Fields that take text by typing, and pickers (date, colour, range, number) that are set. */
#include "interact.h"

#include <strings.h>

static bool check_text(struct wmb_call *call, const struct wmb_target *target)
{
    int64_t most = wmb_get_int(target->facts, "maxLength", -1);
    if (most >= 0 && host->utf16_length(target->value) > (size_t)most)
        return refuse(call, target,
                      host->format(call,
                                   "the field takes at most %d characters, so it was left as "
                                   "it is.",
                                   (int)most));
    return !wmb_is(target->facts, "kind", "line") || !strpbrk(target->value, "\r\n") ||
           refuse(call, target, "the field takes one line. To submit, use press_key with Enter.");
}

static bool holds_value(struct wmb_call *call, const struct wmb_target *target)
{
    return wmb_get_bool(target->facts, "holds") ||
           (wmb_is(target->facts, "type", "color") &&
            strcasecmp(wmb_get_text(target->facts, "value"), target->value) == 0);
}

/* A page may reformat what it is given. That is told; a value that did not move is an error. */
static bool check_outcome(struct wmb_call *call, const struct wmb_target *target,
                          const char *before)
{
    enum reading reading = read_back(call, target, holds_value);
    if (reading != READ_DONE || holds_value(call, target))
        return reading != READ_FAILED;
    const char *after = wmb_get_string(target->facts, "value");
    if (!after || !before || !*after || strcmp(before, after) == 0) {
        if (after)
            host->quote(call, target->origin, "It holds %s.",
                        wmb_json_text(wmb_get(target->facts, "value")));
        return refuse(call, target, "the page did not keep the value.");
    }
    host->say(call, "The page changed the value as it went in.");
    host->quote_element(call, target->element, " holds %s.",
                        wmb_json_text(wmb_get(target->facts, "value")));
    return true;
}

static bool fill_text(struct wmb_call *call, const struct wmb_target *target)
{
    const char *before = wmb_get_string(target->facts, "value");
    /* Backspace in an empty field would remove a chip, or move to the field before. */
    if (!*target->value && holds_value(call, target))
        return true;
    return host->type(call, target) && check_outcome(call, target, before);
}

static bool check_picker(struct wmb_call *call, const struct wmb_target *target)
{
    static const char *const examples[][2] = {
        {"date", "2031-05-17"}, {"time", "13:45"},    {"datetime-local", "2031-05-17T13:45"},
        {"month", "2031-05"},   {"week", "2031-W20"}, {"color", "#336699"},
    };
    if (wmb_get_bool(target->facts, "accepts"))
        return true;
    const char *example = "42";
    for (size_t i = 0; i < sizeof examples / sizeof *examples; i++)
        example = wmb_is(target->facts, "type", examples[i][0]) ? examples[i][1] : example;
    return refuse(call, target,
                  host->format(call,
                               "the field would not keep that value, so it was left as it is. "
                               "It takes one like %s, within its min, max and step.",
                               example));
}

static bool fill_picker(struct wmb_call *call, const struct wmb_target *target)
{
    const char *before = wmb_get_string(target->facts, "value");
    return host->set_value(call, target, NULL) && check_outcome(call, target, before);
}

const struct filler text_filler = {" line text editor ", check_text, fill_text};
const struct filler picker_filler = {" picker ", check_picker, fill_picker};
