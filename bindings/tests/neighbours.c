/* The C library's own functions must stay its own. */

#include <errno.h>
#include <math.h>

#include "knight.h"

int main(void) {
    volatile double minus_one = -1, seven = 7;
    const KnightSquare32 from = {0, 0}, to = {2, 2};
    if (knight_distance32(from, to) != 4 || fmod(seven, 4) != 3) return 1;
    errno = 0;
    return isnan(sqrt(minus_one)) && errno == EDOM ? 0 : 2;
}
