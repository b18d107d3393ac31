/* The part of sweep.c that is written once for every type of row. */

static int32_t WIDE(take_ring)(const Unsigned *ring, void *context) {
    for (uint8_t y = 0; y < ((const RowMaze *)context)->height; y++) take(ring[y]);
    return below(4) == 0;
}

SWEEP(WIDE(rows)) {
    enum { TALLEST = BITS < SIDE ? BITS : SIDE };
    Unsigned walls[TALLEST];
    RowMaze maze = {walls, 0, 0};
    KnightSquare8 ends[2], squares[LONGEST];
    uint32_t n;
    maze.width = (uint8_t)(1 + below(BITS));
    maze.height = (uint8_t)(1 + below(TALLEST));
    for (n = 0; n < TALLEST; n++) walls[n] = (Unsigned)sparse();
    for (n = 0; n < 2; n++) ends[n].x = (uint8_t)below(maze.width), ends[n].y = (uint8_t)below(maze.height);

    if (is_ok(ROW_MAZE(distance)(&maze, ends[0], ends[1], &n))) take(n);
    if (is_ok(ROW_MAZE(best_moves)(&maze, ends[0], ends[1], squares, &n)))
        while (n--) take(squares[n].x), take(squares[n].y);
    if (is_ok(ROW_MAZE(route)(&maze, ends[0], ends[1], squares, LONGEST, &n)))
        while (n--) take(squares[n].x), take(squares[n].y);
    is_ok(ROW_MAZE(rings)(&maze, ends[0], WIDE(take_ring), &maze));
}

#undef BITS
