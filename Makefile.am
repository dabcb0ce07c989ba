AM_CPPFLAGS = -include config.h -I$(srcdir)/src --embed-dir=$(srcdir)/assets
AM_CFLAGS = -Wall -Wextra -Wconversion -Wshadow -Wmissing-prototypes
ARFLAGS = cr

bin_PROGRAMS = foresight
foresight_SOURCES = src/main.c
foresight_LDADD = libforesight.a

# All but main(), so that the tests can link with it.
noinst_LIBRARIES = libforesight.a
libforesight_a_SOURCES = src/registry.c

include src/cli/sources.am
include src/ui/sources.am
include src/practice/sources.am
include src/grader/sources.am
include src/mips/sources.am
include src/process/sources.am
include src/storage/sources.am
include src/games/sources.am
include src/base/sources.am

# Assets. src/base/assets.c embeds these.

lessonsdir = $(pkgdatadir)/lessons
dist_lessons_DATA = \
	assets/lessons/1-soft-ace.deck \
	assets/lessons/2-reused-deck.deck \
	assets/lessons/3-soft-17.deck \
	assets/lessons/4-bust-on-purpose.deck \
	assets/lessons/5-drawing-at-21.deck \
	assets/lessons/6-fewest-draws.deck \
	assets/lessons/7-greedy-or-planned.deck \
	assets/lessons/8-losing-to-win.deck \
	assets/lessons/9-the-table.deck

arraysdir = $(pkgdatadir)/arrays
dist_arrays_DATA = \
	assets/arrays/example.array \
	assets/arrays/shrink.array \
	assets/arrays/typical.array

dist_pkgdata_DATA = assets/samples.deck

art = assets/art/cards.txt assets/art/large-font.txt assets/art/small-font.txt

pages = assets/class/style.css assets/slides/style.css assets/slides/turn.js
driver = assets/mips/driver.asm assets/mips/syscalls.asm assets/mips/tracer.asm
walks = assets/walk/nested.asm assets/walk/nested.trace assets/walk/lost-ra.asm assets/walk/lost-ra.trace \
	assets/walk/lost-s0.asm assets/walk/lost-s0.trace

CLEANFILES = autograder.zip

# Documentation and shell completions.

dist_man6_MANS = docs/foresight.6 docs/foresight-grade.6
dist_doc_DATA = README.md CONTRIBUTING.md NEWS LICENSE
guidesdir = $(docdir)/docs
dist_guides_DATA = \
	docs/architecture.md \
	docs/formats.md \
	docs/keys.md \
	docs/presenters.md \
	docs/speed.md \
	docs/students.md \
	docs/teachers.md
picturesdir = $(guidesdir)/pictures
dist_pictures_DATA = docs/pictures/blackjack.gif docs/pictures/maxindex.gif docs/pictures/puzzle.gif

gradescopedir = $(pkgdatadir)/gradescope
dist_gradescope_SCRIPTS = assets/gradescope/run_autograder assets/gradescope/setup.sh

# "make autograder GAME=blackjack" packs those with the program, as the zip that Gradescope takes.
.PHONY: autograder
autograder: foresight$(EXEEXT)
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/pack-autograder '$(GAME)' foresight$(EXEEXT) $(srcdir)/assets/gradescope

bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = assets/completions/foresight
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = assets/completions/_foresight

EXTRA_DIST = $(art) $(pages) $(driver) $(walks) bootstrap build-aux/check-layers build-aux/pack-autograder docs/pictures/make

include tests/local.am
