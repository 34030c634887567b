# Everything but the command line, so that unit tests can link it.
noinst_LIBRARIES += core/libcore.a
LINK_CORE = core/libcore.a $(CORE_LIBS) $(JSON_LIBS) -lltdl -lm

core_libcore_a_SOURCES = \
	core/base/buf.c core/base/buf.h \
	core/base/memory.c core/base/memory.h \
	core/base/text.c core/base/text.h

include core/settings/Makefile.mk
