/* The part of sweep.c that is written once for both widths. */

#define Trip WIDE(Trip)

typedef struct {
    Board board;
    Square from, to;
} Trip;

/* One within the side, or just past it; or on an endless board, often one of any size or near an end. */
static Signed WIDE(any_coordinate)(const Board *board, Signed side, int32_t spread) {
    if (board->kind == KNIGHT_RECTANGLE) return below((uint32_t)side * 16 + 1) / 16;
    if (spread == 0) return (Signed)roll64();
    if (spread == 1) return MOST - below(6);
    return below(20) - (board->kind == KNIGHT_PLANE ? 10 : 0);
}

static Trip WIDE(any_trip)(void) {
    const int32_t kind = below(5), spread = below(5);
    Trip trip;
    trip.board.kind = kind > KNIGHT_QUADRANT ? KNIGHT_RECTANGLE : kind;
    trip.board.width = 1 + below(SIDE);
    trip.board.height = 1 + below(SIDE);
    trip.from.x = WIDE(any_coordinate)(&trip.board, trip.board.width, spread);
    trip.from.y = WIDE(any_coordinate)(&trip.board, trip.board.height, spread);
    trip.to.x = WIDE(any_coordinate)(&trip.board, trip.board.width, spread);
    trip.to.y = WIDE(any_coordinate)(&trip.board, trip.board.height, spread);
    return trip;
}

static void WIDE(take_squares)(const Square *squares, Unsigned count) {
    for (take(count); count > 0; count--, squares++) take((uint64_t)squares->x), take((uint64_t)squares->y);
}

SWEEP(WIDE(plane)) {
    const Trip trip = WIDE(any_trip)();
    take(WIDE(knight_distance)(trip.from, trip.to));
}

SWEEP(WIDE(boards)) {
    const Trip trip = WIDE(any_trip)();
    Unsigned n;
    if (is_ok(WIDE(knight_board_distance)(&trip.board, trip.from, trip.to, &n))) take(n);
}

SWEEP(WIDE(routes)) {
    const Trip trip = WIDE(any_trip)();
    Square squares[LONGEST];
    Unsigned n;
    if (is_ok(WIDE(knight_route)(&trip.board, trip.from, trip.to, squares, LONGEST, &n))) WIDE(take_squares)(squares, n);
}

SWEEP(WIDE(hints)) {
    const Trip trip = WIDE(any_trip)();
    Square squares[8];
    uint32_t n;
    if (is_ok(WIDE(knight_best_moves)(&trip.board, trip.from, trip.to, squares, &n))) WIDE(take_squares)(squares, n);
}

/* A long trip's count takes six times the stack, so it is a part of its own. */
static void WIDE(count_if)(int is_bounded) {
    const Trip trip = WIDE(any_trip)();
    KnightCount routes;
    if ((trip.board.kind == KNIGHT_RECTANGLE) != is_bounded) return;
    if (is_ok(WIDE(knight_count_routes)(&trip.board, trip.from, trip.to, &routes))) take(routes.low), take(routes.high);
}

SWEEP(WIDE(counts)) { WIDE(count_if)(1); }

SWEEP(WIDE(long_counts)) { WIDE(count_if)(0); }

SWEEP(WIDE(leapers)) {
    const Trip trip = WIDE(any_trip)();
    uint64_t n;
    if (is_ok(WIDE(knight_leaper_distance)(any_leaper(), trip.from, trip.to, &n))) take(n);
}

#undef BITS
