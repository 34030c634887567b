/* What the person is asked for each approval class, and what is refused without asking. */
#include "base/members.h"
#include "browser/keys.h"
#include "gate/words.h"
#include "host/call.h"
#include "output/redact.h"

#define LONGEST_SHOWN_WORDS 120
#define MOST_REPEATS 100

struct asking {
    struct wmb_call *call;
    struct question *question;
    struct buf fingerprint;
};

static const char *quoted(struct wmb_call *call, const char *kind, const char *words)
{
    return call_keep_text(call, question_quote(kind, words));
}

static const char *name_of(struct wmb_call *call, const struct call_target *target)
{
    json_object *facts = target->view.facts;
    if (!facts || wmb_is(facts, "role", "document"))
        return "the page";
    const char *name = quoted(call, wmb_get_text(facts, "role"), wmb_get_text(facts, "name"));
    const char *hint = wmb_get_text(facts, "hint");
    return *hint ? call_keep_text(call, xformat("%s %s", name, quoted(call, "known as", hint)))
                 : name;
}

static void add_page_words(struct asking *asking, const char *label, const char *words)
{
    AUTO_BUF struct buf hidden = {0};
    AUTO_BUF struct buf visible = {0};
    redact(&hidden, words, strlen(words));
    text_add_visible(&visible, buf_text(&hidden));
    question_add_value(asking->question->values, label, buf_text(&visible), visible.length);
}

static bool check_not_a_key(struct wmb_call *call, const char *value)
{
    return !looks_like_key(value) ||
           call_refuse(call, "a value shaped like a key",
                       "the value is shaped like an API key or a private key. Ask the person to "
                       "type it into the page themselves.");
}

static bool is_credential(json_object *facts)
{
    bool takes_text = text_in_list(wmb_get_text(facts, "kind"), "line text picker editor");
    return wmb_get_bool(facts, "secret") ||
           (takes_text && (words_name_credential(wmb_get_text(facts, "name")) ||
                           words_name_credential(wmb_get_text(facts, "labels"))));
}

static bool check_activation(struct wmb_call *call, json_object *facts)
{
    const char *url = wmb_get_text(facts, "link.url");
    AUTO_FREE char *scheme = xformat("%.*s", (int)strcspn(url, ":"), url);
    if (wmb_get_bool(facts, "upload"))
        return call_refuse(call, "a file field", "files are never uploaded. Ask the person.");
    if (wmb_get_bool(facts, "link.download"))
        return call_refuse(call, "a download link",
                           "that link is a download, which is never "
                           "allowed.");
    /* A javascript: link runs the page's own script, like any button. */
    return !*url || text_in_list(scheme, "http https about javascript") ||
           call_refuse(call, "a link to another program",
                       "that link is not an http(s) address, and is never followed.");
}

static void add_activation(struct asking *asking, json_object *facts)
{
    const char *url = wmb_get_text(facts, "link.url");
    const char *words = wmb_get_text(facts, "words");
    if (*url && !text_starts_with(url, "javascript:"))
        add_page_words(asking, "link", url);
    if (*wmb_get_text(facts, "submits"))
        add_page_words(asking, "form goes to", wmb_get_text(facts, "submits"));
    if (words_sound_consequential(words) &&
        !words_sound_consequential(wmb_get_text(facts, "name"))) {
        AUTO_FREE char *start =
            xformat("%.*s", (int)text_cut(words, strlen(words), LONGEST_SHOWN_WORDS), words);
        add_page_words(asking, "text", start);
    }
}

static bool ask_click(struct asking *asking)
{
    struct wmb_call *call = asking->call;
    json_object *facts = call->targets->view.facts;
    bool twice = wmb_get_bool(call->arguments, "dblClick");
    if (!facts || call->targets->next)
        return task_fail(&call->task, "invalid", "a click needs the uid of one element.");
    asking->question->action = twice ? "Double-click" : "Click";
    asking->question->note = click_concern(facts, twice);
    asking->question->need = need_of(call->approval, asking->question->note != NULL);
    add_activation(asking, facts);
    call->clicks_left = twice ? 2 : 1;
    return check_activation(call, facts);
}

static bool ask_fill(struct asking *asking)
{
    struct wmb_call *call = asking->call;
    struct question *question = asking->question;
    question->action = "Fill";
    AUTO_BUF struct buf names = {0};
    for (const struct call_target *target = call->targets; target; target = target->next) {
        const char *name = name_of(call, target);
        const char *value = target->view.value ? target->view.value : "";
        json_object *facts = target->view.facts;
        if (!facts)
            return task_fail(&call->task, "invalid", "a fill needs the uid of an element.");
        if (!text_equal(target->view.origin, question->origin))
            return task_fail(&call->task, "invalid",
                             "the elements are on different origins. Fill each origin's in a call "
                             "of its own.");
        if (!check_activation(call, facts) || !check_not_a_key(call, value))
            return false;
        buf_printf(&names, "%s%s", names.length ? ", " : "", name);
        if (target->is_submit) {
            json_object_array_add(question->values, wmb_object("label", wmb_string("then click"),
                                                               "text", wmb_string(name)));
            add_activation(asking, facts);
        } else if (is_credential(facts)) {
            question_add_masked(question->values, name, value);
        } else {
            question_add_value(question->values, name, value, strlen(value));
        }
    }
    question->target = NULL;
    call->passage.subject.target = call_keep_text(call, buf_take(&names));
    return true;
}

static bool ask_key(struct asking *asking)
{
    struct wmb_call *call = asking->call;
    json_object *facts = call->targets->view.facts;
    const char *chord = wmb_get_text(call->arguments, "key");
    int64_t times = wmb_get_int(call->arguments, "repeat", 1);
    struct key key;
    AUTO_BUF struct buf problem = {0};
    if (!key_parse(chord, &key, &problem))
        return task_fail(&call->task, "invalid", "\"%.40s\" is unknown: %s.", chord, problem.data);
    if (times < 1 || times > MOST_REPEATS)
        return task_fail(&call->task, "invalid", "repeat must be from 1 to %d.", MOST_REPEATS);
    if (key_uses_clipboard(&key))
        return call_refuse(call, "a clipboard key", "the clipboard is never used. Use fill.");

    asking->question->action = "Press a key";
    if (is_credential(facts) && key.text[0] && key.text[0] != '\r')
        question_add_masked(asking->question->values, "key", key.text);
    else
        question_add_value(asking->question->values, "key", chord, strlen(chord));
    if (times > 1) {
        AUTO_FREE char *count = xformat("%d", (int)times);
        question_add_value(asking->question->values, "times", count, strlen(count));
    }
    call->presses_left = (int)times;
    bool activates = text_in_list(key.code, "Enter Space");
    if (activates)
        add_activation(asking, facts);
    return !activates || check_activation(call, facts);
}

static bool ask_dialog(struct asking *asking)
{
    struct wmb_call *call = asking->call;
    const struct dialog *dialog = &call->task.page->dialog;
    const char *text = wmb_get_string(call->arguments, "promptText");
    if (!dialog->number)
        return task_fail(&call->task, "invalid", "no dialog is open in this page.");
    bool accepts = wmb_is(call->arguments, "action", "accept");
    asking->question->action = accepts ? "Accept a dialog" : "Dismiss a dialog";
    asking->question->origin = call_keep_text(call, xstrdup(dialog->origin));
    asking->question->target = quoted(call, dialog->type, dialog->message);
    buf_printf(&asking->fingerprint, "dialog %d", dialog->number);
    if (text && words_name_credential(dialog->message))
        question_add_masked(asking->question->values, "answer", text);
    else if (text)
        question_add_value(asking->question->values, "answer", text, strlen(text));
    return !text || check_not_a_key(call, text);
}

static bool ask_page_tool(struct asking *asking)
{
    struct wmb_call *call = asking->call;
    const struct proposal *proposal = &call->proposal;
    struct question *question = asking->question;
    if (!proposal->document)
        return task_fail(&call->task, "plugin",
                         "the tool's prepare function proposed no page tool.");
    question->action = "Call a page tool";
    question->origin = call_keep_text(call, xstrdup(proposal->document->origin));
    question->target = quoted(call, "tool", wmb_get_text(proposal->tool, "name"));
    buf_printf(&asking->fingerprint, "%d %s", proposal->document->number,
               wmb_json_text(proposal->tool));
    EACH_MEMBER (member, proposal->input) {
        json_object *value = member_value(member);
        bool is_text = json_object_is_type(value, json_type_string);
        const char *text = is_text ? json_object_get_string(value) : wmb_json_text(value);
        AUTO_BUF struct buf label = {0};
        text_add_exact(&label, member_key(member), strlen(member_key(member)));
        if (!check_not_a_key(call, text))
            return false;
        if (is_text && words_name_credential(member_key(member)))
            question_add_masked(question->values, label.data, text);
        else if (is_text)
            question_add_value(question->values, label.data, text,
                               (size_t)json_object_get_string_len(value));
        else
            question_add_json(question->values, label.data, value);
    }
    return true;
}

bool question_for_call(struct wmb_call *call, struct question *question)
{
    static bool (*const by_class[])(struct asking *) = {
        [WMB_APPROVAL_CLICK] = ask_click,
        [WMB_APPROVAL_FILL] = ask_fill,
        [WMB_APPROVAL_KEY] = ask_key,
        [WMB_APPROVAL_DIALOG] = ask_dialog,
        [WMB_APPROVAL_PAGE_TOOL] = ask_page_tool,
    };
    *question = (struct question){
        .need = need_of(call->approval, false),
        .origin = call->targets->view.origin,
        .target = call->targets->view.facts ? name_of(call, call->targets) : NULL,
        .element = call->targets->target.id ? &call->targets->target : NULL,
        .values = call_keep(call, json_object_new_array()),
    };
    struct asking asking = {.call = call, .question = question};
    for (const struct call_target *target = call->targets; target; target = target->next) {
        const struct target *aim = &target->target;
        if (call->approval == WMB_APPROVAL_READ)
            buf_printf(&asking.fingerprint, "%s\n", target->view.origin);
        else if (call->approval != WMB_APPROVAL_DIALOG)
            buf_printf(&asking.fingerprint, "%d %d %s\n", aim->document->number, aim->id,
                       aim->identity ? aim->identity : "");
    }
    bool well = !by_class[call->approval] || by_class[call->approval](&asking);
    question->fingerprint = call_keep_text(call, buf_take(&asking.fingerprint));
    return well;
}

void learn_credential(const struct call_target *target)
{
    if (target->view.value && is_credential(target->view.facts))
        redact_learn(target->view.value);
}
