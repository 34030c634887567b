#include "browser/target.h"

#include "base/text.h"
#include "browser/elements.h"

void target_clear(struct target *target)
{
    json_object_put(target->facts);
    free(target->label);
    free(target->identity);
    *target = (struct target){0};
}

static struct document *first_without_owner(const struct document *parent)
{
    EACH_DOCUMENT (child, parent->page) {
        if (!child->owner_id && text_equal(child->parent_frame_id, parent->frame_id))
            return child;
    }
    return NULL;
}

bool find_frame_owners(struct task *task, struct document *parent)
{
    for (struct document *child; (child = first_without_owner(parent));) {
        AUTO_REPLY struct reply owner = {0};
        if (!world_await(task, parent))
            return false;
        cdp_send(browser_cdp(), parent->session, "DOM.getFrameOwner",
                 wmb_object("frameId", wmb_string(child->frame_id)), &owner);
        if (!browser_await(task, &owner))
            return false;
        json_object *node =
            wmb_object("backendNodeId", wmb_int(wmb_get_int(owner.result, "backendNodeId", 0)));
        AUTO_JSON json_object *found =
            world_call_on_nodes(task, parent, "idOfNode", wmb_array(node));
        if (!found)
            return false;
        child->owner_id = (int)wmb_get_int(found, "id", -1);
    }
    return true;
}

struct document *document_in_frame(const struct document *parent, int owner_id)
{
    EACH_DOCUMENT (child, parent->page) {
        if (child->owner_id == owner_id && text_equal(child->parent_frame_id, parent->frame_id))
            return child;
    }
    return NULL;
}

bool target_from_uid(struct task *task, const char *uid, struct target *target)
{
    const struct element *element = element_find(uid);
    if (!element || element->document->page != task->page) {
        bool is_uid = uid[0] == 'e' && uid[1] && !uid[1 + strspn(uid + 1, "0123456789")];
        if (!is_uid)
            return task_fail(task, "invalid", "a uid looks like e5, and comes from a snapshot.");
        return task_fail(task, "stale", "%.12s is not in this page now. Take a new snapshot.", uid);
    }
    struct document *framed = document_in_frame(element->document, element->id);
    target->document = framed ? framed : element->document;
    target->id = framed ? 0 : element->id;
    return true;
}

bool target_inspect(struct task *task, struct target *target, const char *wanted)
{
    if (!world_await(task, target->document))
        return false;
    world_need_roles(target->document);
    json_object *facts =
        world_call(task, target->document, "inspect",
                   wmb_array(wmb_int(target->id), wmb_string(wanted ? wanted : "")));
    if (!facts)
        return false;
    json_object_put(target->facts);
    free(target->label);
    target->facts = facts;
    target->id = (int)wmb_get_int(facts, "id", 0);
    target->label = element_label(target->document, facts);
    return true;
}

void target_pin(struct target *target)
{
    replace_string(&target->identity, wmb_get_text(target->facts, "identity"));
}

bool target_from_focus(struct task *task, struct target *target)
{
    for (struct document *document = task->page->main; document;) {
        target->document = document;
        target->id = 0;
        if (!target_inspect(task, target, NULL))
            return false;
        if (!wmb_is(target->facts, "role", "frame"))
            return true;
        if (!find_frame_owners(task, document))
            return false;
        document = document_in_frame(document, target->id);
    }
    return task_fail(task, "stale", "the focus is in a frame that has no document. Pass a uid.");
}

void target_outline(struct task *task, const struct target *target)
{
    const char *session = target->document->session;
    int node = world_node_id(task, target->document, target->id);
    task_clear_error(task);
    cdp_post(browser_cdp(), session, "DOM.scrollIntoViewIfNeeded",
             wmb_object("nodeId", wmb_int(node)));
    cdp_post(browser_cdp(), session, "Overlay.enable", NULL);
    json_object *colours = json_tokener_parse("{'contentColor':{'r':255,'g':170,'b':0,'a':0.3},"
                                              "'paddingColor':{'r':255,'g':170,'b':0,'a':0.3},"
                                              "'borderColor':{'r':255,'g':110,'b':0,'a':1}}");
    cdp_post(browser_cdp(), session, "Overlay.highlightNode",
             wmb_object("nodeId", wmb_int(node), "highlightConfig", colours));
}

void outline_remove(const char *session)
{
    cdp_post(browser_cdp(), session, "Overlay.disable", NULL);
}
