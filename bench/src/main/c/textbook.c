/* The baseline for audit: counts the reachable boards in a file of canonical 7x6 lines. See Textbook.java. */
#include <stdint.h>
#include <stdio.h>

static const int place[7] = {1, 7, 49, 343, 2401, 16807, 117649};
static uint32_t visited[823543];
static uint32_t search;
static uint64_t stones[2];
static int winner;

static int has_four(uint64_t own) {
    static const int steps[4] = {1, 6, 7, 8};
    for (int i = 0; i < 4; i++) {
        uint64_t pairs = own & own >> steps[i];
        if (pairs & pairs >> 2 * steps[i]) return 1;
    }
    return 0;
}

static int extend(uint64_t played, int heights, int turn) {
    if (played == (stones[0] | stones[1])) return 1;
    if (visited[heights] == search || (winner >= 0 && has_four(played & stones[winner]))) return 0;
    visited[heights] = search;
    for (int column = 0; column < 7; column++) {
        uint64_t next = (played + (1ULL << 7 * column)) & 63ULL << 7 * column & stones[turn];
        if (next && extend(played | next, heights + place[column], 1 - turn)) return 1;
    }
    return 0;
}

static int reachable(void) {
    uint64_t all = stones[0] | stones[1];
    int lead = __builtin_popcountll(stones[0]) - __builtin_popcountll(stones[1]);
    if (lead < 0 || lead > 1 || (all & (all + 0x40810204081ULL)) || has_four(stones[lead])) return 0;
    winner = has_four(stones[1 - lead]) ? 1 - lead : -1;
    search++;
    return extend(0, 0, 0);
}

int main(int argc, char **argv) {
    static char lines[4096][48];
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) return 2;
    long count = 0;
    for (size_t read; (read = fread(lines, 48, 4096, file)) > 0;) {
        for (size_t i = 0; i < read; i++) {
            uint64_t x = 0, o = 0;
            for (int row = 0; row < 6; row++) {
                for (int column = 0; column < 7; column++) {
                    x |= (uint64_t) (lines[i][8 * row + column] == 'X') << (7 * column + 5 - row);
                    o |= (uint64_t) (lines[i][8 * row + column] == 'O') << (7 * column + 5 - row);
                }
            }
            stones[0] = x;
            stones[1] = o;
            count += reachable();
        }
    }
    printf("%ld\n", count);
    return 0;
}
