dist_man_MANS = docs/man/webmcp-bridge.1 docs/man/webmcp-bridge-config.5

completiondir = $(datadir)/bash-completion/completions
completion_DATA = docs/completion/webmcp-bridge

doc_DATA = $(wildcard $(srcdir)/docs/*.md)
docexamplesdir = $(docdir)/examples
docexamples_DATA = $(wildcard $(srcdir)/docs/examples/*.json)

EXTRA_DIST += docs

# Debian's tools want their folder at the top, so the package is built from the tarball.
DEB_DIR = build-deb
.PHONY: deb clean-deb
deb: dist
	rm -rf $(DEB_DIR) && $(MKDIR_P) $(DEB_DIR) && tar -xzf $(distdir).tar.gz -C $(DEB_DIR)
	cd $(DEB_DIR)/$(distdir) && cp -R docs/debian . && \
		sed -e 's/[@]VERSION@/$(VERSION)/' -e "s/[@]DATE@/$$(date -R)/" \
			debian/changelog.in >debian/changelog && \
		env -u MAKEFLAGS -u MAKELEVEL dpkg-buildpackage --build=binary --no-sign
	@ls $(DEB_DIR)/*.deb

clean-local: clean-deb
clean-deb:
	rm -rf $(DEB_DIR)
