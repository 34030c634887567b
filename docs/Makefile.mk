dist_man_MANS = docs/man/webmcp-bridge.1 docs/man/webmcp-bridge-config.5

completiondir = $(datadir)/bash-completion/completions
completion_DATA = docs/completion/webmcp-bridge

doc_DATA = $(wildcard $(srcdir)/docs/*.md)
docexamplesdir = $(docdir)/examples
docexamples_DATA = $(wildcard $(srcdir)/docs/examples/*.json)

EXTRA_DIST += docs
