/* tools/call: its result, progress and cancellation, and the retries of protocol 2026-07-28. */
#pragma once

#include "mcp/rpc.h"

void tool_calls_receive(const struct request *request);
void tool_calls_cancel(json_object *request_id);
bool tool_calls_have(json_object *request_id);
