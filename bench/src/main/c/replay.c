/* The baseline for audit --moves: counts the legal games in a file of Connect Four strings, on bitboards. */
#include <stdint.h>
#include <stdio.h>

static int has_four(uint64_t own) {
    static const int steps[4] = {1, 6, 7, 8};
    for (int i = 0; i < 4; i++) {
        uint64_t pairs = own & own >> steps[i];
        if (pairs & pairs >> 2 * steps[i]) return 1;
    }
    return 0;
}

static int legal(const char *move) {
    uint64_t last = 0, all = 0;
    for (; *move != '\n'; move++) {
        int column = *move - '1';
        if (column < 0 || column > 6 || all >> (7 * column + 5) & 1 || has_four(last)) return 0;
        uint64_t waiting = all ^ last;
        uint64_t more = all | (all + (1ULL << 7 * column));
        last = waiting | (more ^ all);
        all = more;
    }
    return 1;
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (!file) return 2;
    long count = 0;
    for (char line[128]; fgets(line, sizeof line, file);) count += legal(line);
    printf("%ld\n", count);
    return 0;
}
