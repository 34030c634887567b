#include "base/parse.h"

#include "base/bounds.h"

/* The envelope of a CDP message, which is never pruned: {"params": {"output": ...}} */
#define ENVELOPE_DEPTH 2

static const char *past_string(const char *at, const char *end)
{
    for (at++; at < end && *at != '"'; at++)
        at += *at == '\\';
    return at < end ? at + 1 : end;
}

/* Where the container that `at` is inside of closes. */
static const char *container_end(const char *at, const char *end)
{
    int depth = 0;
    while (at < end) {
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        if (depth < 0)
            break;
        at = *at == '"' ? past_string(at, end) : at + 1;
    }
    return at;
}

/*
 * json-c spends up to 1 KB on a value, so a few megabytes of "{}," would take gigabytes. Returns
 * whether the text is past a limit; if so, `kept` has it with its containers closed early.
 */
static bool prune(const char *text, size_t length, int max_depth, struct buf *kept)
{
    const char *end = text + length;
    const char *copied = text;
    size_t weight = 0;
    int depth = 0;
    for (const char *at = text; at < end;) {
        if (*at == '"') {
            at = past_string(at, end);
            continue;
        }
        bool opens = *at == '{' || *at == '[';
        depth += opens - (*at == '}' || *at == ']');
        weight += *at == '{' ? JSON_OBJECT_WEIGHT : opens || *at == ',';
        bool heavy = weight > MAX_JSON_WEIGHT && depth > ENVELOPE_DEPTH && *at == ',';
        if (heavy || (opens && depth >= max_depth)) {
            buf_append(kept, copied, (size_t)(at + opens - copied));
            at = copied = container_end(at + 1, end);
        } else {
            at++;
        }
    }
    if (copied != text || weight > MAX_JSON_WEIGHT)
        buf_append(kept, copied, (size_t)(end - copied));
    return kept->length > 0;
}

static json_object *tokenize(const char *text, size_t length, int depth, int flags,
                             const char **problem)
{
    json_tokener *tokener = json_tokener_new_ex(depth + 1);
    json_tokener_set_flags(tokener, flags);
    /* The NUL is passed too: it tells json-c that nothing more is coming. */
    json_object *value = json_tokener_parse_ex(tokener, text, (int)length + 1);
    enum json_tokener_error error = json_tokener_get_error(tokener);
    *problem = error == json_tokener_success ? "null" : json_tokener_error_desc(error);
    if (value && json_tokener_get_parse_end(tokener) < length) {
        *problem = "a NUL byte";
        json_object_put(value);
        value = NULL;
    }
    json_tokener_free(tokener);
    return value;
}

json_object *parse_json(const char *text, size_t length, const char **problem)
{
    AUTO_BUF struct buf kept = {0};
    if (prune(text, length, MAX_JSON_DEPTH, &kept)) {
        *problem = "too many values, or nested too deeply";
        return NULL;
    }
    int flags = JSON_TOKENER_STRICT | JSON_TOKENER_VALIDATE_UTF8;
    return tokenize(text, length, MAX_JSON_DEPTH, flags, problem);
}

json_object *parse_json_pruned(const char *text, size_t length)
{
    AUTO_BUF struct buf kept = {0};
    const char *problem;
    if (prune(text, length, MAX_JSON_DEPTH, &kept))
        return tokenize(kept.data, kept.length, MAX_JSON_DEPTH, 0, &problem);
    return tokenize(text, length, MAX_JSON_DEPTH, 0, &problem);
}
