# Everything but the command line, so that unit tests can link it.
noinst_LIBRARIES += core/libcore.a
LINK_CORE = core/libcore.a $(CORE_LIBS) $(JSON_LIBS) -lltdl -lm

core_libcore_a_SOURCES = \
	core/base/bounds.h \
	core/base/buf.c core/base/buf.h \
	core/base/channel.c core/base/channel.h \
	core/base/log.c core/base/log.h \
	core/base/loop.c core/base/loop.h \
	core/base/members.h \
	core/base/memory.c core/base/memory.h \
	core/base/parse.c core/base/parse.h \
	core/base/percent.c core/base/percent.h \
	core/base/platform.c core/base/platform.h \
	core/base/schema.c core/base/schema.h \
	core/base/schema_coerce.c \
	core/base/schema_lint.c \
	core/base/schema_walk.c core/base/schema_walk.h \
	core/base/task.c core/base/task.h \
	core/base/text.c core/base/text.h \
	core/browser/browser.c core/browser/browser.h \
	core/browser/capture.c core/browser/capture.h \
	core/browser/cdp.c core/browser/cdp.h \
	core/browser/chrome.c core/browser/chrome.h \
	core/browser/collect.c \
	core/browser/discover.c core/browser/discover.h \
	core/browser/elements.c core/browser/elements.h \
	core/browser/events.c core/browser/events.h \
	core/browser/fence.c core/browser/fence.h \
	core/browser/input.h \
	core/browser/keyboard.c \
	core/browser/keys.c core/browser/keys.h \
	core/browser/navigation.c core/browser/navigation.h \
	core/browser/nodes.h \
	core/browser/page_events.c core/browser/page_events.h \
	core/browser/pages.c core/browser/pages.h \
	core/browser/pointer.c \
	core/browser/profile.c core/browser/profile.h \
	core/browser/sessions.c core/browser/sessions.h \
	core/browser/target.c core/browser/target.h \
	core/browser/walk.c \
	core/browser/world.c core/browser/world.h \
	core/gate/audit.c core/gate/audit.h \
	core/gate/gate.c core/gate/gate.h \
	core/gate/grants.c core/gate/grants.h \
	core/gate/panel.c core/gate/panel.h \
	core/gate/prompts.c core/gate/prompts.h \
	core/gate/question.c core/gate/question.h \
	core/gate/rules.c core/gate/rules.h \
	core/gate/word_table.h \
	core/gate/words.c core/gate/words.h \
	core/host/action_services.c \
	core/host/aftermath.c \
	core/host/call.c core/host/call.h \
	core/host/cdp_table.c core/host/cdp_table.h \
	core/host/core_tools.c core/host/core_tools.h \
	core/host/host.c core/host/host.h \
	core/host/loader.c core/host/loader.h \
	core/host/navigation_tools.c \
	core/host/plugin_call.c \
	core/host/plugins.c core/host/plugins.h \
	core/host/questions.c \
	core/host/read_services.c \
	core/host/registry.c core/host/registry.h \
	core/host/services.c core/host/services.h \
	core/host/targets.c \
	core/mcp/elicitation.c core/mcp/elicitation.h \
	core/mcp/rpc.c core/mcp/rpc.h \
	core/mcp/server.c core/mcp/server.h \
	core/mcp/tool_calls.c core/mcp/tool_calls.h \
	core/output/key_shapes.c \
	core/output/passwords.c \
	core/output/redact.c core/output/redact.h \
	core/output/result.c core/output/result.h \
	core/output/secrets.h \
	core/output/url_secrets.c \
	core/settings/current.c core/settings/current.h \
	core/settings/jsonc.c core/settings/jsonc.h \
	core/settings/layer.c core/settings/layer.h \
	core/settings/origin.c core/settings/origin.h \
	core/settings/paths.c core/settings/paths.h \
	core/settings/plugins.c core/settings/plugins.h \
	core/settings/settings.c core/settings/settings.h \
	core/settings/url.c core/settings/url.h

bin_PROGRAMS += webmcp-bridge
webmcp_bridge_LDADD = $(LINK_CORE)
webmcp_bridge_DEPENDENCIES = core/libcore.a
webmcp_bridge_SOURCES = \
	core/cli/commands.h \
	core/cli/config.c \
	core/cli/doctor.c \
	core/cli/errand.c core/cli/errand.h \
	core/cli/inspect.c \
	core/cli/main.c \
	core/cli/new_plugin.c \
	core/cli/plugins.c \
	core/cli/serve.c

settingsdir = $(pkgdatadir)
dist_settings_DATA = core/settings/config.schema.json core/settings/policy.schema.json

# In the order in which they are joined.
HELPER_FILES = \
	core/browser/helper/dom.js \
	core/browser/helper/secrets.js \
	core/browser/helper/describe.js \
	core/browser/helper/watch.js \
	core/browser/helper/records.js \
	core/browser/helper/walk.js \
	core/browser/helper/collect.js \
	core/browser/helper/target.js \
	core/browser/helper/pointer.js \
	core/browser/helper/forms.js \
	core/browser/helper/scroll.js \
	core/browser/helper/capture.js \
	core/browser/helper/api.js
PANEL_FILES = core/gate/panel/panel.html core/gate/panel/panel.css core/gate/panel/panel.js

core/browser/helper.js.inc: core/browser/join-helper.sh $(HELPER_FILES)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(SHELL) $^ | $(AS_BYTES) >$@

core/%.inc: core/%
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(AS_BYTES) <$< >$@

EMBEDDED = core/browser/helper.js.inc $(dist_settings_DATA:=.inc) $(PANEL_FILES:=.inc)
BUILT_SOURCES += $(EMBEDDED)
CLEANFILES += $(EMBEDDED)
EXTRA_DIST += $(HELPER_FILES) $(PANEL_FILES) core/browser/helper/globals.d.ts \
	core/browser/join-helper.sh \
	core/gate/panel/protocol.d.ts
