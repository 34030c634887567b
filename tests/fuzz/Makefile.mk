# "make fuzz" runs each libFuzzer target under ASan and UBSan; "make fuzz-NAME" runs one.
# To add a target, write tests/fuzz/NAME.c and list it here. Seeds go in tests/fuzz/seeds/NAME.
FUZZ_TARGETS = \
	origin \
	redact \
	schema \
	settings \
	words

FUZZ_SECONDS = 600
FUZZ_CC = clang
FUZZ_FLAGS = -std=gnu11 -g -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
FUZZ_DIR = tests/fuzz/out
FUZZ_CORE = $(patsubst %.c,$(FUZZ_DIR)/%.o,$(filter %.c,$(core_libcore_a_SOURCES)))
FUZZ_INCLUDED = $(filter %.h,$(core_libcore_a_SOURCES)) $(pkginclude_HEADERS) tests/fuzz/fuzz.h

$(FUZZ_DIR)/%.o: %.c $(FUZZ_INCLUDED) $(BUILT_SOURCES)
	$(AM_V_CC)$(MKDIR_P) $(@D) && $(FUZZ_CC) $(DEFS) $(DEFAULT_INCLUDES) $(AM_CPPFLAGS) \
		$(FUZZ_FLAGS) -fsanitize=fuzzer-no-link -c -o $@ $<

$(FUZZ_DIR)/libcore.a: $(FUZZ_CORE)
	$(AM_V_AR)rm -f $@ && $(AR) $(ARFLAGS) $@ $^

$(FUZZ_TARGETS:%=$(FUZZ_DIR)/%): $(FUZZ_DIR)/%: $(FUZZ_DIR)/tests/fuzz/%.o $(FUZZ_DIR)/libcore.a
	$(AM_V_CCLD)$(FUZZ_CC) $(FUZZ_FLAGS) -fsanitize=fuzzer -o $@ $^ $(filter-out %.a,$(LINK_CORE))

# The corpus grows from run to run, and an input that fails is saved beside it.
$(FUZZ_TARGETS:%=fuzz-%): fuzz-%: $(FUZZ_DIR)/%
	$(AM_V_at)$(MKDIR_P) $<.corpus
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=10 -close_fd_mask=2 -verbosity=0 \
		-print_final_stats=1 -artifact_prefix=$<. $<.corpus $(wildcard $(srcdir)/tests/fuzz/seeds/$*)

fuzz: $(FUZZ_TARGETS:%=fuzz-%)

clean-local: clean-fuzz
clean-fuzz:
	rm -rf $(FUZZ_DIR)

.PHONY: fuzz clean-fuzz $(FUZZ_TARGETS:%=fuzz-%)

EXTRA_DIST += $(FUZZ_TARGETS:%=tests/fuzz/%.c) tests/fuzz/fuzz.h tests/fuzz/seeds
