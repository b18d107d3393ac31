/* Exact knight distances and shortest routes. No function allocates or keeps hidden state.
 * Generated from bindings/src by `bindings/check --update`; do not edit. */

#ifndef KNIGHT_H
#define KNIGHT_H

#include <stddef.h>
#include <stdint.h>

/* CMake sets this where it has deduced the chip. */
#ifdef KNIGHT_GUARDS_THE_CHIP
#include "knight_chip.h"
#endif

/** The number of `KnightTile`s that a maze of this size needs. */
#define KNIGHT_MAZE_TILES(width, height) ((((size_t)(width) + 7) / 8) * (((size_t)(height) + 7) / 8))

/**
 * The entry of a chess field for a square that is blocked or unreachable.
 */
#define KNIGHT_CHESS_NO_ANSWER 255

/**
 * The entry of a field for a square that is blocked or unreachable.
 */
#define KNIGHT_NO_ANSWER 65535

/**
 * The squares with 0 <= x < width and 0 <= y < height.
 */
#define KNIGHT_RECTANGLE 0

/**
 * The endless plane. The sides are ignored.
 */
#define KNIGHT_PLANE 1

/**
 * The squares with x >= 0 and y >= 0. The sides are ignored.
 */
#define KNIGHT_QUADRANT 2

/**
 * `KNIGHT_OK`, or the reason why there is no answer.
 */
typedef int32_t KnightStatus;

/**
 * A square. A board's corner is (0, 0), and x runs along its width.
 */
typedef struct KnightSquare32 {
  int32_t x;
  int32_t y;
} KnightSquare32;

/**
 * A square with 64-bit coordinates.
 */
typedef struct KnightSquare64 {
  int64_t x;
  int64_t y;
} KnightSquare64;

/**
 * A board, such as `{KNIGHT_RECTANGLE, 8, 8}` or `{KNIGHT_PLANE, 0, 0}`.
 */
typedef struct KnightBoard32 {
  int32_t kind;
  int32_t width;
  int32_t height;
} KnightBoard32;

/**
 * A board with 64-bit sides.
 */
typedef struct KnightBoard64 {
  int32_t kind;
  int64_t width;
  int64_t height;
} KnightBoard64;

/**
 * A number of routes: `high` * 2^64 + `low`.
 */
typedef struct KnightCount {
  uint64_t low;
  uint64_t high;
} KnightCount;

/**
 * A piece that jumps `a` squares along one axis and `b` along the other. `{2, 3}` is the zebra.
 */
typedef struct KnightLeaper {
  uint32_t a;
  uint32_t b;
} KnightLeaper;

/**
 * A rectangle whose squares are each free or blocked. Every call writes to its tiles, so one maze
 * serves one thread at a time.
 */
typedef struct KnightMaze {
  uint32_t opaque[6];
  void *opaque_pointers[2];
} KnightMaze;

/**
 * The storage for 8x8 squares of a maze. `KNIGHT_MAZE_TILES` says how many a board needs.
 */
typedef struct KnightTile {
  uint64_t opaque[7];
} KnightTile;

/**
 * A board of up to 8x8, on which bit x of `walls[y]` blocks (x, y). Bits from `width` on may hold
 * anything. A longer side gives `KNIGHT_SIDE_TOO_LONG`. The ends count as in a `KnightMaze`.
 *
 * No call writes to the maze or its rows, so both can be in flash, or shared with an interrupt.
 */
typedef struct KnightRowMaze8 {
  const uint8_t *walls;
  uint8_t width;
  uint8_t height;
} KnightRowMaze8;

/**
 * A square of a row maze.
 */
typedef struct KnightSquare8 {
  uint8_t x;
  uint8_t y;
} KnightSquare8;

/**
 * The same as `KnightRowMaze8`, up to 16x16.
 */
typedef struct KnightRowMaze16 {
  const uint16_t *walls;
  uint8_t width;
  uint8_t height;
} KnightRowMaze16;

/**
 * The same as `KnightRowMaze8`, up to 32x32.
 */
typedef struct KnightRowMaze32 {
  const uint32_t *walls;
  uint8_t width;
  uint8_t height;
} KnightRowMaze32;

/**
 * The same as `KnightRowMaze8`, up to 64x64.
 */
typedef struct KnightRowMaze64 {
  const uint64_t *walls;
  uint8_t width;
  uint8_t height;
} KnightRowMaze64;

/**
 * The storage for a hint that can pause. It keeps its own copy of the walls, and needs no freeing.
 * It must stay at one address from its beginning to its last step.
 */
typedef struct KnightRowSearch8 {
  size_t opaque_words[6];
  uint8_t opaque_rows[22];
} KnightRowSearch8;

/**
 * The same as `KnightRowSearch8`.
 */
typedef struct KnightRowSearch16 {
  size_t opaque_words[6];
  uint16_t opaque_rows[38];
} KnightRowSearch16;

/**
 * The same as `KnightRowSearch8`.
 */
typedef struct KnightRowSearch32 {
  size_t opaque_words[6];
  uint32_t opaque_rows[70];
} KnightRowSearch32;

/**
 * The same as `KnightRowSearch8`.
 */
typedef struct KnightRowSearch64 {
  size_t opaque_words[6];
  uint64_t opaque_rows[134];
} KnightRowSearch64;

/**
 * The answer was written.
 */
#define KNIGHT_OK 0

/**
 * A square is not on the board.
 */
#define KNIGHT_OFF_BOARD 1

/**
 * No sequence of moves joins the squares.
 */
#define KNIGHT_UNREACHABLE 2

/**
 * Every shortest route leaves the range of the coordinate type.
 */
#define KNIGHT_OUT_OF_RANGE 3

/**
 * The route has more squares than the buffer.
 */
#define KNIGHT_BUFFER_TOO_SMALL 4

/**
 * A pointer that is needed is null.
 */
#define KNIGHT_NULL_POINTER 5

/**
 * The board's `kind` is none of the three.
 */
#define KNIGHT_INVALID_BOARD 6

/**
 * The storage is too small for the search. A route may still exist.
 */
#define KNIGHT_WORKSPACE_FULL 7

/**
 * The answer does not fit its type.
 */
#define KNIGHT_OVERFLOW 8

/**
 * A buffer does not have one place for each answer.
 */
#define KNIGHT_LENGTH_MISMATCH 9

/**
 * The maze has not been set up by `knight_maze_init`.
 */
#define KNIGHT_INVALID_MAZE 10

/**
 * An error that has no code of its own. It says nothing of whether a route exists.
 */
#define KNIGHT_OTHER_ERROR 11

/**
 * A row maze is wider or taller than its rows have bits.
 */
#define KNIGHT_SIDE_TOO_LONG 12

/**
 * The search has no answer yet. Take another step.
 */
#define KNIGHT_PENDING 13

/**
 * The search was never begun, or it has been moved since.
 */
#define KNIGHT_INVALID_SEARCH 14

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * A static English sentence for any status. Never null.
 */
const char *knight_status_message(KnightStatus status);

/**
 * Sets `*moves` to the distance on the empty chessboard. Squares count from a1 = 0 along the rank
 * to h8 = 63, and a bitboard has bit i for square i.
 *
 * # Safety
 * Each pointer must be null or valid.
 */
KnightStatus knight_chess_distance(uint32_t from, uint32_t to, uint32_t *moves);

/**
 * Sets `*count` to the number of shortest routes on the empty chessboard.
 *
 * # Safety
 * Each pointer must be null or valid.
 */
KnightStatus knight_chess_count_routes(uint32_t from, uint32_t to, uint32_t *count);

/**
 * Sets `*moves` to the least number of moves that land on no `blocked` square.
 *
 * The knight may leave a blocked start, so the occupancy can be passed as it is. A blocked goal is
 * unreachable; clear its bit to allow a capture.
 *
 * # Safety
 * Each pointer must be null or valid.
 */
KnightStatus knight_chess_distance_avoiding(uint32_t from,
                                            uint32_t to,
                                            uint64_t blocked,
                                            uint32_t *moves);

/**
 * Sets `*bitboard` to the squares that start a shortest route round the `blocked` ones. There are
 * none if the knight has arrived, or has no way.
 *
 * # Safety
 * Each pointer must be null or valid.
 */
KnightStatus knight_chess_best_moves(uint32_t from,
                                     uint32_t to,
                                     uint64_t blocked,
                                     uint64_t *bitboard);

/**
 * Sets `*bitboard` to the squares that take exactly `moves` round the `blocked` ones. With 1,
 * those are the knight's moves. With 0, it is the start, even if that is blocked.
 *
 * # Safety
 * Each pointer must be null or valid.
 */
KnightStatus knight_chess_at_distance(uint32_t from,
                                      uint32_t moves,
                                      uint64_t blocked,
                                      uint64_t *bitboard);

/**
 * A puzzle: sets `*bitboard` to those squares of `knight_chess_at_distance` that have just one
 * shortest route. There may be none.
 *
 * # Safety
 * Each pointer must be null or valid.
 */
KnightStatus knight_chess_unique_at_distance(uint32_t from,
                                             uint32_t moves,
                                             uint64_t blocked,
                                             uint64_t *bitboard);

/**
 * Writes a shortest route round the `blocked` squares, as `knight_route32` does.
 *
 * # Safety
 * Each pointer must be null or valid, and `squares` must have room for `capacity` squares.
 */
KnightStatus knight_chess_route(uint32_t from,
                                uint32_t to,
                                uint64_t blocked,
                                uint8_t *squares,
                                size_t capacity,
                                uint32_t *length);

/**
 * Writes the `starts` to `rings`, then the squares that are one move from the nearest of them, then
 * two, and so on while there are any. No move lands on a `blocked` square, but a start may be one.
 *
 * Sets `*count` to the number of rings, which is at most 64. If `capacity` is less, it writes the
 * first ones and returns `KNIGHT_BUFFER_TOO_SMALL`.
 *
 * # Safety
 * Each pointer must be null or valid, and `rings` must have room for `capacity` bitboards.
 */
KnightStatus knight_chess_rings(uint64_t starts,
                                uint64_t blocked,
                                uint64_t *rings,
                                size_t capacity,
                                uint32_t *count);

/**
 * Sets `*nearest` to all the `goals` that take the fewest moves round the `blocked` squares, and
 * `*moves` to that number. The ends count as in `knight_chess_distance_avoiding`.
 *
 * # Safety
 * Each pointer must be null or valid.
 */
KnightStatus knight_chess_nearest(uint32_t from,
                                  uint64_t goals,
                                  uint64_t blocked,
                                  uint64_t *nearest,
                                  uint32_t *moves);

/**
 * Sets `field[i]` to the distance from the nearest of the `starts` to square i. A square that is
 * `blocked`, even a start, or that cannot be reached gets `KNIGHT_CHESS_NO_ANSWER`.
 *
 * # Safety
 * `field` must be null, or have room for 64.
 */
KnightStatus knight_chess_distance_field(uint64_t starts, uint64_t blocked, uint8_t *field);

/**
 * The least number of moves between two squares of the endless plane.
 */
uint32_t knight_distance32(struct KnightSquare32 from, struct KnightSquare32 to);

/**
 * The same as `knight_distance32`, for 64-bit coordinates.
 */
uint64_t knight_distance64(struct KnightSquare64 from, struct KnightSquare64 to);

/**
 * Sets `*moves` to the least number of moves on the board. On an error it is left alone.
 *
 * # Safety
 * Each pointer must be null or valid.
 */
KnightStatus knight_board_distance32(const struct KnightBoard32 *board,
                                     struct KnightSquare32 from,
                                     struct KnightSquare32 to,
                                     uint32_t *moves);

/**
 * The same as `knight_board_distance32`, for 64-bit coordinates.
 *
 * # Safety
 * Each pointer must be null or valid.
 */
KnightStatus knight_board_distance64(const struct KnightBoard64 *board,
                                     struct KnightSquare64 from,
                                     struct KnightSquare64 to,
                                     uint64_t *moves);

/**
 * Writes a shortest route to `squares`, both ends included, and sets `*length` to its squares.
 *
 * If `capacity` is less, it writes no square, still sets `*length`, and returns
 * `KNIGHT_BUFFER_TOO_SMALL`. To ask for the length alone, pass a null `squares` and capacity 0.
 *
 * # Safety
 * Each pointer must be null or valid, and `squares` must have room for `capacity` squares.
 */
KnightStatus knight_route32(const struct KnightBoard32 *board,
                            struct KnightSquare32 from,
                            struct KnightSquare32 to,
                            struct KnightSquare32 *squares,
                            size_t capacity,
                            uint32_t *length);

/**
 * The same as `knight_route32`, for 64-bit coordinates.
 *
 * # Safety
 * Each pointer must be null or valid, and `squares` must have room for `capacity` squares.
 */
KnightStatus knight_route64(const struct KnightBoard64 *board,
                            struct KnightSquare64 from,
                            struct KnightSquare64 to,
                            struct KnightSquare64 *squares,
                            size_t capacity,
                            uint64_t *length);

/**
 * A hint: writes every move that starts a shortest route, and sets `*count` to their number.
 *
 * # Safety
 * Each pointer must be null or valid, and `squares` must have room for 8.
 */
KnightStatus knight_best_moves32(const struct KnightBoard32 *board,
                                 struct KnightSquare32 from,
                                 struct KnightSquare32 to,
                                 struct KnightSquare32 *squares,
                                 uint32_t *count);

/**
 * The same as `knight_best_moves32`, for 64-bit coordinates.
 *
 * # Safety
 * Each pointer must be null or valid, and `squares` must have room for 8.
 */
KnightStatus knight_best_moves64(const struct KnightBoard64 *board,
                                 struct KnightSquare64 from,
                                 struct KnightSquare64 to,
                                 struct KnightSquare64 *squares,
                                 uint32_t *count);

/**
 * Sets `*count` to the number of shortest routes, or returns `KNIGHT_OVERFLOW` past 128 bits. It
 * takes 3 KiB of stack on boards up to 16x16, and at most 18 KiB.
 *
 * # Safety
 * Each pointer must be null or valid.
 */
KnightStatus knight_count_routes32(const struct KnightBoard32 *board,
                                   struct KnightSquare32 from,
                                   struct KnightSquare32 to,
                                   struct KnightCount *count);

/**
 * The same as `knight_count_routes32`, for 64-bit coordinates.
 *
 * # Safety
 * Each pointer must be null or valid.
 */
KnightStatus knight_count_routes64(const struct KnightBoard64 *board,
                                   struct KnightSquare64 from,
                                   struct KnightSquare64 to,
                                   struct KnightCount *count);

/**
 * Sets `*moves` to the leaper's distance on the endless plane.
 *
 * # Safety
 * Each pointer must be null or valid.
 */
KnightStatus knight_leaper_distance32(struct KnightLeaper leaper,
                                      struct KnightSquare32 from,
                                      struct KnightSquare32 to,
                                      uint64_t *moves);

/**
 * The same as `knight_leaper_distance32`, for 64-bit coordinates.
 *
 * # Safety
 * Each pointer must be null or valid.
 */
KnightStatus knight_leaper_distance64(struct KnightLeaper leaper,
                                      struct KnightSquare64 from,
                                      struct KnightSquare64 to,
                                      uint64_t *moves);

/**
 * Writes the leaper's best moves on the plane, as `knight_best_moves32` does.
 *
 * # Safety
 * Each pointer must be null or valid, and `squares` must have room for 8.
 */
KnightStatus knight_leaper_best_moves32(struct KnightLeaper leaper,
                                        struct KnightSquare32 from,
                                        struct KnightSquare32 to,
                                        struct KnightSquare32 *squares,
                                        uint32_t *count);

/**
 * Writes a shortest route of the leaper on the plane, as `knight_route32` does. At the very end of
 * the range it can stop part way, with `KNIGHT_OUT_OF_RANGE`.
 *
 * # Safety
 * Each pointer must be null or valid, and `squares` must have room for `capacity` squares.
 */
KnightStatus knight_leaper_route32(struct KnightLeaper leaper,
                                   struct KnightSquare32 from,
                                   struct KnightSquare32 to,
                                   struct KnightSquare32 *squares,
                                   size_t capacity,
                                   uint32_t *length);

/**
 * Sets up a maze with nothing blocked. The tiles must last as long as it is used. If they are too
 * few, it returns `KNIGHT_WORKSPACE_FULL`. With a side under 1, every square is off the board.
 *
 * # Safety
 * Each pointer must be null or valid, and `tiles` must have room for `tile_count`.
 */
KnightStatus knight_maze_init(struct KnightMaze *maze,
                              int32_t width,
                              int32_t height,
                              struct KnightTile *tiles,
                              size_t tile_count);

/**
 * Blocks the square, or frees it if `blocked` is 0. A piece may leave a blocked start, but a blocked
 * goal is unreachable.
 *
 * # Safety
 * Each pointer must be null or valid.
 */
KnightStatus knight_maze_set_blocked(struct KnightMaze *maze,
                                     struct KnightSquare32 square,
                                     int32_t blocked);

/**
 * Sets `*moves` to the least number of moves that land on no blocked square.
 *
 * # Safety
 * Each pointer must be null or valid.
 */
KnightStatus knight_maze_distance(struct KnightMaze *maze,
                                  struct KnightSquare32 from,
                                  struct KnightSquare32 to,
                                  uint32_t *moves);

/**
 * A hint round the walls, as `knight_best_moves32` writes it.
 *
 * # Safety
 * Each pointer must be null or valid, and `squares` must have room for 8.
 */
KnightStatus knight_maze_best_moves(struct KnightMaze *maze,
                                    struct KnightSquare32 from,
                                    struct KnightSquare32 to,
                                    struct KnightSquare32 *squares,
                                    uint32_t *count);

/**
 * A shortest route round the walls, as `knight_route32` writes it.
 *
 * # Safety
 * Each pointer must be null or valid, and `squares` must have room for `capacity` squares.
 */
KnightStatus knight_maze_route(struct KnightMaze *maze,
                               struct KnightSquare32 from,
                               struct KnightSquare32 to,
                               struct KnightSquare32 *squares,
                               size_t capacity,
                               uint32_t *length);

/**
 * The same as `knight_maze_route`, for any leaper.
 *
 * # Safety
 * Each pointer must be null or valid, and `squares` must have room for `capacity` squares.
 */
KnightStatus knight_maze_leaper_route(struct KnightMaze *maze,
                                      struct KnightLeaper leaper,
                                      struct KnightSquare32 from,
                                      struct KnightSquare32 to,
                                      struct KnightSquare32 *squares,
                                      size_t capacity,
                                      uint32_t *length);

/**
 * Sets `*nearest` to the goal that takes the fewest moves, and `*moves` to their number. Of equals,
 * it is the first.
 *
 * # Safety
 * Each pointer must be null or valid, and `goals` must hold `goal_count` squares.
 */
KnightStatus knight_maze_nearest(struct KnightMaze *maze,
                                 struct KnightSquare32 from,
                                 const struct KnightSquare32 *goals,
                                 size_t goal_count,
                                 struct KnightSquare32 *nearest,
                                 uint32_t *moves);

/**
 * Sets `field[y * width + x]` to the distance from the nearest start, or to `KNIGHT_NO_ANSWER`.
 * `length` must be the number of squares. A distance past 16 bits gives `KNIGHT_OVERFLOW`.
 *
 * # Safety
 * Each pointer must be null or valid, and the arrays must have the stated lengths.
 */
KnightStatus knight_maze_field(struct KnightMaze *maze,
                               const struct KnightSquare32 *starts,
                               size_t start_count,
                               uint16_t *field,
                               size_t length);

/**
 * Sets `*moves` to the least number of moves that land on no blocked square.
 *
 * # Safety
 * Each pointer must be null or valid, and `walls` must hold `height` rows.
 */
KnightStatus knight_row_maze8_distance(const struct KnightRowMaze8 *maze,
                                       struct KnightSquare8 from,
                                       struct KnightSquare8 to,
                                       uint32_t *moves);

/**
 * A hint round the walls, as `knight_best_moves32` writes it.
 *
 * # Safety
 * As for the distance, and `squares` must have room for 8.
 */
KnightStatus knight_row_maze8_best_moves(const struct KnightRowMaze8 *maze,
                                         struct KnightSquare8 from,
                                         struct KnightSquare8 to,
                                         struct KnightSquare8 *squares,
                                         uint32_t *count);

/**
 * A shortest route round the walls, as `knight_route32` writes it.
 *
 * # Safety
 * As for the distance, and `squares` must have room for `capacity` squares.
 */
KnightStatus knight_row_maze8_route(const struct KnightRowMaze8 *maze,
                                    struct KnightSquare8 from,
                                    struct KnightSquare8 to,
                                    struct KnightSquare8 *squares,
                                    size_t capacity,
                                    uint32_t *length);

/**
 * Calls `visit` with the square `from`, even if it is blocked, then with those that are one move away,
 * then two, and so on until there are none or it returns other than 0. A ring is rows of bits, like
 * the walls.
 *
 * # Safety
 * As for the distance. A ring lasts only until `visit` returns.
 */
KnightStatus knight_row_maze8_rings(const struct KnightRowMaze8 *maze,
                                    struct KnightSquare8 from,
                                    int32_t (*visit)(const uint8_t *ring, void *context),
                                    void *context);

/**
 * The same as `knight_row_maze8_distance`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze16_distance(const struct KnightRowMaze16 *maze,
                                        struct KnightSquare8 from,
                                        struct KnightSquare8 to,
                                        uint32_t *moves);

/**
 * The same as `knight_row_maze8_best_moves`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze16_best_moves(const struct KnightRowMaze16 *maze,
                                          struct KnightSquare8 from,
                                          struct KnightSquare8 to,
                                          struct KnightSquare8 *squares,
                                          uint32_t *count);

/**
 * The same as `knight_row_maze8_route`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze16_route(const struct KnightRowMaze16 *maze,
                                     struct KnightSquare8 from,
                                     struct KnightSquare8 to,
                                     struct KnightSquare8 *squares,
                                     size_t capacity,
                                     uint32_t *length);

/**
 * The same as `knight_row_maze8_rings`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze16_rings(const struct KnightRowMaze16 *maze,
                                     struct KnightSquare8 from,
                                     int32_t (*visit)(const uint16_t *ring, void *context),
                                     void *context);

/**
 * The same as `knight_row_maze8_distance`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze32_distance(const struct KnightRowMaze32 *maze,
                                        struct KnightSquare8 from,
                                        struct KnightSquare8 to,
                                        uint32_t *moves);

/**
 * The same as `knight_row_maze8_best_moves`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze32_best_moves(const struct KnightRowMaze32 *maze,
                                          struct KnightSquare8 from,
                                          struct KnightSquare8 to,
                                          struct KnightSquare8 *squares,
                                          uint32_t *count);

/**
 * The same as `knight_row_maze8_route`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze32_route(const struct KnightRowMaze32 *maze,
                                     struct KnightSquare8 from,
                                     struct KnightSquare8 to,
                                     struct KnightSquare8 *squares,
                                     size_t capacity,
                                     uint32_t *length);

/**
 * The same as `knight_row_maze8_rings`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze32_rings(const struct KnightRowMaze32 *maze,
                                     struct KnightSquare8 from,
                                     int32_t (*visit)(const uint32_t *ring, void *context),
                                     void *context);

/**
 * The same as `knight_row_maze8_distance`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze64_distance(const struct KnightRowMaze64 *maze,
                                        struct KnightSquare8 from,
                                        struct KnightSquare8 to,
                                        uint32_t *moves);

/**
 * The same as `knight_row_maze8_best_moves`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze64_best_moves(const struct KnightRowMaze64 *maze,
                                          struct KnightSquare8 from,
                                          struct KnightSquare8 to,
                                          struct KnightSquare8 *squares,
                                          uint32_t *count);

/**
 * The same as `knight_row_maze8_route`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze64_route(const struct KnightRowMaze64 *maze,
                                     struct KnightSquare8 from,
                                     struct KnightSquare8 to,
                                     struct KnightSquare8 *squares,
                                     size_t capacity,
                                     uint32_t *length);

/**
 * The same as `knight_row_maze8_rings`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze64_rings(const struct KnightRowMaze64 *maze,
                                     struct KnightSquare8 from,
                                     int32_t (*visit)(const uint64_t *ring, void *context),
                                     void *context);

/**
 * Begins a `knight_row_maze8_best_moves` that can pause. Its steps do the work.
 *
 * # Safety
 * As for the distance.
 */
KnightStatus knight_row_maze8_search(const struct KnightRowMaze8 *maze,
                                     struct KnightSquare8 from,
                                     struct KnightSquare8 to,
                                     struct KnightRowSearch8 *search);

/**
 * Does one ring of work, and returns `KNIGHT_PENDING` if more is needed. Otherwise it answers as
 * `knight_row_maze8_best_moves` does, and so does every later step.
 *
 * # Safety
 * Each pointer must be null or valid, and `squares` must have room for 8. `search` must be zeroed,
 * or have been given to `knight_row_maze8_search`.
 */
KnightStatus knight_row_search8_step(struct KnightRowSearch8 *search,
                                     struct KnightSquare8 *squares,
                                     uint32_t *count);

/**
 * The same as `knight_row_maze8_search`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze16_search(const struct KnightRowMaze16 *maze,
                                      struct KnightSquare8 from,
                                      struct KnightSquare8 to,
                                      struct KnightRowSearch16 *search);

/**
 * The same as `knight_row_search8_step`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_search16_step(struct KnightRowSearch16 *search,
                                      struct KnightSquare8 *squares,
                                      uint32_t *count);

/**
 * The same as `knight_row_maze8_search`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze32_search(const struct KnightRowMaze32 *maze,
                                      struct KnightSquare8 from,
                                      struct KnightSquare8 to,
                                      struct KnightRowSearch32 *search);

/**
 * The same as `knight_row_search8_step`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_search32_step(struct KnightRowSearch32 *search,
                                      struct KnightSquare8 *squares,
                                      uint32_t *count);

/**
 * The same as `knight_row_maze8_search`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze64_search(const struct KnightRowMaze64 *maze,
                                      struct KnightSquare8 from,
                                      struct KnightSquare8 to,
                                      struct KnightRowSearch64 *search);

/**
 * The same as `knight_row_search8_step`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_search64_step(struct KnightRowSearch64 *search,
                                      struct KnightSquare8 *squares,
                                      uint32_t *count);

/**
 * A puzzle: sets `goals` to the squares that take exactly `moves` and have just one shortest route.
 * They are rows of bits, like the walls, and there may be none.
 *
 * # Safety
 * As for the distance, and `goals` must have room for `height` rows.
 */
KnightStatus knight_row_maze8_unique_at_distance(const struct KnightRowMaze8 *maze,
                                                 struct KnightSquare8 from,
                                                 uint32_t moves,
                                                 uint8_t *goals);

/**
 * Sets `nearest` to all the `goals` that take the fewest moves, and `*moves` to that number. Both
 * sets are rows of bits, like the walls, and may be one array.
 *
 * # Safety
 * As for the distance, and each set must have `height` rows.
 */
KnightStatus knight_row_maze8_nearest(const struct KnightRowMaze8 *maze,
                                      struct KnightSquare8 from,
                                      const uint8_t *goals,
                                      uint8_t *nearest,
                                      uint32_t *moves);

/**
 * The same as `knight_row_maze8_unique_at_distance`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze16_unique_at_distance(const struct KnightRowMaze16 *maze,
                                                  struct KnightSquare8 from,
                                                  uint32_t moves,
                                                  uint16_t *goals);

/**
 * The same as `knight_row_maze8_nearest`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze16_nearest(const struct KnightRowMaze16 *maze,
                                       struct KnightSquare8 from,
                                       const uint16_t *goals,
                                       uint16_t *nearest,
                                       uint32_t *moves);

/**
 * The same as `knight_row_maze8_unique_at_distance`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze32_unique_at_distance(const struct KnightRowMaze32 *maze,
                                                  struct KnightSquare8 from,
                                                  uint32_t moves,
                                                  uint32_t *goals);

/**
 * The same as `knight_row_maze8_nearest`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze32_nearest(const struct KnightRowMaze32 *maze,
                                       struct KnightSquare8 from,
                                       const uint32_t *goals,
                                       uint32_t *nearest,
                                       uint32_t *moves);

/**
 * The same as `knight_row_maze8_unique_at_distance`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze64_unique_at_distance(const struct KnightRowMaze64 *maze,
                                                  struct KnightSquare8 from,
                                                  uint32_t moves,
                                                  uint64_t *goals);

/**
 * The same as `knight_row_maze8_nearest`.
 *
 * # Safety
 * As there.
 */
KnightStatus knight_row_maze64_nearest(const struct KnightRowMaze64 *maze,
                                       struct KnightSquare8 from,
                                       const uint64_t *goals,
                                       uint64_t *nearest,
                                       uint32_t *moves);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* KNIGHT_H */
