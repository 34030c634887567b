/* The contrast of an element's text with what is behind it, as WCAG 2 defines it. */
#pragma once

#include <webmcp-bridge/host.h>

struct contrast {
    double ratio; /* 0 if a colour is not known */
    double least; /* that the size of the text asks for */
};

bool measure_contrast(const struct wmb_host *host, struct wmb_call *call,
                      const struct wmb_target *target, struct contrast *contrast);
