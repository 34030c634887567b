#include "base/log.h"

#include "base/text.h"

#include <stdio.h>

void log_line(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    AUTO_FREE char *message = xvformat(format, values);
    va_end(values);

    AUTO_BUF struct buf line = {0};
    text_add_valid(&line, message, strlen(message));
    fprintf(stderr, "webmcp-bridge: %s\n", buf_text(&line));
}
