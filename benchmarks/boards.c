/* Prints boards for the benchmarks. The same arguments give the same boards everywhere, and a
 * greater -n only adds to them. */
#include "kinds.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char USAGE[] =
    "usage: boards [OPTION...] KIND N\n"
    "Prints a table: board, a solution, how many solutions (or -), and bounds on the hints.\n"
    "  givens N      N random cells of a random grid\n"
    "  puzzle N      unique, less each clue that N guesses show to be spare; 0 is easy\n"
    "  hard N        unique, after N tries at making it harder\n"
    "  ambiguous N   with at most N solutions, and as a rule over half as many\n"
    "  seventeen N   a 17-clue puzzle in disguise, less N clues; classic 9x9 only\n"
    "  islands N     a grid less up to N separate rectangles, each of which needs a hint\n"
    "  -b RxC        boxes of R rows and C columns, 4 to 25 cells (default 3x3)\n"
    "  -x            both diagonals hold every digit too\n"
    "  -n COUNT      how many boards (default 1)\n"
    "  -c COPIES     print each board this often, in other disguises (default 1)\n"
    "  -l CLUES      then remove this many more clues (default 0)\n"
    "  -e            each copy loses clues of its own, so that the copies differ\n"
    "  -s SEED       (default 1)\n";

typedef Sample Maker(const Shape *shape, Random *random, int amount);

static const struct {
  const char *name;
  Maker *make;
} KINDS[] = {{"givens", make_givens},       {"puzzle", make_puzzle},
             {"hard", make_hard},           {"ambiguous", make_ambiguous},
             {"seventeen", make_seventeen}, {"islands", make_islands}};

typedef struct {
  Maker *make;
  int amount, box_rows, box_columns, count, copies, less, seed;
  bool diagonals, each_loses;
} Request;

_Noreturn static void refuse(const char *cause, const char *text) {
  fprintf(stderr, "boards: %s%s\n%s", cause, text, USAGE);
  exit(2);
}

/* The number at the start of the text, which `follower` must follow. */
static int read_number(const char *text, char follower, int most) {
  char *end;
  const long long number = strtoll(text, &end, 10);
  if (end == text || *end != follower || number < 0 || number > most)
    refuse("malformed or out of range: ", text);
  return (int)number;
}

static Maker *find_kind(const char *name) {
  for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++)
    if (!strcmp(name, KINDS[i].name))
      return KINDS[i].make;
  refuse("no such kind: ", name);
}

static Request read_request(int count, char **arguments) {
  Request request = {.box_rows = 3, .box_columns = 3, .count = 1, .copies = 1, .seed = 1};
  for (int option; (option = getopt(count, arguments, ":b:xn:c:l:es:")) != -1;) {
    switch (option) {
    case 'b':
      request.box_rows = read_number(optarg, 'x', MINCLUE_MAX_SIDE);
      request.box_columns = read_number(strchr(optarg, 'x') + 1, '\0', MINCLUE_MAX_SIDE);
      break;
    case 'x': request.diagonals = true; break;
    case 'n': request.count = read_number(optarg, '\0', INT_MAX); break;
    case 'c': request.copies = read_number(optarg, '\0', INT_MAX); break;
    case 'l': request.less = read_number(optarg, '\0', MINCLUE_MAX_CELLS); break;
    case 'e': request.each_loses = true; break;
    case 's': request.seed = read_number(optarg, '\0', INT_MAX); break;
    default: refuse("unknown option, or no value: -", (char[]){(char)optopt, '\0'});
    }
  }
  if (count - optind != 2)
    refuse("expected a kind and a number", "");
  const int side = request.box_rows * request.box_columns;
  if (side < 4 || side > MINCLUE_MAX_SIDE)
    refuse("a box has 4 to 25 cells", "");
  request.make = find_kind(arguments[optind]);
  request.amount =
      read_number(arguments[optind + 1], '\0', request.make == make_givens ? side * side : INT_MAX);
  if (request.make == make_seventeen && (side != 9 || request.box_rows != 3 || request.diagonals))
    refuse("17-clue puzzles are classic 9x9", "");
  return request;
}

static void print_grid(const Shape *shape, const Grid *grid) {
  for (int cell = 0; cell < shape->cell_count; cell++)
    putchar(".123456789ABCDEFGHIJKLMNOP"[grid->digits[cell]]);
  putchar('\t');
}

static void print_sample(const Shape *shape, const Sample *sample) {
  print_grid(shape, &sample->board);
  print_grid(shape, &sample->solution);
  if (sample->solutions)
    printf("%" PRId64, sample->solutions);
  else
    putchar('-');
  printf("\t%d\t%d\n", sample->lower, sample->upper);
}

int main(int count, char **arguments) {
  const Request request = read_request(count, arguments);
  static Shape shape;
  shape_init(&shape, request.box_rows, request.box_columns, request.diagonals);

  /* Each board has a stream of its own, and so has each N, lest two sets share their grids. */
  Random seeds = {hash_mix((uint64_t)request.seed << 32 | (uint64_t)request.amount)};
  puts("board\tsolution\tsolutions\tlower\tupper");
  for (int i = 0; i < request.count; i++) {
    Random random = {random_next(&seeds)};
    Sample sample = request.make(&shape, &random, request.amount);
    if (!request.each_loses)
      remove_givens(&shape, &random, &sample, request.less);
    for (int copy = 0; copy < request.copies; copy++) {
      Sample shown = sample;
      if (request.each_loses)
        remove_givens(&shape, &random, &shown, request.less);
      print_sample(&shape, &shown);
      disguise(&shape, &random, &sample);
    }
  }
  if (fflush(stdout) || ferror(stdout)) {
    perror("boards");
    return 2;
  }
  return 0;
}
