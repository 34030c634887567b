core_libcore_a_SOURCES += core/settings/origin.h core/settings/settings.h
