#include "dom/screenshot.h"

#include "base/bounds.h"
#include "base/text.h"
#include "dom/frames.h"
#include "output/redact.h"
#include "page/navigation.h"

#include <math.h>

/* A page is shrunk to fit only this far, where text can still be read. The rest is cropped. */
#define SMALLEST_SCALE 0.5

struct masking {
    struct task *task;
    const struct page *page;
    origin_test *may_read;
    json_object *masked; /* the numbers of the documents that were prepared */
    size_t hidden_frames;
    int newest_document;
};

struct box {
    double x, y, width, height;
};

static struct box box_in(json_object *value)
{
    return (struct box){wmb_get_double(value, "x"), wmb_get_double(value, "y"),
                        wmb_get_double(value, "width"), wmb_get_double(value, "height")};
}

/* The target's box in the main document's viewport, which the caller puts. */
static json_object *locate(struct task *task, const struct target *target)
{
    struct document *document = target->document;
    json_object *box = NULL;
    if (target->id && !(box = helper_call(task, document, "boxOf", wmb_array(wmb_int(target->id)))))
        return NULL;
    while (document != document->page->main) {
        struct document *parent = document_parent(document);
        if (!parent)
            fail_document_ended(task, document);
        if (!parent || !find_frame_owners(task, parent)) {
            json_object_put(box);
            return NULL;
        }
        if (!(box =
                  helper_call(task, parent, "boxOf", wmb_array(wmb_int(document->owner_id), box))))
            return NULL;
        document = parent;
    }
    return box;
}

/* Masks this document and the readable ones in it. Returns its viewport, which the caller puts. */
static json_object *mask(struct masking *masking, struct document *document)
{
    struct task *task = masking->task;
    if (!find_frame_owners(task, document))
        return NULL;
    AUTO_JSON json_object *shown = json_object_new_array();
    json_object *hidden = json_object_new_array();
    EACH_DOCUMENT (child, masking->page) {
        if (!text_equal(child->parent_frame_id, document->frame_id))
            continue;
        bool readable = child->origin_confirmed && masking->may_read(child->origin);
        json_object_array_add(readable ? shown : hidden,
                              wmb_int(readable ? child->number : child->owner_id));
    }
    masking->hidden_frames += wmb_length(hidden);
    json_object_array_add(masking->masked, wmb_int(document->number));
    AUTO_JSON json_object *viewport =
        helper_call(task, document, "prepareCapture", wmb_array(hidden, redact_passwords()));
    WMB_EACH (number, viewport ? shown : NULL) {
        struct document *child = document_by_number(json_object_get_int(number));
        AUTO_JSON json_object *inner = child ? mask(masking, child) : NULL;
        if (child && !inner)
            return NULL;
    }
    return json_object_get(viewport);
}

/* Whether the masks held, and no document came that they do not cover. */
static bool unmask(struct masking *masking, bool verify)
{
    bool held = verify;
    WMB_EACH (number, masking->masked) {
        struct document *document = document_by_number(json_object_get_int(number));
        AUTO_REPLY struct reply reply = {0};
        if (document)
            helper_send(document, "finishCapture", NULL, &reply);
        AUTO_JSON json_object *outcome =
            held && document ? helper_receive(masking->task, document, &reply) : NULL;
        held = outcome && !wmb_get_bool(outcome, "disturbed");
    }
    EACH_DOCUMENT (document, masking->page) {
        if (document->number > masking->newest_document && !masking->may_read(document->origin))
            held = false;
    }
    return held;
}

static json_object *plan_clip(struct screenshot *shot, json_object *viewport, json_object *element)
{
    struct box view = box_in(viewport);
    struct box clip = view;
    if (element) {
        clip = box_in(element);
        clip.x += view.x;
        clip.y += view.y;
    } else if (shot->full_page) {
        clip = (struct box){0, 0, wmb_get_double(viewport, "pageWidth"),
                            wmb_get_double(viewport, "pageHeight")};
    }
    double density = wmb_get_double(viewport, "scale");
    double longest = MAX_IMAGE_SIDE / SMALLEST_SCALE;
    bool is_viewport = !element && !shot->full_page;
    if (!is_viewport && (clip.height > longest || clip.width > longest)) {
        shot->cropped_from = (int)clip.height;
        clip.width = fmin(clip.width, longest);
        clip.height = fmin(clip.height, longest);
    }
    clip.width = fmax(round(clip.width), 1);
    clip.height = fmax(round(clip.height), 1);
    double scale = fmin(density, MAX_IMAGE_SIDE / fmax(clip.width, clip.height));
    shot->width = (int)round(clip.width * scale);
    shot->height = (int)round(clip.height * scale);

    json_object *params =
        wmb_object("format", wmb_string(shot->format), "optimizeForSpeed", wmb_bool(true));
    if (!text_equal(shot->format, "png"))
        wmb_set(params, "quality", wmb_int(shot->quality));
    /* A clip makes Chrome resize the page, which costs frames. */
    if (is_viewport && scale == density)
        return params;
    bool fits = clip.x >= view.x && clip.y >= view.y &&
                clip.x + clip.width <= view.x + view.width &&
                clip.y + clip.height <= view.y + view.height;
    wmb_set(params, "captureBeyondViewport", wmb_bool(!fits));
    wmb_set(params, "clip",
            wmb_object("x", wmb_double(clip.x), "y", wmb_double(clip.y), "width",
                       wmb_double(clip.width), "height", wmb_double(clip.height), "scale",
                       wmb_double(scale / density)));
    return params;
}

bool screenshot_take(struct task *task, const struct target *target, origin_test *may_read,
                     struct screenshot *shot)
{
    struct page *page = target->document->page;
    if (!isolation_await(task, page->main))
        return false;
    if (!may_read(page->main->origin))
        return fail_document_ended(task, page->main);
    bool is_part = target->id || target->document != page->main;
    AUTO_JSON json_object *element = is_part ? locate(task, target) : NULL;
    if (is_part && !element)
        return false;
    if (is_part && (box_in(element).width <= 0 || box_in(element).height <= 0))
        return task_fail(task, WMB_ERROR_INVALID, "the element is not drawn.");

    AUTO_JSON json_object *masked = json_object_new_array();
    struct masking masking = {.task = task, .page = page, .may_read = may_read, .masked = masked};
    masking.newest_document = page->documents->prev->number;
    page_bring_to_front(page);
    AUTO_JSON json_object *viewport = mask(&masking, page->main);
    AUTO_JSON json_object *image = viewport
                                       ? document_call(task, page->main, "Page.captureScreenshot",
                                                       plan_clip(shot, viewport, element))
                                       : NULL;
    bool held = unmask(&masking, image != NULL);
    if (image && !held && !task->error_code)
        task_fail(task, WMB_ERROR_STALE,
                  "the page changed what had to stay hidden while the picture was "
                  "taken, so the picture was dropped. Try again.");
    shot->base64 = wmb_get_text(arena_keep(&task->memory, json_object_get(image)), "data");
    shot->hidden_frames = masking.hidden_frames;
    return held;
}
