#include "compat/base64.h"
#include "unit.h"

TEST(comparisons_go_by_whole_words)
{
    CU_ASSERT(text_equal("a", "a") && !text_equal("a", nullptr) && !text_equal(nullptr, nullptr));
    CU_ASSERT(text_starts_with("abc", "ab") && !text_starts_with("ab", "abc"));
    CU_ASSERT(text_in_list("one", "one two") && text_in_list("two", "one two"));
    CU_ASSERT(!text_in_list("on", "one two") && !text_in_list("", "one two"));
}

TEST(bad_bytes_and_controls_become_replacements)
{
    const char bytes[] = "é\0\x1B\r\n\t\xED\xA0\x80😀\xF0\x9F";
    AUTO_BUF struct buf out = {};
    text_add_valid(&out, bytes, sizeof bytes - 1);
    CHECK_TEXT(out.data, "é\uFFFD\uFFFD\n\t\uFFFD\uFFFD\uFFFD😀\uFFFD\uFFFD");
}

TEST(invisible_characters_are_dropped_or_spelled)
{
    const char *text = "a\u200B\"\\\n\x1B\u2028b";
    AUTO_BUF struct buf visible = {};
    AUTO_BUF struct buf quoted = {};
    AUTO_BUF struct buf exact = {};
    text_add_visible(&visible, text);
    text_add_quoted(&quoted, text);
    text_add_exact(&exact, text, strlen(text));
    CHECK_TEXT(visible.data, "a\"\\ b");
    CHECK_TEXT(quoted.data, "\"a\\\"\\\\ b\"");
    CHECK_TEXT(exact.data, "\"a\\u{200B}\\\"\\\\\\n\\u{1B}\\u{2028}b\"");
}

TEST(folding_removes_case_width_and_ignorables)
{
    static const char *const rows[][2] = {
        {"", ""},
        {"Plain", "plain"},
        {"Ｓtra\u200Bße É", "strasse é"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        AUTO_FREE char *folded = text_fold(rows[i][0]);
        CHECK_TEXT(folded, rows[i][1]);
    }
}

TEST(a_cut_never_splits_a_character)
{
    static const size_t lengths[] = {0, 1, 1, 1, 1, 5, 6, 6};
    for (size_t limit = 0; limit < COUNT_OF(lengths); limit++)
        CU_ASSERT_EQUAL(text_cut("a😀b", 6, limit), lengths[limit]);
}

TEST(a_run_of_stray_bytes_is_cut_at_the_limit)
{
    CU_ASSERT_EQUAL(text_cut("a\x9c\x9c\x9c\x9c\x9c\x9c\x9c", 8, 6), 6);
}

TEST(hashes_tell_texts_apart)
{
    CU_ASSERT_NOT_EQUAL(text_hash("", 0), 0);
    CU_ASSERT_NOT_EQUAL(text_hash("Next", 4), text_hash("Nexu", 4));
}

TEST(the_nearest_spelling_ignores_case)
{
    static const char *const candidates[] = {"read", "interact", "console", nullptr};
    CHECK_TEXT(text_nearest("CONSOL", candidates), "console");
    CHECK_TEXT(text_nearest("interactive", candidates), "interact");
    CHECK_TEXT(text_nearest("x", candidates + 3), nullptr);
}

TEST(base64_is_written_and_read_as_its_standard_has_it)
{
    static const char *const rows[][2] = {
        {"", ""}, {"f", "Zg=="}, {"fo", "Zm8="}, {"foo", "Zm9v"}, {"\xFB\xFF\xFE!", "+//+IQ=="}};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        AUTO_FREE char *text = base64_encode((const uint8_t *)rows[i][0], strlen(rows[i][0]));
        AUTO_BUF struct buf bytes = {};
        CHECK_TEXT(text, rows[i][1]);
        CU_ASSERT_TRUE(base64_decode(&bytes, text));
        CHECK_TEXT(buf_text(&bytes), rows[i][0]);
        CU_ASSERT_FALSE(base64_decode(&bytes, "Zg=!"));
    }
}
