// The continents of docs/games.md in plain C: a drawn roster, no log, one thread.
//
//   cc -O3 -march=native continents.c -o continents
//   ./continents FIRST_SEED RUNS totals|rows [EPOCHS [DRAGON_MEALS [RESPAWN [CONTINENTS [CAPACITY [TRAVELLERS [PLAYERS]]]]]]]
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "stream.h"

enum { CONTINENTS = 1, MOST = 64, QUEUE = 1 << 12, SHARE_A = 50, A = 0, H = 1 };
enum { KILLED = 0, EATEN = 2, ALIVE = 4, QUEUED = 6, MEASURES = 8 };

typedef struct { int epochs, meals, respawn, continents, capacity, travellers, players; } Rules;
typedef struct { int count; uint8_t type[2 * MOST]; } Land;

static Land lands[MOST], leaving[MOST];
static uint8_t queue[QUEUE];
static unsigned front, back;

// Takes up to `count` players of one type from the front of a land, and returns how many.
static int remove_first(Land *land, int type, int count, const Rules *rules) {
  int kept = 0, gone = 0;
  for (int i = 0; i < land->count; i++) {
    int goes = land->type[i] == type && gone < count;
    land->type[kept] = land->type[i];
    kept += !goes, gone += goes;
  }
  land->count = kept;
  if (rules->respawn) for (int i = 0; i < gone; i++) queue[back++ % QUEUE] = type;
  return gone;
}

static void refill(const Rules *rules) {
  for (Land *land = lands; land < lands + rules->continents; land++)
    while (land->count < rules->capacity && front != back) land->type[land->count++] = queue[front++ % QUEUE];
}

static void play(uint64_t seed, const Rules *rules, int *m) {
  Stream setup = stream(seed, CONTINENTS, 0);
  int n = rules->continents, dragon = draw(&setup, n);
  front = back = 0;
  for (int i = 0; i < rules->players; i++) queue[back++] = draw(&setup, 100) < SHARE_A ? A : H;
  for (int c = 0; c < n; c++) lands[c].count = 0;
  refill(rules);
  for (int epoch = 0; epoch < rules->epochs; epoch++) {
    for (int c = 0; c < n; c++) {
      Land *land = &lands[c];
      int h = 0;
      for (int i = 0; i < land->count; i++) h += land->type[i];
      int a = land->count - h, loser = a < h ? A : H;
      if (a != h) m[KILLED + loser] += remove_first(land, loser, (a < h ? h : a) / 2, rules);
      if (c == dragon && rules->meals > 0) {
        int eaten = remove_first(land, A, rules->meals, rules);
        m[EATEN + A] += eaten;
        m[EATEN + H] += remove_first(land, H, rules->meals - eaten, rules);
      }
      int moving = leaving[c].count = land->count < rules->travellers ? land->count : rules->travellers;
      for (int i = 0; i < moving; i++) leaving[c].type[i] = land->type[i];
      land->count -= moving;
      for (int i = 0; i < land->count; i++) land->type[i] = land->type[i + moving];
    }
    for (int c = 0; c < n; c++) {
      Land *next = &lands[c + 1 == n ? 0 : c + 1];
      for (int i = 0; i < leaving[c].count; i++) next->type[next->count++] = leaving[c].type[i];
    }
    dragon = (dragon == 0 ? n : dragon) - 1;
    refill(rules);
  }
  for (int c = 0; c < n; c++) for (int i = 0; i < lands[c].count; i++) m[ALIVE + lands[c].type[i]]++;
  for (unsigned i = front; i != back; i++) m[QUEUED + queue[i % QUEUE]]++;
}

int main(int argc, char **argv) {
  int given[] = {5, 0, 0, 4, 5, 2, 40};
  for (int i = 4; i < argc && i < 11; i++) given[i - 4] = atoi(argv[i]);
  Rules rules = {given[0], given[1], given[2], given[3], given[4], given[5], given[6]};
  if (argc < 4 || rules.continents > MOST || rules.capacity > MOST || rules.players > QUEUE) {
    fputs("See the head of continents.c. It holds 64 continents of 64, and 4,096 players.\n", stderr);
    return 2;
  }
  uint64_t first = strtoull(argv[1], NULL, 10), runs = strtoull(argv[2], NULL, 10), totals[MEASURES] = {0};
  int rows = strcmp(argv[3], "rows") == 0;
  if (rows) puts("seed,killed_a,killed_h,eaten_a,eaten_h,alive_a,alive_h,queued_a,queued_h");
  for (uint64_t seed = first; seed < first + runs; seed++) {
    int m[MEASURES] = {0};
    play(seed, &rules, m);
    for (int i = 0; i < MEASURES; i++) totals[i] += m[i];
    if (rows) printf("%" PRIu64 ",%d,%d,%d,%d,%d,%d,%d,%d\n", seed, m[0], m[1], m[2], m[3], m[4], m[5], m[6], m[7]);
  }
  if (rows) return 0;
  const char *fates[] = {"killed", "eaten", "alive", "queued"};
  printf("runs=%" PRIu64, runs);
  for (int i = 0; i < MEASURES; i++) printf(" %s_%c=%" PRIu64, fates[i / 2], "ah"[i % 2], totals[i]);
  puts("");
}
