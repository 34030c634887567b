/*
 * The input is four parts between form feeds: a page's records, its later records, those of its
 * frame 1, and a query. Its frame 2 may not be read.
 */
#include "browser/nodes.h"
#include "../../plugins/read/read.h"
#include "fuzz.h"

#define UNREAD_ORIGIN "https://unread.test"

static struct page *page;

static bool may_read(const char *origin)
{
    return !text_equal(origin, UNREAD_ORIGIN);
}

static void walk(struct wmb_call *call, wmb_visitor *visit, void *data)
{
    nodes_walk(page->main, may_read, visit, data);
}

static json_object *describe(struct wmb_call *call)
{
    return NULL;
}

const struct wmb_host *host =
    &(const struct wmb_host){.walk = walk, .describe = describe, .fold = text_fold};

static void add_frame(int owner_id, const char *origin, const char *records)
{
    AUTO_JSON json_object *frame = wmb_object("id", wmb_string(origin), "parentId",
                                              wmb_string("main"), "url", wmb_string(origin));
    struct document *document = document_start(page, "session", frame);
    document_confirm_origin(document, origin);
    document->owner_id = owner_id;
    document->reading.records = xstrdup(records);
}

static size_t count_lines(const struct outline *outline, const char *start)
{
    size_t count = 0;
    for (struct line line = {0}; outline_next(outline, &line);) {
        assert(may_read(line.origin));
        count += text_starts_with(line.text, start);
    }
    return count;
}

/* Text alone never reads as an element. */
static void check_forges_nothing(const struct outline *outline, const char *records)
{
    for (const char *at = records; *at; at++) {
        if ((at == records || at[-1] == '\n') && strchr("EGMF", *at))
            return;
    }
    for (const char *at = outline->text->buf; *at; at++)
        assert(!element_length(outline->text->buf, at));
}

static struct outline *render(const char *records, bool controls_only)
{
    replace_string(&page->main->reading.records, records);
    struct outline *outline = outline_render(NULL, controls_only);
    check_forges_nothing(outline, records);
    return outline;
}

static void check_diff(const struct outline *before, const struct outline *after)
{
    AUTO_OUTLINE struct outline *changes = outline_diff(before, after);
    assert(count_lines(before, "") - count_lines(changes, "- ") ==
           count_lines(after, "") - count_lines(changes, "+ "));
    assert(changes->text->bpos || text_equal(before->text->buf, after->text->buf));
    AUTO_OUTLINE struct outline *none = outline_diff(after, after);
    assert(!none->text->bpos);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    AUTO_FREE char *earlier = take_until('\f', &data, &size);
    AUTO_FREE char *later = take_until('\f', &data, &size);
    AUTO_FREE char *framed = take_until('\f', &data, &size);
    AUTO_FREE char *query = take_until('\f', &data, &size);
    page = page_add("main", "session");
    add_frame(1, "https://read.test", framed);
    add_frame(2, UNREAD_ORIGIN, "TPrivate");

    AUTO_OUTLINE struct outline *before = render(earlier, false);
    AUTO_OUTLINE struct outline *after = render(later, false);
    AUTO_OUTLINE struct outline *controls = render(later, true);
    AUTO_OUTLINE struct outline *matches = outline_search(after, query);
    assert(count_lines(matches, "") <= count_lines(after, ""));
    check_diff(before, after);
    check_diff(controls, after);

    page_remove(page, "the input has ended.");
    event_base_loop(loop_base(), EVLOOP_NONBLOCK);
    return 0;
}
