/* minclue duplicates: the boards that are earlier ones in disguise. */
#include <inttypes.h>
#include <stdlib.h>

#include "cli/corpus.h"
#include "text/json_writer.h"

/* A board is remembered by one number: its input's index above these bits, and its line in them. */
enum { LINE_BITS = 40 };

typedef struct {
  Corpus corpus;
  minclue_classes *classes;
  const char **names; /* of the inputs so far */
  size_t name_count;
  bool only_learns; /* the input is one of --against */
  uint64_t count;
} Duplicates;

static void print_pair(Duplicates *run, const minclue_record *record, uint64_t first) {
  Corpus *corpus = &run->corpus;
  const char *first_name = run->names[first >> LINE_BITS];
  const uint64_t first_line = first & ((UINT64_C(1) << LINE_BITS) - 1);
  corpus_drain(corpus);
  if (corpus->arguments->json) {
    JsonWriter *json = output_json_record(corpus->name, record);
    json_put_string(json, "first_source", first_name);
    json_put_count(json, "first_line", first_line);
    json_finish(json);
    return;
  }
  output_text(corpus->name);
  printf(":%" PRIu64 "\t", record->line);
  output_text(first_name);
  printf(":%" PRIu64 "\n", first_line);
}

/* EXIT_NO for a duplicate. */
static ExitStatus compare(Duplicates *run, const minclue_outcome *outcome, uint64_t *first) {
  Corpus *corpus = &run->corpus;
  const minclue_record *record = outcome->record;
  if (outcome->refusal)
    return report_error(corpus->name, outcome->refusal);
  if (!record->board)
    return EXIT_TROUBLE;
  if (!outcome->canonical) {
    report_note("%s:%" PRIu64 ": not compared: stopped before its solution was known", corpus->name,
                record->line);
    return EXIT_STOPPED;
  }
  if (outcome->upcoming)
    minclue_classes_prefetch(run->classes, record->board, outcome->upcoming);
  if (corpus->arguments->side_file_count && !run->only_learns)
    return minclue_classes_find(run->classes, record->board, outcome->canonical, first) ? EXIT_NO
                                                                                        : EXIT_YES;
  const uint64_t place = (uint64_t)(run->name_count - 1) << LINE_BITS | record->line;
  const size_t before = minclue_classes_count(run->classes);
  minclue_error error;
  if (!minclue_classes_add(run->classes, record->board, outcome->canonical, place, first, &error))
    return run->only_learns || minclue_classes_count(run->classes) > before ? EXIT_YES : EXIT_NO;
  corpus->ended = true;
  error.line = record->line;
  return report_error(corpus->name, &error);
}

static ExitStatus take_outcome(Corpus *corpus, const minclue_outcome *outcome) {
  Duplicates *run = corpus->context;
  const Arguments *arguments = corpus->arguments;
  uint64_t first = 0;
  const ExitStatus status = compare(run, outcome, &first);
  if (run->only_learns || corpus->ended)
    return status;
  run->count += status == EXIT_NO;
  if (arguments->records)
    return exit_worst(status, status == EXIT_NO
                                  ? corpus_drop_record(corpus, outcome->record)
                                  : corpus_put_record(corpus, outcome->record, NULL, NULL));
  if (status == EXIT_NO)
    print_pair(run, outcome->record, first);
  return status;
}

static ExitStatus take_input(void *context, const char *name, minclue_reader *reader) {
  Duplicates *run = context;
  run->names[run->name_count++] = name;
  return corpus_run(&run->corpus, name, reader);
}

static ExitStatus learn_others(Duplicates *run, const Arguments *arguments) {
  if (input_shares_standard_input(arguments, arguments->side_files, arguments->side_file_count))
    return report_trouble("--against and the boards cannot both come from standard input");
  Arguments others = input_redirect(arguments, arguments->side_files, arguments->side_file_count);
  /* The parts of a data set have the same fields. */
  others.puzzle_field = arguments->puzzle_field;
  others.solution_field = arguments->solution_field;
  run->only_learns = true;
  const ExitStatus status = input_each_reader(&others, take_input, run);
  run->only_learns = false;
  run->corpus.record_count = 0;
  return status;
}

static ExitStatus find_duplicates(Duplicates *run, const Arguments *arguments) {
  ExitStatus status = arguments->side_file_count ? learn_others(run, arguments) : EXIT_YES;
  if (status &&
      (run->corpus.ended || signals_interrupted() || !minclue_classes_count(run->classes)))
    return status;
  status = exit_worst(status, input_each_reader(arguments, take_input, run));
  const uint64_t boards = run->corpus.record_count;
  if (boards && !run->corpus.ended && !output_failed())
    report_note("%" PRIu64 " board%s: %" PRIu64 " duplicate%s", boards, boards == 1 ? "" : "s",
                run->count, run->count == 1 ? "" : "s");
  return status;
}

ExitStatus command_duplicates(const Arguments *arguments) {
  Duplicates run = {
      .names = calloc(arguments->file_count + arguments->side_file_count + 1, sizeof *run.names)};
  corpus_init(&run.corpus, arguments,
              arguments->by_solution ? MINCLUE_TASK_CANON_SOLUTION : MINCLUE_TASK_CANON,
              take_outcome, &run);
  run.corpus.keep = minclue_reader_keep_separable;
  const ExitStatus status = run.names && !minclue_classes_new(arguments->options, &run.classes)
                                ? find_duplicates(&run, arguments)
                                : report_trouble("out of memory");
  corpus_release(&run.corpus);
  minclue_classes_free(run.classes);
  free(run.names);
  return status;
}
