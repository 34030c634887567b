/*
 * What the bridge does for plugins. docs/plugin-reference.md describes each service.
 *
 * A service that returns false or NULL has recorded why, and the tool then returns false. Whatever
 * a service returns belongs to the call, and is freed with it. Services marked "waits" let other
 * calls and events run meanwhile.
 */
#ifndef WEBMCP_BRIDGE_HOST_H
#define WEBMCP_BRIDGE_HOST_H

#include <webmcp-bridge/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

#define WMB_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))

/* An element that the call names, or the document if it names none. */
struct wmb_target {
    const char *origin;
    const char *label;  /* [e5 button "Go"], in the page's words; NULL for a document */
    const char *value;  /* the `value` argument that goes with it, or NULL */
    json_object *facts; /* its kind, value, state and so on; NULL for a document */
};

enum wmb_node_kind {
    WMB_NODE_TEXT,
    WMB_NODE_BREAK,

    /* These have a label as their text. A readable frame's nodes follow it. */
    WMB_NODE_CONTROL,
    WMB_NODE_GROUP,
    WMB_NODE_MEDIA,
    WMB_NODE_FRAME,

    /* Each of these is open until its WMB_NODE_END. */
    WMB_NODE_HEADING,
    WMB_NODE_LIST,
    WMB_NODE_ITEM,
    WMB_NODE_ROW,
    WMB_NODE_CELL,
    WMB_NODE_PREFORMATTED,
    WMB_NODE_END
};

/* Borrowed while the visitor runs. */
struct wmb_node {
    enum wmb_node_kind kind;
    const char *origin;
    const char *text;
    int level; /* a heading's rank, or a list's first number: 0 for bullets */
};

typedef void wmb_visitor(const struct wmb_node *node, void *data);

struct wmb_host {
    size_t size;

    /* The result. Page text goes through `quote`, which drops it unless its origin may be read. */
    void (*say)(struct wmb_call *call, const char *format, ...) WMB_PRINTF(2);
    void (*quote)(struct wmb_call *call, const char *origin, const char *format, ...) WMB_PRINTF(3);
    bool (*try_quote)(struct wmb_call *call, const char *origin, const char *text, size_t length);
    size_t (*room)(struct wmb_call *call);
    bool (*may_read)(struct wmb_call *call, const char *origin);
    bool (*fail)(struct wmb_call *call, const char *code, const char *format, ...) WMB_PRINTF(3);
    const char *(*error_code)(struct wmb_call *call);
    void (*forgive)(struct wmb_call *call);
    void (*report)(struct wmb_call *call, const char *section, json_object *item);

    /* The call and its memory. */
    void *(*page_state)(struct wmb_call *call);
    const struct wmb_target *(*target)(struct wmb_call *call, size_t index);
    const char *(*format)(struct wmb_call *call, const char *format, ...)WMB_PRINTF(2);
    json_object *(*keep)(struct wmb_call *call, json_object *value);
    int64_t (*now_ms)(void);

    /* Text and JSON. The caller frees what `fold` returns. */
    char *(*fold)(const char *text);
    size_t (*cut)(const char *text, size_t length, size_t limit);
    json_object *(*parse_json)(struct wmb_call *call, const char *text, const char *name);
    const char *(*check_schema)(struct wmb_call *call, json_object *schema, json_object *value,
                                const char *name);
    const char *(*lint_schema)(struct wmb_call *call, json_object *schema);

    /* Reading. All but `walk` and `describe` wait. */
    uint64_t (*collect)(struct wmb_call *call, const struct wmb_target *root);
    void (*walk)(struct wmb_call *call, wmb_visitor *visit, void *data);
    json_object *(*describe)(struct wmb_call *call);
    json_object *(*documents)(struct wmb_call *call);
    bool (*await_change)(struct wmb_call *call, int patience_ms);
    bool (*await_quiet)(struct wmb_call *call);
    bool (*await_event)(struct wmb_call *call, int patience_ms);
    bool (*capture)(struct wmb_call *call, bool full_page, const char *format, int quality);

    /* A CDP method of the tool's approval class. Takes the parameters. Waits. */
    json_object *(*cdp)(struct wmb_call *call, const struct wmb_target *target, const char *method,
                        json_object *params);

    /* Acting, as far as the tool's approval class allows. All wait. */
    bool (*refresh)(struct wmb_call *call, const struct wmb_target *target);
    bool (*point)(struct wmb_call *call, const struct wmb_target *target, int clicks);
    json_object *(*scroll)(struct wmb_call *call, const struct wmb_target *target,
                           const char *direction);
    bool (*press)(struct wmb_call *call, const struct wmb_target *target, const char *key,
                  int times);
    bool (*type)(struct wmb_call *call, const struct wmb_target *target);
    bool (*set_value)(struct wmb_call *call, const struct wmb_target *target, json_object *indexes);
    const struct wmb_target *const *(*options)(struct wmb_call *call,
                                               const struct wmb_target *target);

    /* Page tools. `prepare` proposes one, and `invoke` runs exactly what was approved. */
    bool (*propose)(struct wmb_call *call, json_object *tool, json_object *input);
    const char *(*invoke)(struct wmb_call *call);
    const char *(*submit_button)(struct wmb_call *call);
};

#ifdef __cplusplus
}
#endif

#endif
