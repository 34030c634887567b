#include "gate/classes/wording.h"

#include "base/text.h"
#include "gate/grants.h"
#include "gate/words.h"
#include "output/redact.h"

static constexpr int LONGEST_SHOWN_WORDS = 120;
static constexpr int LONGEST_SHOWN_QUESTION = 200;

const char *quote_words(const struct action *action, const char *kind, const char *page_words)
{
    return arena_take(&action->task->memory, question_quote(kind, page_words));
}

static void add_clue(struct buf *out, const char *kind, const char *page_words)
{
    AUTO_FREE char *quoted = page_words && *page_words ? question_quote(kind, page_words) : nullptr;
    if (quoted)
        buf_printf(out, " %s", quoted);
}

const char *name_target(const struct action *action, const struct target *target)
{
    const struct wmb_element *element = target->view.element;
    if (!element || text_equal(element->role, "document"))
        return "the page";
    if (target->is_imagined && !*element->name)
        return element->role;
    struct buf name = {};
    const char *beside = element_attribute(element, "beside");
    const char *about = wmb_get_string(target->view.facts, "about");
    /* The prompt may go through the agent's client, which must not learn what it may not read. */
    bool may_tell = target->is_imagined || grants_may_read(element->origin);
    buf_add(&name, quote_words(action, element->role, element->name));
    add_clue(&name, "beside", may_tell ? beside : nullptr);
    add_clue(&name, "in", may_tell && !text_equal(about, beside) ? about : nullptr);
    add_clue(&name, "known as", element_attribute(element, "hint"));
    return arena_take(&action->task->memory, buf_take(&name));
}

const char *fingerprint_of_target(const struct action *action, const struct target *target)
{
    if (!target->id || target->is_imagined)
        return target->view.origin;
    /* A list may use the same element again for another row. */
    return arena_format(&action->task->memory, "%d %d %s %s", target->document->number, target->id,
                        target->identity ? target->identity : "",
                        wmb_get_text(target->view.facts, "subject"));
}

void add_page_words(struct question *question, const char *label, const char *words, size_t longest)
{
    AUTO_BUF struct buf hidden = {};
    AUTO_BUF struct buf visible = {};
    redact(&hidden, words, strlen(words));
    text_add_visible(&visible, buf_text(&hidden));
    size_t length = text_cut(buf_text(&visible), visible.length, longest);
    bool is_cut = length < visible.length;
    buf_truncate(&visible, length);
    buf_add(&visible, is_cut ? "…" : "");
    question_add_value(question->values, label, buf_text(&visible), visible.length);
}

/* On the question's own origin, the path says it all. */
static void add_destination(struct question *question, const char *label, const char *url)
{
    size_t length = strlen(question->origin);
    bool is_here =
        text_starts_with(url, question->origin) && url[length] == '/' && url[length + 1] != '/';
    add_page_words(question, label, is_here ? url + length : url, SIZE_MAX);
    wmb_set(question_last_value(question->values), "isDestination", wmb_bool(!is_here));
}

void add_activation(const struct action *action, struct question *question,
                    const struct target *target)
{
    json_object *facts = target->view.facts;
    const char *url = wmb_get_text(facts, "link.url");
    const char *words = wmb_get_text(facts, "words");
    if (*url && !text_starts_with(url, "javascript:"))
        add_destination(question, "link", wmb_get_bool(facts, "link.leadsNowhere") ? "#" : url);
    if (*wmb_get_text(facts, "submits"))
        add_destination(question, "form goes to", wmb_get_text(facts, "submits"));
    if (sounds_consequential(target, words) &&
        !sounds_consequential(target, target->view.element->name))
        add_page_words(question, "text", words, LONGEST_SHOWN_WORDS);
    const char *answered = question_answered_by(target);
    if (!sounds_consequential(target, answered))
        return;
    add_page_words(question, "in answer to", answered, LONGEST_SHOWN_QUESTION);
    question->fingerprint =
        arena_format(&action->task->memory, "%s%s", question->fingerprint, answered);
}

void add_point(const struct action *action, struct question *question, const char *label,
               const struct target *target)
{
    json_object *point = target->named_point;
    if (point)
        question_add_shown(question->values, label,
                           arena_format(&action->task->memory, "(%.0f, %.0f)",
                                        json_object_get_double(wmb_at(point, 0)),
                                        json_object_get_double(wmb_at(point, 1))));
}

bool check_key(struct action *action, const char *chord, struct key *key)
{
    AUTO_BUF struct buf problem = {};
    if (!key_parse(chord, key, &problem))
        return task_fail(action->task, WMB_ERROR_INVALID, "\"%.40s\" is unknown: %s.", chord,
                         problem.data);
    return !key_uses_clipboard(key) ||
           action_refuse(action, "a clipboard key", "the clipboard is never used. Use fill.");
}

bool add_submit_key(struct action *action, struct question *question)
{
    const char *chord = json_object_get_string(action_target_argument(action, "submitKey"));
    if (!chord || !*chord)
        return true;
    question_add_value(question->values, "then press", chord, strlen(chord));
    action->allowance.submit_key = chord;
    return check_key(action, chord, &(struct key){});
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

bool check_not_redacted(struct action *action, const char *value, const char *held_now)
{
    bool held_its_own = held_now && !redact_would_change(held_now, strlen(held_now));
    return redact_count_markers(value) <= (held_its_own ? redact_count_markers(held_now) : 0) ||
           task_fail(
               action->task, WMB_ERROR_INVALID,
               "the value has the word that stands for a secret in results, " REDACTED
               ", which would take the secret's place. Nothing was done. Leave that part "
               "of the page as it is, follow a link in place of an address, or ask the person.");
}

bool check_value(struct action *action, const char *value, const char *held_now)
{
    if (looks_like_key(value))
        return action_refuse(action, "a value shaped like a key",
                             "the value is shaped like an API key or a private key. Ask the person "
                             "to type it into the page themselves.");
    return check_not_redacted(action, value, held_now);
}

const char *question_answered_by(const struct target *target)
{
    const char *question = wmb_get_string(target->view.facts, "question");
    return question && words_only_assent(target->view.element->name) ? question : nullptr;
}

bool sounds_consequential(const struct target *target, const char *words)
{
    unsigned ignored = wmb_get_bool(target->view.facts, "discloses") ? CONSEQUENCE_STARTING : 0;
    return words_consequences(words) & ~ignored;
}
