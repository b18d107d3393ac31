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
    CHECK(ROW_MAZE(distance)(&wide, a1, e3, &n) == KNIGHT_WORKSPACE_FULL);
    CHECK(ROW_MAZE(distance)(&tall, a1, e3, &n) == KNIGHT_WORKSPACE_FULL);
    CHECK(ROW_MAZE(distance)(&lost, a1, e3, &n) == KNIGHT_NULL_POINTER);
    CHECK(ROW_MAZE(distance)(NULL, a1, e3, &n) == KNIGHT_NULL_POINTER);
    CHECK(ROW_MAZE(best_moves)(&maze, a1, e3, squares, &n) == KNIGHT_OK && n == 1 && squares[0].y == 2);
    CHECK(ROW_MAZE(route)(&maze, a1, e3, squares, 6, &n) == KNIGHT_BUFFER_TOO_SMALL && n == 7);
    CHECK(ROW_MAZE(route)(&maze, a1, e3, squares, 7, &n) == KNIGHT_OK && squares[1].x == 1 && squares[6].x == 4);
    CHECK(ROW_MAZE(rings)(&maze, b3, WIDE(visit), seen) == KNIGHT_OK && seen[0] == 3 && seen[1] == 8);
    CHECK(ROW_MAZE(rings)(&maze, b3, NULL, seen) == KNIGHT_NULL_POINTER);
}

#undef BITS
