#include "call/output_room.h"

#include "base/bounds.h"

/*
 * Calls that start together all find the output empty. So a call with more than the usual budget
 * counts as if it had written all of it, from when it is let through until it has finished.
 */
static bool fits_beside_others(const struct wmb_call *call, size_t wanted)
{
    size_t promised = wanted;
    EACH_CALL (other)
        promised += other == call ? 0 : other->promised_bytes;
    return promised <= MAX_PROMISED_BYTES;
}

bool await_output_room(struct wmb_call *call)
{
    const struct caller *caller = call->caller;
    size_t wanted = call->result.budget > DEFAULT_RESULT_BYTES ? call->result.budget : 0;
    TASK_UNTIMED(&call->task);
    for (;;) {
        enum output_state state = caller->output_state ? caller->output_state(caller) : OUTPUT_OPEN;
        if (state == OUTPUT_FULL)
            return task_fail(&call->task, WMB_ERROR_INVALID,
                             "the other results of this batch are too large, so nothing was done. "
                             "Send this call by itself.");
        if (state == OUTPUT_OPEN && (!wanted || fits_beside_others(call, wanted)))
            break;
        call->action.waited = true;
        if (!task_wait(&call->task, FOREVER))
            return false;
    }
    call->promised_bytes = wanted;
    return true;
}
