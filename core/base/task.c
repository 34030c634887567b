#include "base/task.h"

#include "base/text.h"

#include <sys/param.h>

bool task_fail(struct task *task, const char *code, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    char *error = xvformat(format, values);
    va_end(values);
    free(task->error);
    task->error = error;
    replace_string(&task->error_code, code);
    return false;
}

bool task_failed_with(const struct task *task, const char *code)
{
    return text_equal(task->error_code, code);
}

void task_clear_error(struct task *task)
{
    replace_string(&task->error_code, NULL);
    replace_string(&task->error, NULL);
}

void task_abort(struct task *task, const char *code, const char *reason)
{
    task->abort_code = code;
    task->abort_reason = reason;
    fibers_wake();
}

bool task_check(struct task *task)
{
    return !task->abort_code || task_fail(task, task->abort_code, "%s", task->abort_reason);
}

bool task_wait(struct task *task, int64_t until_ms)
{
    if (!task_check(task))
        return false;
    if (now_ms() >= task->deadline_ms)
        return task_fail(task, "timeout",
                         "the page did not answer in time. It may be busy or still loading: try "
                         "again, or close it with close_page.");
    fiber_wait(MIN(until_ms, task->deadline_ms));
    return task_check(task);
}
