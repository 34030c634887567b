/*
 * Finds user info and secret parameters. It goes by punctuation, not by whole URLs, so that
 * relative, cut and nested URLs are all treated alike.
 */
#include "base/percent.h"
#include "base/text.h"
#include "output/secrets.h"

#include <ctype.h>

#define DEEPEST_ENCODING 3
#define LONGEST_NAME 128

/* Names are compared in small letters, without digits or punctuation. */
static const char secret_names[] =
    "auth authorization bearer code csrf cvc cvv hmac key otp pass pin pw sid sig totp xsrf";
static const char *const secret_endings[] = {
    "accesscode",      "accesskey",   "accesskeyid",  "apikey",           "appkey",
    "assertion",       "authcode",    "authkey",      "codeverifier",     "credential",
    "credentials",     "jwt",         "licensekey",   "oobcode",          "passcode",
    "passphrase",      "passwd",      "password",     "privatekey",       "pwd",
    "resetcode",       "samlrequest", "samlresponse", "secret",           "secretkey",
    "sessid",          "session",     "sessionid",    "sessionkey",       "signature",
    "subscriptionkey", "token",       "tokenhint",    "verificationcode", "passwordconfirmation",
};

/* These often hold a hash or a long id, which is no secret. */
static const char identifier_names[] = "commit id q query ref rev sha v version";

struct scan {
    const char *text;
    size_t length;
    size_t done; /* nothing before this is looked at again */
    int depth;   /* how often the text has been percent-decoded */
    struct spans *found;
};

static void scan_text(struct scan *scan);

static bool is_among(char byte, const char *set)
{
    return byte && strchr(set, byte);
}

static bool continues_with(const struct scan *scan, size_t at, const char *text)
{
    return scan->length - at >= strlen(text) && memcmp(scan->text + at, text, strlen(text)) == 0;
}

/* Where the URL ends, or the first of the `stops` in it. JSON's "\/" is part of a URL. */
static size_t find_end(const struct scan *scan, size_t at, const char *stops)
{
    for (; at < scan->length; at++) {
        char byte = scan->text[at];
        if (isalnum((uint8_t)byte))
            continue;
        if ((uint8_t)byte <= ' ' || is_among(byte, "\"<>") || is_among(byte, stops) ||
            (byte == '\\' && !continues_with(scan, at, "\\/")))
            break;
    }
    return at;
}

/* Leaves out the punctuation of the sentence around a URL, but not the end of a marker. */
static size_t trim_end(const struct scan *scan, size_t start, size_t end)
{
    size_t least = continues_with(scan, start, REDACTED) ? start + strlen(REDACTED) : start;
    while (end > least && is_among(scan->text[end - 1], ".,;:)]}'`"))
        end--;
    return end;
}

static void hide(struct scan *scan, size_t start, size_t end)
{
    if (end > start)
        spans_add(scan->found, start, end);
    scan->done = end;
}

static bool is_name_character(char byte)
{
    return isalnum((uint8_t)byte) || is_among(byte, "-_.[]%$");
}

static void add_plain_name(struct buf *out, const char *name, size_t length)
{
    percent_decode(out, name, length);
    size_t kept = 0;
    for (size_t i = 0; i < out->length; i++) {
        if (isalpha((uint8_t)out->data[i]))
            out->data[kept++] = (char)tolower(out->data[i]);
    }
    buf_truncate(out, kept);
}

static bool is_secret_name(const struct buf *name)
{
    for (size_t i = 0; i < COUNT_OF(secret_endings); i++) {
        size_t length = strlen(secret_endings[i]);
        if (name->length >= length &&
            text_equal(name->data + name->length - length, secret_endings[i]))
            return true;
    }
    return text_in_list(buf_text(name), secret_names);
}

static bool has_secret_shape(const char *name, const char *value, size_t length)
{
    AUTO_BUF struct buf plain = {0};
    percent_decode(&plain, value, length);
    return starts_with_key(plain.data, plain.length) ||
           (looks_random(plain.data, plain.length) && !text_in_list(name, identifier_names));
}

/* At what may be "name=value", or a key with no name. */
static void scan_parameter(struct scan *scan, size_t start)
{
    size_t at = start;
    while (at < scan->length && at - start < LONGEST_NAME && is_name_character(scan->text[at]))
        at++;
    if (at == start || !continues_with(scan, at, "=")) {
        if (starts_with_key(scan->text + start, scan->length - start))
            hide(scan, start, trim_end(scan, start, find_end(scan, start, "&#")));
        return;
    }

    AUTO_BUF struct buf name = {0};
    add_plain_name(&name, scan->text + start, at - start);
    size_t value = at + 1;
    /* An ordinary value is scanned on, so its shape is judged only up to the next parameter. */
    size_t shape_end = trim_end(scan, value, find_end(scan, value, "&#?;"));
    if (is_secret_name(&name) || has_secret_shape(name.data, scan->text + value, shape_end - value))
        hide(scan, value, trim_end(scan, value, find_end(scan, value, "&#")));
}

/* Just after "//". */
static void scan_authority(struct scan *scan, size_t start)
{
    size_t end = find_end(scan, start, "/?#\\");
    const char *at_sign = memrchr(scan->text + start, '@', end - start);
    if (at_sign)
        hide(scan, start, (size_t)(at_sign - scan->text));
}

/* At an escape: scans the decoded stretch around it, and hides the same parts of the original. */
static void scan_encoded(struct scan *scan, size_t escape)
{
    size_t start = escape;
    while (start > scan->done && is_name_character(scan->text[start - 1]))
        start--;
    size_t end = find_end(scan, escape, "&#?;");
    AUTO_BUF struct buf plain = {0};
    percent_decode(&plain, scan->text + start, end - start);

    struct spans inner = {0};
    scan_text(&(struct scan){plain.data, plain.length, 0, scan->depth + 1, &inner});
    size_t at = start;
    size_t decoded = 0;
    for (size_t i = 0; i < inner.count; i++) {
        size_t from = at;
        for (; decoded < inner.items[i].end; decoded++) {
            if (decoded == inner.items[i].start)
                from = at;
            at += percent_is_escape(scan->text + at, scan->text + end) ? 3 : 1;
        }
        hide(scan, from, at);
    }
    free(inner.items);
    scan->done = end;
}

static void scan_text(struct scan *scan)
{
    if (scan->depth > 0)
        scan_parameter(scan, 0);
    for (size_t at = scan->done; at < scan->length; at = at < scan->done ? scan->done : at + 1) {
        switch (scan->text[at]) {
        case '?':
        case '&':
        case '#':
        case ';':
            scan_parameter(scan, at + 1);
            break;
        case '\\':
            if (continues_with(scan, at, "\\u0026"))
                scan_parameter(scan, at + strlen("\\u0026"));
            break;
        case '/':
            if (continues_with(scan, at, "//"))
                scan_authority(scan, at + strlen("//"));
            else if (continues_with(scan, at, "/\\/"))
                scan_authority(scan, at + strlen("/\\/"));
            break;
        case '%':
            if (scan->depth < DEEPEST_ENCODING &&
                percent_is_escape(scan->text + at, scan->text + scan->length))
                scan_encoded(scan, at);
            break;
        default:
            break;
        }
    }
}

void find_url_secrets(struct spans *found, const char *text, size_t length)
{
    /* Most lines have none of these, and memchr is many times quicker than the scan. */
    for (const char *sign = "=@%?#"; *sign; sign++) {
        if (memchr(text, *sign, length)) {
            scan_text(&(struct scan){.text = text, .length = length, .found = found});
            return;
        }
    }
}
