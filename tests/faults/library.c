/* Reading, checking, explaining and formulas, with each request for memory or a thread refused. */
#include <string.h>

#include "oracle/general/general_oracle.h"
#include "rules/board.h"
#include "tests/faults/sweep.h"

#define OPEN_6X6 "..........54.41..6....4..3621.1.5.6."

/* A file that holds this text, to be read from its start. */
static FILE *file_with(Scene *scene, int slot, const char *text) {
  FILE *stream = scene->streams[slot] = tmpfile();
  assert_non_null(stream);
  fputs(text, stream);
  rewind(stream);
  return stream;
}

static minclue_status make_and_print_boards(Scene *scene) {
  TRY(minclue_board_new(2, 3, true, &scene->board, &scene->error));
  TRY(without_message(scene, minclue_board_copy(scene->board, &scene->other_board)));
  assert_int_equal(minclue_board_side(scene->other_board), 6);
  FILE *stream = file_with(scene, 0, "");
  for (minclue_print_style style = MINCLUE_PRINT_LINE; style <= MINCLUE_PRINT_SVG; style++)
    TRY(without_message(scene, minclue_board_print(stream, scene->board, NULL, style)));
  assert_true(ftell(stream) > 3L * 36);
  return MINCLUE_OK;
}

static minclue_status gather_classes(Scene *scene) {
  TRY(minclue_board_new(3, 3, false, &scene->board, &scene->error));
  minclue_classes *classes;
  TRY(without_message(scene, minclue_classes_new(NULL, &classes)));
  minclue_status status = MINCLUE_OK;
  for (uint64_t i = 0, first; i < 2000 && !status; i++) {
    const uint8_t form[81] = {i & 7, i >> 3 & 7, i >> 6 & 7, i >> 9 & 7};
    status = minclue_classes_add(classes, scene->board, form, i, &first, &scene->error);
    assert_int_equal(minclue_classes_find(classes, scene->board, form, &first), !status);
  }
  minclue_classes_free(classes);
  return status;
}

static minclue_status read_formats(Scene *scene) {
  static const char *const texts[] = {
      "<a><game data='" SMALL_SPARSE "'/><puzzle>" SMALL_SPARSE "</puzzle><game data='" SMALL_SPARSE
      "'/></a>",
      "{\"puzzles\":[\"" SMALL_SPARSE "\",\"" SMALL_SPARSE "\"],\"solutions\":[null,None]}",
      "id,puzzle\n7,\"[[1,2,0,0],\n[3,0,0,0],[0,0,0,0],[0,0,0,0]]\"\n8,\"" SMALL_SPARSE "\"\n",
      "id,puzzle\n7," SMALL_SPARSE "\n8," SMALL_SPARSE "\n",
      "12|..\n3.|..\n--+--\n..|..\n..|..\n\n12|..\n3.|..\n--+--\n..|..\n..|..\n",
      "[[1,2,0,0],[3,0,0,0],[0,0,0,0],[0,0,0,0]]\n[[1,2,0,0],[3,0,0,0],[0,0,0,0],[0,0,0,0]]\n",
      "{\"board\":\"" SMALL_SPARSE "\"}\n{\"board\":\"" SMALL_SPARSE "\"}\n"};
  for (size_t i = 0; i < COUNT_OF(texts); i++) {
    TRY(scene_open_text(scene, texts[i]));
    const minclue_record *record;
    for (int j = 0; j < 2; j++) {
      TRY(minclue_reader_next(scene->reader, &record, &scene->error));
      assert_non_null(record->board);
      assert_int_equal(minclue_board_cells(record->board)[4], 3);
    }
    minclue_reader_free(scene->reader);
    scene->reader = NULL;
  }
  return MINCLUE_OK;
}

#define BARE_ROWS "[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]"
/* Of a 4x4 with one given and `antiking`. Its // has become /, so it is read several times. */
#define DAMAGED_PAYLOAD                                                                            \
  "N4IgzglgXgpiBcAWANCALhNAbO8QB+A/"                                                               \
  "EVAcwCcIATBAbTtADcBDLAV1wEZyImYAdgjQVOAX2TAJUyWIC6yRtOWyFS2RqlqZO5XIUgWAjAGsIAssNEwxQA="

static minclue_status read_boards_with_rules(Scene *scene) {
  static const char *const texts[] = {
      DAMAGED_PAYLOAD, "id,link\n1,\"" DAMAGED_PAYLOAD "\"\n",
      "{\"size\":4,\"odd\":[{\"cell\":\"R1C2\"}],"
      "\"grid\":[[{\"value\":1,\"given\":true},{},{},{}]," BARE_ROWS "}",
      "{\"board\":\"" SMALL_SPARSE "\",\"rules\":[\"odd (3,1)\"]}", "{\"game\":\"2x2k:1o,x,40o\"}"};
  for (size_t i = 0; i < COUNT_OF(texts); i++) {
    minclue_board_free(scene->board);
    scene->board = NULL;
    TRY(scene_parse(scene, texts[i]));
    assert_int_equal(minclue_board_cells(scene->board)[0], 1);
    assert_int_equal(minclue_board_rule_count(scene->board), 1);
  }
  return MINCLUE_OK;
}

static minclue_status write_link(Scene *scene, int slot) {
  FILE *stream = file_with(scene, slot, "");
  TRY(without_message(scene,
                      minclue_board_print(stream, scene->board, NULL, MINCLUE_PRINT_FPUZZLES)));
  char link[600];
  assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
  assert_non_null(fgets(link, sizeof link, stream));
  minclue_board_free(scene->board);
  scene->board = NULL;
  return scene_parse(scene, link);
}

/* The second link is written from the document of the first. */
static minclue_status add_rules_and_write_links(Scene *scene) {
  minclue_cell_map map;
  TRY(minclue_cell_map_parse("aaababbbcdddcccd", 16, &map, &scene->error));
  TRY(minclue_options_set_regions(scene->options, &map, &scene->error));
  TRY(minclue_options_add_variants(scene->options, "windoku"));
  TRY(scene_parse(scene, SMALL_SPARSE));
  TRY(write_link(scene, 0));
  const minclue_status status = minclue_board_add_rules(
      scene->board, "killercage (3,1) (4,1) 7; ratio (1,1) (2,1); odd (1,2)", &scene->error);
  assert_int_equal(minclue_board_rule_count(scene->board), status ? 5 : 8);
  TRY(status);
  TRY(write_link(scene, 1));
  assert_string_equal(minclue_board_rule(scene->board, 5), "killercage (3,1) (4,1) 7");
  assert_int_equal(minclue_board_rule_count(scene->board), 8);
  return MINCLUE_OK;
}

static minclue_status check_and_count(Scene *scene) {
  TRY(scene_parse(scene, FOUR_CELLS_OPEN));
  minclue_verdict verdict;
  TRY(minclue_check(scene->board, scene->options, &verdict, &scene->error));
  assert_int_equal(verdict, MINCLUE_MULTIPLE);
  uint64_t count;
  TRY(minclue_count(scene->board, scene->options, NULL, NULL, &count, &scene->error));
  assert_int_equal(count, 2);
  return MINCLUE_OK;
}

static minclue_status count_on_picosat(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_ENGINE, MINCLUE_ENGINE_SAT);
  TRY(scene_parse(scene, SMALL_SPARSE));
  uint64_t count;
  TRY(minclue_count(scene->board, scene->options, NULL, NULL, &count, &scene->error));
  assert_int_equal(count, 12);
  return MINCLUE_OK;
}

static minclue_status check_with_diagonals(Scene *scene) {
  static const char *const boards[] = {X_6X6_UNIQUE, X_6X6_OPEN};
  scene_set(scene, MINCLUE_OPTION_DIAGONALS, 1);
  for (size_t i = 0; i < COUNT_OF(boards); i++) {
    minclue_board_free(scene->board);
    scene->board = NULL;
    TRY(scene_parse(scene, boards[i]));
    minclue_verdict verdict;
    TRY(minclue_check(scene->board, scene->options, &verdict, &scene->error));
    assert_int_equal(verdict, i ? MINCLUE_MULTIPLE : MINCLUE_UNIQUE);
  }
  return MINCLUE_OK;
}

enum { X_6X6_SOLUTIONS = 12 };

typedef struct {
  const minclue_board *board;
  size_t count;
  uint8_t grids[X_6X6_SOLUTIONS][36];
} Visits;

static bool keep_new_solution(void *context, const uint8_t *solution) {
  Visits *visits = context;
  assert_true(visits->count < X_6X6_SOLUTIONS);
  assert_true(rules_solved_by(visits->board->rules, visits->board->cells, solution));
  for (size_t i = 0; i < visits->count; i++)
    assert_memory_not_equal(visits->grids[i], solution, 36);
  memcpy(visits->grids[visits->count++], solution, 36);
  return true;
}

static minclue_status count_with_a_callback(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_DIAGONALS, 1);
  TRY(scene_parse(scene, X_6X6_OPEN));
  Visits visits = {.board = scene->board};
  uint64_t count;
  TRY(minclue_count(scene->board, scene->options, keep_new_solution, &visits, &count,
                    &scene->error));
  assert_int_equal(count, X_6X6_SOLUTIONS);
  assert_int_equal(visits.count, X_6X6_SOLUTIONS);
  return MINCLUE_OK;
}

/* With so little patience, a small board reaches PicoSAT as a stubborn one would. */
static minclue_status count_with_handovers(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_DIAGONALS, 1);
  TRY(scene_parse(scene, "123456.......4......................"));
  Oracle *oracle = general_oracle_new(scene->board->rules, MINCLUE_SIMD_PORTABLE);
  if (!oracle)
    return without_message(scene, MINCLUE_NO_MEMORY);
  oracle->patience = 1;
  oracle_load(oracle, scene->board->cells);
  uint64_t count;
  const minclue_status status = general_oracle_count(oracle, 0, NULL, NULL, &count);
  const uint64_t handovers = oracle->statistics.handovers;
  oracle_free(oracle);
  TRY(without_message(scene, status));
  assert_int_equal(count, 2);
  assert_true(handovers > 0);
  return MINCLUE_OK;
}

static bool note_verdict(void *context, const minclue_outcome *outcome) {
  char *initials = context;
  initials[strlen(initials)] = minclue_verdict_name(outcome->verdict)[0];
  return true;
}

static minclue_status batch_on_threads(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_THREADS, 3);
  scene_set(scene, MINCLUE_OPTION_ENGINE, MINCLUE_ENGINE_BOTH);
  FILE *stream = file_with(scene, 0, FOUR_CELLS_OPEN "\n" SMALL_UNIQUE "\n" SMALL_SPARSE "\n");
  TRY(minclue_reader_from_descriptor(fileno(stream), scene->options, &scene->reader,
                                     &scene->error));
  char initials[8] = "";
  TRY(minclue_batch(scene->reader, MINCLUE_TASK_CHECK, scene->options, note_verdict, initials,
                    &scene->error));
  assert_string_equal(initials, "mum");
  return MINCLUE_OK;
}

static minclue_status copy_records(Scene *scene, minclue_writer *writer) {
  static const uint8_t puzzle[16] = {0, 2, 0, 0, 3, 4};
  const minclue_record *record;
  minclue_reader_keep_all(scene->reader);
  TRY(minclue_reader_next(scene->reader, &record, &scene->error));
  TRY(minclue_writer_begin(writer, scene->reader, &scene->error));
  minclue_status status = MINCLUE_OK;
  for (; !status; status = minclue_reader_next(scene->reader, &record, &scene->error))
    TRY(minclue_writer_put(writer, record, puzzle, "12", &scene->error));
  return status == MINCLUE_END ? minclue_writer_end(writer, scene->reader, &scene->error) : status;
}

static minclue_status write_records(Scene *scene) {
  static const char *const texts[] = {
      "puzzle,id\n\"[\"\"12..\"\",\"\"3...\"\",\"\"....\"\",\"\"....\"\"]\"\n",
      "{\"puzzle\":[\"" SMALL_SPARSE "\",\"" SMALL_UNIQUE "\",\"" SMALL_UNIQUE "\"]}",
      "12|\n3 |\n--+--\n  |\n  |1\n", "<s><game data='" SMALL_SPARSE "&#10;'/></s>",
      DAMAGED_PAYLOAD};
  FILE *stream = file_with(scene, 0, "");
  for (size_t i = 0; i < COUNT_OF(texts); i++) {
    minclue_writer *writer;
    TRY(scene_open_text(scene, texts[i]));
    TRY(without_message(scene, minclue_writer_new(stream, "count", &writer)));
    const minclue_status status = copy_records(scene, writer);
    minclue_writer_free(writer);
    TRY(status);
    minclue_reader_free(scene->reader);
    scene->reader = NULL;
  }
  return MINCLUE_OK;
}

static bool note_count(void *context, const minclue_outcome *outcome) {
  fprintf(context, "%d%s ", (int)outcome->count, outcome->complete ? "" : "+");
  return true;
}

/* The general oracle is made anew whenever the size changes. */
static minclue_status batch_of_mixed_sizes(Scene *scene) {
  TRY(scene_open_text(scene, SMALL_SPARSE "\n" OPEN_6X6 "\n" FOUR_CELLS_OPEN "\n" SMALL_UNSOLVABLE
                                          "\n" SMALL_UNIQUE "\n" OPEN_6X6 "\n"));
  FILE *stream = file_with(scene, 0, "");
  TRY(minclue_batch(scene->reader, MINCLUE_TASK_COUNT, scene->options, note_count, stream,
                    &scene->error));
  char counts[32];
  assert_int_equal(fseek(stream, 0, SEEK_SET), 0);
  assert_non_null(fgets(counts, sizeof counts, stream));
  assert_string_equal(counts, "12 8 2 0 1 8 ");
  return MINCLUE_OK;
}

/* `listed` is the number of clues in all the explanation's lists. */
static minclue_status explain(Scene *scene, const char *text, minclue_verdict verdict,
                              size_t listed) {
  TRY(scene_parse(scene, text));
  TRY(minclue_explain(scene->board, scene->options, &scene->explanation, &scene->error));
  const minclue_explanation *found = scene->explanation;
  assert_int_equal(found->verdict, verdict);
  assert_true(found->complete);
  assert_int_equal(found->conflicts.count + found->core.count + found->remove.count +
                       found->open.count + found->redundant.count,
                   listed);
  return without_message(scene, minclue_explanation_print(file_with(scene, 0, ""), scene->board,
                                                          scene->explanation, MINCLUE_PRINT_GRID));
}

static minclue_status explain_clash(Scene *scene) {
  return explain(scene, "11..............", MINCLUE_CONTRADICTORY, 2);
}

static minclue_status explain_unsolvable(Scene *scene) {
  return explain(scene, SMALL_UNSOLVABLE, MINCLUE_UNSOLVABLE, 3 + 1);
}

static minclue_status explain_multiple(Scene *scene) {
  return explain(scene, SMALL_SPARSE, MINCLUE_MULTIPLE, 32);
}

static minclue_status explain_unique(Scene *scene) {
  return explain(scene, SMALL_UNIQUE, MINCLUE_UNIQUE, 13);
}

static minclue_status explain_multiple_with_diagonals(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_DIAGONALS, 1);
  return explain(scene, X_6X6_OPEN, MINCLUE_MULTIPLE, 54);
}

static minclue_status explain_unique_with_diagonals(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_DIAGONALS, 1);
  return explain(scene, X_6X6_UNIQUE, MINCLUE_UNIQUE, 8);
}

static minclue_status write_and_decode_formulas(Scene *scene) {
  static const uint8_t grid[] = {1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
  TRY(scene_parse(scene, SMALL_SPARSE));
  FILE *formula = file_with(scene, 0, ""), *result = file_with(scene, 1, "");
  TRY(minclue_cnf_write(formula, scene->board, MINCLUE_ENCODING_EXTENDED, NULL, 0, &scene->error));
  rewind(formula);
  TRY(minclue_formula_read(formula, &scene->formula, &scene->error));

  fputs("s SATISFIABLE\nv", result);
  for (int variable = 1; variable <= 64; variable++)
    fprintf(result, " %d", grid[(variable - 1) / 4] % 4 == variable % 4 ? variable : -variable);
  fputs(" 0\n", result);
  rewind(result);
  minclue_solver_result decoded;
  TRY(minclue_decode(scene->formula, result, &decoded, &scene->other_board, &scene->error));
  assert_int_equal(decoded, MINCLUE_SATISFIABLE);
  assert_memory_equal(minclue_board_cells(scene->other_board), grid, sizeof grid);

  assert_int_equal(fseek(formula, 0, SEEK_END), 0);
  TRY(minclue_cnf_write(formula, scene->board, MINCLUE_ENCODING_MINIMAL, grid, 1, &scene->error));
  return minclue_qbf_write(formula, scene->board, MINCLUE_ENCODING_EXTENDED, 2, &scene->error);
}

static bool count_true_grid(void *context, const minclue_mini_item *item,
                            const minclue_error *error) {
  minclue_mini_grid grid;
  *(int *)context += !error && minclue_mini_all_different(item->lists, item->list_count) &&
                     minclue_mini_item_grid(item, &grid, NULL) == MINCLUE_OK &&
                     minclue_mini_check(&grid, NULL);
  return true;
}

static minclue_status mini_and_bingo(Scene *scene) {
  int true_grids = 0;
  FILE *grids = file_with(scene, 0, "sudoku([[2,1,4,3],[4,3,2,1],[1,2,3,4],[3,4,1,2]]).");
  TRY(minclue_mini_read(grids, count_true_grid, &true_grids, &scene->error));
  assert_int_equal(true_grids, 1);

  int calls[75];
  size_t count;
  minclue_bingo_card card;
  TRY(minclue_bingo_read(file_with(scene, 1, "B1 I16 G46 O61"), calls, &count, &scene->error));
  TRY(minclue_bingo_build(calls, count, MINCLUE_BINGO_LINE, &card, &scene->error));
  assert_int_equal(card.winning_call, 4);
  return MINCLUE_OK;
}

static minclue_status save_and_load_a_catalogue(Scene *scene) {
  TRY(minclue_catalog_load(TEST_DATA "/catalog-saved-1", &scene->catalog, &scene->error));
  TRY(minclue_catalog_save(scene->catalog, "saved", &scene->error));
  minclue_catalog_free(scene->catalog);
  TRY(minclue_catalog_load("saved", &scene->catalog, &scene->error));
  assert_int_equal(minclue_catalog_size(scene->catalog), 12);
  return MINCLUE_OK;
}

static minclue_status read_a_cell_map(Scene *scene) {
  minclue_cell_map map;
  TRY(minclue_cell_map_read(fileno(file_with(scene, 0, SMALL_SPARSE)), NULL, &map, &scene->error));
  assert_true(map.count == 16 && map.marked[4] && !map.marked[5]);
  return MINCLUE_OK;
}

static minclue_status rate_a_variant(Scene *scene) {
  minclue_verdict verdict;
  int grade;
  TRY(minclue_board_parse("1.3.3..2.1.34..1", NULL, &scene->board, &scene->error));
  TRY(minclue_board_add_rules(scene->board, "killercage (1,1) (2,1) 3", &scene->error));
  TRY(minclue_rate(scene->board, NULL, &verdict, &grade, &scene->error));
  assert_int_equal(grade, MINCLUE_GRADE_SINGLES);
  return MINCLUE_OK;
}

static bool print_puzzle(void *context, const minclue_board *puzzle, const uint8_t *solution) {
  (void)solution;
  return minclue_board_print(context, puzzle, NULL, MINCLUE_PRINT_LINE) == MINCLUE_OK;
}

static minclue_status generate_two(Scene *scene) {
  TRY(minclue_board_from_options(scene->options, &scene->board, &scene->error));
  return minclue_generate(scene->board, 2, scene->options, print_puzzle, file_with(scene, 0, ""),
                          &scene->error);
}

static minclue_status generate_few_clues(Scene *scene) {
  scene_set(scene, MINCLUE_OPTION_CLUES, 20);
  return generate_two(scene);
}

static minclue_status generate_a_grade(Scene *scene) {
  minclue_options_set_box(scene->options, 2, 3);
  scene_set(scene, MINCLUE_OPTION_GRADE, MINCLUE_GRADE_TRIAL_1);
  return generate_two(scene);
}

static minclue_status generate_on_threads(Scene *scene) {
  minclue_options_set_box(scene->options, 2, 2);
  scene_set(scene, MINCLUE_OPTION_THREADS, 2);
  return generate_two(scene);
}

int main(void) {
  const struct CMUnitTest tests[] = {SWEEP(make_and_print_boards),
                                     SWEEP(gather_classes),
                                     SWEEP(read_formats),
                                     SWEEP(read_boards_with_rules),
                                     SWEEP(write_records),
                                     SWEEP(add_rules_and_write_links),
                                     SWEEP(check_and_count),
                                     SWEEP(count_on_picosat),
                                     SWEEP(check_with_diagonals),
                                     SWEEP(count_with_a_callback),
                                     SWEEP(count_with_handovers),
                                     SWEEP(batch_of_mixed_sizes),
                                     SWEEP(batch_on_threads),
                                     SWEEP(explain_clash),
                                     SWEEP(explain_unsolvable),
                                     SWEEP(explain_multiple),
                                     SWEEP(explain_unique),
                                     SWEEP(explain_multiple_with_diagonals),
                                     SWEEP(explain_unique_with_diagonals),
                                     SWEEP(write_and_decode_formulas),
                                     SWEEP(save_and_load_a_catalogue),
                                     SWEEP(read_a_cell_map),
                                     SWEEP(rate_a_variant),
                                     SWEEP(generate_few_clues),
                                     SWEEP(generate_a_grade),
                                     SWEEP(generate_on_threads),
                                     SWEEP(mini_and_bingo)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
