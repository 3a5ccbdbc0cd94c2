## make              builds build/lele
## make run          plays
## make check        runs the tests; TEST_FLAGS go to doctest
## make deps GOAL    first installs what GOAL lacks
## make debug        builds build/debug/lele, a source at a time, so that an edit costs seconds
## make debug-check  runs the tests in that build
## make compile_commands.json    for editors
## make install      installs under prefix; also uninstall, dist and clean
## make tools        builds the maintainers' programs
## make bench        measures speed and bytes
## make fuzz         fuzzes the parsers for FUZZ_SECONDS, with clang
## make tidy         runs clang-tidy

# GNU make takes this for a variable, and BSD make for a rule and then an error.
define for_bsd_make:
.error lele needs GNU make: run gmake instead
endef

MAKEFLAGS += --no-builtin-rules

VERSION := $(shell sed -n 's/.*kVersion = "\(.*\)";/\1/p' src/cli/version.h)
PREFIX ?= /usr/local
prefix ?= $(PREFIX)
bindir ?= $(prefix)/bin
datadir ?= $(prefix)/share
mandir ?= $(datadir)/man
PKG_CONFIG ?= pkg-config
CXX_FOR_BUILD ?= $(CXX)
CXXFLAGS_FOR_BUILD ?= -O1
BUILD ?= build
TABLES ?= $(BUILD)/endgames.bin
# The rules and the players get HOT_FLAGS too. The rest gains nothing from more optimisation.
CXXFLAGS ?= -O1
HOT_FLAGS ?= -O3
FUZZ_SECONDS ?= 60
FUZZ_FLAGS ?= -max_total_time=$(FUZZ_SECONDS)
UNITY ?= yes

ifeq ($(filter -j%,$(MAKEFLAGS))$(filter clean,$(MAKECMDGOALS))$(filter-out 0,$(MAKELEVEL)),)
MAKEFLAGS += -j$(or $(shell sh .ci/jobs 2>/dev/null),1)
endif

# These are expanded late, so that they see what `deps` has installed.
CURSES_FLAGS = $(shell $(PKG_CONFIG) --cflags ncursesw 2>/dev/null || \
                       { [ ! -d /usr/include/ncursesw ] || echo -I/usr/include/ncursesw; })
CURSES_LIBS = $(shell $(PKG_CONFIG) --libs ncursesw 2>/dev/null || \
                      { [ "$$(uname)" = Darwin ] && echo -lncurses || echo -lncursesw; })
# iconv is part of the C library, except on macOS, OpenBSD, Termux and a few more.
ICONV_LIBS = $(shell echo 'int main() { return !iconv_open("", ""); }' | \
                     $(CXX) $(FLAGS) $(CPPFLAGS) $(LDFLAGS) -include iconv.h -x c++ -o $@.probe - \
                       2>/dev/null || echo $(BSD_LIBS) -liconv; rm -f $@.probe)
is_gcc = $(findstring Free Software,$(shell $(CXX) --version 2>/dev/null))
# GCC 12 sees overlaps in std::string that are not there (its bug 105329).
FOR_GCC = $(if $(is_gcc),-Wno-restrict -Wno-subobject-linkage)

FLAGS = -std=c++20 -pthread -D_FILE_OFFSET_BITS=64 -Isrc -Itests \
        -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
COMPILE = $(CXX) $(FLAGS) $(FOR_GCC) $(CPPFLAGS) $(CXXFLAGS)
LINK = $(CXX) -pthread $(CXXFLAGS) $(LDFLAGS) -o $@ $(filter %.o,$^) $(ICONV_LIBS)

# The BSDs' compilers do not look where their packages go.
ifneq ($(filter %BSD,$(shell uname)),)
FLAGS += -idirafter /usr/local/include
BSD_LIBS := -L/usr/local/lib
endif

# The standard library costs more to compile than our own short files. So with UNITY=yes, each group
# of folders is compiled as one unit, and file-local names must differ within a group.
SOURCES := $(sort $(shell find src tests -name '[!.]*.cpp'))
under = $(filter $(addsuffix /%,$(1)),$(SOURCES))
engine := $(call under,src/base src/engine)
# The built-in tables wait for this group, so it leaves out what only builds the larger ones.
tables := $(filter-out %/wdl_builder.cpp %/wdl_solver.cpp,$(call under,src/ai/endgame))
# This one embeds what the two groups above compute.
built_in := src/ai/built_in.cpp
# This is not a hot group, so it leaves out the one search that the coach has of its own.
coach := $(filter-out %/tactics.cpp,$(call under,src/ai/coach))
ai := $(filter-out $(tables) $(built_in) $(coach),$(call under,src/ai))
# Nothing else may see the names that curses defines.
curses := src/ui/terminal/terminal.cpp
play := $(call under,src/ui/play src/ui/store)
models := $(call under,src/ui/learn src/ui/study)
link := $(call under,src/ui/link src/ui/club)
plain := $(call under,src/ui/plain)
study := $(call under,src/ui/screens/study src/ui/screens/club)
screens := $(filter-out $(study),$(call under,src/ui/screens))
ui := $(filter-out $(curses) $(play) $(models) $(link) $(plain) $(screens) $(study),$(call under,src/ui))
cli := $(call under,src/cli)
main := src/main.cpp

# Each folder of src/tools is a program, and they share the files beside them.
TOOLS := $(patsubst src/tools/%/main.cpp,%,$(wildcard src/tools/*/main.cpp))
$(foreach tool,$(TOOLS),$(eval tool_$(tool) := $(call under,src/tools/$(tool))))
tools_shared := $(wildcard src/tools/*.cpp)

bench := $(call under,tests/bench)
fuzz := $(call under,tests/fuzz)
test_main := tests/main.cpp
test_core := $(call under,tests/base tests/engine tests/ai tests/tools)
test_play := $(call under,tests/ui/play tests/ui/store tests/ui/link tests/ui/club tests/ui/plain)
test_terminal := $(filter %_test.cpp,$(call under,tests/terminal))
# The benchmark uses these too, so they must do without doctest.
pty := $(filter-out $(test_terminal),$(call under,tests/terminal))
test_front := $(filter-out $(foreach group,bench fuzz pty test_main test_core test_play \
                                           test_terminal,$($(group))),$(call under,tests))

CORE := ai engine tables built_in coach
FRONT := screens study ui play models link plain cli curses
TESTS := test_core test_front test_play test_terminal test_main
ALL := $(CORE) $(FRONT) main $(TESTS) pty bench fuzz tools_shared $(addprefix tool_,$(TOOLS))
GROUPS := $(foreach group,$(ALL),$(if $($(group)),$(group)))

FLAGS_curses = $(CURSES_FLAGS)
FLAGS_built_in = -DLELE_TABLES='"$(TABLES)"'
HOT := engine tables ai tool_train tool_verify
$(foreach group,$(HOT),$(eval FLAGS_$(group) = $$(HOT_FLAGS)))
# Lets the compiler reorder the trainer's sums, which it must do to vectorise them.
FLAGS_tool_train += -ffast-math
# Compiling the tests with optimisation would take longer than it saves.
$(foreach group,$(TESTS),$(eval FLAGS_$(group) = -O0))

# GCC reads the standard headers precompiled, and passes over a copy that no longer suits the
# flags. Clang stops at such a copy, so it goes without unless this is set.
PRECOMPILE ?= $(is_gcc)
STANDARD := algorithm array chrono filesystem functional map memory mutex optional random set \
            span sstream string variant vector
HEADERS_program := $(STANDARD)
HEADERS_tests := $(STANDARD) doctest/doctest.h
precompiled = $(if $(PRECOMPILE),$(if $(filter $(1),$(TESTS)),$(BUILD)/tests.h.gch,$(if \
                $(filter $(1),$(HOT) curses)$(filter -fsanitize=%,$(FLAGS_$(1))),,$(BUILD)/program.h.gch)))

sources = $(foreach group,$(1),$($(group)))
group_of = $(firstword $(foreach group,$(GROUPS),$(if $(filter $(1),$($(group))),$(group))))
objects = $(patsubst %,$(BUILD)/%.o,$(if $(filter yes,$(UNITY)),$(filter $(GROUPS),$(1)), \
                                         $(basename $(call sources,$(1)))))
unit = $(addprefix -include ,$(wordlist 2,999,$(1))) $(firstword $(1))
embedded = $(wildcard $(shell grep -ho '"src/[^"]*"' $(1) | tr -d '"'))

.PHONY: all help run check debug debug-check tools bench fuzz run-fuzzer deps install uninstall dist \
        clean objects tidy always
.DELETE_ON_ERROR:
.SECONDEXPANSION:

all: $(BUILD)/lele

help:
	@sed -n 's/^## //p' Makefile

# For the files $(2) of the group $(1).
compile = mkdir -p $(@D) && $(COMPILE) $(FLAGS_$(1)) $(patsubst %.gch,-include %,$(filter %.gch,$^)) \
            -MMD -MP -c -o $@ $(call unit,$(2))

$(GROUPS:%=$(BUILD)/%.o): $(BUILD)/%.o: $(BUILD)/%.list $(BUILD)/flags $$($$*) \
                                        $$(call embedded,$$($$*)) $$(call precompiled,$$*)
	@echo "compiling $*"
	@$(call compile,$*,$($*))

$(SOURCES:%.cpp=$(BUILD)/%.o): $(BUILD)/%.o: %.cpp $(BUILD)/flags $$(call embedded,$$*.cpp) \
                                             $$(call precompiled,$$(call group_of,$$*.cpp))
	@echo "compiling $<"
	@$(call compile,$(call group_of,$<),$<)

$(call objects,built_in): $(TABLES)

# These files are rewritten only when their text changes, so what depends on them is rebuilt when a
# source joins or leaves a group, or when a flag changes.
quoted = '$(subst ','\'',$(1))'
remember = mkdir -p $(@D) && { echo $(call quoted,$(1)) | cmp -s - $@ || echo $(call quoted,$(1)) >$@; }
$(GROUPS:%=$(BUILD)/%.list): $(BUILD)/%.list: always | $(filter deps,$(MAKECMDGOALS))
	@$(call remember,$($*) $(FLAGS_$*))
$(BUILD)/flags: always | $(filter deps,$(MAKECMDGOALS))
	@$(call remember,$(COMPILE) $(HOT_FLAGS) $(LDFLAGS))

# A source that an earlier build depended on may since have moved.
%.cpp: ;

$(BUILD)/program.h.gch $(BUILD)/tests.h.gch: $(BUILD)/%.h.gch: $(BUILD)/flags
	@echo "precompiling headers for the $*"
	@printf '#include <%s>\n' $(HEADERS_$*) >$(BUILD)/$*.h
	@$(COMPILE) $(if $(filter tests,$*),$(FLAGS_test_main)) -x c++-header -o $@ $(BUILD)/$*.h

$(BUILD)/lele: $(call objects,$(CORE) $(FRONT) main)
	$(LINK) $(CURSES_LIBS)

$(BUILD)/lele-tables: $(call objects,engine tables tool_tables)
	$(LINK)

# The generator runs during the build, so a cross-build compiles it apart, for this machine.
ifeq ($(CXX_FOR_BUILD),$(CXX))
GENERATOR := $(BUILD)/lele-tables
else
GENERATOR := $(BUILD)/native/lele-tables
$(GENERATOR): always
	@$(MAKE) --no-print-directory BUILD=$(@D) CXX='$(CXX_FOR_BUILD)' CXX_FOR_BUILD='$(CXX_FOR_BUILD)' \
	  CXXFLAGS='$(CXXFLAGS_FOR_BUILD)' CPPFLAGS= LDFLAGS= $@
endif

$(BUILD)/endgames.bin: $(GENERATOR)
	$< $@

tools: $(TOOLS:%=$(BUILD)/lele-%)
$(patsubst %,$(BUILD)/lele-%,$(filter-out tables picture,$(TOOLS))): $(BUILD)/lele-%: \
    $$(call objects,$(CORE) tool_$$* tools_shared)
	$(LINK)

$(BUILD)/lele-picture: $(call objects,$(CORE) $(FRONT) tool_picture)
	$(LINK) $(CURSES_LIBS)

$(BUILD)/lele-tests: $(call objects,$(CORE) $(FRONT) pty $(TESTS))
	$(LINK) $(CURSES_LIBS)

$(BUILD)/lele-wire: $(call objects,$(CORE) $(FRONT) pty bench)
	$(LINK) $(CURSES_LIBS)

$(BUILD)/lele-fuzz: $(call objects,fuzz $(CORE) $(FRONT))
	$(LINK) -fsanitize=fuzzer $(CURSES_LIBS)

run: $(BUILD)/lele
	@$<

check: $(BUILD)/lele $(BUILD)/lele-tests
	$(BUILD)/lele-tests $(TEST_FLAGS)

# The search stays optimised, or building the tables and playing would take minutes.
debug debug-check:
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/debug UNITY=no CXXFLAGS='-O0 -g' \
	  $(if $(filter debug-check,$@),check)

compile_commands.json: always
	@{ separator='['; $(foreach source,$(SOURCES), \
	     printf '%s{"directory": "%s", "file": "%s", "command": "%s"}\n' "$$separator" \
	       $(call quoted,$(CURDIR)) $(source) $(call quoted,$(subst ",\",$(subst \,\\,$(strip \
	       $(CXX) $(FLAGS) $(CPPFLAGS) $(FLAGS_$(call group_of,$(source))) -c $(source))))); \
	     separator=,;) echo ']'; } >$@

bench: $(BUILD)/lele $(BUILD)/lele-wire
	$(BUILD)/lele bench
	$(BUILD)/lele-wire $(BUILD)/lele

fuzz: $(TABLES)
	$(MAKE) BUILD=$(BUILD)/fuzzing TABLES=$(TABLES) CXX=clang++ run-fuzzer \
	  CXXFLAGS='-O1 -g -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all'

run-fuzzer: $(BUILD)/lele-fuzz
	mkdir -p $(BUILD)/corpus
	$< $(FUZZ_FLAGS) -max_len=2000 -timeout=10 -artifact_prefix=$(BUILD)/ $(BUILD)/corpus \
	  tests/data/pdn tests/data/link

objects: $(call objects,$(GROUPS))

# Parsing only the templates that are used halves the time, most of which goes on standard headers.
tidy: $(addprefix tidy-,$(GROUPS))
tidy-%:
	@echo "clang-tidy $*"
	@clang-tidy --quiet $(firstword $($*)) -- $(FLAGS) $(FLAGS_$*) -fdelayed-template-parsing \
	  $(addprefix -include ,$(wordlist 2,999,$($*)))

deps:
	@CXX='$(CXX)' sh .ci/deps $(MAKECMDGOALS)

MANUALS := $(notdir $(wildcard man/*.[0-9]))
manual = "$(DESTDIR)$(mandir)/man$(subst .,,$(suffix $(1)))/$(1)"

SHELLS := bash zsh fish
bash_file := bash-completion/completions/lele
zsh_file := zsh/site-functions/_lele
fish_file := fish/vendor_completions.d/lele.fish
completion = "$(DESTDIR)$(datadir)/$($(1)_file)"

install: $(BUILD)/lele
	mkdir -p "$(DESTDIR)$(bindir)" $(foreach n,5 6 7,"$(DESTDIR)$(mandir)/man$(n)")
	install -m 755 $< "$(DESTDIR)$(bindir)/lele"
	$(foreach page,$(MANUALS),install -m 644 man/$(page) $(call manual,$(page)) &&) true
	$(foreach sh,$(SHELLS),mkdir -p "$(DESTDIR)$(datadir)/$(dir $($(sh)_file))" && \
	  install -m 644 src/cli/completions/lele.$(sh) $(call completion,$(sh)) &&) true

uninstall:
	rm -f "$(DESTDIR)$(bindir)/lele" $(foreach page,$(MANUALS),$(call manual,$(page))) \
	  $(foreach sh,$(SHELLS),$(call completion,$(sh)))

dist:
	rm -rf $(BUILD)/lele-$(VERSION)
	mkdir -p $(BUILD)/lele-$(VERSION)
	cp -R Makefile README.md src tests man .ci .clang-format .clang-tidy $(BUILD)/lele-$(VERSION)
	tar -czf $(BUILD)/lele-$(VERSION).tar.gz -C $(BUILD) lele-$(VERSION)
	rm -rf $(BUILD)/lele-$(VERSION)
	@echo "wrote $(BUILD)/lele-$(VERSION).tar.gz"

clean:
	rm -rf $(BUILD)

-include $(wildcard $(patsubst %.o,%.d,$(call objects,$(GROUPS))))
