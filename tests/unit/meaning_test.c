#include "../../plugins/interact/meaning.h"
#include "unit.h"

TEST(separators_currency_and_padding_zeros_keep_the_meaning)
{
    static const char *const rows[][2] = {
        {"1234.5", "$ 1,234.50"},
        {"1234.56", "1.234,56 €"},
        {"1234", "1 234"},
        {"1234567", "12,34,567"},
        {"-5", "-$5.00"},
        {"7", "007"},
        {"4155550123", "(415) 555-0123"},
        {"555-0142", "5550142"},
        {"1/2/2031", "01/02/2031"},
        {"4155550123", "415.555.0123"},
        {"abcdef", "abc-def"},
        {" ada ", "ada"},
        {"0.5", ".50"},
        {"4242424242", "4242 4242 42"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        CHECK(means_the_same(rows[i][0], rows[i][1]), "%s as %s", rows[i][0], rows[i][1]);
}

TEST(a_lost_or_added_character_a_moved_point_or_a_lost_sign_does_not)
{
    static const char *const rows[][2] = {
        {"1234.56", "61234.56"}, {"1234", "12.34"},   {"12.5", "125"},       {"1.234", "1,234"},
        {"-45", "45"},           {"45", "-45"},       {"-45", "(45)"},       {"100", "1"},
        {"10", "100"},           {"1234", "4"},       {"fresh", "oldfresh"}, {"lon", "london"},
        {"a.b@c.d", "ab@cd"},    {"o'neil", "oneil"}, {"text", ""},          {"", "old"},
        {"1.2.30", "1.2.3"},     {"5-10", "5-100"},   {"1.5 kg", "15 kg"},   {"15 kg", "1.5 kg"},
        {"-5 c", "5 c"},         {"end", "end."},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        CHECK(!means_the_same(rows[i][0], rows[i][1]), "%s as %s", rows[i][0], rows[i][1]);
}
