// The collect of docs/games.md in plain C: two greedy players, priority by score, no log, one thread.
//
//   cc -O3 -march=native collect.c -o collect
//   ./collect FIRST_SEED RUNS totals|rows
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "stream.h"

enum { COLLECT = 2, MAX_SIZE = 24, MAX_ITEMS = 96, ITEM_PERCENT = 15, FAR = 64 };

typedef struct { Stream rng; int row, col, score; } Player;
typedef struct { int size, items, ticks, score[2]; } Result;

// The items left, row by row.
static int8_t item_row[MAX_ITEMS], item_col[MAX_ITEMS];
static int left;

static void choose(Player *me, const Player *rival, int *down, int *right) {
  uint8_t cost[MAX_ITEMS], least = 255;
  for (int i = 0; i < left; i++) {
    uint8_t mine = abs(item_row[i] - me->row) + abs(item_col[i] - me->col);
    uint8_t theirs = abs(item_row[i] - rival->row) + abs(item_col[i] - rival->col);
    cost[i] = mine + (theirs < mine ? FAR : 0);
    if (cost[i] < least) least = cost[i];
  }
  int nearest[MAX_ITEMS], count = 0;
  for (int i = 0; i < left; i++) nearest[count] = i, count += cost[i] == least;
  int target = nearest[draw(&me->rng, count)], rows = item_row[target] - me->row, cols = item_col[target] - me->col;
  int second = draw(&me->rng, (rows != 0) + (cols != 0)), vertical = rows != 0 && !second;
  *down = vertical ? (rows > 0) - (rows < 0) : 0;
  *right = vertical ? 0 : (cols > 0) - (cols < 0);
}

static Result play(uint64_t seed) {
  Stream setup = stream(seed, COLLECT, 0);
  int size = 2375 / (5 * (10 + draw(&setup, 90))) % 25;
  if (size < 10) size += 15;
  int squares[MAX_SIZE * MAX_SIZE], free = size * size - 2;
  uint8_t has_item[MAX_SIZE * MAX_SIZE] = {0};
  Result result = {size, size * size * ITEM_PERCENT / 100};
  for (int i = 0; i < free; i++) squares[i] = i + 1;
  for (int i = 0; i < result.items; i++) {
    int j = i + draw(&setup, free - i);
    has_item[squares[j]] = 1;
    squares[j] = squares[i];
  }
  left = 0;
  for (int row = 0; row < size; row++)
    for (int col = 0; col < size; col++) item_row[left] = row, item_col[left] = col, left += has_item[row * size + col];

  Player players[2] = {{stream(seed, COLLECT, 1), 0, 0}, {stream(seed, COLLECT, 2), size - 1, size - 1}};
  while (left > 0) {
    int down[2], right[2], lead = players[0].score - players[1].score;
    for (int p = 0; p < 2; p++) choose(&players[p], &players[!p], &down[p], &right[p]);
    int first = lead == 0 ? result.ticks % 2 : lead < 0;
    result.ticks++;
    for (int turn = 0; turn < 2; turn++) {
      Player *player = &players[first ^ turn];
      player->row += down[first ^ turn], player->col += right[first ^ turn];
      if (!has_item[player->row * size + player->col]) continue;
      has_item[player->row * size + player->col] = 0;
      player->score++;
      int i = 0;
      while (item_row[i] != player->row || item_col[i] != player->col) i++;
      left--;
      memmove(item_row + i, item_row + i + 1, left - i);
      memmove(item_col + i, item_col + i + 1, left - i);
    }
  }
  for (int p = 0; p < 2; p++) result.score[p] = players[p].score;
  return result;
}

int main(int argc, char **argv) {
  if (argc != 4) return fputs("usage: collect FIRST_SEED RUNS totals|rows\n", stderr), 2;
  uint64_t first = strtoull(argv[1], NULL, 10), runs = strtoull(argv[2], NULL, 10), ticks = 0, margins = 0;
  int rows = strcmp(argv[3], "rows") == 0;
  if (rows) puts("seed,size,items,ticks,margin,draw,win_1,win_2,score_1,score_2");
  for (uint64_t seed = first; seed < first + runs; seed++) {
    Result r = play(seed);
    int lead = r.score[0] - r.score[1];
    ticks += r.ticks, margins += abs(lead);
    if (rows)
      printf("%" PRIu64 ",%d,%d,%d,%d,%d,%d,%d,%d,%d\n", seed, r.size, r.items, r.ticks, abs(lead), lead == 0, lead > 0,
             lead < 0, r.score[0], r.score[1]);
  }
  if (!rows) printf("runs=%" PRIu64 " ticks=%" PRIu64 " margin=%" PRIu64 "\n", runs, ticks, margins);
}
