/* A 16x16 puzzle whose player always takes the hint. The search for one pauses after each ring. */

#include <stdio.h>

#include "knight.h"

enum { SIDE = 16 };

/* A row for each y, with bit x for a wall. A knight jumps a wall that is only one square thick. */
static const uint16_t walls[SIDE] = {
    0x0c00, 0x0c00, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30,
    0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0c30, 0x0030, 0x0030,
};

static const KnightRowMaze16 maze = {walls, SIDE, SIDE};

/* printf would not fit the chip. */
static char *append(char *end, const char *text, uint32_t number) {
    while (*text) *end++ = *text++;
    if (number >= 10) *end++ = (char)('0' + number / 10);
    *end++ = (char)('0' + number % 10);
    *end = 0;
    return end;
}

static KnightStatus play(KnightSquare8 knight, KnightSquare8 goal) {
    for (;;) {
        KnightRowSearch16 search;
        KnightSquare8 hints[8];
        uint32_t count, pauses = 0;
        char line[32], *end;

        KnightStatus status = knight_row_maze16_search(&maze, knight, goal, &search);
        if (status != KNIGHT_OK) return status;
        /* In each pause a device would scan its keys or refresh its display. */
        while ((status = knight_row_search16_step(&search, hints, &count)) == KNIGHT_PENDING) pauses++;
        if (status != KNIGHT_OK || count == 0) return status;

        knight = hints[0];
        end = append(append(append(line, "hint ", knight.x), ",", knight.y), " (pauses: ", pauses);
        end[0] = ')', end[1] = 0;
        puts(line);
    }
}

int main(void) {
    /* The far side, a wall, and the knight's own square. */
    static const KnightSquare8 start = {0, 0}, goals[] = {{15, 0}, {4, 2}, {0, 0}};
    for (size_t i = 0; i < sizeof goals / sizeof *goals; i++) {
        KnightStatus status;
        char line[32];
        append(append(append(append(line, "from ", start.x), ",", start.y), " to ", goals[i].x), ",", goals[i].y);
        puts(line);
        status = play(start, goals[i]);
        puts(status == KNIGHT_OK ? "arrived" : knight_status_message(status));
    }
    return 0;
}
