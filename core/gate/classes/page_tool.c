/* A page tool is shown with its whole input, and the answer is for that very definition. */
#include "base/members.h"
#include "gate/classes/wording.h"
#include "output/credential_names.h"

class_describer describe_page_tool;

static bool add_input(struct action *action, struct question *question, const char *name,
                      json_object *value)
{
    bool is_text = json_object_is_type(value, json_type_string);
    const char *text = is_text ? json_object_get_string(value) : wmb_json_text(value);
    AUTO_BUF struct buf label = {0};
    text_add_exact(&label, name, strlen(name));
    if (is_text && words_name_credential(name))
        question_add_masked(question->values, label.data, text);
    else if (is_text)
        question_add_value(question->values, label.data, text,
                           (size_t)json_object_get_string_len(value));
    else
        question_add_json(question->values, label.data, value);
    return check_value(action, text, NULL);
}

bool describe_page_tool(struct action *action, struct question *question)
{
    struct arena *memory = &action->task->memory;
    const struct proposal *proposal = &action->proposal;
    if (!proposal->document)
        return task_fail(action->task, WMB_ERROR_PLUGIN,
                         "the tool's prepare function proposed no page tool.");
    question->action = "Call a page tool";
    question->origin = arena_copy(memory, proposal->document->origin);
    question->target = quote_words(action, "tool", wmb_get_text(proposal->tool, "name"));
    question->fingerprint = arena_format(memory, "%s%d %s", question->fingerprint,
                                         proposal->document->number, wmb_json_text(proposal->tool));
    action->allowance.invocations = 1;
    EACH_MEMBER (member, proposal->input) {
        if (!add_input(action, question, member_key(member), member_value(member)))
            return false;
    }
    return true;
}
