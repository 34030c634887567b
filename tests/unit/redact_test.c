#include "output/redact.h"
#include "unit.h"

/* Made-up keys are put together here, so that no scanner takes this file for a leak. */
#define NOISE "q7Zr2LmX9vKd4TnB8wYc3HsJ6pFg1RaE5uNo"
#define WEB_TOKEN                                                                                  \
    "eyJhbGciOiJub25lIn0"                                                                          \
    ".eyJzdWIiOiIxIn0.c2ln"

static void check_redacted(const char *text, const char *expected)
{
    AUTO_BUF struct buf once = {0};
    AUTO_BUF struct buf twice = {0};
    redact(&once, text, strlen(text));
    redact(&twice, once.data, once.length);
    CHECK_TEXT(once.data, expected);
    CHECK_TEXT(twice.data, expected);
}

TEST(secrets_in_urls_are_hidden)
{
    static const char *const rows[][2] = {
        {"see https://ada:p@ss@a.test/x", "see https://(hidden)@a.test/x"},
        {"\"wss:\\/\\/ada:pw@a.test\"", "\"wss:\\/\\/(hidden)@a.test\""},
        {"/cb?token=abc&page=2#top", "/cb?token=(hidden)&page=2#top"},
        {"(at /cb?a=1&amp;API-Key=abc).", "(at /cb?a=1&amp;API-Key=(hidden))."},
        {"/#access_token=a/b?c&state=open", "/#access_token=(hidden)&state=open"},
        {"/a;jsessionid=1F", "/a;jsessionid=(hidden)"},
        {"?user%5Bpassword%5D=it's", "?user%5Bpassword%5D=(hidden)"},
        {"?X-Amz-Signature=1\n?code=2 ok", "?X-Amz-Signature=(hidden)\n?code=(hidden) ok"},
        {"\\\"/?a=1\\u0026sig=a\\/b\\\"", "\\\"/?a=1\\u0026sig=(hidden)\\\""},
        {"?next=/cb?token=a%26b&q=1", "?next=/cb?token=(hidden)&q=1"},
        {"?next=%2Fcb%3Ftoken%3Da%2520b%26p%3D2&q=1", "?next=%2Fcb%3Ftoken%3D(hidden)%26p%3D2&q=1"},
        {"?u=%252F%253Fsecret%253Dabc", "?u=%252F%253Fsecret%253D(hidden)"},
        {"?u=https%3A%2F%2Fada%3Apw%40a.test", "?u=https%3A%2F%2F(hidden)%40a.test"},
        {"?data=token%3Dabc", "?data=token%3D(hidden)"},
        {"?x=" NOISE "%3D&y=1", "?x=(hidden)&y=1"},
        {"?x=9f86d081884c7d659a2feaa0c55ad015", "?x=(hidden)"},
        {"?q=ghp_" NOISE, "?q=(hidden)"},
        {"/#" WEB_TOKEN, "/#(hidden)"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        check_redacted(rows[i][0], rows[i][1]);
}

TEST(ordinary_text_stays)
{
    static const char *const texts[] = {
        "",
        "Mail ada@example.com: is 100% of a=b & c? See #3.",
        "https://a.test/@ada?q=secret+token&page=2&id=123&token=",
        "?slug=iphone-15-pro-max-256gb-review-2024&from=2024-01-02T03%3A04%3A05Z",
        "?order=123e4567-e89b-12d3-a456-426614174000&sort_key=name&country_code=US",
        "?commit=9f86d081884c7d659a2feaa0c55ad015a3bf4f1b&max_tokens=5&author=ada",
        "?title=TheQuickBrownFoxJumpsOverTheDog2024&next=%2Fcart%3Fstep%3D2",
        "/library/stdtypes.html#str.removeprefix",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        check_redacted(texts[i], texts[i]);
}

TEST(a_password_is_hidden_in_each_spelling)
{
    redact_learn("p&\"é /!");
    check_redacted("a p&\"é /! b", "a (hidden) b");
    check_redacted("p%26%22%C3%A9%20%2F! p%26%22%C3%A9+%2F%21", "(hidden) (hidden)");
    check_redacted("p&%22%C3%A9%20/! p%2526%2522%25C3%25A9%2520%252F!", "(hidden) (hidden)");
    check_redacted("p&\\\"é /! p&\\\"é \\/!", "(hidden) (hidden)");
    redact_forget_all();
    check_redacted("p&\"é /!", "p&\"é /!");
}

TEST(passwords_may_overlap_each_other_and_the_marker)
{
    redact_learn("abcdef");
    redact_learn("defghi");
    redact_learn("hidden");
    check_redacted("abcdefghi is hidden", "(hidden) is (hidden)");
    redact_forget_all();
}

TEST(prefixes_give_way_and_memory_is_bounded)
{
    unsigned generation = redact_generation();
    redact_learn("削除だ");
    CU_ASSERT_EQUAL(redact_generation(), generation);
    redact_learn("hunt");
    redact_learn("hunter2x");
    redact_learn("hunter2");
    check_redacted("hunt hunter2 hunter2x", "hunt (hidden) (hidden)");
    CU_ASSERT_NOT_EQUAL(redact_generation(), generation);

    generation = redact_generation();
    redact_learn("hunter2");
    CU_ASSERT_EQUAL(redact_generation(), generation);
    for (int i = 0; i < 64; i++) {
        AUTO_FREE char *password = xformat("<pw%d>", i);
        redact_learn(password);
    }
    check_redacted("hunter2 <pw0> <pw63>", "hunter2 (hidden) (hidden)");
    redact_forget_all();
}

TEST(keys_are_told_from_ordinary_values)
{
    static const char *const keys[] = {
        "sk-proj-" NOISE,
        "my key is ghp_" NOISE ".",
        "AIza" NOISE,
        "xoxb-1-2-" NOISE,
        "AKIA"
        "ABCDEFGH23456789",
        "Bearer " WEB_TOKEN,
        "-----BEGIN OPENSSH "
        "PRIVATE KEY-----\nabc",
    };
    static const char *const ordinary[] = {
        "",
        "123e4567-e89b-12d3-a456-426614174000",
        "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b",
        "Donaudampfschifffahrtsgesellschaftskapitän",
        "sk-learn-is-a-library-for-machine-learning",
        "risk-internationalization",
        "ASIAN MARKETS",
        "-----BEGIN PUBLIC KEY-----",
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        CHECK(looks_like_key(keys[i]), "%s", keys[i]);
    for (size_t i = 0; i < COUNT_OF(ordinary); i++)
        CHECK(!looks_like_key(ordinary[i]), "%s", ordinary[i]);
}
