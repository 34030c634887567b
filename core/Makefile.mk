# Everything but the command line, so that unit tests can link it.
noinst_LIBRARIES += core/libcore.a
LINK_CORE = core/libcore.a $(CORE_LIBS) $(JSON_LIBS) -lltdl -lm

core_libcore_a_SOURCES = \
	core/base/arena.c core/base/arena.h \
	core/base/bounds.h \
	core/base/buf.c core/base/buf.h \
	core/base/channel.c core/base/channel.h \
	core/base/log.c core/base/log.h \
	core/base/loop.c core/base/loop.h \
	core/base/members.h \
	core/base/memory.c core/base/memory.h \
	core/base/origin.c core/base/origin.h \
	core/base/parse.c core/base/parse.h \
	core/base/percent.c core/base/percent.h \
	core/base/phrases.c core/base/phrases.h \
	core/base/task.c core/base/task.h \
	core/base/text.c core/base/text.h \
	core/base/turn.c core/base/turn.h \
	core/base/url.c core/base/url.h \
	core/call/arguments.c core/call/arguments.h \
	core/call/bridge.c core/call/bridge.h \
	core/call/call.c core/call/call.h \
	core/call/caller.h \
	core/call/disconnect.c core/call/disconnect.h \
	core/call/effects.c core/call/effects.h \
	core/call/held_navigation.c core/call/held_navigation.h \
	core/call/idle.c core/call/idle.h \
	core/call/imagined_targets.c core/call/imagined_targets.h \
	core/call/named_targets.c core/call/named_targets.h \
	core/call/notices.c core/call/notices.h \
	core/call/output_room.c core/call/output_room.h \
	core/call/phases.c core/call/phases.h \
	core/call/report.c core/call/report.h \
	core/call/targets.c core/call/targets.h \
	core/call/services/acting.c \
	core/call/services/cdp.c \
	core/call/services/checks.c \
	core/call/services/debugging.c \
	core/call/services/labels.c \
	core/call/services/page_tools.c \
	core/call/services/pictures.c \
	core/call/services/reading.c \
	core/call/services/results.c \
	core/call/services/services.h \
	core/call/services/table.c \
	core/call/services/waiting.c \
	core/call/steps/plan.c core/call/steps/plan.h \
	core/call/steps/run.c core/call/steps/run.h \
	core/call/tools/close_page.c \
	core/call/tools/disconnect.c \
	core/call/tools/inspect.c \
	core/call/tools/list_pages.c \
	core/call/tools/navigate_page.c \
	core/call/tools/new_page.c \
	core/call/tools/run_steps.c \
	core/call/tools/tools.h \
	core/chrome/cdp.c core/chrome/cdp.h \
	core/chrome/executable.c core/chrome/executable.h \
	core/chrome/process.c core/chrome/process.h \
	core/chrome/profile.c core/chrome/profile.h \
	core/compat/base64.c core/compat/base64.h \
	core/compat/platform.c core/compat/platform.h \
	core/compat/system.c core/compat/system.h \
	core/compat/watch.c \
	core/debug/css_rules.c core/debug/css_rules.h \
	core/debug/objects.c core/debug/objects.h \
	core/debug/places.c core/debug/places.h \
	core/debug/source_map.c core/debug/source_map.h \
	core/debug/stacks.c core/debug/stacks.h \
	core/dom/collect.c core/dom/collect.h \
	core/dom/discover.c core/dom/discover.h \
	core/dom/dom.c core/dom/dom.h \
	core/dom/element.c core/dom/element.h \
	core/dom/finding.c core/dom/finding.h \
	core/dom/frames.c core/dom/frames.h \
	core/dom/helper.c core/dom/helper.h \
	core/dom/highlight.c core/dom/highlight.h \
	core/dom/masks.c core/dom/masks.h \
	core/dom/matching.c core/dom/matching.h \
	core/dom/messages.c core/dom/messages.h \
	core/dom/node_list.c core/dom/node_list.h \
	core/dom/screenshot.c core/dom/screenshot.h \
	core/dom/secret_fields.c core/dom/secret_fields.h \
	core/dom/snapshot.c core/dom/snapshot.h \
	core/dom/state.c core/dom/state.h \
	core/dom/target.c core/dom/target.h \
	core/dom/typing_listeners.c core/dom/typing_listeners.h \
	core/dom/uids.c core/dom/uids.h \
	core/gate/action.c core/gate/action.h \
	core/gate/audit.c core/gate/audit.h \
	core/gate/changes.c core/gate/changes.h \
	core/gate/classes.c core/gate/classes.h \
	core/gate/gate.c core/gate/gate.h \
	core/gate/grants.c core/gate/grants.h \
	core/gate/message.c core/gate/message.h \
	core/gate/needs.c core/gate/needs.h \
	core/gate/promise.c core/gate/promise.h \
	core/gate/prompts.c core/gate/prompts.h \
	core/gate/question.c core/gate/question.h \
	core/gate/word_table.h \
	core/gate/words.c core/gate/words.h \
	core/gate/classes/click.c \
	core/gate/classes/close.c \
	core/gate/classes/dialog.c \
	core/gate/classes/drag.c \
	core/gate/classes/fill.c \
	core/gate/classes/key.c \
	core/gate/classes/navigation.c \
	core/gate/classes/page_tool.c \
	core/gate/classes/text.c \
	core/gate/classes/wording.c core/gate/classes/wording.h \
	core/input/aiming.c core/input/aiming.h \
	core/input/delivery.c core/input/delivery.h \
	core/input/dragging.c core/input/dragging.h \
	core/input/keyboard.c core/input/keyboard.h \
	core/input/keys.c core/input/keys.h \
	core/input/pointer.c core/input/pointer.h \
	core/mcp/elicitation.c core/mcp/elicitation.h \
	core/mcp/rpc.c core/mcp/rpc.h \
	core/mcp/server.c core/mcp/server.h \
	core/mcp/tool_calls.c core/mcp/tool_calls.h \
	core/output/credential_names.c core/output/credential_names.h \
	core/output/escapes.c core/output/escapes.h \
	core/output/finders.h \
	core/output/key_shapes.c \
	core/output/known_secrets.c \
	core/output/label.c core/output/label.h \
	core/output/page_text.c core/output/page_text.h \
	core/output/paint.c core/output/paint.h \
	core/output/redact.c core/output/redact.h \
	core/output/result.c core/output/result.h \
	core/output/url_secrets.c \
	core/page/attaching.c core/page/attaching.h \
	core/page/browser.c core/page/browser.h \
	core/page/commands.c core/page/commands.h \
	core/page/dialogs.c core/page/dialogs.h \
	core/page/event_origins.c core/page/event_origins.h \
	core/page/fence.c core/page/fence.h \
	core/page/fetches.c core/page/fetches.h \
	core/page/foreign_answers.c core/page/foreign_answers.h \
	core/page/guard.c core/page/guard.h \
	core/page/holds.c core/page/holds.h \
	core/page/isolation.c core/page/isolation.h \
	core/page/navigation.c core/page/navigation.h \
	core/page/page.c core/page/page.h \
	core/page/replay.c core/page/replay.h \
	core/page/session.h \
	core/page/tracking.c core/page/tracking.h \
	core/page/waits.c core/page/waits.h \
	core/panel/panel.c core/panel/panel.h \
	core/panel/placing.c core/panel/placing.h \
	core/plugin/domains.c core/plugin/domains.h \
	core/plugin/loader.c core/plugin/loader.h \
	core/plugin/running.c core/plugin/running.h \
	core/plugin/tool_list.c core/plugin/tool_list.h \
	core/schema/coerce.c \
	core/schema/lint.c \
	core/schema/schema.c core/schema/schema.h \
	core/schema/walk.c core/schema/walk.h \
	core/settings/current.c core/settings/current.h \
	core/settings/jsonc.c core/settings/jsonc.h \
	core/settings/layer.c core/settings/layer.h \
	core/settings/paths.c core/settings/paths.h \
	core/settings/plugins.c core/settings/plugins.h \
	core/settings/settings.c core/settings/settings.h

bin_PROGRAMS += webmcp-bridge
webmcp_bridge_LDADD = $(LINK_CORE)
webmcp_bridge_DEPENDENCIES = core/libcore.a
webmcp_bridge_SOURCES = \
	core/cli/commands.h \
	core/cli/config.c \
	core/cli/doctor.c \
	core/cli/inspect.c \
	core/cli/inspection.c core/cli/inspection.h \
	core/cli/main.c \
	core/cli/new_plugin.c \
	core/cli/plugins.c \
	core/cli/serve.c \
	core/cli/templates.c core/cli/templates.h

settingsdir = $(pkgdatadir)
dist_settings_DATA = core/settings/config.schema.json core/settings/policy.schema.json

# In the order in which they are joined.
HELPER_FILES = \
	core/dom/helper/core.js \
	core/dom/helper/dom.js \
	core/dom/helper/secrets.js \
	core/dom/helper/describe.js \
	core/dom/helper/hints.js \
	core/dom/helper/watch.js \
	core/dom/helper/shown.js \
	core/dom/helper/nodes.js \
	core/dom/helper/options.js \
	core/dom/helper/records.js \
	core/dom/helper/clickable.js \
	core/dom/helper/layers.js \
	core/dom/helper/regions.js \
	core/dom/helper/rules.js \
	core/dom/helper/hover_rules.js \
	core/dom/helper/restyling.js \
	core/dom/helper/fading.js \
	core/dom/helper/look.js \
	core/dom/helper/flow.js \
	core/dom/helper/math.js \
	core/dom/helper/tables.js \
	core/dom/helper/code.js \
	core/dom/helper/widgets.js \
	core/dom/helper/writer.js \
	core/dom/helper/walk.js \
	core/dom/helper/collect.js \
	core/dom/helper/words.js \
	core/dom/helper/target.js \
	core/dom/helper/pointer.js \
	core/dom/helper/points.js \
	core/dom/helper/finding.js \
	core/dom/helper/editors.js \
	core/dom/helper/drag.js \
	core/dom/helper/guard.js \
	core/dom/helper/key_guard.js \
	core/dom/helper/overflow.js \
	core/dom/helper/person.js \
	core/dom/helper/navigations.js \
	core/dom/helper/forms.js \
	core/dom/helper/scroll.js \
	core/dom/helper/covers.js \
	core/dom/helper/boxes.js \
	core/dom/helper/capture.js \
	core/dom/helper/about.js \
	core/dom/helper/messages.js \
	core/dom/helper/effects.js \
	core/dom/helper/api.js
PANEL_FILES = core/panel/window/panel.html core/panel/window/panel.css core/panel/window/panel.js

core/dom/helper.joined: core/dom/join-helper.sh $(HELPER_FILES)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(SHELL) $^ >$@

BUILT_SOURCES += core/dom/helper.joined
CLEANFILES += core/dom/helper.joined
EXTRA_DIST += $(HELPER_FILES) $(PANEL_FILES) core/dom/helper/globals.d.ts \
	core/dom/join-helper.sh \
	core/panel/window/protocol.d.ts
