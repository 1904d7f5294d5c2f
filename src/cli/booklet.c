/* minclue convert --to html: the boards as a booklet to print. */
#include <inttypes.h>
#include <string.h>

#include "cli/cli.h"

enum { USUAL_PER_PAGE = 4 };

typedef struct {
  const Arguments *arguments;
  minclue_booklet *booklet;
  uint8_t solution[MINCLUE_MAX_CELLS]; /* of the board in hand */
  size_t cell_count;
  uint64_t count; /* of the boards so far */
} Binding;

static bool keep_solution(void *context, const uint8_t *solution) {
  Binding *binding = context;
  memcpy(binding->solution, solution, binding->cell_count);
  return true;
}

/* EXIT_YES if the board has one solution, which the binding then holds. */
static ExitStatus find_answer(Binding *binding, const char *name, const minclue_record *record) {
  const size_t side = (size_t)minclue_board_side(record->board);
  minclue_error error;
  uint64_t count = 0;
  binding->cell_count = side * side;
  const minclue_status status = minclue_count(record->board, binding->arguments->options,
                                              keep_solution, binding, &count, &error);
  if (status && status != MINCLUE_STOPPED)
    return report_error(NULL, &error);
  /* A warning beside a wrong solution suggests that the author meant other rules. */
  const bool disputed = count == 1 && record->warning && record->solution &&
                        memcmp(record->solution, binding->solution, binding->cell_count) != 0;
  if (!status && count == 1 && !disputed)
    return EXIT_YES;
  const bool stopped = status && count < 2;
  report_note("%s:%" PRIu64 ": puzzle %" PRIu64 " gets no answer: %s", name, record->line,
              binding->count + 1,
              stopped    ? "the search was stopped before its verdict"
              : disputed ? "its stated solution is not the one that its rules give"
              : count    ? "it has more than one solution"
                         : "it has no solution");
  return stopped ? EXIT_STOPPED : EXIT_NO;
}

/* A failed write is reported once, at the end. */
static ExitStatus report_status(minclue_status status, const minclue_error *error) {
  return !status ? EXIT_YES : output_failed() ? EXIT_TROUBLE : report_error(NULL, error);
}

static ExitStatus add_record(Binding *binding, const char *name, const minclue_record *record) {
  report_warning(name, record);
  if (!record->board)
    return report_error(name, record->fault);
  const bool wanted = binding->arguments->answers;
  const ExitStatus found = wanted ? find_answer(binding, name, record) : EXIT_YES;
  minclue_error error;
  const minclue_status status = minclue_booklet_add(
      binding->booklet, record, wanted && found == EXIT_YES ? binding->solution : NULL, &error);
  binding->count += !status;
  return exit_worst(found, report_status(status, &error));
}

static ExitStatus add_input(void *context, const char *name, minclue_reader *reader) {
  Binding *binding = context;
  ExitStatus worst = EXIT_YES;
  for (bool first = true; !output_failed(); first = false) {
    const minclue_record *record;
    minclue_error error;
    minclue_status status =
        signals_interrupted() ? MINCLUE_STOPPED : minclue_reader_next(reader, &record, &error);
    if (!status && first)
      status = minclue_booklet_begin(binding->booklet, reader, &error);
    if (status)
      return exit_worst(worst, input_ended(name, status, &error));
    worst = exit_worst(worst, add_record(binding, name, record));
  }
  return worst;
}

ExitStatus command_booklet(const Arguments *arguments) {
  Binding binding = {.arguments = arguments};
  minclue_error error;
  minclue_options_set(arguments->options, MINCLUE_OPTION_LIMIT, 2);
  if (minclue_booklet_new(stdout, arguments->per_page ? arguments->per_page : USUAL_PER_PAGE,
                          &binding.booklet, &error))
    return report_error(NULL, &error);
  ExitStatus status = input_each_reader(arguments, add_input, &binding);
  /* Whatever ended the input, the boards so far make a whole document. */
  if (binding.count)
    status =
        exit_worst(status, report_status(minclue_booklet_finish(binding.booklet, &error), &error));
  minclue_booklet_free(binding.booklet);
  return status;
}
