/* A board for an external solver: as DIMACS, or with the whole question of hints as QDIMACS. */
#include <errno.h>

#include "cnf/cardinality.h"
#include "cnf/dimacs.h"
#include "oracle/sat/encoding.h"
#include "oracle/sat/preamble.h"
#include "rules/board.h"
#include "support/error.h"

typedef struct {
  const minclue_board *board;
  minclue_encoding style;
  const Rules *rules;
  Encoding encoding;
  Cnf cnf;
  bool stopped;
} Export;

/* The rules, and each given as a clause of its own. */
static minclue_status begin(Export *export, const minclue_board *board, minclue_encoding style,
                            minclue_error *error) {
  if (style != MINCLUE_ENCODING_EXTENDED && style != MINCLUE_ENCODING_MINIMAL)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "there is no such encoding");
  *export = (Export){.board = board, .rules = board->rules, .style = style};

  encoding_init(&export->encoding, export->rules, NULL);
  encode_rules(&export->cnf, &export->encoding, style);
  for (int cell = 0; cell < export->rules->cell_count; cell++)
    if (board->cells[cell])
      CNF_CLAUSE(&export->cnf, encoding_variable(&export->encoding, cell, board->cells[cell]));
  return MINCLUE_OK;
}

static void write_comments(FILE *stream, const Export *export, size_t blocked_count) {
  preamble_write(stream, export->board->rules, export->board->cells, blocked_count);
  fprintf(stream, "c encoding %s\n",
          export->style == MINCLUE_ENCODING_MINIMAL ? "minimal" : "extended");
}

static minclue_status finish(FILE *stream, Export *export, minclue_error *error) {
  const bool out_of_memory = export->cnf.out_of_memory;
  const bool written = fflush(stream) == 0 && !ferror(stream);
  const int cause = errno;
  cnf_free(&export->cnf);
  if (out_of_memory)
    return FAIL_MEMORY(error);
  if (!written)
    return FAIL_SYSTEM(error, cause, "write", "the formula");
  return export->stopped
             ? FAIL(error, MINCLUE_STOPPED, "stopped before the whole formula was written")
             : MINCLUE_OK;
}

static minclue_status write_cnf(FILE *stream, const minclue_board *board, minclue_encoding encoding,
                                const uint8_t *blocked, size_t blocked_count,
                                const Deadline *deadline, minclue_error *error) {
  const size_t cells = (size_t)board->rules->cell_count;
  for (size_t i = 0; i < blocked_count * cells; i++)
    if (!blocked[i] || blocked[i] > board->rules->side)
      return FAIL(error, MINCLUE_BAD_ARGUMENT, "blocked grid %zu is not complete", i / cells + 1);
  Export export;
  const minclue_status status = begin(&export, board, encoding, error);
  if (status != MINCLUE_OK)
    return status;
  for (size_t i = 0; i < blocked_count; i++) {
    int clause[MAX_CELLS];
    cnf_add_clause(&export.cnf, clause,
                   encoding_blocking_clause(&export.encoding, blocked + i * cells, NULL, clause));
  }
  if (!export.cnf.out_of_memory) {
    write_comments(stream, &export, blocked_count);
    export.stopped = !dimacs_write(stream, &export.cnf, deadline);
  }
  return finish(stream, &export, error);
}

minclue_status minclue_cnf_write(FILE *stream, const minclue_board *board,
                                 minclue_encoding encoding, const uint8_t *blocked,
                                 size_t blocked_count, minclue_error *error) {
  return write_cnf(stream, board, encoding, blocked, blocked_count, NULL, error);
}

minclue_status minclue_cnf_write_timed(FILE *stream, const minclue_board *board,
                                       minclue_encoding encoding, const uint8_t *blocked,
                                       size_t blocked_count, const minclue_options *options,
                                       minclue_error *error) {
  const Deadline deadline = deadline_start(options);
  return write_cnf(stream, board, encoding, blocked, blocked_count, &deadline, error);
}

/* The quantified formula: there are a solution and some picked cells, such that every rival grid
 * has an excuse. It breaks a rule, or it differs in a picked cell, or it is that same solution.
 * The rival has the givens folded in, which keeps the universal block small. */

/* Returns the first of a variable for each blank cell, which says that the cell is picked. */
static int encode_picks(Export *export, int hints) {
  int picks[MAX_CELLS], count = 0;
  const int first = export->cnf.variable_count + 1;
  for (int cell = 0; cell < export->rules->cell_count; cell++)
    if (!export->board->cells[cell])
      picks[count++] = cnf_new_variables(&export->cnf, 1);
  cnf_at_most(&export->cnf, picks, count, hints);
  return first;
}

/* An excuse for each clause of the rival's rules, whose variables are `offset` further on. */
static void excuse_broken_rules(Cnf *cnf, const Cnf *rules, int offset) {
  int excuse = cnf_new_variables(cnf, (int)rules->clause_count);
  for (size_t i = 0; i < rules->length && !rules->out_of_memory; i++) {
    const int literal = rules->literals[i];
    if (literal)
      CNF_CLAUSE(cnf, -excuse, -literal + (literal > 0 ? -offset : offset));
    else
      excuse++;
  }
  cnf->out_of_memory |= rules->out_of_memory;
}

static void excuse_by_cells(Export *export, int offset, int pick) {
  Cnf *cnf = &export->cnf;
  const int side = export->rules->side, same = cnf_new_variables(cnf, 1);
  for (int cell = 0; cell < export->rules->cell_count; cell++) {
    if (export->board->cells[cell])
      continue;
    const int differs = cnf_new_variables(cnf, 1);
    CNF_CLAUSE(cnf, -differs, pick);
    pick++;
    for (int digit = 1; digit <= side; digit++) {
      const int rival = encoding_variable(&export->encoding, cell, digit);
      const int chosen = literal_of(side, cell, digit) + 1;
      if (!rival)
        continue;
      CNF_CLAUSE(cnf, -differs, -chosen, -(rival + offset));
      CNF_CLAUSE(cnf, -same, -chosen, rival + offset);
    }
  }
}

static minclue_status write_qbf(FILE *stream, const minclue_board *board, minclue_encoding encoding,
                                int hints, const Deadline *deadline, minclue_error *error) {
  if (hints < 0)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "the number of hints must not be negative");
  Export export;
  const minclue_status status = begin(&export, board, encoding, error);
  if (status != MINCLUE_OK)
    return status;
  Cnf *cnf = &export.cnf;
  const int first_pick = encode_picks(&export, hints);
  encoding_init(&export.encoding, export.rules, board->cells);
  Cnf rival = {0};
  encode_rules(&rival, &export.encoding, export.style);
  const int first_rival = cnf_new_variables(cnf, rival.variable_count);
  const int last_rival = cnf->variable_count;
  excuse_broken_rules(cnf, &rival, first_rival - 1);
  cnf_free(&rival);
  excuse_by_cells(&export, first_rival - 1, first_pick);
  for (int excuse = last_rival + 1; excuse <= cnf->variable_count; excuse++)
    cnf_add(cnf, excuse);
  cnf_add(cnf, 0);
  if (!cnf->out_of_memory) {
    write_comments(stream, &export, 0);
    fprintf(stream, "c true exactly when at most %d added clues leave one solution\n", hints);
    fprintf(stream, "c variables from %d on pick the blank cells, row by row\n", first_pick);
    export.stopped = !qdimacs_write(stream, cnf, first_rival, last_rival, deadline);
  }
  return finish(stream, &export, error);
}

minclue_status minclue_qbf_write(FILE *stream, const minclue_board *board,
                                 minclue_encoding encoding, int hints, minclue_error *error) {
  return write_qbf(stream, board, encoding, hints, NULL, error);
}

minclue_status minclue_qbf_write_timed(FILE *stream, const minclue_board *board,
                                       minclue_encoding encoding, int hints,
                                       const minclue_options *options, minclue_error *error) {
  const Deadline deadline = deadline_start(options);
  return write_qbf(stream, board, encoding, hints, &deadline, error);
}
