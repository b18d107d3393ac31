/* The part of sweep.c that is written once for every type of row. */

static int32_t WIDE(take_ring)(const Unsigned *ring, void *context) {
    for (uint8_t y = 0; y < ((const RowMaze *)context)->height; y++) take(ring[y]);
    return below(4) == 0;
}

#define TALLEST (BITS < SIDE ? BITS : SIDE)

static RowMaze WIDE(any_maze)(Unsigned *walls, KnightSquare8 *ends) {
    RowMaze maze = {walls, 0, 0};
    uint8_t n;
    maze.width = (uint8_t)(1 + below(BITS));
    maze.height = (uint8_t)(1 + below(TALLEST));
    for (n = 0; n < TALLEST; n++) walls[n] = (Unsigned)sparse();
    for (n = 0; n < 2; n++) ends[n].x = (uint8_t)below(maze.width), ends[n].y = (uint8_t)below(maze.height);
    return maze;
}

SWEEP(WIDE(rows)) {
    Unsigned walls[TALLEST];
    KnightSquare8 ends[2], squares[LONGEST];
    RowMaze maze = WIDE(any_maze)(walls, ends);
    uint32_t n;
    if (is_ok(ROW_MAZE(distance)(&maze, ends[0], ends[1], &n))) take(n);
    if (is_ok(ROW_MAZE(best_moves)(&maze, ends[0], ends[1], squares, &n)))
        while (n--) take(squares[n].x), take(squares[n].y);
    if (is_ok(ROW_MAZE(route)(&maze, ends[0], ends[1], squares, LONGEST, &n)))
        while (n--) take(squares[n].x), take(squares[n].y);
    is_ok(ROW_MAZE(rings)(&maze, ends[0], WIDE(take_ring), &maze));
}

SWEEP(WIDE(row_sets)) {
    Unsigned walls[TALLEST], set[TALLEST];
    KnightSquare8 ends[2];
    RowMaze maze = WIDE(any_maze)(walls, ends);
    uint32_t n;
    for (n = 0; n < TALLEST; n++) set[n] = (Unsigned)sparse();
    if (is_ok(ROW_MAZE(nearest)(&maze, ends[0], set, set, &n))) take(n), WIDE(take_ring)(set, &maze);
    if (is_ok(ROW_MAZE(unique_at_distance)(&maze, ends[0], ends[1].x % 8, set))) WIDE(take_ring)(set, &maze);
}

SWEEP(WIDE(row_search)) {
    Unsigned walls[TALLEST];
    KnightSquare8 ends[2], squares[8];
    RowMaze maze = WIDE(any_maze)(walls, ends);
    RowSearch search;
    uint32_t n;
    if (!is_ok(ROW_MAZE(search)(&maze, ends[0], ends[1], &search))) return;
    while (STEP(&search, squares, &n) == KNIGHT_PENDING) take(1);
    if (is_ok(STEP(&search, squares, &n)))
        while (n--) take(squares[n].x), take(squares[n].y);
}

#undef TALLEST
#undef BITS
