#include "gate/action.h"

bool action_refuse(struct action *action, const char *attempt, const char *format, ...)
{
    struct audit_subject subject = action->subject;
    subject.target = attempt;
    audit_decision(&subject, "policy", "refused");

    AUTO_FREE char *reason = FORMAT_ARGUMENTS(format);
    return task_fail(action->task, WMB_ERROR_POLICY, "%s", reason);
}
