#include "gate/question.h"

#include "base/text.h"
#include "output/redact.h"

char *question_quote(const char *kind, const char *page_words)
{
    AUTO_BUF struct buf redacted = {0};
    redact(&redacted, page_words, strlen(page_words));
    struct buf quoted = {0};
    text_add_visible(&quoted, kind);
    buf_add_char(&quoted, ' ');
    text_add_quoted(&quoted, buf_text(&redacted));
    return buf_take(&quoted);
}

void question_add_shown(json_object *values, const char *label, const char *shown)
{
    json_object_array_add(values,
                          wmb_object("label", wmb_string(label), "text", wmb_string(shown)));
}

void question_add_value(json_object *values, const char *label, const char *text, size_t length)
{
    AUTO_BUF struct buf exact = {0};
    text_add_exact(&exact, text, length);
    question_add_shown(values, label, exact.data);
}

void question_add_json(json_object *values, const char *label, json_object *value)
{
    AUTO_BUF struct buf spelled = {0};
    const char *text = wmb_json_text(value);
    text_add_spelled(&spelled, text, strlen(text), "");
    question_add_shown(values, label, buf_text(&spelled));
}

void question_add_masked(json_object *values, const char *label, const char *text)
{
    AUTO_FREE char *mask = xformat("(hidden, length %zu)", text_characters(text, strlen(text)));
    question_add_shown(values, label, mask);
}

json_object *question_show(const struct question *question)
{
    bool offers_read = question->need == NEED_NAVIGATE && question->leads_to_origin;
    json_object *values =
        question->values ? json_object_get(question->values) : json_object_new_array();
    return wmb_object("action", wmb_string(question->action), "origin",
                      wmb_string(question->origin), "target", wmb_string(question->target),
                      "values", values, "note", wmb_string(question->note), "offersRead",
                      wmb_bool(offers_read));
}

void question_write(json_object *shown, struct buf *line)
{
    buf_printf(line, "%s on %s", wmb_get_text(shown, "action"), wmb_get_text(shown, "origin"));
    const char *separator = ": ";
    if (wmb_get(shown, "target")) {
        buf_printf(line, ": %s", wmb_get_text(shown, "target"));
        separator = "; ";
    }
    WMB_EACH (value, wmb_get(shown, "values")) {
        buf_printf(line, "%s%s = %s", separator, wmb_get_text(value, "label"),
                   wmb_get_text(value, "text"));
        separator = "; ";
    }
    buf_printf(line, "%s%s", wmb_get(shown, "note") ? " - " : "", wmb_get_text(shown, "note"));
}
