/* A textbook Connect Four solver for win, draw or loss: bitboards, a table of bounds, forced moves, and moves ordered by the
   threats that they make. It reads canonical boards, and prints how many X wins, O wins and draws there are. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

typedef uint64_t bits;
#define BOTTOM 0x40810204081ULL
#define CELLS (BOTTOM * 63)
#define SLOTS 8388617 /* A prime above 2^17, so that it and a key's low 32 bits determine a 49-bit key. */

static uint32_t keys[SLOTS];
static int8_t known[SLOTS]; /* 0 for nothing, 1 to 3 for a highest value, 4 to 6 for a lowest. */

static bits threats(bits stones, bits all) {
  bits found = stones << 1 & stones << 2 & stones << 3;
  for (int step = 6; step <= 8; step++) {
    found |= stones << step & stones << 2 * step & (stones << 3 * step | stones >> step);
    found |= stones >> step & stones >> 2 * step & (stones >> 3 * step | stones << step);
  }
  return found & (CELLS ^ all);
}

/* A search with the window alpha to alpha + 1. The mover cannot win at once. */
static int search(bits own, bits all, int alpha) {
  bits danger = threats(own ^ all, all), safe = (all + BOTTOM) & CELLS, blocks = safe & danger;
  if (all == CELLS) return 0;
  if (blocks) safe = blocks & (blocks - 1) ? 0 : blocks;
  safe &= ~(danger >> 1);
  if (!safe) return -1;

  bits key = own + all, slot = key % SLOTS;
  if (keys[slot] == (uint32_t) key && known[slot]) {
    if (known[slot] <= 3 && known[slot] - 2 <= alpha) return known[slot] - 2;
    if (known[slot] > 3 && known[slot] - 5 > alpha) return known[slot] - 5;
  }
  bits moves[7];
  int scores[7], count = 0, best = -1;
  for (int i = 0; i < 7; i++) {
    bits move = safe & 63ULL << 7 * ("3241506"[i] - '0');
    if (!move) continue;
    int score = __builtin_popcountll(threats(own | move, all)), at = count++;
    for (; at && scores[at - 1] < score; at--) moves[at] = moves[at - 1], scores[at] = scores[at - 1];
    moves[at] = move, scores[at] = score;
  }
  for (int i = 0; i < count && best <= alpha; i++) {
    int value = -search(own ^ all, all | moves[i], -alpha - 1);
    if (value > best) best = value;
  }
  keys[slot] = key;
  known[slot] = best + (best > alpha ? 5 : 2);
  return best;
}

static int solve(bits own, bits all) {
  if (threats(own, all) & (all + BOTTOM)) return 1;
  int value = search(own, all, -1);
  return value ? value : search(own, all, 0) > 0;
}

int main(int count, char **arguments) {
  FILE *in = count > 1 ? fopen(arguments[1], "r") : stdin;
  long results[3] = {0};
  for (char line[64]; in && fgets(line, sizeof line, in) && strlen(line) >= 47;) {
    bits x = 0, all = 0;
    for (int cell = 0; cell < 42; cell++) {
      bits bit = 1ULL << (cell % 7 * 7 + 5 - cell / 7);
      char stone = line[cell + cell / 7];
      if (stone != '.') all |= bit;
      if (stone == 'X') x |= bit;
    }
    results[1 + (__builtin_popcountll(all) % 2 ? -solve(all ^ x, all) : solve(x, all))]++;
  }
  printf("%ld %ld %ld\n", results[2], results[0], results[1]);
}
