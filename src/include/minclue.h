/* minclue: the fewest clues that make a Sudoku unique. This header is the whole interface.
 *
 * Errors. A function that can fail returns a minclue_status and, when `error` is not NULL, says
 * where and why. The library never prints, exits or aborts on bad input or exhausted memory.
 * Threads. There is no global state. Any number of threads may share an object through `const`
 * pointers; otherwise it belongs to one thread at a time. The callbacks of one call never overlap,
 * except the cancel callback, but may come from a thread that the library started.
 * Growth. Handles are opaque. Structures that the library hands out are read-only and may gain
 * fields at the end. Enumerations may gain values. Every `_free` function accepts NULL.
 * Places. `x` is the column and `y` the row, from 1 at the top left. Digits count from 1, and 0 is
 * a blank. A `const uint8_t *` grid holds side * side digits, row by row.
 * Options. Wherever options are taken, NULL means the defaults. A `_timed` function is the one
 * without that ending, but heeds the options' time limit and cancel callback.
 */
#ifndef MINCLUE_H
#define MINCLUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

#define MINCLUE_VERSION "1.1.0"
#define MINCLUE_MAX_SIDE 25
#define MINCLUE_MAX_CELLS 625

typedef enum {
  MINCLUE_OK,
  MINCLUE_END,          /* a reader has no more records */
  MINCLUE_BAD_INPUT,    /* text or a file is malformed, or past a limit */
  MINCLUE_BAD_ARGUMENT, /* a value is out of range, or options do not go together */
  MINCLUE_NO_MEMORY,
  MINCLUE_SYSTEM_ERROR,  /* a read, a write or the start of a thread failed */
  MINCLUE_STOPPED,       /* the time limit or the cancel callback came before any result */
  MINCLUE_INTERNAL_ERROR /* two of our own checks disagree; please report it */
} minclue_status;

typedef struct {
  uint64_t line, column; /* from 1; 0 when the fault has no such place */
  char message[256];     /* the cause; it may quote input, so escape it for the medium */
} minclue_error;

typedef enum {
  MINCLUE_UNIQUE,
  MINCLUE_MULTIPLE,
  MINCLUE_UNSOLVABLE,
  MINCLUE_CONTRADICTORY, /* one digit twice in a unit, or givens that break a rule outright */
  MINCLUE_UNKNOWN,       /* out of time */
  MINCLUE_UNREADABLE     /* a bad record; its name is "error" */
} minclue_verdict;

typedef struct {
  int x, y, digit;
} minclue_clue;

const char *minclue_version(void);
const char *minclue_status_name(minclue_status status);
const char *minclue_verdict_name(minclue_verdict verdict);

/* ---- Boards ---- */

typedef struct minclue_board minclue_board;

/* An empty board with boxes of the given rows by columns, at most 25 cells each. */
minclue_status minclue_board_new(int box_rows, int box_columns, bool diagonals,
                                 minclue_board **board, minclue_error *error);
minclue_status minclue_board_copy(const minclue_board *board, minclue_board **copy);
void minclue_board_free(minclue_board *board);
int minclue_board_side(const minclue_board *board);
const uint8_t *minclue_board_cells(const minclue_board *board);
minclue_status minclue_board_set(minclue_board *board, minclue_clue clue);
/* How the input wrote this digit, such as "7", "G" or "16"; "" when there is no such digit. */
const char *minclue_board_symbol(const minclue_board *board, int digit);
/* Adds rules, between semicolons or line ends. Each is a name, any cells and any numbers, as in
 * "antiknight; killercage (1,1) (2,1) 10"; the manual lists them. A failure adds none. Every call
 * compiles all the board's rules, so pass many at once. */
minclue_status minclue_board_add_rules(minclue_board *board, const char *statements,
                                       minclue_error *error);
/* The rules in that notation, from index 0; none if they are the usual ones for the size. The text
 * lasts until the board is freed or gains rules, and is "" when there is no such rule. */
size_t minclue_board_rule_count(const minclue_board *board);
const char *minclue_board_rule(const minclue_board *board, size_t index);
/* Writes side * side characters and a NUL: `.` for a blank, `A` onward above 9. */
void minclue_grid_line(const uint8_t *grid, int side, char *line);

/* ---- Options ---- */

typedef struct minclue_options minclue_options;
typedef struct minclue_catalog minclue_catalog;

typedef enum { MINCLUE_ENGINE_AUTO, MINCLUE_ENGINE_SAT, MINCLUE_ENGINE_BOTH } minclue_engine;
typedef enum {
  MINCLUE_SYMMETRY_NONE,
  MINCLUE_SYMMETRY_ROT180,
  MINCLUE_SYMMETRY_ROT90,
  MINCLUE_SYMMETRY_MIRROR,
  MINCLUE_SYMMETRY_DIAGONAL
} minclue_symmetry;
/* How sizes are ruled out: by growing hint sets, solution by solution, or by the cheaper one. */
typedef enum { MINCLUE_METHOD_AUTO, MINCLUE_METHOD_HINTS, MINCLUE_METHOD_SOLUTIONS } minclue_method;
/* The widest vector instructions allowed; the processor may narrow the choice. */
typedef enum { MINCLUE_SIMD_BEST, MINCLUE_SIMD_AVX2, MINCLUE_SIMD_PORTABLE } minclue_simd;

typedef enum {
  MINCLUE_OPTION_ENGINE,        /* a minclue_engine; BOTH is for batches */
  MINCLUE_OPTION_SIMD,          /* a minclue_simd */
  MINCLUE_OPTION_THREADS,       /* 0, the default, is one a core; at most four a core run */
  MINCLUE_OPTION_MEMORY,        /* MiB for the search, or a document held whole; default 1024 */
  MINCLUE_OPTION_LIMIT,         /* most solutions, hint sets or mined puzzles; 0 is no limit */
  MINCLUE_OPTION_EXHAUSTIVE,    /* 1: no local search, catalogue or theorem */
  MINCLUE_OPTION_ALL,           /* 1: list every minimum set */
  MINCLUE_OPTION_SYMMETRY,      /* a minclue_symmetry for the finished clue pattern */
  MINCLUE_OPTION_EVIDENCE,      /* 1: collect the pairs that a certificate needs */
  MINCLUE_OPTION_DIAGONALS,     /* 1: readers add both diagonals to the rules */
  MINCLUE_OPTION_SEED,          /* for the miner and the generator */
  MINCLUE_OPTION_METHOD,        /* a minclue_method */
  MINCLUE_OPTION_KEEP_SOLUTION, /* 1: hints in a batch keep each record's stated solution */
  MINCLUE_OPTION_QUICK,         /* 1: trimming stops once no given is spare */
  MINCLUE_OPTION_LOOK_AHEAD,    /* 1: a batch waits to know whether its first record is `alone` */
  MINCLUE_OPTION_GRADE,         /* of generated puzzles; 0, the default, is any */
  MINCLUE_OPTION_CLUES,         /* the most in a generated puzzle; default MINCLUE_MAX_CELLS */
  MINCLUE_OPTION_RESCUE         /* 1: a search that fails still hands out the answer it holds */
} minclue_option;

typedef struct {
  int lower_bound, upper_bound; /* the upper is -1 until there is an answer */
  int size;                     /* the size being ruled out, or 0 */
  double share_done;            /* of that size, 0 to 1 */
  double seconds, seconds_left; /* the latter is for that size, and negative when unknown */
} minclue_progress;

typedef void minclue_progress_callback(void *context, const minclue_progress *progress);
/* Polled often, from any thread. Once it returns true, work ends as at the time limit. */
typedef bool minclue_cancel_callback(void *context);

/* A batch asks this once, before the first board that has a use for a catalogue, so that loading
 * one can wait. The result must outlast the batch; NULL leaves the options' own. */
typedef const minclue_catalog *minclue_catalog_callback(void *context);

minclue_status minclue_options_new(minclue_options **options);
void minclue_options_free(minclue_options *options);
minclue_status minclue_options_set(minclue_options *options, minclue_option option, uint64_t value);
/* Wall seconds per board, 0 for none. Until this is called the limit is 3300, and the search for
 * hints also stops once waiting cannot help. */
minclue_status minclue_options_set_time_limit(minclue_options *options, double seconds);
minclue_status minclue_options_set_box(minclue_options *options, int rows, int columns);
/* Readers add these rules to every board: a list with commas, from x, antiknight, antiking,
 * disjoint, windoku and nonconsecutive. "classic" alone takes back the earlier ones. */
minclue_status minclue_options_add_variants(minclue_options *options, const char *names);
minclue_status minclue_options_forbid(minclue_options *options, int x, int y);
/* Clues may go only where `cells`, row by row, is true, and not where they are forbidden. The cells
 * are copied, and NULL unsets. A search refuses a board that has not `count` cells. */
minclue_status minclue_options_allow(minclue_options *options, const bool *cells, size_t count);
/* Generated puzzles have a clue in just these cells. They are copied, and NULL unsets. */
minclue_status minclue_options_set_pattern(minclue_options *options, const bool *cells,
                                           size_t count);
minclue_status minclue_options_set_shard(minclue_options *options, int index, int count);
/* These six keep the pointer, which must outlive the options' use. NULL unsets. */
void minclue_options_set_alphabet(minclue_options *options, const char *symbols);
void minclue_options_set_format(minclue_options *options, const char *name);
void minclue_options_set_puzzle_field(minclue_options *options, const char *name);
void minclue_options_set_solution_field(minclue_options *options, const char *name);
void minclue_options_set_checkpoint(minclue_options *options, const char *path);
void minclue_options_set_solution(minclue_options *options, const minclue_board *grid);
/* In place of the built-in catalogue; it must outlive the options' use. */
void minclue_options_set_catalog(minclue_options *options, const minclue_catalog *catalog);
void minclue_options_on_progress(minclue_options *options, minclue_progress_callback *callback,
                                 void *context);
void minclue_options_on_cancel(minclue_options *options, minclue_cancel_callback *callback,
                               void *context);
void minclue_options_on_catalog(minclue_options *options, minclue_catalog_callback *callback,
                                void *context);

/* ---- Reading and writing ---- */

typedef struct minclue_reader minclue_reader;

typedef struct {
  uint32_t start, length;
} minclue_range;

typedef struct {
  uint64_t line;              /* where the record starts */
  const minclue_board *board; /* NULL when the record is unreadable */
  const minclue_error *fault; /* why it is, else NULL */
  const uint8_t *solution;    /* a solution stated beside the board, or NULL */
  const char *text;           /* the record as UTF-8, with its line ends; not NUL-terminated */
  size_t text_length;
  /* Where in the text the board and its solution are written, quotes and brackets included, so
   * that either can be replaced and all other fields kept. Empty for one that is absent. */
  minclue_range board_text, solution_text;
  const char *warning; /* or NULL: why the board may not be all that its author meant */
  uint64_t layout;     /* how the text is laid out, in a code that only a minclue_writer knows */
} minclue_record;

/* The descriptor is streamed and not closed. The text and the options must outlive the reader. */
minclue_status minclue_reader_from_descriptor(int descriptor, const minclue_options *options,
                                              minclue_reader **reader, minclue_error *error);
minclue_status minclue_reader_from_text(const char *text, size_t length,
                                        const minclue_options *options, minclue_reader **reader,
                                        minclue_error *error);
/* Call it before the first record, for a writer that is to get them all. Each record's text then
 * takes in, byte for byte, all that stands between it and the one before, and may be empty. The
 * header and the footer are empty. */
void minclue_reader_keep_all(minclue_reader *reader);
/* The same, for a writer that is to drop some. If the first record cannot be cut out of its
 * document, as a row of a table that is stored by columns cannot, the reader goes on as without
 * this call. */
void minclue_reader_keep_separable(minclue_reader *reader);
/* After the first record: whether either call holds. */
bool minclue_reader_keeps_all(const minclue_reader *reader);
/* MINCLUE_OK gives a record, perhaps an unreadable one, valid until the next call. Any other
 * status ends the input; input without a single record is MINCLUE_BAD_INPUT. */
minclue_status minclue_reader_next(minclue_reader *reader, const minclue_record **record,
                                   minclue_error *error);
/* What stood before the first record, and (after MINCLUE_END) what must follow the last. */
const char *minclue_reader_header(const minclue_reader *reader);
const char *minclue_reader_footer(const minclue_reader *reader);
void minclue_reader_free(minclue_reader *reader);
/* Reads text that holds exactly one board. */
minclue_status minclue_board_parse(const char *text, const minclue_options *options,
                                   minclue_board **board, minclue_error *error);

/* Text with one character for each cell of a board, row by row; white space is ignored. */
typedef struct {
  size_t count;                           /* the square of a side from 4 to 25 */
  uint32_t characters[MINCLUE_MAX_CELLS]; /* code points */
  bool marked[MINCLUE_MAX_CELLS];         /* the character is neither `.` nor `0` */
} minclue_cell_map;

/* Reads to the end, and leaves the descriptor open. The options give only the cancel callback. */
minclue_status minclue_cell_map_read(int descriptor, const minclue_options *options,
                                     minclue_cell_map *map, minclue_error *error);
minclue_status minclue_cell_map_parse(const char *text, size_t length, minclue_cell_map *map,
                                      minclue_error *error);
/* Readers give every board these regions in place of boxes: equal characters make one. The map is
 * copied, and NULL unsets. */
minclue_status minclue_options_set_regions(minclue_options *options, const minclue_cell_map *map,
                                           minclue_error *error);

typedef enum {
  MINCLUE_PRINT_LINE,
  MINCLUE_PRINT_GRID,
  MINCLUE_PRINT_COLOUR_GRID,
  MINCLUE_PRINT_SVG,
  MINCLUE_PRINT_FPUZZLES /* a link, which keeps all else of one that the board was read from */
} minclue_print_style;

/* Prints the board. `added`, a grid or NULL, fills its blanks with highlighted digits.
 * MINCLUE_BAD_INPUT for a link with a given that its cell's pencil marks forbid, which no link
 * holds. */
minclue_status minclue_board_print(FILE *stream, const minclue_board *board, const uint8_t *added,
                                   minclue_print_style style);

/* Writes records as their input had them, but for a new puzzle or one more field. From a reader
 * that keeps all, it must get every record, and writes every byte. From any other it may get only
 * some, writes each so that it stands alone, and can add no field. It keeps no output back. */
typedef struct minclue_writer minclue_writer;

/* `field`, unless NULL, names the field that every record gains, and must outlive the writer. */
minclue_status minclue_writer_new(FILE *stream, const char *field, minclue_writer **writer);
/* Starts on an input that has given a record or ended. Inputs with one header become one file. */
minclue_status minclue_writer_begin(minclue_writer *writer, const minclue_reader *reader,
                                    minclue_error *error);
/* `puzzle`, unless NULL, replaces the board. `value` fills the new field; NULL leaves it empty.
 * MINCLUE_BAD_INPUT says that the record cannot hold the change, and was written without it. */
minclue_status minclue_writer_put(minclue_writer *writer, const minclue_record *record,
                                  const uint8_t *puzzle, const char *value, minclue_error *error);
/* Leaves the record out, and writes what stood around it. MINCLUE_BAD_INPUT says that it cannot be
 * cut out, and was written. */
minclue_status minclue_writer_drop(minclue_writer *writer, const minclue_record *record,
                                   minclue_error *error);
/* Whether the inputs so far have made one table or document, as other programs need. */
bool minclue_writer_is_seamless(const minclue_writer *writer);
minclue_status minclue_writer_end(minclue_writer *writer, const minclue_reader *reader,
                                  minclue_error *error);
void minclue_writer_free(minclue_writer *writer);

/* One file of HTML to print: numbered boards, and perhaps their solutions after them. */
typedef struct minclue_booklet minclue_booklet;

/* `per_page` is 1, 2, 4 or 6. */
minclue_status minclue_booklet_new(FILE *stream, int per_page, minclue_booklet **booklet,
                                   minclue_error *error);
/* Optional, for an input that has given a record: its header may name a column of titles. */
minclue_status minclue_booklet_begin(minclue_booklet *booklet, const minclue_reader *reader,
                                     minclue_error *error);
/* Writes the record's board, with any title, author and rule text. `solution`, unless NULL, must
 * solve it, and is kept for the last pages. */
minclue_status minclue_booklet_add(minclue_booklet *booklet, const minclue_record *record,
                                   const uint8_t *solution, minclue_error *error);
minclue_status minclue_booklet_finish(minclue_booklet *booklet, minclue_error *error);
void minclue_booklet_free(minclue_booklet *booklet);

/* ---- The fewest clues ---- */

typedef enum { MINCLUE_BASIS_SEARCH, MINCLUE_BASIS_THEOREM, MINCLUE_BASIS_CENSUS } minclue_basis;
typedef enum {
  MINCLUE_FINISHED,
  MINCLUE_OUT_OF_TIME,
  MINCLUE_CANCELLED,
  MINCLUE_HOPELESS, /* the next size would outlast the default limit */
  MINCLUE_LIMIT_REACHED,
  MINCLUE_SHARDS_MISSING,
  MINCLUE_FAILED /* with MINCLUE_OPTION_RESCUE; the call's error says why */
} minclue_ending;

/* What a search did. The times are added up over its threads. */
typedef struct {
  uint64_t nodes;          /* of the proof's search trees */
  uint64_t probes;         /* questions to a solver, the judge's included */
  uint64_t twins;          /* probes that found two solutions */
  uint64_t handovers;      /* probes that a faster solver left to PicoSAT */
  double judge_seconds;    /* PicoSAT's verdict, and its confirming of hint sets */
  double catalog_seconds;  /* fitting the board into 17-clue puzzles */
  double walk_seconds;     /* local search */
  double proof_seconds;    /* ruling out sizes */
  double evidence_seconds; /* collecting the pairs for a certificate */
} minclue_statistics;

typedef struct {
  const minclue_board *board;
  minclue_verdict verdict;
  minclue_ending ending;
  bool found;      /* `hints`, `puzzle` and `solution` hold an answer that PicoSAT confirmed */
  bool proven;     /* found, and hint_count equals lower_bound */
  bool impossible; /* proven: the options allow no answer */
  int hint_count, lower_bound;
  minclue_basis basis;
  const minclue_clue *hints; /* by row, then column */
  const uint8_t *puzzle, *solution;
  size_t set_count; /* with MINCLUE_OPTION_ALL: the sets, hint_count clues each */
  const minclue_clue *sets;
  bool complete;  /* they are all the minimum sets */
  bool has_pairs; /* with MINCLUE_OPTION_EVIDENCE: `pairs` show the lower bound */
  size_t pair_count;
  const uint8_t *pairs;   /* two grids a pair */
  bool census_would_help; /* the public list of 17-clue puzzles would tighten a bound */
  double seconds;
  double seconds_to_prove;        /* estimate for ruling out the next size; negative when unknown */
  int shard_count, missing_count; /* after a merge: the shards absent or unfinished */
  const int *missing;
  const minclue_statistics *statistics; /* all zeroes after a merge */
  bool short_of_memory; /* ruling out the next size needs a larger MINCLUE_OPTION_MEMORY */
} minclue_answer;

/* Keeps solvers warm from one board to the next. The options must outlive it. */
typedef struct minclue_searcher minclue_searcher;

minclue_status minclue_searcher_new(const minclue_options *options, minclue_searcher **searcher);
void minclue_searcher_free(minclue_searcher *searcher);
/* A search that is stopped still returns MINCLUE_OK, with its best answer and sound bounds. One
 * that fails leaves `answer` NULL, except that with MINCLUE_OPTION_RESCUE a MINCLUE_SYSTEM_ERROR or
 * MINCLUE_NO_MEMORY may come with such an answer too. */
minclue_status minclue_searcher_run(minclue_searcher *searcher, const minclue_board *board,
                                    minclue_answer **answer, minclue_error *error);
/* The same for a single board. */
minclue_status minclue_hints(const minclue_board *board, const minclue_options *options,
                             minclue_answer **answer, minclue_error *error);
/* The mirror of that: the fewest of a unique board's givens that keep it so. `hints` are then the
 * givens that stay, and the bounds count them. Any other board gets only its verdict. Of the
 * options that narrow a search only the symmetry applies, and there are no lists, evidence or
 * checkpoints. */
minclue_status minclue_trim(const minclue_board *board, const minclue_options *options,
                            minclue_answer **answer, minclue_error *error);
/* What the checkpoints of one search prove together. */
minclue_status minclue_merge(const char *const *paths, size_t count, minclue_answer **answer,
                             minclue_error *error);
/* When stopped, it gives what it has confirmed so far, or MINCLUE_STOPPED before the first file. */
minclue_status minclue_merge_timed(const char *const *paths, size_t count,
                                   const minclue_options *options, minclue_answer **answer,
                                   minclue_error *error);
void minclue_answer_free(minclue_answer *answer);
const char *minclue_basis_name(minclue_basis basis);

/* ---- Checking, solving and counting ---- */

typedef enum {
  MINCLUE_TASK_CHECK,
  MINCLUE_TASK_SOLVE,
  MINCLUE_TASK_COUNT,
  MINCLUE_TASK_MINIMAL,        /* check, and see whether a unique board could spare a given */
  MINCLUE_TASK_RATE,           /* check, and grade a unique board */
  MINCLUE_TASK_CANON,          /* the canonical form, with no verdict */
  MINCLUE_TASK_CANON_SOLUTION, /* check; the form of the only solution, else of the board */
  MINCLUE_TASK_HINTS,
  MINCLUE_TASK_TRIM
} minclue_task;

typedef struct {
  const minclue_record *record;
  minclue_verdict verdict;
  bool wrong_solution;     /* the record states a grid that does not solve it */
  const uint8_t *solution; /* MINCLUE_TASK_SOLVE: one solution, or NULL */
  uint64_t count;          /* MINCLUE_TASK_COUNT */
  bool complete;           /* false when a limit cut the count short */
  /* These are zero where the task does not ask for them, or the time ran out first. */
  bool minimal, redundant;
  int grade;
  const uint8_t *canonical;
  const uint8_t *upcoming;      /* often a later board's form, for minclue_classes_prefetch */
  const minclue_answer *answer; /* none if MINCLUE_OPTION_KEEP_SOLUTION meets a wrong solution */
  const minclue_error *refusal; /* or NULL: why the task failed; `answer` may still be rescued */
  bool alone;                   /* with MINCLUE_OPTION_LOOK_AHEAD: the input has no other record */
} minclue_outcome;

/* Both return false to stop. Their arguments last until they return. */
typedef bool minclue_outcome_callback(void *context, const minclue_outcome *outcome);
typedef bool minclue_solution_callback(void *context, const uint8_t *solution);

/* Running out of time is MINCLUE_OK with MINCLUE_UNKNOWN. */
minclue_status minclue_check(const minclue_board *board, const minclue_options *options,
                             minclue_verdict *verdict, minclue_error *error);
/* Counts solutions and, unless `callback` is NULL, passes each to it. MINCLUE_STOPPED means that a
 * limit or a callback cut it short; `count` is then the number so far. */
minclue_status minclue_count(const minclue_board *board, const minclue_options *options,
                             minclue_solution_callback *callback, void *context, uint64_t *count,
                             minclue_error *error);
/* Runs the task over all the reader's records in parallel, and reports them in input order. The
 * progress callback, with only `seconds` set, follows each run of outcomes, which is the moment to
 * flush output, and ticks during slow boards. A search that has all the threads reports its own
 * progress instead, with a `size`. MINCLUE_STOPPED means that a callback ended the batch. */
minclue_status minclue_batch(minclue_reader *reader, minclue_task task,
                             const minclue_options *options, minclue_outcome_callback *callback,
                             void *context, minclue_error *error);

/* ---- Canonical forms and duplicates ---- */

/* Fills a grid with the board's least image under the grid's symmetries: the least pattern, a blank
 * before a clue, and then the least digits. MINCLUE_BAD_INPUT past 9x9, or for other rules than
 * rows, columns and boxes. */
minclue_status minclue_canon(const minclue_board *board, uint8_t *canonical, minclue_error *error);

/* A set of canonical forms, compared exactly, each with a number of the caller's. */
typedef struct minclue_classes minclue_classes;

/* The set keeps within MINCLUE_OPTION_MEMORY. */
minclue_status minclue_classes_new(const minclue_options *options, minclue_classes **classes);
void minclue_classes_free(minclue_classes *classes);
size_t minclue_classes_count(const minclue_classes *classes);
/* In both, `board` gives only the size and the boxes. Adding a form that is there changes nothing,
 * so `first` gets the number that it was first added with. MINCLUE_NO_MEMORY past the limit. */
minclue_status minclue_classes_add(minclue_classes *classes, const minclue_board *board,
                                   const uint8_t *canonical, uint64_t number, uint64_t *first,
                                   minclue_error *error);
bool minclue_classes_find(const minclue_classes *classes, const minclue_board *board,
                          const uint8_t *canonical, uint64_t *first);
/* A hint that this form will be added or sought a few forms from now. It speeds up a large set. */
void minclue_classes_prefetch(const minclue_classes *classes, const minclue_board *board,
                              const uint8_t *canonical);

/* ---- Making puzzles ---- */

/* A grade is an int. That of trial-N is MINCLUE_GRADE_BASICS + N. */
enum { MINCLUE_GRADE_NONE, MINCLUE_GRADE_SINGLES, MINCLUE_GRADE_BASICS, MINCLUE_GRADE_TRIAL_1 };
#define MINCLUE_GRADE_NAME_BYTES 24

/* Writes such as "singles" or "trial-2", or "" for no grade. */
void minclue_grade_name(int grade, char name[MINCLUE_GRADE_NAME_BYTES]);
/* MINCLUE_GRADE_NONE if no grade has that name. */
int minclue_grade_from_name(const char *name);
/* Only a unique board gets a grade, and only if the time suffices. */
minclue_status minclue_rate(const minclue_board *board, const minclue_options *options,
                            minclue_verdict *verdict, int *grade, minclue_error *error);

/* The empty board that the options' box, variants and regions describe; 9x9 if they set no size. */
minclue_status minclue_board_from_options(const minclue_options *options, minclue_board **board,
                                          minclue_error *error);
/* Return false to stop. The arguments last until it returns. */
typedef bool minclue_puzzle_callback(void *context, const minclue_board *puzzle,
                                     const uint8_t *solution);
/* Makes `count` unique puzzles under the rules of `model`, whose givens play no part. One seed
 * gives the same ones, in the same order, on any threads. The time limit is for each.
 * MINCLUE_STOPPED when that or a callback ends it; MINCLUE_BAD_ARGUMENT for a request known to be
 * impossible. */
minclue_status minclue_generate(const minclue_board *model, uint64_t count,
                                const minclue_options *options, minclue_puzzle_callback *callback,
                                void *context, minclue_error *error);

/* ---- Explaining ---- */

typedef struct {
  const minclue_clue *items;
  size_t count;
} minclue_clues;

/* Rules, by their indices for minclue_board_rule. */
typedef struct {
  const size_t *items;
  size_t count;
} minclue_rules;

typedef struct {
  size_t rule;
  minclue_clues givens; /* they break it outright, and none is spare */
} minclue_breach;

typedef struct {
  minclue_verdict verdict;
  bool complete;           /* false when a limit left a list below unproven or partial */
  minclue_clues conflicts; /* contradictory: items 2i and 2i+1 clash */
  minclue_clues core;      /* unsolvable: givens that cannot hold together, none spare */
  minclue_clues remove;    /* unsolvable: the fewest givens whose removal leaves a solution */
  minclue_clues open;      /* multiple: each digit that an undecided cell takes in some solution */
  minclue_clues redundant; /* unique: givens that could each go */
  int remove_lower_bound;  /* no fewer removals leave a solution; remove.count when complete */
  const minclue_breach *breaches; /* contradictory */
  size_t breach_count;
  /* Unsolvable: `core` cannot hold under these rules alone, and none is spare. If they cannot hold
   * by themselves, `core` and `remove` are empty. Rows, columns and regions always count. */
  minclue_rules core_rules;
  minclue_rules redundant_rules; /* unique: rules that could each go */
} minclue_explanation;

minclue_status minclue_explain(const minclue_board *board, const minclue_options *options,
                               minclue_explanation **explanation, minclue_error *error);
minclue_status minclue_explanation_print(FILE *stream, const minclue_board *board,
                                         const minclue_explanation *explanation,
                                         minclue_print_style style);
void minclue_explanation_free(minclue_explanation *explanation);

/* ---- CNF and certificates ---- */

typedef enum { MINCLUE_ENCODING_EXTENDED, MINCLUE_ENCODING_MINIMAL } minclue_encoding;

/* DIMACS for the board, less `blocked_count` complete grids, laid end to end in `blocked`. */
minclue_status minclue_cnf_write(FILE *stream, const minclue_board *board,
                                 minclue_encoding encoding, const uint8_t *blocked,
                                 size_t blocked_count, minclue_error *error);
/* QDIMACS that is true exactly when `hints` added clues can suffice. */
minclue_status minclue_qbf_write(FILE *stream, const minclue_board *board,
                                 minclue_encoding encoding, int hints, minclue_error *error);

/* With MINCLUE_STOPPED, anything that was written ends in a line that is no DIMACS. */
minclue_status minclue_cnf_write_timed(FILE *stream, const minclue_board *board,
                                       minclue_encoding encoding, const uint8_t *blocked,
                                       size_t blocked_count, const minclue_options *options,
                                       minclue_error *error);
minclue_status minclue_qbf_write_timed(FILE *stream, const minclue_board *board,
                                       minclue_encoding encoding, int hints,
                                       const minclue_options *options, minclue_error *error);

typedef struct minclue_formula minclue_formula;
typedef enum { MINCLUE_SATISFIABLE, MINCLUE_UNSATISFIABLE, MINCLUE_GAVE_UP } minclue_solver_result;

minclue_status minclue_formula_read(FILE *stream, minclue_formula **formula, minclue_error *error);
size_t minclue_formula_blocked_count(const minclue_formula *formula);
void minclue_formula_free(minclue_formula *formula);
/* Reads an external solver's output. If satisfiable, `solution` is a new, checked board. */
minclue_status minclue_decode(const minclue_formula *formula, FILE *stream,
                              minclue_solver_result *result, minclue_board **solution,
                              minclue_error *error);

typedef enum {
  MINCLUE_VERIFIED_MINIMUM,
  MINCLUE_VERIFIED_UNIQUE, /* the hints work; minimality is not claimed, or ran out of time */
  MINCLUE_VERIFIED_FALSE   /* `error` says which claim fails */
} minclue_verification;

/* Writes the directory whole or not at all. The answer must be `found`. */
minclue_status minclue_certificate_write(const char *directory, const minclue_answer *answer,
                                         minclue_error *error);
/* The answer's `seconds` count towards the limit. MINCLUE_STOPPED says that there was no time for
 * the pairs, and that the certificate was written without them. */
minclue_status minclue_certificate_write_timed(const char *directory, const minclue_answer *answer,
                                               const minclue_options *options,
                                               minclue_error *error);
/* Fails as those would for this directory, so that a long search need not be run to find out. */
minclue_status minclue_certificate_check_directory(const char *directory, minclue_error *error);
minclue_status minclue_certificate_verify(const char *directory, const minclue_options *options,
                                          minclue_verification *verification, minclue_error *error);

/* ---- The catalogue of 17-clue puzzles, one for each class under the grid's symmetries ---- */

minclue_status minclue_catalog_new(bool with_built_in, minclue_catalog **catalog);
void minclue_catalog_free(minclue_catalog *catalog);
/* Adds the reader's puzzles, less duplicates. A record that is no 17-clue puzzle is an error. */
minclue_status minclue_catalog_add(minclue_catalog *catalog, minclue_reader *reader,
                                   const minclue_options *options, minclue_error *error);
/* The same for one record. `index`, unless NULL, gets the place of its class in the catalogue. */
minclue_status minclue_catalog_add_record(minclue_catalog *catalog, const minclue_record *record,
                                          const minclue_options *options, size_t *index,
                                          minclue_error *error);
size_t minclue_catalog_size(const minclue_catalog *catalog);
/* Whether the added records alone hold all 49,158 classes, so that the census bound applies. */
bool minclue_catalog_is_census(const minclue_catalog *catalog);
/* How many classes the added records hold, built in or not. */
size_t minclue_catalog_added_count(const minclue_catalog *catalog);
/* Whether a search of this board would consult a catalogue. A searcher's options may be given one
 * between its runs, so loading can wait until this is true. */
bool minclue_catalog_is_of_use(const minclue_board *board, const minclue_options *options);
/* Stores all its puzzles, built-in ones too. Replaces the file in one step, or leaves it alone. */
minclue_status minclue_catalog_save(const minclue_catalog *catalog, const char *path,
                                    minclue_error *error);
/* A new catalogue with the saved puzzles, which is the census if that one was. They are not solved
 * again: a damaged file, or a later release's format, is MINCLUE_BAD_INPUT, but forgery is not. */
minclue_status minclue_catalog_load(const char *path, minclue_catalog **catalog,
                                    minclue_error *error);
minclue_status minclue_catalog_get(const minclue_catalog *catalog, size_t index, uint8_t grid[81]);
/* Grows the catalogue, which may be empty, and passes each new puzzle to the callback, until a
 * limit or a callback stops it (MINCLUE_STOPPED) or it holds every class. */
minclue_status minclue_catalog_mine(minclue_catalog *catalog, const minclue_options *options,
                                    minclue_solution_callback *callback, void *context,
                                    minclue_error *error);

/* ---- The 4x4 checker ---- */

#define MINCLUE_MINI_HUGE 1000000000000000000LL

typedef struct {
  const long long *items;
  size_t count;
} minclue_list;

typedef struct {
  long long rows[4][4];
} minclue_mini_grid;

typedef struct {
  uint64_t line, column;
  bool nested; /* a list of lists; a flat list is lists[0] */
  const minclue_list *lists;
  size_t list_count;
  const uint64_t (*places)[2]; /* the line and column of each list, or NULL */
  /* A number of over 18 digits stands in a list as MINCLUE_MINI_HUGE + i, and huge[i] spells it.
   * Equal numbers have equal stand-ins. */
  const char *const *huge;
} minclue_mini_item;

/* `error` is NULL for an item and says what is wrong otherwise. Return false to stop. */
typedef bool minclue_mini_callback(void *context, const minclue_mini_item *item,
                                   const minclue_error *error);

bool minclue_mini_different(minclue_list list);
bool minclue_mini_all_different(const minclue_list *lists, size_t count);
minclue_mini_grid minclue_mini_columns(const minclue_mini_grid *grid);
minclue_mini_grid minclue_mini_quadrants(const minclue_mini_grid *grid);
/* When false, `why` (or NULL) names the row, column or quadrant and the number at fault. */
bool minclue_mini_check(const minclue_mini_grid *grid, minclue_error *why);
/* Passes on each list or `sudoku(...).` fact in the stream, and carries on past bad ones. */
minclue_status minclue_mini_read(FILE *stream, minclue_mini_callback *callback, void *context,
                                 minclue_error *error);
minclue_status minclue_mini_item_grid(const minclue_mini_item *item, minclue_mini_grid *grid,
                                      minclue_error *error);

/* ---- The BINGO builder ---- */

typedef enum {
  MINCLUE_BINGO_LINE,
  MINCLUE_BINGO_CORNERS,
  MINCLUE_BINGO_X,
  MINCLUE_BINGO_BLACKOUT
} minclue_bingo_pattern;

typedef struct {
  int numbers[5][5];  /* by row; the free centre is 0 */
  bool winning[5][5]; /* the shape that wins */
  int winning_call;   /* from 1; 0 when the calls are too few for any card */
} minclue_bingo_card;

minclue_status minclue_bingo_read(FILE *stream, int calls[75], size_t *count, minclue_error *error);
minclue_status minclue_bingo_build(const int *calls, size_t count, minclue_bingo_pattern pattern,
                                   minclue_bingo_card *card, minclue_error *error);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif
#endif
