/* The fewest clues, with shards, certificates and catalogues. */
#include "client.h"

#include <stdatomic.h>
#include <string.h>

#define SEVENTEEN                                                                                  \
  "..8..9..2..3....7.6..1.......2.....9........37..6......29....4....7...6.........."

/* Whether the puzzle is the board with the hints, and has one solution, which agrees with it. */
static bool is_valid(const minclue_answer *answer) {
  const int side = minclue_board_side(answer->board);
  minclue_board *board;
  MUST(minclue_board_copy(answer->board, &board));
  for (int i = 0; i < answer->hint_count; i++)
    MUST(minclue_board_set(board, answer->hints[i]));
  minclue_verdict verdict;
  MUST(minclue_check(board, NULL, &verdict, NULL));
  bool valid = verdict == MINCLUE_UNIQUE;
  for (int cell = 0; cell < side * side; cell++) {
    const int digit = minclue_board_cells(board)[cell];
    valid &= answer->puzzle[cell] == digit && answer->solution[cell] &&
             (!digit || answer->solution[cell] == digit);
  }
  minclue_board_free(board);
  return valid;
}

/* The same in whatever order the sets come. */
static uint32_t digest_of_sets(const minclue_answer *answer) {
  uint32_t sum = 0;
  const minclue_clue *clue = answer->sets;
  for (size_t set = 0; set < answer->set_count; set++) {
    uint32_t digest = 0;
    for (int i = 0; i < answer->hint_count; i++, clue++)
      digest = (digest + (uint32_t)(clue->x * 100 + clue->y * 10 + clue->digit)) * 2654435761U;
    sum += digest ^ digest >> 15;
  }
  return sum;
}

static void show_answer(const char *title, minclue_answer *answer) {
  printf("-- %s\n", title);
  show_grid("board", minclue_board_cells(answer->board), minclue_board_side(answer->board));
  printf("verdict %d, ending %d, found %d, proven %d, impossible %d\n", (int)answer->verdict,
         (int)answer->ending, answer->found, answer->proven, answer->impossible);
  if (answer->found)
    printf("%d hints, lower bound %d, basis %d, valid %d\n", answer->hint_count,
           answer->lower_bound, (int)answer->basis, is_valid(answer));
  printf("%zu sets, complete %d, has pairs %d, census would help %d\n", answer->set_count,
         answer->complete, answer->has_pairs, answer->census_would_help);
  if (answer->complete)
    SHOW(digest_of_sets(answer));
  printf("%d shards, missing:", answer->shard_count);
  for (int i = 0; i < answer->missing_count; i++)
    printf(" %d", answer->missing[i]);
  putchar('\n');
  SHOW(answer->seconds >= 0 && answer->seconds < 300);
  minclue_answer_free(answer);
}

static minclue_answer *search(const char *text, const minclue_options *options) {
  minclue_board *board = parse(text, NULL);
  minclue_answer *answer;
  MUST(minclue_hints(board, options, &answer, NULL));
  minclue_board_free(board);
  return answer;
}

static void show_verdicts(void) {
  static const char *const BOARDS[] = {HALF, UNIQUE, UNSOLVABLE, CONTRADICTORY};
  minclue_searcher *searcher;
  MUST(minclue_searcher_new(NULL, &searcher));
  for (size_t i = 0; i < sizeof BOARDS / sizeof *BOARDS; i++) {
    minclue_board *board = parse(BOARDS[i], NULL);
    minclue_answer *answer;
    MUST(minclue_searcher_run(searcher, board, &answer, NULL));
    show_answer("searcher", answer);
    minclue_board_free(board);
  }
  minclue_searcher_free(searcher);
}

static void show_options(void) {
  minclue_options *options = options_with(MINCLUE_OPTION_ALL, 1);
  SHOW(minclue_options_set(options, MINCLUE_OPTION_THREADS, 1025));
  SHOW(minclue_options_set(options, MINCLUE_OPTION_THREADS, 2));
  SHOW(minclue_options_set(options, MINCLUE_OPTION_MEMORY, 0));
  SHOW(minclue_options_set(options, MINCLUE_OPTION_MEMORY, 2048));
  SHOW(minclue_options_set(options, MINCLUE_OPTION_SIMD, MINCLUE_SIMD_PORTABLE));
  SHOW(minclue_options_set(options, MINCLUE_OPTION_ENGINE, MINCLUE_ENGINE_SAT));
  SHOW(minclue_options_set(options, MINCLUE_OPTION_EXHAUSTIVE, 1));
  SHOW(minclue_options_set_time_limit(options, -1));
  SHOW(minclue_options_set_time_limit(options, 0));
  for (int symmetry = MINCLUE_SYMMETRY_DIAGONAL; symmetry >= MINCLUE_SYMMETRY_NONE; symmetry--) {
    MUST(minclue_options_set(options, MINCLUE_OPTION_SYMMETRY, (uint64_t)symmetry));
    show_answer("each symmetry", search(".2...........12.", options));
  }
  MUST(minclue_options_set(options, MINCLUE_OPTION_LIMIT, 3));
  show_answer("limit", search(HALF, options));
  minclue_options_free(options);
}

static void show_narrowing(void) {
  minclue_options *options = options_with(MINCLUE_OPTION_THREADS, 1);
  minclue_board *solution = parse(SOLVED, NULL);
  minclue_options_set_solution(options, solution);
  SHOW(minclue_options_forbid(options, 0, 1));
  for (int x = 1; x <= 4; x++)
    MUST(minclue_options_forbid(options, x, 4));
  MUST(minclue_options_forbid(options, 3, 3));
  MUST(minclue_options_forbid(options, 4, 3));
  minclue_answer *answer = search(HALF, options);
  show_clues("hints", answer->hints, (size_t)answer->hint_count);
  show_grid("puzzle", answer->puzzle, 4);
  show_grid("solution", answer->solution, 4);
  show_answer("one right answer", answer);
  MUST(minclue_options_forbid(options, 1, 3));
  show_answer("none", search(HALF, options));
  minclue_options_free(options);
  minclue_board_free(solution);
}

static void show_shards(void) {
  static const char *const PATHS[] = {"shard-1", "shard-2", "shard-3"};
  minclue_options *options = options_with(MINCLUE_OPTION_ALL, 1);
  SHOW(minclue_options_set_shard(options, 4, 3));
  for (int shard = 1; shard <= 3; shard++) {
    MUST(minclue_options_set_shard(options, shard, 3));
    minclue_options_set_checkpoint(options, PATHS[shard - 1]);
    minclue_answer_free(search(HALF, options));
  }
  minclue_options_free(options);
  minclue_answer *answer;
  MUST(minclue_merge(PATHS, 3, &answer, NULL));
  show_answer("merged", answer);
  SHOW(minclue_merge((const char *const[]){"absent"}, 1, &answer, NULL));
  MUST(minclue_merge((const char *const[]){"samples/checkpoint-v1/shard-1"}, 1, &answer, NULL));
  SHOW(answer->seconds_to_prove < 0);
  show_answer("half merged", answer);
}

static void show_certificates(void) {
  minclue_options *options = options_with(MINCLUE_OPTION_EVIDENCE, 1);
  minclue_answer *answer = search(HALF, options);
  minclue_options_free(options);
  bool pairs_hold = answer->pair_count > 0 && answer->pair_count < 1000;
  for (size_t i = 0; pairs_hold && i < answer->pair_count; i++) {
    const uint8_t *pair = answer->pairs + 32 * i;
    pairs_hold = memcmp(pair, pair + 16, 8) == 0 && memcmp(pair, pair + 16, 16) != 0;
  }
  SHOW(pairs_hold);
  SHOW(minclue_certificate_check_directory("absent/proof", NULL));
  SHOW(minclue_certificate_check_directory("proof", NULL));
  SHOW(minclue_certificate_write("proof", answer, NULL));
  show_answer("evidence", answer);
  answer = search(HALF, NULL);
  SHOW(minclue_certificate_write("weak", answer, NULL));
  minclue_answer_free(answer);

  minclue_verification verification;
  MUST(minclue_certificate_verify("proof", NULL, &verification, NULL));
  SHOW(verification);
  MUST(minclue_certificate_verify("weak", NULL, &verification, NULL));
  SHOW(verification);
  SHOW(rename("proof/minimal.cnf", "weak/unique.cnf"));
  MUST(minclue_certificate_verify("weak", NULL, &verification, NULL));
  SHOW(verification);
}

typedef struct {
  atomic_bool seen;
  minclue_progress progress;
} Watch;

static void keep_progress(void *context, const minclue_progress *progress) {
  Watch *watch = context;
  if (progress->upper_bound < 0 || progress->size == 0)
    return;
  watch->progress = (minclue_progress){.lower_bound = progress->lower_bound,
                                       .upper_bound = progress->upper_bound,
                                       .size = progress->size,
                                       .share_done = progress->share_done,
                                       .seconds = progress->seconds,
                                       .seconds_left = progress->seconds_left};
  atomic_store(&watch->seen, true);
}

static bool has_seen_progress(void *context) { return atomic_load(&((Watch *)context)->seen); }

/* No release will rule out 16 clues on the empty board by exhaustion, so this search only ends when
 * it is stopped. */
static void show_stopping(void) {
  Watch watch = {0};
  minclue_board *empty;
  minclue_answer *answer;
  MUST(minclue_board_new(3, 3, false, &empty, NULL));
  minclue_options *options = options_with(MINCLUE_OPTION_EXHAUSTIVE, 1);
  MUST(minclue_options_set_time_limit(options, 0.05));
  MUST(minclue_hints(empty, options, &answer, NULL));
  SHOW(answer->ending);
  SHOW(answer->proven);
  SHOW(answer->seconds > 0.04);
  minclue_answer_free(answer);

  MUST(minclue_options_set_time_limit(options, 60));
  minclue_options_on_progress(options, keep_progress, &watch);
  minclue_options_on_cancel(options, has_seen_progress, &watch);
  MUST(minclue_hints(empty, options, &answer, NULL));
  SHOW(answer->ending);
  const minclue_progress *progress = &watch.progress;
  SHOW(progress->lower_bound >= 1 && progress->lower_bound <= answer->lower_bound);
  SHOW(progress->upper_bound >= answer->hint_count && progress->upper_bound <= 81);
  SHOW(progress->size >= 1 && progress->size < 17);
  SHOW(progress->share_done >= 0 && progress->share_done <= 1);
  SHOW(progress->seconds > 1e-9 && progress->seconds <= answer->seconds);
  SHOW(progress->seconds_left <= 0 || progress->seconds_left > 1e-9);
  minclue_answer_free(answer);
  minclue_options_free(options);
  minclue_board_free(empty);
}

static bool count_puzzle(void *context, const uint8_t *puzzle) {
  int clues = 0;
  for (int cell = 0; cell < 81; cell++)
    clues += puzzle[cell] != 0;
  *(int *)context += clues == 17;
  return true;
}

static void show_mining(minclue_catalog *catalog) {
  FILE *stream = fopen("samples/catalog.txt", "r");
  MUST(stream ? MINCLUE_OK : MINCLUE_SYSTEM_ERROR);
  minclue_reader *reader;
  MUST(minclue_reader_from_descriptor(fileno(stream), NULL, &reader, NULL));
  SHOW(minclue_catalog_add(catalog, reader, NULL, NULL));
  SHOW(minclue_catalog_size(catalog));
  minclue_reader_free(reader);
  fclose(stream);

  int mined = 0;
  minclue_options *options = options_with(MINCLUE_OPTION_LIMIT, 2);
  SHOW(minclue_options_set(options, MINCLUE_OPTION_SEED, 5));
  MUST(minclue_options_set(options, MINCLUE_OPTION_THREADS, 1));
  SHOW(minclue_catalog_mine(catalog, options, count_puzzle, &mined, NULL));
  SHOW(mined);
  SHOW(minclue_catalog_size(catalog));
  minclue_options_free(options);
}

static void show_catalogs(void) {
  minclue_catalog *catalog;
  MUST(minclue_catalog_new(true, &catalog));
  SHOW(minclue_catalog_size(catalog) >= 31233);
  minclue_catalog_free(catalog);

  static const char TEXT[] = SEVENTEEN "\n" SEVENTEEN "\n" UNIQUE "\n";
  minclue_reader *reader;
  const minclue_record *record;
  MUST(minclue_catalog_new(false, &catalog));
  MUST(minclue_reader_from_text(TEXT, sizeof TEXT - 1, NULL, &reader, NULL));
  while (minclue_reader_next(reader, &record, NULL) == MINCLUE_OK) {
    size_t index = 99;
    const minclue_status status = minclue_catalog_add_record(catalog, record, NULL, &index, NULL);
    SHOW(status);
    if (status == MINCLUE_OK)
      SHOW(index);
  }
  minclue_reader_free(reader);
  uint8_t grid[81];
  SHOW(minclue_catalog_size(catalog));
  SHOW(minclue_catalog_is_census(catalog));
  SHOW(minclue_catalog_get(catalog, 1, grid));
  MUST(minclue_catalog_get(catalog, 0, grid));
  show_grid("puzzle", grid, 9);

  char one_given[82] = {0};
  memset(one_given, '.', 81);
  one_given[0] = '1';
  minclue_options *options = options_with(MINCLUE_OPTION_THREADS, 1);
  minclue_options_set_catalog(options, catalog);
  show_answer("fitted", search(one_given, options));
  minclue_options_free(options);
  show_mining(catalog);
  minclue_catalog_free(catalog);
}

void show_searches(void) {
  show_verdicts();
  show_options();
  show_narrowing();
  show_shards();
  show_certificates();
  show_stopping();
  show_catalogs();
}
