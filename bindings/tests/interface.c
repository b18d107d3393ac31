/* Valid as C and as C++, on the host and on a chip. */

#include <stdio.h>
#include <string.h>

#include "knight.h"

static int passed, failed;

#define CHECK(condition) \
    ((condition) ? (void)passed++ : (void)(failed++, printf("line %d: %s\n", __LINE__, #condition)))

#define CHECK_WIDTH(BITS, ACROSS)                                                                  \
    do {                                                                                           \
        const KnightBoard##BITS chess = {KNIGHT_RECTANGLE, 8, 8}, tiny = {KNIGHT_RECTANGLE, 3, 3}, \
            narrow = {KNIGHT_RECTANGLE, 9, 4}, plane = {KNIGHT_PLANE, 0, 0},                       \
            quadrant = {KNIGHT_QUADRANT, 0, 0}, unknown = {7, 8, 8};                               \
        const KnightSquare##BITS a1 = {0, 0}, b2 = {1, 1}, a4 = {0, 3}, e3 = {4, 2},               \
            left = {INT##BITS##_MIN, 0}, right = {INT##BITS##_MAX, 0},                             \
            top = {INT##BITS##_MAX, INT##BITS##_MAX},                                              \
            below_top = {INT##BITS##_MAX - 1, INT##BITS##_MAX - 1};                                \
        KnightSquare##BITS route[3] = {{9, 9}, {9, 9}, {9, 9}};                                    \
        uint##BITS##_t n = 0;                                                                      \
                                                                                                   \
        CHECK(knight_distance##BITS(a1, b2) == 2);                                                 \
        CHECK(knight_distance##BITS(left, right) == ACROSS);                                       \
        CHECK(knight_board_distance##BITS(&plane, left, right, &n) == KNIGHT_OK && n == ACROSS);   \
        CHECK(knight_board_distance##BITS(&quadrant, a1, b2, &n) == KNIGHT_OK && n == 4);          \
        CHECK(knight_board_distance##BITS(&narrow, a1, a4, &n) == KNIGHT_OK && n == 5);            \
        CHECK(knight_board_distance##BITS(&tiny, a1, b2, &n) == KNIGHT_UNREACHABLE && n == 5);     \
        CHECK(knight_board_distance##BITS(&chess, a1, left, &n) == KNIGHT_OFF_BOARD);              \
        CHECK(knight_board_distance##BITS(&unknown, a1, b2, &n) == KNIGHT_INVALID_BOARD);          \
        CHECK(knight_board_distance##BITS(NULL, a1, b2, &n) == KNIGHT_NULL_POINTER);               \
        CHECK(knight_board_distance##BITS(&chess, a1, b2, NULL) == KNIGHT_NULL_POINTER);           \
                                                                                                   \
        CHECK(knight_route##BITS(&chess, a1, e3, route, 2, &n) == KNIGHT_BUFFER_TOO_SMALL);        \
        CHECK(n == 3 && route[0].x == 9);                                                          \
        CHECK(knight_route##BITS(&plane, left, right, NULL, 0, &n) == KNIGHT_BUFFER_TOO_SMALL);    \
        CHECK(n == ACROSS + 1);                                                                    \
        CHECK(knight_route##BITS(&chess, a1, e3, route, 3, &n) == KNIGHT_OK && n == 3);            \
        CHECK(route[0].x == 0 && route[1].x == 2 && route[1].y == 1 && route[2].x == 4);           \
        CHECK(knight_route##BITS(&plane, top, below_top, route, 3, &n) == KNIGHT_OUT_OF_RANGE);    \
        CHECK(knight_route##BITS(NULL, a1, e3, route, 3, &n) == KNIGHT_NULL_POINTER);              \
        CHECK(knight_route##BITS(&chess, a1, e3, NULL, 3, &n) == KNIGHT_NULL_POINTER);             \
        CHECK(knight_route##BITS(&chess, a1, e3, route, 3, NULL) == KNIGHT_NULL_POINTER);          \
                                                                                                   \
        KnightSquare##BITS best[8];                                                                \
        KnightCount routes;                                                                        \
        uint32_t count = 0;                                                                        \
        uint64_t moves = 0;                                                                        \
        const KnightSquare##BITS far = {103, 0}, too_far = {1000, 0};                              \
        CHECK(knight_best_moves##BITS(&chess, a1, b2, best, &count) == KNIGHT_OK && count == 2);   \
        CHECK(best[0].x == 2 && best[1].y == 2);                                                   \
        CHECK(knight_best_moves##BITS(&tiny, a1, b2, best, &count) == KNIGHT_UNREACHABLE);         \
        CHECK(knight_best_moves##BITS(&chess, a1, b2, NULL, &count) == KNIGHT_NULL_POINTER);       \
        CHECK(knight_count_routes##BITS(&plane, a1, far, &routes) == KNIGHT_OK);                   \
        CHECK(routes.high == 1 && routes.low == 2846376156196521296u);                             \
        CHECK(knight_count_routes##BITS(&plane, a1, too_far, &routes) == KNIGHT_OVERFLOW);         \
        CHECK(knight_leaper_distance##BITS(zebra, a1, b2, &moves) == KNIGHT_OK && moves == 2);     \
        CHECK(knight_leaper_distance##BITS(camel, a1, a4, &moves) == KNIGHT_UNREACHABLE);          \
    } while (0)

static const KnightLeaper zebra = {2, 3}, camel = {3, 1}, giraffe = {1, 4};

static void check_leapers(void) {
    const KnightSquare32 from = {0, 0}, to = {6, 0};
    KnightSquare32 squares[8];
    uint32_t n = 0;
    CHECK(knight_leaper_best_moves32(zebra, from, to, squares, &n) == KNIGHT_OK && n == 2);
    CHECK(knight_leaper_route32(zebra, from, to, squares, 8, &n) == KNIGHT_OK && n == 3);
    CHECK(squares[1].x == 3 && squares[2].x == 6);
}

static void check_chess(void) {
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
    CHECK(knight_chess_route(A1, D4, c2, route, 3, &n) == KNIGHT_OK && n == 3 && route[1] == B3);
}

static void check_mazes(void) {
    static KnightMaze maze;
    KnightTile tiles[KNIGHT_MAZE_TILES(5, 9)];
    const KnightSquare32 a1 = {0, 0}, c2 = {2, 1}, e5 = {4, 4}, off = {5, 0}, goals[] = {{4, 2}, {3, 3}};
    KnightSquare32 squares[9];
    uint16_t field[25];
    uint32_t n = 0;
    CHECK(knight_maze_distance(&maze, a1, c2, &n) == KNIGHT_INVALID_MAZE);
    CHECK(knight_maze_init(&maze, 5, 9, tiles, 1) == KNIGHT_WORKSPACE_FULL);
    CHECK(knight_maze_init(&maze, 5, 9, NULL, 2) == KNIGHT_NULL_POINTER);
    CHECK(knight_maze_set_blocked(&maze, a1, 1) == KNIGHT_INVALID_MAZE);
    CHECK(knight_maze_init(&maze, 5, 9, tiles, sizeof tiles / sizeof *tiles) == KNIGHT_OK);
    CHECK(knight_maze_init(&maze, 5, 5, tiles, 1) == KNIGHT_OK);
    CHECK(knight_maze_leaper_route(&maze, giraffe, a1, e5, squares, 9, &n) == KNIGHT_OK && n == 9);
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

int main(void) {
    check_leapers();
    check_chess();
    check_mazes();
    CHECK_WIDTH(32, 2147483649u);
    CHECK_WIDTH(64, 9223372036854775809u);
    CHECK(strstr(knight_status_message(KNIGHT_OFF_BOARD), "off the board") != NULL);
    CHECK(strcmp(knight_status_message(-1), "unknown status") == 0);
    printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
