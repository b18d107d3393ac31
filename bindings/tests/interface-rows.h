/* The part of interface.c that is written once for every type of row. */

/* Keeps the top row of the third ring, and stops there. */
static int32_t WIDE(visit)(const Unsigned *ring, void *context) {
    uint32_t *seen = (uint32_t *)context;
    seen[1] = (uint32_t)ring[2];
    return ++seen[0] == 3;
}

PART(WIDE(rows)) {
    static const Unsigned walls[] = {0, 4, 0};
    const RowMaze maze = {walls, 5, 3}, wide = {walls, BITS + 1, 3}, tall = {walls, 5, BITS + 1}, lost = {NULL, 5, 3};
    const KnightSquare8 a1 = {0, 0}, b3 = {1, 2}, c2 = {2, 1}, e3 = {4, 2}, right = {5, 0}, above = {0, 3};
    KnightSquare8 squares[8];
    uint32_t n = 0, seen[2] = {0, 0};
    CHECK(ROW_MAZE(distance)(&maze, a1, e3, &n) == KNIGHT_OK && n == 6);
    CHECK(ROW_MAZE(distance)(&maze, c2, e3, &n) == KNIGHT_OK && n == 1);
    CHECK(ROW_MAZE(distance)(&maze, a1, c2, &n) == KNIGHT_UNREACHABLE);
    CHECK(ROW_MAZE(distance)(&maze, a1, right, &n) == KNIGHT_OFF_BOARD);
    CHECK(ROW_MAZE(distance)(&maze, a1, above, &n) == KNIGHT_OFF_BOARD);
    CHECK(ROW_MAZE(distance)(&maze, above, a1, &n) == KNIGHT_OFF_BOARD);
    CHECK(ROW_MAZE(distance)(&wide, a1, e3, &n) == KNIGHT_SIDE_TOO_LONG);
    CHECK(ROW_MAZE(distance)(&tall, a1, e3, &n) == KNIGHT_SIDE_TOO_LONG);
    CHECK(ROW_MAZE(distance)(&lost, a1, e3, &n) == KNIGHT_NULL_POINTER);
    CHECK(ROW_MAZE(distance)(NULL, a1, e3, &n) == KNIGHT_NULL_POINTER);
    CHECK(ROW_MAZE(best_moves)(&maze, a1, e3, squares, &n) == KNIGHT_OK && n == 1 && squares[0].y == 2);
    CHECK(ROW_MAZE(route)(&maze, a1, e3, squares, 6, &n) == KNIGHT_BUFFER_TOO_SMALL && n == 7);
    CHECK(ROW_MAZE(route)(&maze, a1, e3, squares, 7, &n) == KNIGHT_OK && squares[1].x == 1 && squares[6].x == 4);
    CHECK(ROW_MAZE(rings)(&maze, b3, WIDE(visit), seen) == KNIGHT_OK && seen[0] == 3 && seen[1] == 8);
    CHECK(ROW_MAZE(rings)(&maze, b3, NULL, seen) == KNIGHT_NULL_POINTER);
}

PART(WIDE(row_sets)) {
    static const Unsigned walls[] = {0, 0, 0, 0}, pen[] = {0, 4, 2, 0};
    const RowMaze maze = {walls, 4, 4}, penned = {pen, 4, 4};
    const KnightSquare8 a1 = {0, 0}, above = {0, 4};
    Unsigned set[5] = {4, 2, 0, 8, 77};
    uint32_t n = 0;
    CHECK(ROW_MAZE(nearest)(&penned, a1, set, set, &n) == KNIGHT_UNREACHABLE && set[1] == 2);
    CHECK(ROW_MAZE(nearest)(&maze, a1, set, set, NULL) == KNIGHT_NULL_POINTER && set[1] == 2);
    CHECK(ROW_MAZE(nearest)(&maze, a1, NULL, set, &n) == KNIGHT_NULL_POINTER);
    CHECK(ROW_MAZE(nearest)(&maze, a1, set, set, &n) == KNIGHT_OK && n == 2);
    CHECK(set[0] == 4 && set[1] == 0 && set[3] == 8 && set[4] == 77);
    CHECK(ROW_MAZE(unique_at_distance)(&maze, a1, 2, set) == KNIGHT_OK);
    CHECK(set[0] == 4 && set[1] == 8 && set[2] == 1 && set[3] == 2 && set[4] == 77);
    CHECK(ROW_MAZE(unique_at_distance)(&maze, above, 2, set) == KNIGHT_OFF_BOARD);
    CHECK(ROW_MAZE(unique_at_distance)(&maze, a1, 2, NULL) == KNIGHT_NULL_POINTER);
}

PART(WIDE(row_search)) {
    Unsigned walls[] = {0, 4, 0};
    const RowMaze maze = {walls, 5, 3};
    const KnightSquare8 a1 = {0, 0}, c2 = {2, 1}, e3 = {4, 2}, right = {5, 0};
    static RowSearch search, copy;
    KnightSquare8 squares[8];
    uint32_t n = 0, pauses = 0;
    CHECK(STEP(&search, squares, &n) == KNIGHT_INVALID_SEARCH);
    CHECK(ROW_MAZE(search)(&maze, a1, c2, &search) == KNIGHT_OK && STEP(&search, squares, &n) == KNIGHT_UNREACHABLE);
    CHECK(ROW_MAZE(search)(&maze, a1, a1, &search) == KNIGHT_OK && STEP(&search, squares, &n) == KNIGHT_OK && n == 0);
    CHECK(ROW_MAZE(search)(&maze, a1, right, &search) == KNIGHT_OFF_BOARD);
    CHECK(STEP(&search, squares, &n) == KNIGHT_INVALID_SEARCH);
    CHECK(ROW_MAZE(search)(&maze, a1, e3, NULL) == KNIGHT_NULL_POINTER);
    CHECK(ROW_MAZE(search)(&maze, a1, e3, &search) == KNIGHT_OK && STEP(&search, NULL, &n) == KNIGHT_NULL_POINTER);
    copy.opaque_words[0] = search.opaque_words[0];
    CHECK(STEP(&copy, squares, &n) == KNIGHT_INVALID_SEARCH);
    walls[1] = 0;
    while (STEP(&search, squares, &n) == KNIGHT_PENDING) pauses++;
    CHECK(STEP(&search, squares, &n) == KNIGHT_OK && pauses == 5 && n == 1 && squares[0].y == 2);
}

#undef BITS
