/* What the commands share: their parsed arguments, their inputs and their ways of speaking. */
#ifndef MINCLUE_CLI_CLI_H
#define MINCLUE_CLI_CLI_H

#include "minclue.h"

typedef enum { EXIT_YES, EXIT_NO, EXIT_TROUBLE, EXIT_STOPPED } ExitStatus;

typedef enum {
  SHOW_DEFAULT,
  SHOW_HINTS,
  SHOW_LINE,
  SHOW_GRID,
  SHOW_SVG,
  SHOW_FPUZZLES,
  SHOW_HTML
} Show;
enum {
  ONLY_WRONG_SOLUTION = 1 << (MINCLUE_UNREADABLE + 1),
  ONLY_MINIMAL = ONLY_WRONG_SOLUTION << 1,
  ONLY_REDUNDANT = ONLY_MINIMAL << 1
};
typedef enum { STEP_CHECK, STEP_COLUMNS, STEP_QUADRANTS, STEP_DIFFERENT } MiniStep;

typedef struct {
  const char *const *files; /* the operands, possibly none */
  size_t file_count;
  bool needs_no_input; /* without operands, standard input is not read */
  /* Holds every flag that the library knows, but for the next three and those that name files.
   * Its cancel callback fires on the first SIGINT or SIGTERM. */
  minclue_options *options;
  const char *format, *puzzle_field, *solution_field; /* of the operands only */
  bool json, quiet;
  bool progress; /* forced, or standard error is a terminal; never when quiet */
  bool colour;   /* standard output may be coloured */
  Show show;     /* --print or --to */
  bool all;
  bool narrowed;         /* by --allow, --forbid, --symmetry or --solution */
  const char *slowed_by; /* the name of a flag that turns a faster way off, or NULL */
  uint64_t limit;
  double time_limit; /* 0 for none */

  const char *regions, *allow, *solution, *certificate, *checkpoint;
  /* Each --catalog, or else MINCLUE_CATALOG; for cnf, each --block; for duplicates, each --against.
   */
  const char *const *side_files;
  size_t side_file_count;
  bool shard, stats, keep_solution, quick;

  unsigned only; /* a bit for each minclue_verdict, and the ONLY_ ones; 0 is all */
  bool records, summary, minimal;
  bool by_solution;

  int per_page; /* 0 without the flag */
  bool answers;

  minclue_encoding encoding;
  bool unique;
  int qbf; /* -1 without the flag */

  uint64_t count, seed;
  bool seeded;
  const char *clue_pattern;

  MiniStep step;
  minclue_bingo_pattern pattern;
} Arguments;

/* The context of a ReaderVisitor that fills a catalogue. */
typedef struct {
  minclue_catalog *catalog;
  const minclue_options *options;
} CatalogLoad;

typedef ExitStatus Command(const Arguments *arguments);
Command command_hints, command_merge, command_check, command_solve, command_count, command_convert,
    command_explain, command_cnf, command_decode, command_verify, command_catalog, command_mini,
    command_bingo, command_trim, command_rate, command_canon, command_duplicates, command_generate;
Command command_booklet; /* convert --to html */

static inline int count_givens(const minclue_board *board) {
  const uint8_t *cells = minclue_board_cells(board);
  const int side = minclue_board_side(board);
  int givens = 0;
  for (int cell = 0; cell < side * side; cell++)
    givens += cells[cell] != 0;
  return givens;
}

/* ---- input.c. A `name` is a file's, or "-" for standard input. ---- */

typedef ExitStatus ReaderVisitor(void *context, const char *name, minclue_reader *reader);
/* `several` says that the whole input holds more than this record. */
typedef ExitStatus BoardVisitor(void *context, const char *name, const minclue_record *record,
                                bool several);

/* These visit every operand, report what cannot be opened or read, and return the worst status. */
ExitStatus input_each_reader(const Arguments *arguments, ReaderVisitor *visit, void *context);
/* Reports unreadable records itself, in JSON too, and visits the rest. It reads a record ahead. */
ExitStatus input_each_board(const Arguments *arguments, BoardVisitor *visit, void *context);
/* Visits the one board of the input; more is a usage error that blames `who`, such as "--shard". */
ExitStatus input_only_board(const Arguments *arguments, const char *who, BoardVisitor *visit,
                            void *context);
/* Reports the status that ended a reader, unless that is its natural end or a signal. */
ExitStatus input_ended(const char *name, minclue_status status, const minclue_error *error);
/* The same arguments for reading the files that a flag names; `names` must outlive the result. */
Arguments input_redirect(const Arguments *arguments, const char *const *names, size_t count);
/* Reads the map that a flag names. */
ExitStatus input_cell_map(const Arguments *arguments, const char *name, minclue_cell_map *map);
/* Gives the options the regions of --regions, if there are any. */
ExitStatus input_regions(const Arguments *arguments);
bool input_names_standard_input(const char *const *names, size_t count);
/* Whether the boards come from standard input, and so does one of these. */
bool input_shares_standard_input(const Arguments *arguments, const char *const *names,
                                 size_t count);
bool input_is_empty_file(const char *name);
/* NULL after reporting why. Close with input_close, which spares standard input. */
FILE *input_open(const char *name);
void input_close(FILE *stream);

/* ---- report.c. Everything goes to standard error, with control characters made visible. ---- */

void report_start(void);
bool report_is_on_terminal(void);
ExitStatus exit_worst(ExitStatus a, ExitStatus b);
/* "NAME:LINE:COLUMN: cause", as far as the place is known; "minclue: cause" for a NULL name.
 * Returns EXIT_TROUBLE; or, silently, EXIT_STOPPED for a read that a signal ended. */
ExitStatus report_error(const char *name, const minclue_error *error);
/* The same, but EXIT_STOPPED for MINCLUE_STOPPED. */
ExitStatus report_failure(const char *name, minclue_status status, const minclue_error *error);
ExitStatus report_trouble(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* A line that is no error, such as totals or bounds. */
void report_note(const char *format, ...) __attribute__((format(printf, 1, 2)));
void report_warning(const char *name, const minclue_record *record);
/* Replaces the progress line, at most a few times a second; on a terminal, only after the first
 * second. Any other report, and report_progress_end, takes it away. */
void report_progress(const Arguments *arguments, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
void report_progress_end(void);

/* ---- output.c. Standard output. ---- */

/* With control characters made visible. */
void output_text(const char *text);
/* "# NAME:LINE" */
void output_heading(const char *name, uint64_t line);
/* These start a line of JSON, and leave its object open for more fields and json_finish. There is
 * one writer, so the last line must be finished. */
struct JsonWriter *output_json(void);
/* With "source". */
struct JsonWriter *output_json_source(const char *name);
/* "board", and "rules" unless they are the usual ones. */
void output_json_board(struct JsonWriter *json, const char *name, const minclue_board *board);
/* With "line" and the board too. An unreadable record has a null board, a verdict and an "error".
 */
struct JsonWriter *output_json_record(const char *name, const minclue_record *record);
/* The same, with a "verdict" for any record. */
struct JsonWriter *output_json_begin(const char *name, const minclue_record *record,
                                     minclue_verdict verdict);
/* The style for `arguments->show`, which is a line by default. */
minclue_print_style output_style(const Arguments *arguments);
/* Warns, once in a run, that the board will read back without its rules. `flag` chooses the form,
 * and a NULL `name` stands for the program. */
void output_warn_of_lost_rules(const Arguments *arguments, const char *flag, const char *name,
                               uint64_t line, const minclue_board *board);
/* Prints a board in that style, as minclue_board_print does, and reports a lack of memory. */
ExitStatus output_board(const Arguments *arguments, const minclue_board *board,
                        const uint8_t *added);
/* Whether to stop early, because a write has failed. */
bool output_failed(void);
void output_flush(void);
/* For main: flushes, and turns a failed write into EXIT_TROUBLE, so commands need not. */
ExitStatus output_finish(void);

/* ---- signals.c ---- */

void signals_catch(void);
bool signals_interrupted(void);
/* The input whose waiting read a signal should end. */
void signals_watch_input(int descriptor);
void signals_forget_input(int descriptor);

#endif
