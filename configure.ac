AC_PREREQ([2.69])
AC_INIT([Foresight], [3.0.0], [], [foresight])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS

# Autoconf 2.71 does not select C23.
CC="$CC -std=gnu23"
AC_MSG_CHECKING([whether $CC is GCC 16 or clang 19, or later])
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[
#if __STDC_VERSION__ < 202311L || (defined __clang__ ? __clang_major__ < 19 : __GNUC__ < 16)
#error too old
#endif
]])], [AC_MSG_RESULT([yes])], [AC_MSG_RESULT([no])
    AC_MSG_ERROR([this compiler is too old: Foresight is written in C23.
Set CC to GCC 16 or clang 19, or later. Debian has clang-22, and conda-forge has gcc=16.])])

AC_SYS_LARGEFILE
AM_PROG_AR
AC_PROG_RANLIB
m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is needed: install it and try again])])
PKG_PROG_PKG_CONFIG

AS_IF([test -z "$PKG_CONFIG"], [AC_MSG_ERROR([pkg-config is needed: install it and try again])])

# Usage: NEED(WHAT IS WRONG, DEBIAN'S PACKAGE, CONDA-FORGE'S AND HOMEBREW'S)
m4_define([NEED], [AC_MSG_ERROR([$1.
Install $2 (Debian) or $3 (conda-forge, Homebrew), where pkg-config can find it.])])

# The wide library is ncursesw on most systems and plain ncurses on some.
PKG_CHECK_MODULES([NCURSES], [ncursesw], [],
    [PKG_CHECK_MODULES([NCURSES], [ncurses], [], [NEED([ncurses was not found], [libncurses-dev], [ncurses])])])
PKG_CHECK_MODULES([LIBEDIT], [libedit], [], [NEED([libedit was not found], [libedit-dev], [libedit])])
PKG_CHECK_MODULES([JANSSON], [jansson >= 2.13], [],
    [NEED([Jansson 2.13 or later was not found], [libjansson-dev], [jansson])])
PKG_CHECK_MODULES([UTF8PROC], [libutf8proc], [], [NEED([utf8proc was not found], [libutf8proc-dev], [libutf8proc])])
AC_CANONICAL_HOST
AS_CASE([$host_os], [linux*], [have_sandbox=yes], [have_sandbox=no])
AM_CONDITIONAL([HAVE_SANDBOX], [test "$have_sandbox" = yes])
AS_IF([test "$have_sandbox" = yes], [PKG_CHECK_MODULES([SECCOMP], [libseccomp >= 2.5], [],
    [NEED([libseccomp 2.5 or later was not found], [libseccomp-dev], [libseccomp])])])
AC_DEFINE([NCURSES_WIDECHAR], [1], [Have curses.h declare the wide-character functions.])

# The probes must see the headers that the build will see.
CPPFLAGS="$CPPFLAGS $NCURSES_CFLAGS $LIBEDIT_CFLAGS $JANSSON_CFLAGS $UTF8PROC_CFLAGS $SECCOMP_CFLAGS"
LIBS="$LIBEDIT_LIBS $JANSSON_LIBS $UTF8PROC_LIBS $SECCOMP_LIBS $NCURSES_LIBS $LIBS"
AC_CHECK_FUNC([waddnwstr], [], [NEED([this ncurses has no wide characters], [libncurses-dev], [ncurses])])
AC_SEARCH_LIBS([setupterm], [tinfow tinfo], [], [NEED([terminfo was not found], [libncurses-dev], [ncurses])])
AC_CHECK_FUNCS([el_cursor el_init_fd], [],
    [NEED([this libedit is too old, as the one in macOS is], [libedit-dev], [libedit])])

AC_SEARCH_LIBS([pthread_create], [pthread])
AC_SEARCH_LIBS([openpty], [util])
AC_SEARCH_LIBS([iconv_open], [iconv])
AC_CHECK_HEADER([pty.h], [openpty_header='<pty.h>'], [openpty_header='<util.h>'])
AC_DEFINE_UNQUOTED([OPENPTY_HEADER], [$openpty_header], [The header that declares openpty().])

AC_CHECK_MEMBER([struct stat.st_mtim], [],
    [AC_CHECK_MEMBER([struct stat.st_mtimespec],
        [AC_DEFINE([st_mtim], [st_mtimespec], [The name that macOS gives this member.])],
        [AC_MSG_ERROR([struct stat has neither st_mtim nor st_mtimespec])])])

# Only the tests and the benchmark need these.
PKG_CHECK_MODULES([TESTING], [check >= 0.13 vterm], [have_testing=yes], [have_testing=no])
AM_CONDITIONAL([HAVE_TESTING], [test "$have_testing" = yes])
AS_IF([test "$have_testing" = no], [AC_MSG_NOTICE([without Check and libvterm, "make check" is off])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
