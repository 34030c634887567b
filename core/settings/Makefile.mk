core_libcore_a_SOURCES += \
	core/settings/jsonc.c core/settings/jsonc.h \
	core/settings/layer.c core/settings/layer.h \
	core/settings/origin.c core/settings/origin.h \
	core/settings/paths.c core/settings/paths.h \
	core/settings/plugins.c core/settings/plugins.h \
	core/settings/settings.c core/settings/settings.h \
	core/settings/url.c core/settings/url.h

core_libcore_a_SOURCES += \
	core/base/members.h \
	core/base/percent.c core/base/percent.h \
	core/base/schema.c core/base/schema.h \
	core/base/schema_coerce.c core/base/schema_lint.c \
	core/base/schema_walk.c core/base/schema_walk.h \
	core/gate/word_table.h core/gate/words.c core/gate/words.h \
	core/output/key_shapes.c core/output/passwords.c \
	core/output/redact.c core/output/redact.h \
	core/output/secrets.h core/output/url_secrets.c

settingsdir = $(pkgdatadir)
dist_settings_DATA = core/settings/config.schema.json core/settings/policy.schema.json
BUILT_SOURCES += $(dist_settings_DATA:=.inc)
CLEANFILES += $(dist_settings_DATA:=.inc)

# X.inc lists the bytes of X, each followed by a comma, to be included in an array.
core/%.inc: core/%
	$(AM_V_GEN)$(MKDIR_P) $(@D) && od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' >$@
