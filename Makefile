VERSION = 1.3.0

# Each place has its GNU name, which the recipes use, and most have an upper-case one as well. Only
# the upper-case names are taken from the environment. If both are given, the GNU name wins.
PREFIX ?= /usr/local
prefix = $(PREFIX)
exec_prefix = $(prefix)
BINDIR ?= $(exec_prefix)/bin
bindir = $(BINDIR)
DATADIR ?= $(prefix)/share
datarootdir = $(DATADIR)
datadir = $(datarootdir)
MANDIR ?= $(datarootdir)/man
mandir = $(MANDIR)
man5dir = $(mandir)/man5
man6dir = $(mandir)/man6
man7dir = $(mandir)/man7
docdir = $(datarootdir)/doc/peekabaa
bashcompletiondir = $(datarootdir)/bash-completion/completions
# Debian's zsh reads site-functions only under /usr/local, and other systems have no vendor folder.
ON_DEBIAN = $(wildcard /etc/debian_version)
IN_DEBIANS_USR = $(and $(ON_DEBIAN),$(filter /usr/share,$(abspath $(datarootdir))))
zshcompletiondir = $(datarootdir)/zsh/$(if $(IN_DEBIANS_USR),vendor-completions,site-functions)
# systemd looks here for user units whether the prefix is /usr, /usr/local or ~/.local.
systemduserunitdir = $(datarootdir)/systemd/user

# Not taken from the environment, where the name has other uses, since `make clean` removes it.
BUILD = build
CFLAGS ?= -O2 -g

SYSTEM := $(shell uname -s)
# Where packages go that the compiler does not look for. Homebrew keeps its ncurses apart.
PLACES_Darwin = $(foreach brew,$(shell brew --prefix 2>/dev/null),$(brew)/opt/ncurses $(brew))
PLACES_FreeBSD = /usr/local
PLACES_NetBSD = /usr/pkg
PLACES := $(PLACES_$(SYSTEM))
PKG_CONFIG = PKG_CONFIG_PATH="$$PKG_CONFIG_PATH$(if $(PLACES),:$(firstword $(PLACES))/lib/pkgconfig)" \
	pkg-config
LIBRARY_CFLAGS := $(PLACES:%=-I%/include) $(shell $(PKG_CONFIG) --cflags-only-I ncursesw 2>/dev/null)
LIBRARY_LDFLAGS = $(foreach place,$(PLACES),-L$(place)/lib -Wl,-rpath,$(place)/lib)
CURSES_LIBS := $(shell $(PKG_CONFIG) --libs ncursesw 2>/dev/null || echo -lncursesw)
# These systems offer POSIX unasked, and hide SIGWINCH or dirfd() from those who ask.
FEATURES = $(if $(filter Darwin %BSD,$(SYSTEM)),,-D_XOPEN_SOURCE=700)

# What the code needs goes first, so that the user's own flags add to it and have the last word.
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
LANGUAGE_FLAGS = -std=c11 $(FEATURES) -DVERSION='"$(VERSION)"' -Isrc -Itests -I$(BUILD) \
	$(LIBRARY_CFLAGS)
COMPILE = $(CC) $(LANGUAGE_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS)$(if $(PLACES), $(LIBRARY_LDFLAGS))
DEPS = CC='$(CC) $(LIBRARY_CFLAGS) $(CPPFLAGS) $(CFLAGS)' sh src/install/deps.sh
# For building quietly on every core, unless the user has said how many.
QUICKLY = -s $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell getconf _NPROCESSORS_ONLN))

sources = $(sort $(shell find $(1) -name '*.c'))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
programs = $(patsubst %.c,$(BUILD)/%,$(call sources,$(1)))

SOURCES := $(call sources,src)
TEST_SOURCES := $(call sources,tests)
ENGINE_SOURCES := $(filter src/engine/%,$(SOURCES))
UNIT_TESTS := $(call programs,tests/unit)
ENGINE_TESTS := $(filter $(BUILD)/tests/unit/engine/%,$(UNIT_TESTS))
TEST_TOOLS := $(call programs,tests/tools)
BENCHMARKS := $(call programs,tests/bench)
FUZZERS := $(call programs,tests/fuzz)
GENERATED = $(addprefix $(BUILD)/,zh_CN.inc rgb.inc art.inc farm_art.inc open_piles.inc outlines.inc \
	journey.inc lessons.inc banner.inc pen_figures.inc)
ARCHIVES = $(BUILD)/libgame.a $(BUILD)/libengine.a

.PHONY: all run deps check sanitize coverage lint portability benchmarks bench fuzzers fuzz
.PHONY: frames static check-static install uninstall dist clean
.DELETE_ON_ERROR:
# `make -j deps check` must install before it builds.
AFTER_DEPS = $(filter deps,$(MAKECMDGOALS))

all: $(BUILD)/peekabaa

run: | $(AFTER_DEPS)
	@$(MAKE) -sq $(BUILD)/peekabaa || { echo 'Building...' && $(MAKE) $(QUICKLY) all; }
	@$(BUILD)/peekabaa

deps:
	@$(DEPS) install

$(BUILD)/libraries-found: | $(AFTER_DEPS)
	@$(DEPS) game
	@mkdir -p $(@D) && touch $@

$(BUILD)/%.o: %.c Makefile | $(BUILD)/libraries-found
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

$(BUILD)/src/text/language.o: $(BUILD)/zh_CN.inc
$(BUILD)/zh_CN.inc: src/text/zh_CN.po src/text/catalogue.awk
	@mkdir -p $(@D)
	awk -f src/text/catalogue.awk src/text/zh_CN.po >$@

$(BUILD)/src/view/art.o: $(BUILD)/art.inc $(BUILD)/farm_art.inc
$(BUILD)/src/engine/seek/dealing/site.o: $(BUILD)/outlines.inc
$(BUILD)/src/engine/sheep/dealing/open_piles.o: $(BUILD)/open_piles.inc
$(BUILD)/src/engine/sheep/dealing/pen_layout.o: $(BUILD)/pen_figures.inc
$(BUILD)/src/cli/hosting/sshd_config.o: $(BUILD)/banner.inc
$(BUILD)/banner.inc: src/install/banner
	@mkdir -p $(@D)
	sed -e 's/["\\]/\\&/g' -e 's/.*/"&\\n"/' $< >$@

$(BUILD)/src/engine/category.o $(BUILD)/src/engine/journey.o: $(BUILD)/journey.inc
$(BUILD)/src/engine/puzzle.o: $(BUILD)/lessons.inc
$(BUILD)/journey.inc $(BUILD)/lessons.inc: $(BUILD)/%.inc: src/engine/%.txt src/engine/puzzles.awk
	@mkdir -p $(@D)
	awk -f src/engine/puzzles.awk $< >$@

vpath %.txt src/view src/engine/sheep/dealing src/engine/seek/dealing
$(BUILD)/%.inc: %.txt
	@mkdir -p $(@D)
	sed -e '/^;/d' -e 's/["\\]/\\&/g' -e 's/.*/"&",/' $< >$@

# Where tic is too old to print a description, the string is empty and there are 256 colours.
$(BUILD)/src/term/colors.o: $(BUILD)/rgb.inc
$(BUILD)/rgb.inc: src/term/rgb.ti
	@mkdir -p $(@D)
	{ echo '""'; PATH="$(PLACES:%=%/bin:)$$PATH" tic -x -I -q -Q2 $< | sed -n '/^#/!s/[[:space:]]*\(.*\)/"\1"/p'; } >$@

$(BUILD)/libengine.a: $(call objects,$(ENGINE_SOURCES))
$(BUILD)/libgame.a: $(call objects,$(filter-out $(ENGINE_SOURCES) src/main.c,$(SOURCES)))
$(ARCHIVES):
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/peekabaa: $(BUILD)/src/main.o $(ARCHIVES)
	$(LINK) -o $@ $^ $(CURSES_LIBS) -lunistring $(LDLIBS)

# The engine's tests link nothing else, and no test links ncurses.
$(ENGINE_TESTS): %: %.o $(BUILD)/libengine.a
	$(LINK) -o $@ $^ -lcmocka -lm $(LDLIBS)
$(filter-out $(ENGINE_TESTS),$(UNIT_TESTS)): %: %.o $(ARCHIVES)
	$(LINK) -o $@ $^ -lcmocka -lunistring -lm $(LDLIBS)
$(TEST_TOOLS) $(BENCHMARKS): %: %.o $(ARCHIVES)
	$(LINK) -o $@ $^ -lunistring -lm $(LDLIBS)
$(FUZZERS): %: %.o $(ARCHIVES)
	$(LINK) -fsanitize=fuzzer -o $@ $^ -lunistring

SANITIZERS = -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all

check: | $(AFTER_DEPS)
	@$(DEPS) tests
	@$(MAKE) $(QUICKLY) $(BUILD)/peekabaa $(UNIT_TESTS) $(TEST_TOOLS)
	@sh tests/run.sh $(BUILD) $(UNIT_TESTS)

frames: | $(AFTER_DEPS)
	@$(MAKE) $(QUICKLY) $(BUILD)/tests/tools/frames
	@BUILD=$(abspath $(BUILD)) REWRITE=1 sh tests/frames/frames_test.sh

sanitize: | $(AFTER_DEPS)
	@$(MAKE) --no-print-directory check BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZERS)'

coverage: | $(AFTER_DEPS)
	@[ ! -d $(BUILD)/coverage ] || find $(BUILD)/coverage -name '*.gcda' -delete
	@$(MAKE) --no-print-directory check BUILD=$(BUILD)/coverage CC=gcc CFLAGS='-O1 --coverage'
	@sh tests/lint/coverage.sh $(BUILD)/coverage

lint: $(GENERATED)
	@sh tests/lint/run.sh $(LANGUAGE_FLAGS) $(WARNINGS)

portability: SYSTEM = BSD
portability: $(GENERATED)
	@sh tests/lint/portability.sh '$(HEADERS)' $(LANGUAGE_FLAGS) $(WARNINGS)

benchmarks: | $(AFTER_DEPS)
	@$(MAKE) $(QUICKLY) $(BUILD)/peekabaa $(BENCHMARKS) $(TEST_TOOLS)

bench: benchmarks
	@sh tests/bench/run.sh $(BUILD)

FUZZ_BUILD = $(BUILD)/fuzz
FUZZ_SECONDS = 300

fuzzers:
	@$(MAKE) $(QUICKLY) BUILD=$(FUZZ_BUILD) CC=clang CFLAGS='$(SANITIZERS) -fsanitize=fuzzer-no-link' \
		$(patsubst $(BUILD)/%,$(FUZZ_BUILD)/%,$(FUZZERS))

fuzz: fuzzers
	@sh tests/fuzz/run.sh $(FUZZ_BUILD) $(FUZZ_SECONDS)

STATIC = $(BUILD)/static
STATIC_CC = musl-gcc
STATIC_LIBRARIES = $(STATIC)/libraries
WITH_STATIC_LIBRARIES = BUILD=$(STATIC) CC='$(STATIC_CC)' CURSES_LIBS=-lncursesw \
	LIBRARY_CFLAGS='-isystem $(STATIC_LIBRARIES)/include' \
	LDFLAGS='$(LDFLAGS) -static -s -L$(STATIC_LIBRARIES)/lib'

# The system's libraries were built for its own C library, so these come from the sources in FROM.
$(STATIC_LIBRARIES)/%.built: src/install/static.sh | $(AFTER_DEPS)
	@CC='$(STATIC_CC)' sh src/install/static.sh $* '$(FROM)' $(@D)
	@rm -f $(STATIC)/peekabaa && touch $@

static: $(STATIC_LIBRARIES)/ncurses.built $(STATIC_LIBRARIES)/libunistring.built
	@$(MAKE) $(QUICKLY) all $(WITH_STATIC_LIBRARIES)

check-static: static $(STATIC_LIBRARIES)/cmocka.built
	@$(MAKE) --no-print-directory check $(WITH_STATIC_LIBRARIES)

MAN6 = $(DESTDIR)$(man6dir)/peekabaa.6
MAN5 = $(DESTDIR)$(man5dir)/peekabaa.5
MAN7 = $(DESTDIR)$(man7dir)/peekabaa-hosting.7
BASH_COMPLETION = $(DESTDIR)$(bashcompletiondir)/peekabaa
ZSH_COMPLETION = $(DESTDIR)$(zshcompletiondir)/_peekabaa
SSHD_EXAMPLE = $(DESTDIR)$(docdir)/sshd_config.example
# sshd reads this at every login, so it is kept out of docdir, which minimal systems leave empty.
BANNER = $(DESTDIR)$(datadir)/peekabaa/banner
USER_UNIT = $(DESTDIR)$(systemduserunitdir)/peekabaa.service
put = umask 022 && mkdir -p "$$(dirname '$(3)')" && install -m $(1) $(2) '$(3)'
# The sources name the default places, so that they can be read and used without installing.
for_sed = $(subst |,\|,$(subst &,\&,$(1)))
put_with_real_paths = $(call put,644,$(1),$(2)) && sed \
	-e 's|/usr/local/bin/|$(call for_sed,$(bindir))/|;t' \
	-e 's|/usr/local/share/doc/peekabaa/|$(call for_sed,$(docdir))/|;t' \
	-e 's|/usr/local/share/|$(call for_sed,$(datadir))/|' $(1) >'$(2)'

install: all
	$(call put,755,$(BUILD)/peekabaa,$(DESTDIR)$(bindir)/peekabaa)
	$(call put,644,man/peekabaa.6,$(MAN6))
	$(call put,644,man/peekabaa.5,$(MAN5))
	$(call put_with_real_paths,man/peekabaa-hosting.7,$(MAN7))
	$(call put,644,src/install/completion.bash,$(BASH_COMPLETION))
	$(call put,644,src/install/completion.zsh,$(ZSH_COMPLETION))
	$(call put_with_real_paths,src/install/sshd_config.example,$(SSHD_EXAMPLE))
	$(call put,644,src/install/banner,$(BANNER))
	$(call put_with_real_paths,src/install/peekabaa.service,$(USER_UNIT))

# Releases before 1.3 kept the banner in docdir. Installing leaves that copy, as sshd may name it.
uninstall:
	rm -f '$(DESTDIR)$(bindir)/peekabaa' '$(MAN6)' '$(MAN5)' '$(MAN7)' '$(BASH_COMPLETION)' \
		'$(ZSH_COMPLETION)' '$(SSHD_EXAMPLE)' '$(BANNER)' '$(DESTDIR)$(docdir)/banner' '$(USER_UNIT)'
	rmdir '$(DESTDIR)$(docdir)' '$(DESTDIR)$(datadir)/peekabaa' 2>/dev/null || true

dist:
	sh src/install/dist.sh $(BUILD) peekabaa-$(VERSION) \
		.ci .clang-format .clang-tidy .gitignore COPYING Makefile README man src tests

clean:
	rm -rf $(BUILD)

-include $(patsubst %.c,$(BUILD)/%.d,$(SOURCES) $(TEST_SOURCES))
