/* One message whole, with its stack. */
#include "console.h"

static bool get_console_message(struct wmb_call *call, json_object *arguments)
{
    const struct console_state *state = host->page_state(call);
    for (const struct wmb_entry *entry = state->ring.oldest; entry; entry = entry->newer) {
        const struct message *message = (const struct message *)entry;
        if (message->id != wmb_get_int(arguments, "msgid", 0) ||
            !host->may_read(call, entry->origin))
            continue;
        host->quote(call, entry->origin, "msgid=%d %s %s%s%s", message->id, message->type,
                    entry->text, *entry->detail ? "\nFrom " : "", entry->detail);
        return true;
    }
    return host->fail(call, WMB_ERROR_INVALID,
                      "no message has that msgid. list_console_messages shows them.");
}

const struct wmb_tool get_console_message_tool = {
    .name = "get_console_message",
    .description = "Get one console message whole, with its stack.",
    .properties = "{'msgid':{'type':'integer'}}",
    .required = "msgid",
    .approval = WMB_APPROVAL_READ,
    .flags = WMB_TOOL_OFFLINE,
    .run = get_console_message,
};
