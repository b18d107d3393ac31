/* Known answers and every status. Valid as C and as C++, on the host and on a chip. */

#include "parts.h"

#define CHECK(condition) check(condition, __LINE__)

static unsigned passed, failed;

static void check(int holds, unsigned line) {
    if (holds) passed++;
    else failed++, say("wrong at line ", line);
}

static const KnightLeaper zebra = {2, 3}, camel = {3, 1}, giraffe = {1, 4};

/* The checks of one width, in the types and calls that end in BITS. */
#define BITS 32
#define ACROSS 2147483649u
#include "interface-width.h"
#define BITS 64
#define ACROSS 9223372036854775809u
#include "interface-width.h"

PART(leaper_hints) {
    const KnightSquare32 from = {0, 0}, to = {6, 0};
    KnightSquare32 squares[8];
    uint32_t n = 0;
    CHECK(knight_leaper_best_moves32(zebra, from, to, squares, &n) == KNIGHT_OK && n == 2);
}

PART(leaper_routes) {
    const KnightSquare32 from = {0, 0}, to = {6, 0};
    KnightSquare32 squares[8];
    uint32_t n = 0;
    CHECK(knight_leaper_route32(zebra, from, to, squares, 8, &n) == KNIGHT_OK && n == 3);
    CHECK(squares[1].x == 3 && squares[2].x == 6);
}

PART(chess) {
    enum { A1 = 0, B2 = 9, C2 = 10, B3 = 17, D4 = 27, H8 = 63 };
    const uint64_t c2 = (uint64_t)1 << C2, b3 = (uint64_t)1 << B3;
    uint64_t set = 0;
    uint32_t n = 0;
    uint8_t route[3];
    CHECK(knight_chess_distance(A1, B2, &n) == KNIGHT_OK && n == 4);
    CHECK(knight_chess_distance(A1, 64, &n) == KNIGHT_OFF_BOARD);
    CHECK(knight_chess_count_routes(A1, H8, &n) == KNIGHT_OK && n == 108);
    CHECK(knight_chess_count_routes(256, H8, &n) == KNIGHT_OFF_BOARD);
    CHECK(knight_chess_distance_avoiding(A1, H8, c2, &n) == KNIGHT_OK && n == 6);
    CHECK(knight_chess_distance_avoiding(A1, H8, c2 | b3, &n) == KNIGHT_UNREACHABLE);
    CHECK(knight_chess_best_moves(A1, D4, c2, &set) == KNIGHT_OK && set == b3);
    CHECK(knight_chess_at_distance(A1, 1, 0, &set) == KNIGHT_OK && set == (c2 | b3));
    CHECK(knight_chess_at_distance(A1, 257, 0, &set) == KNIGHT_OK && set == 0);
    CHECK(knight_chess_at_distance(A1, 0, 1, &set) == KNIGHT_OK && set == 1);
    CHECK(knight_chess_unique_at_distance(A1, 2, 0, &set) == KNIGHT_OK && set != 0 && (set >> D4 & 1) == 0);
    CHECK(knight_chess_unique_at_distance(A1, 2, c2, &set) == KNIGHT_OK && (set >> D4 & 1) == 1);
    CHECK(knight_chess_unique_at_distance(A1, 257, 0, &set) == KNIGHT_OK && set == 0);
    CHECK(knight_chess_route(A1, D4, c2, route, 3, &n) == KNIGHT_OK && n == 3 && route[1] == B3);
}

PART(chess_floods) {
    enum { A1 = 0, C2 = 10, E3 = 20, D4 = 27, H8 = 63 };
    const uint64_t one = 1, a1 = one << A1, c2 = one << C2, e3 = one << E3, d4 = one << D4, h8 = one << H8;
    uint64_t rings[7] = {0}, set = 0;
    uint8_t field[64];
    uint32_t n = 0;
    CHECK(knight_chess_rings(a1, 0, NULL, 0, &n) == KNIGHT_BUFFER_TOO_SMALL && n == 7);
    CHECK(knight_chess_rings(a1, c2, rings, 2, &n) == KNIGHT_BUFFER_TOO_SMALL && rings[1] == 0x20000 && rings[2] == 0);
    CHECK(knight_chess_rings(a1, 0, rings, 7, &n) == KNIGHT_OK && n == 7 && rings[0] == a1 && rings[6] == h8);
    CHECK(knight_chess_rings(a1, 0, NULL, 7, &n) == KNIGHT_NULL_POINTER);
    CHECK(knight_chess_nearest(A1, d4 | e3 | h8, 0, &set, &n) == KNIGHT_OK && set == (d4 | e3) && n == 2);
    CHECK(knight_chess_nearest(A1, d4 | e3 | h8, c2, &set, &n) == KNIGHT_OK && set == d4);
    CHECK(knight_chess_nearest(A1, c2, c2, &set, &n) == KNIGHT_UNREACHABLE);
    CHECK(knight_chess_nearest(64, c2, 0, &set, &n) == KNIGHT_OFF_BOARD);
    CHECK(knight_chess_distance_field(a1, c2, field) == KNIGHT_OK);
    CHECK(field[A1] == 0 && field[E3] == 4 && field[C2] == KNIGHT_CHESS_NO_ANSWER);
    CHECK(knight_chess_distance_field(a1, c2, NULL) == KNIGHT_NULL_POINTER);
}

#define BITS 8
#include "interface-rows.h"
#define BITS 16
#include "interface-rows.h"
#define BITS 32
#include "interface-rows.h"
#define BITS 64
#include "interface-rows.h"

PART(mazes) {
    static KnightMaze maze;
    KnightTile tiles[KNIGHT_MAZE_TILES(5, 9)];
    const KnightSquare32 a1 = {0, 0}, c2 = {2, 1}, off = {5, 0}, goals[] = {{4, 2}, {3, 3}};
    KnightSquare32 squares[9];
    uint16_t field[25];
    uint32_t n = 0;
    CHECK(knight_maze_distance(&maze, a1, c2, &n) == KNIGHT_INVALID_MAZE);
    CHECK(knight_maze_init(&maze, 5, 9, tiles, 1) == KNIGHT_WORKSPACE_FULL);
    CHECK(knight_maze_init(&maze, 5, 9, NULL, 2) == KNIGHT_NULL_POINTER);
    CHECK(knight_maze_set_blocked(&maze, a1, 1) == KNIGHT_INVALID_MAZE);
    CHECK(knight_maze_init(&maze, 5, 9, tiles, sizeof tiles / sizeof *tiles) == KNIGHT_OK);
    CHECK(knight_maze_init(&maze, 5, 5, tiles, 1) == KNIGHT_OK);
    CHECK(knight_maze_set_blocked(&maze, c2, 1) == KNIGHT_OK);
    CHECK(knight_maze_set_blocked(&maze, off, 1) == KNIGHT_OFF_BOARD);
    CHECK(knight_maze_distance(&maze, a1, goals[0], &n) == KNIGHT_OK && n == 4);
    CHECK(knight_maze_distance(&maze, a1, c2, &n) == KNIGHT_UNREACHABLE);
    CHECK(knight_maze_distance(NULL, a1, c2, &n) == KNIGHT_NULL_POINTER);
    CHECK(knight_maze_best_moves(&maze, a1, goals[1], squares, &n) == KNIGHT_OK && n == 1 && squares[0].y == 2);
    CHECK(knight_maze_route(&maze, a1, goals[0], squares, 4, &n) == KNIGHT_BUFFER_TOO_SMALL && n == 5);
    CHECK(knight_maze_route(&maze, a1, goals[0], squares, 5, &n) == KNIGHT_OK && squares[4].x == 4);
    CHECK(knight_maze_nearest(&maze, a1, goals, 2, squares, &n) == KNIGHT_OK && n == 2 && squares[0].x == 3);
    CHECK(knight_maze_field(&maze, &a1, 1, field, 24) == KNIGHT_LENGTH_MISMATCH);
    CHECK(knight_maze_field(&maze, &a1, 1, field, 25) == KNIGHT_OK);
    CHECK(field[2 * 5 + 4] == 4 && field[1 * 5 + 2] == KNIGHT_NO_ANSWER);
}

PART(leaper_mazes) {
    KnightMaze maze;
    KnightTile tile;
    const KnightSquare32 a1 = {0, 0}, e5 = {4, 4};
    KnightSquare32 squares[9];
    uint32_t n = 0;
    CHECK(knight_maze_init(&maze, 5, 5, &tile, 1) == KNIGHT_OK);
    CHECK(knight_maze_leaper_route(&maze, giraffe, a1, e5, squares, 9, &n) == KNIGHT_OK && n == 9);
}

static int says(KnightStatus status, const char *text) {
    const char *message = knight_status_message(status);
    while (*text && *text == *message) text++, message++;
    return *text == *message;
}

PART(messages) {
    CHECK(says(KNIGHT_OFF_BOARD, "a square is off the board"));
    CHECK(says(-1, "unknown status"));
}

int main(void) {
    RUN_PARTS
    say(failed ? "failed: " : "passed: ", failed ? failed : passed);
    return failed != 0;
}
