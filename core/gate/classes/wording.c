#include "gate/classes/wording.h"

#include "base/text.h"
#include "gate/words.h"
#include "output/redact.h"

#define LONGEST_SHOWN_WORDS 120

const char *quote_words(const struct action *action, const char *kind, const char *page_words)
{
    return arena_take(&action->task->memory, question_quote(kind, page_words));
}

const char *name_target(const struct action *action, const struct target *target)
{
    const struct wmb_element *element = target->view.element;
    if (!element || text_equal(element->role, "document"))
        return "the page";
    const char *name = quote_words(action, element->role, element->name);
    const char *hint = element_attribute(element, "hint");
    if (!hint)
        return name;
    return arena_format(&action->task->memory, "%s %s", name,
                        quote_words(action, "known as", hint));
}

static void add_page_words(struct question *question, const char *label, const char *words,
                           size_t longest)
{
    AUTO_BUF struct buf hidden = {0};
    AUTO_BUF struct buf visible = {0};
    redact(&hidden, words, strlen(words));
    text_add_visible(&visible, buf_text(&hidden));
    question_add_value(question->values, label, buf_text(&visible),
                       text_cut(buf_text(&visible), visible.length, longest));
}

void add_activation(struct question *question, const struct target *target)
{
    json_object *facts = target->view.facts;
    const char *url = wmb_get_text(facts, "link.url");
    const char *words = wmb_get_text(facts, "words");
    if (*url && !text_starts_with(url, "javascript:"))
        add_page_words(question, "link", url, SIZE_MAX);
    if (*wmb_get_text(facts, "submits"))
        add_page_words(question, "form goes to", wmb_get_text(facts, "submits"), SIZE_MAX);
    if (words_sound_consequential(words) && !words_sound_consequential(target->view.element->name))
        add_page_words(question, "text", words, LONGEST_SHOWN_WORDS);
}

bool check_activation(struct action *action, const struct target *target)
{
    json_object *facts = target->view.facts;
    const char *url = wmb_get_text(facts, "link.url");
    AUTO_FREE char *scheme = xformat("%.*s", (int)strcspn(url, ":"), url);
    if (wmb_get_bool(facts, "upload"))
        return action_refuse(action, "a file field", "files are never uploaded. Ask the person.");
    if (wmb_get_bool(facts, "link.download"))
        return action_refuse(action, "a download link",
                             "that link is a download, which is never allowed.");
    /* A javascript: link runs the page's own script, like any button. */
    return !*url || text_in_list(scheme, "http https about javascript") ||
           action_refuse(action, "a link to another program",
                         "that link is not an http(s) address, and is never followed.");
}

bool check_not_a_key(struct action *action, const char *value)
{
    return !looks_like_key(value) ||
           action_refuse(action, "a value shaped like a key",
                         "the value is shaped like an API key or a private key. Ask the person to "
                         "type it into the page themselves.");
}

bool takes_credential(const struct target *target)
{
    json_object *facts = target->view.facts;
    bool takes_text = text_in_list(wmb_get_text(facts, "kind"), "line text picker editor");
    return wmb_get_bool(facts, "secret") ||
           (takes_text && (words_name_credential(wmb_get_text(facts, "name")) ||
                           words_name_credential(wmb_get_text(facts, "labels"))));
}
