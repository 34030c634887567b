# Each program takes the names of tests as arguments: tests/browser/test-acting NAME
# The long ones come early, but not first: a parallel make may leave the first until last.
BROWSER_TESTS = \
	tests/browser/test-page-tools \
	tests/browser/test-faults \
	tests/browser/test-approvals \
	tests/browser/test-deployment \
	tests/browser/test-acting \
	tests/browser/test-reading \
	tests/browser/test-debugging
check_PROGRAMS += $(BROWSER_TESTS)
TESTS += $(BROWSER_TESTS)

BROWSER_CPPFLAGS = $(TESTKIT_CPPFLAGS) $(TEST_CFLAGS) -I$(srcdir)/tests/browser \
	-DSOURCE_DIR='"$(abs_srcdir)/tests/browser"' -DSITES_DIR='"$(abs_srcdir)/tests/sites"' \
	-DBUILD_DIR='"$(abs_builddir)"'
BROWSER_LIBS = tests/browser/libsupport.a $(TESTKIT) $(TEST_LIBS) $(JSON_LIBS)

check_LIBRARIES += tests/browser/libsupport.a
tests_browser_libsupport_a_CPPFLAGS = $(BROWSER_CPPFLAGS)
tests_browser_libsupport_a_SOURCES = \
	tests/browser/support/checks.c tests/browser/support/checks.h \
	tests/browser/support/harness.c tests/browser/support/harness.h \
	tests/browser/support/page.c tests/browser/support/page.h \
	tests/browser/support/programs.c tests/browser/support/programs.h

tests_browser_test_reading_CPPFLAGS = $(BROWSER_CPPFLAGS)
tests_browser_test_reading_LDADD = $(BROWSER_LIBS)
tests_browser_test_reading_SOURCES = \
	tests/browser/reading/console.c \
	tests/browser/reading/changes.c \
	tests/browser/reading/elements.c \
	tests/browser/reading/meaning.c \
	tests/browser/reading/network.c \
	tests/browser/reading/restyling.c \
	tests/browser/reading/screenshots.c \
	tests/browser/reading/sight.c \
	tests/browser/reading/snapshot.c

tests_browser_test_debugging_CPPFLAGS = $(BROWSER_CPPFLAGS)
tests_browser_test_debugging_LDADD = $(BROWSER_LIBS)
tests_browser_test_debugging_SOURCES = \
	tests/browser/debugging/emulating.c \
	tests/browser/debugging/messages.c \
	tests/browser/debugging/source_maps.c \
	tests/browser/debugging/styles.c

tests_browser_test_acting_CPPFLAGS = $(BROWSER_CPPFLAGS)
tests_browser_test_acting_LDADD = $(BROWSER_LIBS)
tests_browser_test_acting_SOURCES = \
	tests/browser/acting/dialogs.c \
	tests/browser/acting/fields.c \
	tests/browser/acting/keys.c \
	tests/browser/acting/mouse.c \
	tests/browser/acting/pointer.c \
	tests/browser/acting/results.c \
	tests/browser/acting/targets.c \
	tests/browser/acting/typing.c \
	tests/browser/acting/widgets.c \
	tests/browser/acting/window.c

tests_browser_test_approvals_CPPFLAGS = $(BROWSER_CPPFLAGS)
tests_browser_test_approvals_LDADD = $(BROWSER_LIBS)
tests_browser_test_approvals_SOURCES = \
	tests/browser/approvals/classes.c \
	tests/browser/approvals/holds.c \
	tests/browser/approvals/judging.c \
	tests/browser/approvals/privacy.c \
	tests/browser/approvals/prompts.c \
	tests/browser/approvals/secrets.c \
	tests/browser/approvals/steps.c \
	tests/browser/approvals/subjects.c

tests_browser_test_page_tools_CPPFLAGS = $(BROWSER_CPPFLAGS)
tests_browser_test_page_tools_LDADD = $(BROWSER_LIBS)
tests_browser_test_page_tools_SOURCES = \
	tests/browser/page-tools/calling.c \
	tests/browser/page-tools/exactness.c \
	tests/browser/page-tools/listing.c \
	tests/browser/page-tools/waiting.c

tests_browser_test_deployment_CPPFLAGS = $(BROWSER_CPPFLAGS)
tests_browser_test_deployment_LDADD = $(BROWSER_LIBS)
tests_browser_test_deployment_SOURCES = \
	tests/browser/deployment/audit.c \
	tests/browser/deployment/confinement.c \
	tests/browser/deployment/lifecycle.c \
	tests/browser/deployment/policy.c

tests_browser_test_faults_CPPFLAGS = $(BROWSER_CPPFLAGS) -I$(srcdir)/core
tests_browser_test_faults_LDADD = $(BROWSER_LIBS) $(LINK_CORE)
tests_browser_test_faults_SOURCES = \
	tests/browser/faults/crashes.c \
	tests/browser/faults/hangs.c \
	tests/browser/faults/limits.c \
	tests/browser/faults/machine.c \
	tests/browser/faults/overlaps.c \
	tests/browser/faults/processes.c tests/browser/faults/processes.h \
	tests/browser/faults/races.c \
	tests/browser/faults/restless.c \
	tests/browser/faults/stages.c tests/browser/faults/stages.h \
	tests/browser/faults/stopping.c

EXTRA_DIST += tests/browser/deployment/old-browser
