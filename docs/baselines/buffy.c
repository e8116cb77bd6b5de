// Buffy's statistics under the rules of docs/buffy.md, on one thread.
// It is the reference for success rates and the baseline for speed.
//
//   cc -O2 -o /tmp/buffy buffy.c
//   /tmp/buffy 50 50 10 20 10000      width, height, vampires, humans, runs; prints the rate
//
// At most 256 vampires and humans together, on a grid of 2x2 to 1000x1000.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST = 256 };
typedef struct { int x, y; } Cell;

static int width, height;
static uint64_t dice = 1;

static inline int roll(int sides) {  // SplitMix64
  uint64_t z = dice += 0x9e3779b97f4a7c15;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
  z = (z ^ z >> 27) * 0x94d049bb133111eb;
  return ((z ^ z >> 31) >> 32) * sides >> 32;
}

static inline int sign(int v) { return (v > 0) - (v < 0); }
static inline int in_reach(Cell a, Cell b) { return abs(a.x - b.x) <= 1 && abs(a.y - b.y) <= 1; }
static inline Cell toward(Cell a, Cell b) { return (Cell){a.x + sign(b.x - a.x), a.y + sign(b.y - a.y)}; }
static inline Cell anywhere(void) { return (Cell){roll(width), roll(height)}; }

static inline int nearest(Cell from, const Cell *among, int n) {
  int best = INT32_MAX;
  for (int i = 0; i < n; i++) {
    int dx = among[i].x - from.x, dy = among[i].y - from.y, key = (dx * dx + dy * dy) << 8 | i;
    best = key < best ? key : best;
  }
  return best & 255;
}

static inline Cell wander(Cell c) {
  static const Cell steps[8] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
  for (;;) {
    Cell step = steps[roll(8)], to = {c.x + step.x, c.y + step.y};
    if (to.x >= 0 && to.x < width && to.y >= 0 && to.y < height) return to;
  }
}

static int someone_survives(int n_vampires, int n_humans) {
  Cell buffy = anywhere(), vampires[MOST], humans[MOST];
  char bitten[MOST] = {0};
  for (int i = 0; i < n_vampires; i++) vampires[i] = anywhere();
  for (int i = 0; i < n_humans; i++) humans[i] = anywhere();

  while (n_vampires && n_humans) {
    int target = nearest(buffy, vampires, n_vampires), slain = -1;
    if (in_reach(buffy, vampires[target])) slain = target;
    else buffy = toward(toward(buffy, vampires[target]), vampires[target]);

    int kept = 0;
    for (int i = 0; i < n_vampires; i++) {
      Cell v = vampires[i];
      int prey = nearest(v, humans, n_humans);
      if (in_reach(v, humans[prey])) bitten[prey] = 1;
      else v = toward(v, humans[prey]);
      if (i != slain) vampires[kept++] = v;
    }
    n_vampires = kept, kept = 0;
    for (int i = 0; i < n_humans; i++) {
      if (!bitten[i]) humans[kept++] = wander(humans[i]);
      else if (roll(2)) vampires[n_vampires++] = humans[i];
      bitten[i] = 0;
    }
    n_humans = kept;
  }
  return n_humans > 0;
}

int main(int argc, char **argv) {
  if (argc != 6) return fputs("usage: buffy WIDTH HEIGHT VAMPIRES HUMANS RUNS\n", stderr), 2;
  width = atoi(argv[1]), height = atoi(argv[2]);
  int vampires = atoi(argv[3]), humans = atoi(argv[4]), runs = atoi(argv[5]), wins = 0;
  if (width < 2 || width > 1000 || height < 2 || height > 1000 || vampires + humans > MOST || runs < 1)
    return fputs("buffy: out of range\n", stderr), 2;
  for (int i = 0; i < runs; i++) wins += someone_survives(vampires, humans);
  printf("%.4f\n", (double)wins / runs);
}
