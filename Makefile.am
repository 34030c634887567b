# One Makefile for the whole tree; each folder adds its part through a Makefile.mk.
ACLOCAL_AMFLAGS = -I build-aux/m4
ARFLAGS = cr

PUBLIC_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/include $(JSON_CFLAGS)
AM_CPPFLAGS = -include config.h $(PUBLIC_CPPFLAGS) -I$(srcdir)/core -Icore $(CORE_CFLAGS) \
	-DPLUGINDIR='"$(plugindir)"' -DPKGDATADIR='"$(pkgdatadir)"'
AM_CFLAGS = -std=gnu11 -fvisibility=hidden $(WARNING_CFLAGS) $(HARDENING_CFLAGS) $(SANITIZER_FLAGS)
AM_LDFLAGS = -Wl,-z,relro,-z,now,-z,noexecstack

bin_PROGRAMS =
noinst_LIBRARIES =
check_PROGRAMS =
check_LIBRARIES =
check_LTLIBRARIES =
TESTS =
BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST = autogen.sh

pkginclude_HEADERS = include/webmcp-bridge/json.h

include core/Makefile.mk
include plugin-sdk/testkit/Makefile.mk
include tests/Makefile.mk
include tests/unit/Makefile.mk
include tests/fuzz/Makefile.mk
include tests/interop/Makefile.mk
include tests/bench/Makefile.mk
