#include <stdio.h>

#include "knight.h"

int main(void) {
    const KnightBoard32 board = {KNIGHT_RECTANGLE, 8, 8};
    const KnightSquare32 from = {0, 0}, to = {7, 7};
    KnightSquare32 route[7];
    uint32_t length;

    KnightStatus status = knight_route32(&board, from, to, route, 7, &length);
    if (status != KNIGHT_OK) {
        puts(knight_status_message(status));
        return 1;
    }
    for (uint32_t i = 0; i < length; i++) printf("%d,%d\n", (int)route[i].x, (int)route[i].y);
    return 0;
}
