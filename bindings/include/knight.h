/* Exact knight distances and shortest routes. Every function is reentrant and allocates nothing.
 * Generated from bindings/src by `bindings/check --update`; do not edit. */

#ifndef KNIGHT_H
#define KNIGHT_H

#include <stddef.h>
#include <stdint.h>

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
 * `KNIGHT_OK`, or the reason why there is no answer.
 */
typedef int32_t KnightStatus;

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

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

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
 * A static English sentence for any status. Never null.
 */
const char *knight_status_message(KnightStatus status);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* KNIGHT_H */
