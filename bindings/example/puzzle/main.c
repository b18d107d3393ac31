/* A 16x16 puzzle whose player always takes the hint. */

#include <stdio.h>

#include "knight.h"

enum { SIDE = 16 };

/* A row for each y, with bit x for a wall. A knight jumps a wall that is only one square thick. */
static const uint16_t walls[SIDE] = {
    0x0c00, 0x0c00, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30,
    0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0030, 0x0030,
};

static KnightTile tiles[KNIGHT_MAZE_TILES(SIDE, SIDE)];
static KnightMaze maze;

/* printf would not fit the chip. */
static char *append(char *end, const char *text, uint32_t number) {
    while (*text) *end++ = *text++;
    if (number >= 10) *end++ = (char)('0' + number / 10);
    *end++ = (char)('0' + number % 10);
    *end = 0;
    return end;
}

static KnightStatus play(KnightSquare32 knight, KnightSquare32 goal) {
    KnightSquare32 at, hints[8];
    uint32_t count;
    char line[16];

    KnightStatus status = knight_maze_init(&maze, SIDE, SIDE, tiles, sizeof tiles / sizeof *tiles);
    for (at.y = 0; at.y < SIDE; at.y++)
        for (at.x = 0; at.x < SIDE && status == KNIGHT_OK; at.x++)
            status = knight_maze_set_blocked(&maze, at, walls[at.y] >> at.x & 1);
    if (status == KNIGHT_OK) status = knight_maze_distance(&maze, knight, goal, &count);
    if (status != KNIGHT_OK) return status;
    append(line, "par ", count);
    puts(line);

    while ((status = knight_maze_best_moves(&maze, knight, goal, hints, &count)) == KNIGHT_OK && count > 0) {
        knight = hints[0];
        append(append(line, "hint ", (uint32_t)knight.x), ",", (uint32_t)knight.y);
        puts(line);
    }
    return status;
}

int main(void) {
    const KnightSquare32 start = {0, 0}, goal = {15, 0};
    KnightStatus status = play(start, goal);
    if (status != KNIGHT_OK) puts(knight_status_message(status));
    return status != KNIGHT_OK;
}
