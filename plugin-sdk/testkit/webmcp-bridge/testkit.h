/*
 * Tests a plugin through the real bridge and a real browser:
 *
 *     struct wmbt_site *site = wmbt_site_open("home", "127.0.0.1", NULL);
 *     wmbt_serve_page(site, "/", "<button onclick=\"report('hit')\">Go</button>");
 *     struct wmbt_bridge *bridge = wmbt_start(&(struct wmbt_options){
 *         .arguments = WMBT_LIST("--plugin-dir", ".", "--plugins", "read,mine")});
 *     int page = wmbt_open_page(bridge, "{{home}}/");
 *     const char *uid = wmbt_uid(wmbt_snapshot(bridge, page), "button", "Go");
 *     assert(!wmbt_call(bridge, "my_tool", "{'pageId': %d, 'uid': '%s'}", page, uid)->failed);
 *     assert(wmbt_wait_seen(site, "hit"));
 *     assert(wmbt_stop(bridge));
 *
 * All runs on the caller's thread: sites and bridges are served while a kit function waits.
 * Every wait is bounded. What the kit returns lives until the process exits. A mistake in the
 * test itself, such as malformed JSON, aborts. WMBT_TRACE=1 prints all traffic on stderr.
 */
#ifndef WEBMCP_BRIDGE_TESTKIT_H
#define WEBMCP_BRIDGE_TESTKIT_H

#include <stddef.h>
#include <webmcp-bridge/json.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WMBT_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))
#define WMBT_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Assertions. One that fails says what it found, and exits. Any test framework will do instead. */

#define WMBT_EXPECT(condition) ((condition) ? (void)0 : wmbt_unmet(__FILE__, __LINE__, #condition))
#define WMBT_EXPECT_TEXT(text, part) wmbt_expect_text(__FILE__, __LINE__, text, part)

__attribute__((noreturn)) void wmbt_unmet(const char *file, int line, const char *expectation);
void wmbt_expect_text(const char *file, int line, const char *text, const char *part);

/* Text, files and waiting */

/*
 * Like sprintf, and {{NAME}} becomes the origin of the site with that name. The same holds in
 * every URL, page, setting, argument and pattern that the kit is given.
 */
const char *wmbt_format(const char *format, ...) WMBT_PRINTF(1);

/* A path in a private folder that is removed when the process exits. */
const char *wmbt_path(const char *name);

/* Replaces the file in one step, and returns its path. */
const char *wmbt_write_file(const char *path, const char *text);

/* NULL if it cannot be read. */
const char *wmbt_read_file(const char *path);

/* False if the condition still does not hold after 15 seconds. */
bool wmbt_wait_until(bool (*holds)(const void *data), const void *data);

/* Sites */

struct wmbt_site;

/*
 * Serves the folder (NULL for none) on a free port. `host` is "localhost" or an address in
 * 127.0.0.0/8. Two ports are two origins, and two hosts are cross-site. A later site takes
 * over the name.
 *
 * A page that loads /wmbt.js gets two functions:
 *   report(text)             adds the text to its site's record before it returns
 *   onSignal(name, handler)  runs the handler at each wmbt_signal
 */
struct wmbt_site *wmbt_site_open(const char *name, const char *host, const char *folder);
const char *wmbt_origin(const struct wmbt_site *site);

struct wmbt_route {
    const char *body;
    const char *type;           /* by default, from the path's extension, else HTML */
    int status;                 /* by default 200, or 302 with `redirect` */
    const char *redirect;       /* a URL */
    const char *const *headers; /* names and values in turn: WMBT_LIST("Set-Cookie", "a=b") */
    bool never_answers;
};

/* A route hides the folder's file, and an earlier route, at that path. */
void wmbt_serve(struct wmbt_site *site, const char *path, const struct wmbt_route *route);

/* Serves the HTML with a doctype and /wmbt.js before it. */
void wmbt_serve_page(struct wmbt_site *site, const char *path, const char *html);

/*
 * A site records "connection" for each one it accepts, each request as "GET /path?query", and
 * each report as its text. Patterns are those of fnmatch(3): "*" matches any entry.
 */
size_t wmbt_seen(const struct wmbt_site *site, const char *pattern);
bool wmbt_wait_seen(const struct wmbt_site *site, const char *pattern);

/* The latest entry that matches, or "". */
const char *wmbt_last_seen(const struct wmbt_site *site, const char *pattern);

/* The whole record, an entry a line. */
const char *wmbt_record(const struct wmbt_site *site);
void wmbt_clear_record(struct wmbt_site *site);

/* Runs a page's onSignal handler, and waits until it has returned. */
bool wmbt_signal(struct wmbt_site *site, const char *name);

/* The bridge */

struct wmbt_bridge;

struct wmbt_options {
    const char *const *arguments;   /* more options for `serve` */
    const char *config;             /* JSON text of the user's config */
    const char *policy;             /* JSON text of a policy */
    const char *const *environment; /* "NAME=value" sets, "NAME" unsets */
    bool windowed;                  /* leaves --headless out */
    bool no_elicitation;            /* the client does not declare that it can show prompts */
};

/*
 * Starts `webmcp-bridge serve` ($WEBMCP_BRIDGE, else from PATH) with its own XDG_CONFIG_HOME and
 * TMPDIR, and initializes MCP. Options may be NULL. If the bridge does not start, this prints its
 * stderr and returns NULL.
 */
struct wmbt_bridge *wmbt_start(const struct wmbt_options *options);

/* Closes its stdin. Unless it then exits with 0, this prints its stderr and returns false. */
bool wmbt_stop(struct wmbt_bridge *bridge);

int wmbt_pid(const struct wmbt_bridge *bridge);
const char *wmbt_tmpdir(const struct wmbt_bridge *bridge);
const char *wmbt_stderr(const struct wmbt_bridge *bridge);

/* Every line that it has written to stdout. */
const char *wmbt_stdout(const struct wmbt_bridge *bridge);

/* Rewrites the policy of a bridge that was started with one. */
void wmbt_change_policy(struct wmbt_bridge *bridge, const char *policy);

/* Calls */

struct wmbt_result {
    int id;
    bool answered;
    bool failed;          /* isError, a JSON-RPC error, or no answer */
    const char *code;     /* "denied", "stale" and so on; otherwise "" */
    const char *text;     /* the text block or the error's message; never NULL */
    json_object *message; /* the whole response */
};

/* Arguments are formatted into JSON, whose strings may stand in single quotes. */
const struct wmbt_result *wmbt_call(struct wmbt_bridge *bridge, const char *tool,
                                    const char *arguments, ...) WMBT_PRINTF(3);

/* A call in two halves, for calls that overlap or are cancelled. */
const struct wmbt_result *wmbt_begin(struct wmbt_bridge *bridge, const char *tool,
                                     const char *arguments, ...) WMBT_PRINTF(3);
const struct wmbt_result *wmbt_finish(struct wmbt_bridge *bridge, const struct wmbt_result *call);
void wmbt_cancel(struct wmbt_bridge *bridge, const struct wmbt_result *call);

/* Any other method, such as "tools/list". */
const struct wmbt_result *wmbt_request(struct wmbt_bridge *bridge, const char *method,
                                       const char *params);

/* Sends the line as it is, and returns the next response that belongs to none of the above. */
const struct wmbt_result *wmbt_send_raw(struct wmbt_bridge *bridge, const char *line);

/* Takes the oldest notification with that method, waiting for one. NULL if none comes. */
json_object *wmbt_wait_notification(struct wmbt_bridge *bridge, const char *method);

/* Calls new_page, and returns the pageId. On failure it prints why and returns -1. */
int wmbt_open_page(struct wmbt_bridge *bridge, const char *url);

/* The text of take_snapshot. */
const char *wmbt_snapshot(struct wmbt_bridge *bridge, int page);

/* The first element with that role and name, as `[e5 button "Go" disabled]`, or "". */
const char *wmbt_element(const char *snapshot, const char *role, const char *name);

/* The uid of that element, or "". In both, a NULL role or name matches any. */
const char *wmbt_uid(const char *snapshot, const char *role, const char *name);

/* The last pageId=N in the text, or -1. */
int wmbt_page_id(const char *text);

/* Prompts */

enum wmbt_answer {
    WMBT_ALLOW,
    WMBT_ALLOW_AND_READ, /* plain allow where the prompt does not offer it */
    WMBT_DENY,
    WMBT_DECLINE, /* the client turns the form down */
    WMBT_HOLD     /* the prompt stays open, for wmbt_reply */
};

struct wmbt_prompt {
    const char *text;
    json_object *message; /* the whole request */
};

/* Runs while the prompt is open, and may use the whole kit. */
typedef enum wmbt_answer wmbt_approver(const struct wmbt_prompt *prompt, void *data);

/* Each decides how prompts are answered from now on. At first, all are allowed. */
void wmbt_answer_with(struct wmbt_bridge *bridge, enum wmbt_answer answer);
void wmbt_answer_by(struct wmbt_bridge *bridge, wmbt_approver *approver, void *data);

size_t wmbt_prompt_count(const struct wmbt_bridge *bridge);

/* Counts from 0, and waits if that prompt has not come yet. NULL if it does not come. */
const struct wmbt_prompt *wmbt_prompt(struct wmbt_bridge *bridge, size_t index);
void wmbt_reply(struct wmbt_bridge *bridge, const struct wmbt_prompt *prompt,
                enum wmbt_answer answer);

#ifdef __cplusplus
}
#endif

#endif
