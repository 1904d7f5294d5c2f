/* Opening the operands and walking through their boards. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "cli/cli.h"
#include "text/json_writer.h"

/* A whole link would also bury the cause under a page of text. */
static bool is_link(const char *name) {
  return strstr(name, "N4Ig") || strstr(name, "f-puzzles.com/") || strstr(name, "sudokupad.app/");
}

FILE *input_open(const char *name) {
  FILE *stream = strcmp(name, "-") != 0 ? fopen(name, "rb") : stdin;
  struct stat status;
  if (stream && fstat(fileno(stream), &status) == 0 && S_ISDIR(status.st_mode)) {
    input_close(stream);
    stream = NULL;
    errno = EISDIR;
  }
  if (stream)
    signals_watch_input(fileno(stream));
  else if (is_link(name))
    report_note("%.60s: this is a link, and no file; pipe it in, as in: echo 'LINK' | minclue",
                name);
  else
    report_note("%s: cannot open: %s", name, strerror(errno));
  return stream;
}

void input_close(FILE *stream) {
  if (!stream)
    return;
  signals_forget_input(fileno(stream));
  if (stream != stdin)
    fclose(stream);
}

Arguments input_redirect(const Arguments *arguments, const char *const *names, size_t count) {
  Arguments redirected = *arguments;
  redirected.files = names;
  redirected.file_count = count;
  redirected.format = redirected.puzzle_field = redirected.solution_field = NULL;
  redirected.json = false;
  return redirected;
}

ExitStatus input_cell_map(const Arguments *arguments, const char *name, minclue_cell_map *map) {
  FILE *stream = input_open(name);
  if (!stream)
    return EXIT_TROUBLE;
  minclue_error error;
  const minclue_status status =
      minclue_cell_map_read(fileno(stream), arguments->options, map, &error);
  input_close(stream);
  return !status ? EXIT_YES : status == MINCLUE_STOPPED ? EXIT_STOPPED : report_error(name, &error);
}

bool input_names_standard_input(const char *const *names, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (names[i] && !strcmp(names[i], "-"))
      return true;
  return false;
}

bool input_shares_standard_input(const Arguments *arguments, const char *const *names,
                                 size_t count) {
  return input_names_standard_input(names, count) &&
         (arguments->file_count
              ? input_names_standard_input(arguments->files, arguments->file_count)
              : !arguments->needs_no_input);
}

ExitStatus input_regions(const Arguments *arguments) {
  const char *name = arguments->regions;
  if (!name)
    return EXIT_YES;
  if (input_shares_standard_input(arguments, &name, 1))
    return report_trouble("--regions and the board cannot both come from standard input");
  minclue_cell_map map;
  minclue_error error;
  const ExitStatus status = input_cell_map(arguments, name, &map);
  return !status && minclue_options_set_regions(arguments->options, &map, &error)
             ? report_error(name, &error)
             : status;
}

bool input_is_empty_file(const char *name) {
  struct stat status;
  return stat(name, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0;
}

ExitStatus input_ended(const char *name, minclue_status status, const minclue_error *error) {
  if (status == MINCLUE_END)
    return EXIT_YES;
  if (status == MINCLUE_STOPPED)
    return EXIT_STOPPED;
  return report_error(status == MINCLUE_BAD_ARGUMENT ? NULL : name, error);
}

static ExitStatus visit_file(const Arguments *arguments, const char *name, ReaderVisitor *visit,
                             void *context) {
  FILE *stream = input_open(name);
  if (!stream)
    return EXIT_TROUBLE;
  minclue_reader *reader = NULL;
  minclue_error error;
  minclue_options_set_format(arguments->options, arguments->format);
  minclue_options_set_puzzle_field(arguments->options, arguments->puzzle_field);
  minclue_options_set_solution_field(arguments->options, arguments->solution_field);
  const minclue_status opened =
      minclue_reader_from_descriptor(fileno(stream), arguments->options, &reader, &error);
  const ExitStatus status =
      opened == MINCLUE_OK ? visit(context, name, reader) : input_ended(name, opened, &error);
  minclue_reader_free(reader);
  input_close(stream);
  return status;
}

ExitStatus input_each_reader(const Arguments *arguments, ReaderVisitor *visit, void *context) {
  if (!arguments->file_count)
    return visit_file(arguments, "-", visit, context);
  ExitStatus status = EXIT_YES;
  for (size_t i = 0; i < arguments->file_count && !output_failed(); i++) {
    if (i && signals_interrupted())
      return exit_worst(status, EXIT_STOPPED);
    status = exit_worst(status, visit_file(arguments, arguments->files[i], visit, context));
  }
  return status;
}

/* A record that outlives the reader's next step. */
typedef struct {
  minclue_record record;
  minclue_board *board;
  minclue_error fault;
  uint8_t solution[MINCLUE_MAX_CELLS];
  char *text;
} HeldRecord;

static bool hold_record(HeldRecord *held, const minclue_record *record) {
  *held = (HeldRecord){.record = *record, .text = malloc(record->text_length + 1)};
  if (!held->text || (record->board && minclue_board_copy(record->board, &held->board)))
    return false;
  if (record->text_length)
    memcpy(held->text, record->text, record->text_length);
  held->record.text = held->text;
  held->record.board = held->board;
  if (record->fault) {
    held->fault = *record->fault;
    held->record.fault = &held->fault;
  }
  if (record->board && record->solution) {
    const size_t side = (size_t)minclue_board_side(record->board);
    held->record.solution = memcpy(held->solution, record->solution, side * side);
  }
  return true;
}

typedef struct {
  const Arguments *arguments;
  const char *needs_one; /* who wants a single board, or NULL */
  BoardVisitor *visit;
  void *context;
} Walk;

static ExitStatus visit_record(const Walk *walk, const char *name, const minclue_record *record,
                               bool several) {
  report_warning(name, record);
  if (record->board)
    return walk->visit(walk->context, name, record, several);
  if (walk->arguments->json) {
    report_progress_end();
    json_finish(output_json_begin(name, record, MINCLUE_UNREADABLE));
  }
  return report_error(name, record->fault);
}

/* Where a reader stands: the result of its latest step. */
typedef struct {
  minclue_status status;
  const minclue_record *record;
  minclue_error error;
} Cursor;

static void advance(minclue_reader *reader, Cursor *cursor) {
  cursor->status = minclue_reader_next(reader, &cursor->record, &cursor->error);
}

static ExitStatus visit_held(const Walk *walk, const char *name, const minclue_record *first,
                             const Cursor *next) {
  const bool several = next->status == MINCLUE_OK;
  if (!walk->needs_one || next->status == MINCLUE_END)
    return visit_record(walk, name, first, several);
  if (!several)
    return EXIT_YES; /* the caller reports what ended the input */
  if (first->fault || next->record->fault)
    return report_error(name, first->fault ? first->fault : next->record->fault);
  return report_trouble("%s takes one board, but %s has another at line %" PRIu64, walk->needs_one,
                        name, next->record->line);
}

/* Only the record after the first tells whether the first is alone. */
static ExitStatus visit_first(const Walk *walk, const char *name, minclue_reader *reader,
                              Cursor *cursor) {
  HeldRecord held;
  const bool copied = hold_record(&held, cursor->record);
  advance(reader, cursor);
  const ExitStatus status =
      copied ? visit_held(walk, name, &held.record, cursor) : report_trouble("out of memory");
  minclue_board_free(held.board);
  free(held.text);
  return status;
}

static ExitStatus walk_boards(void *context, const char *name, minclue_reader *reader) {
  const Walk *walk = context;
  ExitStatus status = EXIT_YES;
  Cursor cursor;
  advance(reader, &cursor);
  if (cursor.status == MINCLUE_OK && walk->arguments->file_count <= 1)
    status = visit_first(walk, name, reader, &cursor);
  for (; cursor.status == MINCLUE_OK; advance(reader, &cursor)) {
    if (walk->needs_one || output_failed())
      return status;
    if (signals_interrupted())
      return exit_worst(status, EXIT_STOPPED);
    status = exit_worst(status, visit_record(walk, name, cursor.record, true));
  }
  return exit_worst(status, input_ended(name, cursor.status, &cursor.error));
}

ExitStatus input_each_board(const Arguments *arguments, BoardVisitor *visit, void *context) {
  Walk walk = {arguments, NULL, visit, context};
  return input_each_reader(arguments, walk_boards, &walk);
}

ExitStatus input_only_board(const Arguments *arguments, const char *who, BoardVisitor *visit,
                            void *context) {
  if (arguments->file_count > 1)
    return report_trouble("%s takes one board, but %zu files were named", who,
                          arguments->file_count);
  Walk walk = {arguments, who, visit, context};
  return input_each_reader(arguments, walk_boards, &walk);
}
