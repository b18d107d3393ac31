/* The part of interface.c that is written once for both widths. ACROSS is the distance from LEAST to MOST. */

PART(WIDE(plane)) {
    const Square a1 = {0, 0}, b2 = {1, 1}, c3 = {2, 2}, left = {LEAST, 0}, right = {MOST, 0};
    CHECK(WIDE(knight_distance)(a1, b2) == 2);
    CHECK(WIDE(knight_distance)(a1, c3) == 4);
    CHECK(WIDE(knight_distance)(left, right) == ACROSS);
}

PART(WIDE(boards)) {
    const Board chess = {KNIGHT_RECTANGLE, 8, 8}, tiny = {KNIGHT_RECTANGLE, 3, 3}, narrow = {KNIGHT_RECTANGLE, 9, 4},
                plane = {KNIGHT_PLANE, 0, 0}, quadrant = {KNIGHT_QUADRANT, 0, 0}, unknown = {7, 8, 8};
    const Square a1 = {0, 0}, b2 = {1, 1}, a4 = {0, 3}, left = {LEAST, 0}, right = {MOST, 0};
    Unsigned n = 0;
    CHECK(WIDE(knight_board_distance)(&plane, left, right, &n) == KNIGHT_OK && n == ACROSS);
    CHECK(WIDE(knight_board_distance)(&quadrant, a1, b2, &n) == KNIGHT_OK && n == 4);
    CHECK(WIDE(knight_board_distance)(&narrow, a1, a4, &n) == KNIGHT_OK && n == 5);
    CHECK(WIDE(knight_board_distance)(&tiny, a1, b2, &n) == KNIGHT_UNREACHABLE && n == 5);
    CHECK(WIDE(knight_board_distance)(&chess, a1, left, &n) == KNIGHT_OFF_BOARD);
    CHECK(WIDE(knight_board_distance)(&unknown, a1, b2, &n) == KNIGHT_INVALID_BOARD);
    CHECK(WIDE(knight_board_distance)(NULL, a1, b2, &n) == KNIGHT_NULL_POINTER);
    CHECK(WIDE(knight_board_distance)(&chess, a1, b2, NULL) == KNIGHT_NULL_POINTER);
}

PART(WIDE(routes)) {
    const Board chess = {KNIGHT_RECTANGLE, 8, 8}, plane = {KNIGHT_PLANE, 0, 0};
    const Square a1 = {0, 0}, e3 = {4, 2}, left = {LEAST, 0}, right = {MOST, 0}, top = {MOST, MOST},
                 below_top = {MOST - 1, MOST - 1};
    Square route[3] = {{9, 9}, {9, 9}, {9, 9}};
    Unsigned n = 0;
    CHECK(WIDE(knight_route)(&chess, a1, e3, route, 2, &n) == KNIGHT_BUFFER_TOO_SMALL);
    CHECK(n == 3 && route[0].x == 9);
    CHECK(WIDE(knight_route)(&plane, left, right, NULL, 0, &n) == KNIGHT_BUFFER_TOO_SMALL);
    CHECK(n == ACROSS + 1);
    CHECK(WIDE(knight_route)(&chess, a1, e3, route, 3, &n) == KNIGHT_OK && n == 3);
    CHECK(route[0].x == 0 && route[1].x == 2 && route[1].y == 1 && route[2].x == 4);
    CHECK(WIDE(knight_route)(&plane, top, below_top, route, 3, &n) == KNIGHT_OUT_OF_RANGE);
    CHECK(WIDE(knight_route)(NULL, a1, e3, route, 3, &n) == KNIGHT_NULL_POINTER);
    CHECK(WIDE(knight_route)(&chess, a1, e3, NULL, 3, &n) == KNIGHT_NULL_POINTER);
    CHECK(WIDE(knight_route)(&chess, a1, e3, route, 3, NULL) == KNIGHT_NULL_POINTER);
}

PART(WIDE(hints)) {
    const Board chess = {KNIGHT_RECTANGLE, 8, 8}, tiny = {KNIGHT_RECTANGLE, 3, 3};
    const Square a1 = {0, 0}, b2 = {1, 1};
    Square best[8];
    uint32_t count = 0;
    CHECK(WIDE(knight_best_moves)(&chess, a1, b2, best, &count) == KNIGHT_OK && count == 2);
    CHECK(best[0].x == 2 && best[1].y == 2);
    CHECK(WIDE(knight_best_moves)(&tiny, a1, b2, best, &count) == KNIGHT_UNREACHABLE);
    CHECK(WIDE(knight_best_moves)(&chess, a1, b2, NULL, &count) == KNIGHT_NULL_POINTER);
}

PART(WIDE(counts)) {
    const Board chess = {KNIGHT_RECTANGLE, 8, 8};
    const Square a1 = {0, 0}, h8 = {7, 7};
    KnightCount routes;
    CHECK(WIDE(knight_count_routes)(&chess, a1, h8, &routes) == KNIGHT_OK && routes.high == 0 && routes.low == 108);
}

PART(WIDE(long_counts)) {
    const Board plane = {KNIGHT_PLANE, 0, 0};
    const Square a1 = {0, 0}, far = {103, 0}, too_far = {1000, 0};
    KnightCount routes;
    CHECK(WIDE(knight_count_routes)(&plane, a1, far, &routes) == KNIGHT_OK);
    CHECK(routes.high == 1 && routes.low == 2846376156196521296u);
    CHECK(WIDE(knight_count_routes)(&plane, a1, too_far, &routes) == KNIGHT_OVERFLOW);
}

PART(WIDE(leapers)) {
    const Square a1 = {0, 0}, b2 = {1, 1}, a4 = {0, 3};
    uint64_t moves = 0;
    CHECK(WIDE(knight_leaper_distance)(zebra, a1, b2, &moves) == KNIGHT_OK && moves == 2);
    CHECK(WIDE(knight_leaper_distance)(camel, a1, a4, &moves) == KNIGHT_UNREACHABLE);
}

#undef BITS
#undef ACROSS
