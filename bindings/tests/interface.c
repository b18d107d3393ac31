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
    } while (0)

int main(void) {
    CHECK_WIDTH(32, 2147483649u);
    CHECK_WIDTH(64, 9223372036854775809u);
    CHECK(strstr(knight_status_message(KNIGHT_OFF_BOARD), "off the board") != NULL);
    CHECK(strcmp(knight_status_message(-1), "unknown status") == 0);
    printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
