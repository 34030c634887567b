/* Screenshots without the pixels of unreadable frames or of passwords. */
#pragma once

#include "browser/target.h"

struct capture {
    bool full_page;
    const char *format;
    int quality;

    /* The outcome. The caller frees the image. */
    char *base64;
    int width, height;
    int cropped_from; /* the whole height in CSS pixels, or 0 */
    size_t hidden_frames;
};

/* Of the target's element or frame or, for the main document, of the viewport or the page. */
bool capture_take(struct task *task, const struct target *target, origin_test *may_read,
                  struct capture *capture);
