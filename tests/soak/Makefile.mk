# Too long for CI. "make soak SOAK_FLAGS=--help" shows how to size it. It measures memory, so it
# needs a build without sanitizers.
.PHONY: soak
soak: all $(NODE_MODULES)
	$(AM_V_at)WEBMCP_BRIDGE=$(abs_builddir)/webmcp-bridge \
		node $(srcdir)/tests/soak/run.js $(SOAK_FLAGS)

EXTRA_DIST += tests/soak/run.js tests/soak/rig.js tests/soak/verdicts.js tests/soak/workloads.js \
	tests/soak/browser-with-gc tests/soak/pages
