/* What the test programs share. They need nothing from a C library but `putchar`.
 *
 * A program is a list of parts, as a small chip has room for only one at a time. -DONLY='"name"'
 * picks that one, and the compiler drops the rest. */

#include "knight.h"

#if __STDC_HOSTED__
#include <stdio.h>
#else
int putchar(int byte);
#endif

#define GLUE(a, b, c) a##b##c
#define JOIN(a, b, c) GLUE(a, b, c)

/* Not inlined, so that the stack holds one part's variables at a time. */
#define PART(name) __attribute__((noinline)) static void JOIN(part_, name, )(void)
#ifdef ONLY
#define RUN(name) if (__builtin_strcmp(#name, ONLY) == 0) part_##name();
#else
#define RUN(name) part_##name();
#endif

#define RUN_PARTS \
    RUN(plane32) RUN(boards32) RUN(routes32) RUN(hints32) RUN(counts32) RUN(long_counts32) RUN(leapers32) \
    RUN(plane64) RUN(boards64) RUN(routes64) RUN(hints64) RUN(counts64) RUN(long_counts64) RUN(leapers64) \
    RUN(leaper_hints) RUN(leaper_routes) RUN(chess) RUN(mazes) RUN(leaper_mazes) RUN(messages) \
    RUN(chess_floods) RUN(rows8) RUN(rows16) RUN(rows32) RUN(rows64) \
    RUN(row_sets8) RUN(row_sets16) RUN(row_sets32) RUN(row_sets64) \
    RUN(row_search8) RUN(row_search16) RUN(row_search32) RUN(row_search64)

/* For a file that is included once with each BITS. */
#define WIDE(name) JOIN(name, BITS, )
#define Square WIDE(KnightSquare)
#define Board WIDE(KnightBoard)
#define RowMaze WIDE(KnightRowMaze)
#define ROW_MAZE(call) JOIN(knight_row_maze, BITS, _##call)
#define RowSearch WIDE(KnightRowSearch)
#define STEP JOIN(knight_row_search, BITS, _step)
#define Signed JOIN(int, BITS, _t)
#define Unsigned JOIN(uint, BITS, _t)
#define LEAST JOIN(INT, BITS, _MIN)
#define MOST JOIN(INT, BITS, _MAX)

static void digits(uint32_t number) {
    if (number >= 10) digits(number / 10);
    putchar('0' + (int)(number % 10));
}

static void say(const char *text, uint32_t number) {
    while (*text) putchar(*text++);
    digits(number);
    putchar('\n');
}
