# npm's packages go into the build folder, so the source may be read-only. Scripts find them
# through NODE_PATH; a rule that needs them depends on $(NODE_MODULES).
NODE_MODULES = tests/node_modules/.installed
NODE_BIN = $(abs_builddir)/tests/node_modules/.bin
export NODE_PATH = $(abs_builddir)/tests/node_modules

# The manifest is copied to a scratch folder, since a copy beside node_modules would hide the
# source's from make.
%/node_modules/.installed: %/package.json %/package-lock.json
	$(AM_V_GEN)rm -rf $(@D) $*/.npm && $(MKDIR_P) $*/.npm && cp $^ $*/.npm
	$(AM_V_at)cd $*/.npm && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error
	$(AM_V_at)mv $*/.npm/node_modules $* && rm -rf $*/.npm && touch $@

.PHONY: tests/node_modules
tests/node_modules: $(NODE_MODULES)

distclean-local: distclean-node
.PHONY: distclean-node
distclean-node:
	rm -rf tests/node_modules

EXTRA_DIST += tests/package.json tests/package-lock.json tests/.npmrc
