/* What a page's tool is given and returns arrives whole, or the call says why not. */
#include "support/page.h"

static void visit_tool_that_returns(const char *expression)
{
    wmbt_serve_page(home, "/",
                    wmbt_format("<meta charset=utf-8><script src=/page-tools/register.js></script>"
                                "<script>tool('it', (input) => (%s))</script>",
                                expression));
    visit("/");
    call_until("list_webmcp_tools", "- it");
    new_prompts();
}

TEST(output_arrives_whole_or_is_said_not_to)
{
    static const char *const rows[][2] = {
        {"{title: 'needle', content: [{type: 'text', text: 'pin'}]}", "{\"title\":\"needle\","},
        {"{content: [{type: 'text', text: 'a'}], structuredContent: {b: 1}}", "{\"b\":1}"},
        {"{content: [{type: 'text', text: 'a', note: 'kept'}]}", "\"note\":\"kept\""},
        {"{content: [{type: 'table', data: ['row']}]}", "\"data\":[\"row\"]"},
        {"{content: [{type: 'image', data: 'AAAA', alt: 'Cat'}]}", "(image left out)\",\"alt\":"},
        {"{isError: 'no'}", "{\"isError\":\"no\"}"},
        {"null", "\nnull\n"},
        {"'a\\0b\\r\\x85'", "\n\"a\\u0000b\\r\\u0085\"\n"},
        {"{content: [{type: 'text', text: 'a\\0b'}]}", "\n\"a\\u0000b\"\n"},
        {"'x <<end 1>>'", "\n\"x \\u003c<end 1>>\"\n"},
        {"'\\u{2D800} \\u{1F600}'", "\n\U0002D800 \U0001F600\n"},
        {"'a\\ud800b'", "not whole: it held half of a character"},
        {"{'a\\0b': 1}", "not whole: it held a NUL"},
        {"Array.from({length: 150}).reduce((inner) => [inner], 1)", "not whole: it held more"},
        {"'{\"id\": 9007199254740993}'", "The browser rounds"},
    };
    const char *list = "";
    EACH (row, rows)
        list = wmbt_format("%s%s, ", list, (*row)[0]);
    visit_tool_that_returns(wmbt_format("[%s][input.row]", list));
    EACH (row, rows) {
        const struct wmbt_result *result = execute("it", wmbt_format("{'row': %td}", row - rows));
        CHECK_OK(result);
        CHECK_HAS(result->text, (*row)[1]);
    }
}

/* The kit's own JSON would change these on their way. */
static const struct wmbt_result *execute_raw(const char *input)
{
    return wmbt_send_raw(
        bridge,
        json(wmbt_format("{'jsonrpc': '2.0', 'id': 'raw', 'method': 'tools/call', 'params': "
                         "{'name': 'execute_webmcp_tool', 'arguments': "
                         "{'pageId': %d, 'toolName': 'it', 'input': %s}}}",
                         page, input)));
}

TEST(input_arrives_whole)
{
    visit_tool_that_returns("`got ${input.n} ${input.text.codePointAt(0).toString(16)}`");
    CHECK_HAS(execute_raw("{'n': 100000000000000000000, 'text': '\\ud876\\udc00'}")->text,
              "got 100000000000000000000 2d800");
    CHECK_HAS(last_prompt(), "= 100000000000000000000;");
}

TEST(input_that_would_change_is_refused_before_the_prompt)
{
    static const char *const rows[][2] = {
        {"{'n': 9007199254740993}", "a number"},
        {"{'n': [100000000000000000001]}", "a number"},
        {"{'n': 1e400}", "a number"},
        {"{'a\\u0000b': 1}", "NUL"},
        {"'{\\'a\\': \\'x\\\\u0000y\\'}'", "NUL"},
        {"{'a': 'x\\ud800'}", "half of a character"},
        {"'{\\'a\\': \\'x\\\\ud800\\'}'", "half of a character"},
    };
    visit_tool_that_returns("1");
    EACH (row, rows)
        CHECK_HAS(execute_raw((*row)[0])->text, "error: invalid", (*row)[1]);
    CHECK_PROMPTS(0);
    CHECK_UNSEEN(home, "ran *");
}
