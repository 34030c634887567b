# "make bench BENCH_FLAGS=--help" shows how to pick rows, servers and the number of samples.
.PHONY: bench
bench: all $(NODE_MODULES) tests/bench/node_modules/.installed
	$(AM_V_at)NODE_PATH="$$NODE_PATH:$(abs_builddir)/tests/bench/node_modules" \
		node $(srcdir)/tests/bench/run.js --bridge $(abs_builddir)/webmcp-bridge $(BENCH_FLAGS)

distclean-node: distclean-bench
.PHONY: distclean-bench
distclean-bench:
	rm -rf tests/bench/node_modules

EXTRA_DIST += tests/bench/package.json tests/bench/package-lock.json tests/bench/.npmrc \
	tests/bench/run.js tests/bench/lib tests/bench/pages tests/bench/servers tests/bench/suites
