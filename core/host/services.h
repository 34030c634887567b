/* The functions behind struct wmb_host that have files of their own. */
#pragma once

#include "host/call.h"

/* Refuses unless the call is past the gate and its class is among the bits 1 << class. */
bool service_permits(struct wmb_call *call, const char *service, unsigned classes);
#define ANY_CLASS (~0U)

/* The call's own target behind the pointer, or its first for NULL. NULL if it is a stranger. */
struct call_target *service_target(struct wmb_call *call, const struct wmb_target *view);

/* read_services.c */
uint64_t service_collect(struct wmb_call *call, const struct wmb_target *root);
void service_walk(struct wmb_call *call, wmb_visitor *visit, void *data);
json_object *service_describe(struct wmb_call *call);
json_object *service_documents(struct wmb_call *call);
bool service_await_change(struct wmb_call *call, int patience_ms);
bool service_await_quiet(struct wmb_call *call);
bool service_await_event(struct wmb_call *call, int patience_ms);
bool service_capture(struct wmb_call *call, bool full_page, const char *format, int quality);
json_object *service_cdp(struct wmb_call *call, const struct wmb_target *view, const char *method,
                         json_object *params);

/* action_services.c */
bool service_refresh(struct wmb_call *call, const struct wmb_target *view);
bool service_point(struct wmb_call *call, const struct wmb_target *view, int clicks);
json_object *service_scroll(struct wmb_call *call, const struct wmb_target *view,
                            const char *direction);
bool service_press(struct wmb_call *call, const struct wmb_target *view, const char *chord,
                   int times);
bool service_type(struct wmb_call *call, const struct wmb_target *view);
bool service_set_value(struct wmb_call *call, const struct wmb_target *view, json_object *indexes);
const struct wmb_target *const *service_options(struct wmb_call *call,
                                                const struct wmb_target *view);
bool service_propose(struct wmb_call *call, json_object *tool, json_object *input);
const char *service_invoke(struct wmb_call *call);
const char *service_submit_button(struct wmb_call *call);
