/* Asks every function many questions, and prints a digest of each part's answers. A chip must print
 * what the host does, whose library the oracle has judged. */

#include "parts.h"

enum { ROUNDS = 150, LONGEST = 24, SIDE = 11 };

static uint32_t dice, digest;

static uint32_t roll(void) {
    dice ^= dice << 13, dice ^= dice >> 17, dice ^= dice << 5;
    return dice;
}

static uint64_t roll64(void) {
    const uint64_t high = roll();
    return high << 32 | roll();
}

static int32_t below(uint32_t limit) { return (int32_t)(roll() % limit); }

static void take(uint64_t value) { digest = ((digest ^ (uint32_t)value) * 16777619u ^ (uint32_t)(value >> 32)) * 16777619u; }

static int is_ok(KnightStatus status) {
    take((uint64_t)status);
    return status == KNIGHT_OK;
}

static void sweep(void (*ask)(void)) {
    dice = 2463534242u, digest = 0;
    for (int round = 0; round < ROUNDS; round++) ask();
    say("digest: ", digest);
}

#define SWEEP(name)                           \
    static void JOIN(ask_, name, )(void);     \
    PART(name) { sweep(JOIN(ask_, name, )); } \
    static void JOIN(ask_, name, )(void)

static KnightLeaper any_leaper(void) {
    KnightLeaper leaper;
    leaper.a = (uint32_t)below(4);
    leaper.b = (uint32_t)below(6);
    return leaper;
}

#define BITS 32
#include "sweep-width.h"
#define BITS 64
#include "sweep-width.h"

SWEEP(leaper_hints) {
    const Trip32 trip = any_trip32();
    KnightSquare32 squares[8];
    uint32_t n;
    if (is_ok(knight_leaper_best_moves32(any_leaper(), trip.from, trip.to, squares, &n))) take_squares32(squares, n);
}

SWEEP(leaper_routes) {
    const Trip32 trip = any_trip32();
    KnightSquare32 squares[LONGEST];
    uint32_t n;
    if (is_ok(knight_leaper_route32(any_leaper(), trip.from, trip.to, squares, LONGEST, &n))) take_squares32(squares, n);
}

/* About a quarter of the bits. */
static uint64_t sparse(void) {
    const uint64_t half = roll64();
    return half & roll64();
}

SWEEP(chess) {
    const uint32_t from = (uint32_t)below(66), to = (uint32_t)below(66);
    const uint64_t blocked = sparse();
    uint8_t squares[LONGEST];
    uint64_t set;
    uint32_t n;
    if (is_ok(knight_chess_distance(from, to, &n))) take(n);
    if (is_ok(knight_chess_count_routes(from, to, &n))) take(n);
    if (is_ok(knight_chess_distance_avoiding(from, to, blocked, &n))) take(n);
    if (is_ok(knight_chess_best_moves(from, to, blocked, &set))) take(set);
    if (is_ok(knight_chess_at_distance(from, to % 8, blocked, &set))) take(set);
    if (is_ok(knight_chess_unique_at_distance(from, to % 8, blocked, &set))) take(set);
    if (is_ok(knight_chess_route(from, to, blocked, squares, LONGEST, &n)))
        while (n--) take(squares[n]);
}

SWEEP(chess_floods) {
    const uint64_t blocked = sparse(), few = sparse(), some = few & sparse();
    uint64_t sets[6];
    uint8_t field[64];
    uint32_t n;
    if (is_ok(knight_chess_nearest((uint32_t)below(66), some, blocked, sets, &n))) take(sets[0]), take(n);
    if (is_ok(knight_chess_rings(some, blocked, sets, 6, &n)))
        while (n--) take(sets[n]);
    if (is_ok(knight_chess_distance_field(some, blocked, field)))
        for (n = 0; n < 64; n++) take(field[n]);
}

#define BITS 8
#include "sweep-rows.h"
#define BITS 16
#include "sweep-rows.h"
#define BITS 32
#include "sweep-rows.h"
#define BITS 64
#include "sweep-rows.h"

static KnightMaze maze;
static KnightTile tiles[KNIGHT_MAZE_TILES(SIDE, SIDE)];
static int32_t width, height;

static KnightSquare32 in_maze(void) {
    KnightSquare32 square;
    square.x = below((uint32_t)width);
    square.y = below((uint32_t)height);
    return square;
}

static void any_maze(void) {
    width = 3 + below(SIDE - 2), height = 3 + below(SIDE - 2);
    is_ok(knight_maze_init(&maze, width, height, tiles, sizeof tiles / sizeof *tiles));
    for (int32_t walls = width * height / 4; walls > 0; walls--) is_ok(knight_maze_set_blocked(&maze, in_maze(), 1));
}

SWEEP(mazes) {
    any_maze();
    const KnightSquare32 from = in_maze(), goal = in_maze(), other = in_maze(), goals[] = {goal, other};
    KnightSquare32 squares[LONGEST];
    uint16_t field[SIDE * SIDE];
    uint32_t n;
    if (is_ok(knight_maze_distance(&maze, from, goal, &n))) take(n);
    if (is_ok(knight_maze_best_moves(&maze, from, goal, squares, &n))) take_squares32(squares, n);
    if (is_ok(knight_maze_route(&maze, from, goal, squares, LONGEST, &n))) take_squares32(squares, n);
    if (is_ok(knight_maze_nearest(&maze, from, goals, 2, squares, &n))) take(n), take_squares32(squares, 1);
    n = (uint32_t)(width * height);
    if (is_ok(knight_maze_field(&maze, goals, 2, field, n)))
        while (n--) take(field[n]);
}

SWEEP(leaper_mazes) {
    any_maze();
    const KnightSquare32 from = in_maze(), goal = in_maze();
    KnightSquare32 squares[LONGEST];
    uint32_t n;
    if (is_ok(knight_maze_leaper_route(&maze, any_leaper(), from, goal, squares, LONGEST, &n))) take_squares32(squares, n);
}

SWEEP(messages) {
    for (const char *text = knight_status_message(below(14) - 1); *text; text++) take((uint8_t)*text);
}

int main(void) {
    RUN_PARTS
    return 0;
}
