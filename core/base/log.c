#include "base/log.h"

#include "base/text.h"

#include <stdio.h>

void log_line(const char *format, ...)
{
    AUTO_FREE char *message = FORMAT_ARGUMENTS(format);

    AUTO_BUF struct buf line = {0};
    text_add_valid(&line, message, strlen(message));
    fprintf(stderr, "webmcp-bridge: %s\n", buf_text(&line));
}
