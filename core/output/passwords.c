/* Remembers what password fields held, and finds it again in the spellings that pages give it. */
#include "base/percent.h"
#include "base/text.h"
#include "output/secrets.h"

#define FEWEST_CHARACTERS 4
#define LONGEST_PASSWORD 1024 /* of a longer one, the start is learned */
#define MOST_PASSWORDS 64
#define MOST_SPELLINGS 12

/* What encodeURIComponent, a form, a URL's query and stricter libraries leave unescaped. */
#define KEPT_IN_COMPONENT "-_.!~*'()"
#define KEPT_IN_FORM "-_.* "
#define KEPT_IN_QUERY "!$%&()*+,-./:;=?@[\\]^_`{|}~"
#define KEPT_BY_RFC_3986 "-_.~"

struct password {
    struct buf spellings[MOST_SPELLINGS]; /* the first is as typed */
    size_t count;
};

static struct password passwords[MOST_PASSWORDS]; /* oldest first */
static size_t password_count;
static unsigned generation;

static void add_spelling(struct password *password, const char *text)
{
    for (size_t i = 0; i < password->count; i++) {
        if (text_equal(password->spellings[i].data, text))
            return;
    }
    buf_add(&password->spellings[password->count++], text);
}

static void add_url_spellings(struct password *password, const char *typed, const char *kept)
{
    AUTO_BUF struct buf once = {0};
    percent_encode(&once, typed, kept);
    for (char *space = once.data; (space = strchr(space, ' '));)
        *space = '+';
    add_spelling(password, once.data);

    /* As in a URL that is itself a query value. */
    AUTO_BUF struct buf twice = {0};
    percent_encode(&twice, once.data, KEPT_IN_COMPONENT);
    add_spelling(password, twice.data);
}

static void add_json_spelling(struct password *password, const char *typed, int flags)
{
    AUTO_JSON json_object *string = wmb_string(typed);
    AUTO_FREE char *quoted = xstrdup(json_object_to_json_string_ext(string, flags));
    quoted[strlen(quoted) - 1] = '\0';
    add_spelling(password, quoted + 1);
}

static void forget(size_t index)
{
    struct password *password = &passwords[index];
    for (size_t i = 0; i < password->count; i++) {
        explicit_bzero(password->spellings[i].data, password->spellings[i].length);
        buf_free(&password->spellings[i]);
    }
    password_count--;
    memmove(password, password + 1, (password_count - index) * sizeof *password);
}

void redact_learn(const char *password)
{
    AUTO_BUF struct buf typed = {0};
    size_t length = strnlen(password, LONGEST_PASSWORD + 1);
    buf_append(&typed, password, text_cut(password, length, LONGEST_PASSWORD));
    if (text_characters(typed.data, typed.length) < FEWEST_CHARACTERS)
        return;
    for (size_t i = 0; i < password_count; i++) {
        if (text_equal(passwords[i].spellings[0].data, typed.data))
            return;
    }

    for (size_t i = password_count; i-- > 0;) {
        if (text_starts_with(typed.data, passwords[i].spellings[0].data))
            forget(i);
    }
    if (password_count == MOST_PASSWORDS)
        forget(0);

    struct password *learned = &passwords[password_count++];
    *learned = (struct password){0};
    add_spelling(learned, typed.data);
    add_url_spellings(learned, typed.data, KEPT_IN_COMPONENT);
    add_url_spellings(learned, typed.data, KEPT_IN_FORM);
    add_url_spellings(learned, typed.data, KEPT_IN_QUERY);
    add_url_spellings(learned, typed.data, KEPT_BY_RFC_3986);
    add_json_spelling(learned, typed.data, JSON_C_TO_STRING_NOSLASHESCAPE);
    add_json_spelling(learned, typed.data, JSON_C_TO_STRING_PLAIN);
    generation++;
}

void redact_forget_all(void)
{
    generation += password_count > 0;
    while (password_count)
        forget(password_count - 1);
}

json_object *redact_passwords(void)
{
    json_object *list = json_object_new_array();
    for (size_t i = 0; i < password_count; i++)
        json_object_array_add(list, wmb_string(passwords[i].spellings[0].data));
    return list;
}

unsigned redact_generation(void)
{
    return generation;
}

/* Whether a marker from an earlier pass lies across this boundary between two bytes. */
static bool splits_marker(const char *text, size_t length, size_t boundary)
{
    const size_t size = strlen(REDACTED);
    size_t start = boundary >= size ? boundary - size + 1 : 0;
    size_t end = boundary + size - 1 < length ? boundary + size - 1 : length;
    return memmem(text + start, end - start, REDACTED, size) != NULL;
}

static void find_spelling(struct spans *found, const char *text, size_t length,
                          const struct buf *spelling)
{
    for (size_t from = 0; length - from >= spelling->length;) {
        const char *match = memmem(text + from, length - from, spelling->data, spelling->length);
        if (!match)
            return;
        size_t start = (size_t)(match - text);
        from = start + spelling->length;
        if (splits_marker(text, length, start) || splits_marker(text, length, from))
            from = start + 1;
        else
            spans_add(found, start, from);
    }
}

void find_passwords(struct spans *found, const char *text, size_t length)
{
    for (size_t i = 0; i < password_count; i++) {
        for (size_t j = 0; j < passwords[i].count; j++)
            find_spelling(found, text, length, &passwords[i].spellings[j]);
    }
}
