check_PROGRAMS += tests/sdk/test-sdk
TESTS += tests/sdk/test-sdk

tests_sdk_test_sdk_CPPFLAGS = $(BROWSER_CPPFLAGS)
tests_sdk_test_sdk_LDADD = $(BROWSER_LIBS)
EXTRA_tests_sdk_test_sdk_DEPENDENCIES = tests/sdk/build.env
tests_sdk_test_sdk_SOURCES = \
	tests/sdk/abi.c \
	tests/sdk/authoring.c \
	tests/sdk/installing.c \
	tests/sdk/loading.c \
	tests/sdk/shell.c tests/sdk/shell.h \
	tests/sdk/tiers.c \
	tests/sdk/upgrading.c

# Each of them moves into the scratch folder, however it was configured.
INSTALL_FOLDERS = prefix bindir libdir includedir datadir docdir mandir pkgconfigdir plugindir

# What the tests' shell commands know of this build. Their plugins get its warnings and sanitizers.
tests/sdk/build.env: Makefile
	$(AM_V_GEN)$(MKDIR_P) $(@D) && printf "%s='%s'\n" \
		source '$(abs_srcdir)' build '$(abs_builddir)' folders '$(INSTALL_FOLDERS)' \
		$(foreach name,$(INSTALL_FOLDERS) CC CXX,$(name) '$($(name))') \
		CFLAGS '-g $(WARNING_CFLAGS) $(SANITIZER_FLAGS)' \
		LDFLAGS '$(if $(SANITIZER_FLAGS),-z undefs)' >$@

# The other tests need npm's registry, and take minutes.
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-short-check
if SHORT_CHECK
override TESTS = tests/unit/run tests/browser/test-page-tools
override check_DATA =
endif

# Four whole builds, so it is no part of "make check". It needs a git checkout and debhelper.
.PHONY: check-release
check-release:
	$(MAKE) $(AM_MAKEFLAGS) distcheck
	$(MAKE) $(AM_MAKEFLAGS) deb
	env -u MAKEFLAGS -u MAKELEVEL $(srcdir)/tests/sdk/release.sh '$(abs_srcdir)' \
		'$(abs_builddir)/$(distdir).tar.gz' '$(abs_builddir)/$(DEB_DIR)'/$(PACKAGE)_*.deb

CLEANFILES += tests/sdk/build.env
EXTRA_DIST += tests/sdk/plugins tests/sdk/release-0.1 tests/sdk/release.sh
