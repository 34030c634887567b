/* The half of nodes.h that turns the records of helper/records.js into nodes. */
#include "base/text.h"
#include "browser/elements.h"
#include "browser/nodes.h"
#include "output/redact.h"

struct walk {
    struct document *document;
    origin_test *may_read;
    wmb_visitor *visit;
    void *data;
    bool has_secrets;
    struct buf label, field;
};

static void emit(struct walk *walk, enum wmb_node_kind kind, const char *text, int level)
{
    walk->visit(&(struct wmb_node){kind, walk->document->origin, text, level}, walk->data);
}

/* Plugins search this text, so a secret must be gone before they see it. */
static const char *clean(struct walk *walk, const char *text)
{
    if (!walk->has_secrets)
        return text;
    buf_truncate(&walk->field, 0);
    redact(&walk->field, text, strlen(text));
    return buf_text(&walk->field);
}

static const char *next_field(char **rest)
{
    const char *field = strsep(rest, "\t");
    return field ? field : "";
}

static void add_attribute(struct walk *walk, const char *key, const char *value)
{
    if (text_equal(key, "secret")) {
        buf_add(&walk->label, " value=" REDACTED);
        return;
    }
    buf_printf(&walk->label, " %s=", key);
    value = clean(walk, value);
    bool is_limit = text_in_list(key, "min max") && !value[strspn(value, "0123456789.-")];
    if (is_limit)
        buf_add(&walk->label, value);
    else
        element_add_quoted(&walk->label, value);
}

static void emit_element(struct walk *walk, enum wmb_node_kind kind, char *fields)
{
    int id = (int)strtol(next_field(&fields), NULL, 10);
    const char *role = next_field(&fields);
    const char *name = next_field(&fields);
    const char *states = next_field(&fields);
    buf_truncate(&walk->label, 0);
    element_open_label(&walk->label, walk->document, id, role, clean(walk, name));
    while (fields) {
        const char *key = next_field(&fields);
        add_attribute(walk, key, next_field(&fields));
    }
    if (*states) {
        buf_add_char(&walk->label, ' ');
        buf_add(&walk->label, states);
    }
    buf_add_char(&walk->label, ']');
    emit(walk, kind, walk->label.data, 0);
}

static void emit_frame(struct walk *walk, int id)
{
    struct document *frame = document_in_frame(walk->document, id);
    bool readable = frame && frame->origin_confirmed && walk->may_read(frame->origin);
    bool has_records = readable && frame->reading.records && !frame->reading.root_id;
    const char *state = "";
    if (!frame)
        state = " not loaded";
    else if (frame->reading.missed || (readable && !has_records))
        state = " not answering";
    else if (!readable)
        state = " not read: take_snapshot with this uid asks for it";
    else if (frame->loading)
        state = " still loading";

    buf_truncate(&walk->label, 0);
    element_open_label(&walk->label, walk->document, id, "frame", frame ? frame->origin : "");
    buf_printf(&walk->label, "%s]", state);
    emit(walk, WMB_NODE_FRAME, walk->label.data, 0);
    if (has_records && !frame->reading.missed)
        nodes_walk(frame, walk->may_read, walk->visit, walk->data);
}

static void emit_record(struct walk *walk, char *record)
{
    static const char plain_letters[] = "BHLIRCPX";
    static const enum wmb_node_kind plain_kinds[] = {
        WMB_NODE_BREAK, WMB_NODE_HEADING, WMB_NODE_LIST,         WMB_NODE_ITEM,
        WMB_NODE_ROW,   WMB_NODE_CELL,    WMB_NODE_PREFORMATTED, WMB_NODE_END};
    const char *plain;
    switch (record[0]) {
    case '\0':
        break;
    case 'T':
    case 'V':
        emit(walk, WMB_NODE_TEXT, clean(walk, record + 1), 0);
        break;
    case 'E':
        emit_element(walk, WMB_NODE_CONTROL, record + 1);
        break;
    case 'G':
        emit_element(walk, WMB_NODE_GROUP, record + 1);
        break;
    case 'M':
        emit_element(walk, WMB_NODE_MEDIA, record + 1);
        break;
    case 'F':
        emit_frame(walk, (int)strtol(record + 1, NULL, 10));
        break;
    default:
        if ((plain = strchr(plain_letters, record[0])))
            emit(walk, plain_kinds[plain - plain_letters], "", (int)strtol(record + 1, NULL, 10));
    }
}

void nodes_walk(struct document *document, origin_test *may_read, wmb_visitor *visit, void *data)
{
    const char *records = document->reading.records;
    if (!records || !may_read(document->origin))
        return;
    /* Most pages hold no secret, and one pass over the whole is much quicker than one a field. */
    AUTO_BUF struct buf copy = {0};
    redact(&copy, records, strlen(records));
    struct walk walk = {.document = document, .may_read = may_read, .visit = visit, .data = data};
    walk.has_secrets = !text_equal(copy.data, records);
    if (walk.has_secrets) {
        buf_truncate(&copy, 0);
        buf_add(&copy, records);
    }
    for (char *rest = copy.data; rest;)
        emit_record(&walk, strsep(&rest, "\n"));
    buf_free(&walk.label);
    buf_free(&walk.field);
}
