/* minclue check: a verdict for each board, or the records themselves, and the totals. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/corpus.h"
#include "cli/escape.h"
#include "text/json_writer.h"

enum { VERDICT_COUNT = MINCLUE_UNREADABLE + 1, SNIPPET_BYTES = 40 };

typedef enum { SPARE_UNKNOWN, SPARE_NONE, SPARE_SOME, SPARE_KINDS } Spare;
static const char *const SPARE_NAMES[SPARE_KINDS] = {"unknown", "minimal", "redundant"};

/* A short text. It is copied whole, which is quicker than copying its length. */
typedef struct {
  char text[SNIPPET_BYTES];
  size_t length;
} Snippet;

typedef struct {
  Corpus corpus;
  uint64_t totals[VERDICT_COUNT], wrong_count;
  uint64_t spare_totals[SPARE_KINDS]; /* of the unique boards, under --minimal */
  uint64_t by_givens[MINCLUE_MAX_CELLS + 1];
  /* By verdict, or from VERDICT_COUNT on by Spare; and by whether the stated solution is wrong. */
  Snippet endings[VERDICT_COUNT + SPARE_KINDS][2];
  char *label; /* the input's name, made visible, and a colon */
  size_t label_length;
  /* The digits of the latest line number, but for the last two; they seldom change. */
  uint64_t hundreds;
  Snippet leading;
} Check;

static char *put_snippet(char *at, const Snippet *snippet) {
  memcpy(at, snippet->text, SNIPPET_BYTES);
  return at + snippet->length;
}

static char *put_line_number(Check *check, char *at, uint64_t line) {
  if (line < 100)
    return corpus_put_number(at, line);
  Snippet *leading = &check->leading;
  if (check->hundreds != line / 100) {
    check->hundreds = line / 100;
    leading->length = (size_t)(corpus_put_number(leading->text, line / 100) - leading->text);
  }
  at = put_snippet(at, leading);
  at[0] = (char)('0' + line % 100 / 10);
  at[1] = (char)('0' + line % 10);
  return at + 2;
}

static bool seeks_spare(const Check *check, const minclue_outcome *outcome) {
  return check->corpus.task == MINCLUE_TASK_MINIMAL && outcome->verdict == MINCLUE_UNIQUE;
}

static Spare spare_of(const minclue_outcome *outcome) {
  return outcome->minimal ? SPARE_NONE : outcome->redundant ? SPARE_SOME : SPARE_UNKNOWN;
}

static void print_verdict(Check *check, const minclue_outcome *outcome) {
  corpus_write(&check->corpus, check->label, check->label_length);
  char *at = corpus_room(&check->corpus, LONGEST_NUMBER + SNIPPET_BYTES);
  at = put_line_number(check, at, outcome->record->line);
  const size_t kind =
      seeks_spare(check, outcome) ? VERDICT_COUNT + spare_of(outcome) : outcome->verdict;
  at = put_snippet(at, &check->endings[kind][outcome->wrong_solution]);
  corpus_keep(&check->corpus, at);
}

static void print_json(Check *check, const minclue_outcome *outcome) {
  corpus_drain(&check->corpus);
  JsonWriter *json = output_json_begin(check->corpus.name, outcome->record, outcome->verdict);
  if (outcome->minimal || outcome->redundant)
    json_put_truth(json, "minimal", outcome->minimal);
  if (outcome->record->solution)
    json_put_truth(json, "wrong_solution", outcome->wrong_solution);
  json_finish(json);
}

static void tally(Check *check, const minclue_outcome *outcome) {
  const minclue_board *board = outcome->record->board;
  const Arguments *arguments = check->corpus.arguments;
  check->totals[outcome->verdict]++;
  check->wrong_count += outcome->wrong_solution;
  if (seeks_spare(check, outcome))
    check->spare_totals[spare_of(outcome)]++;
  if (board && arguments->summary && arguments->json)
    check->by_givens[count_givens(board)]++;
}

static ExitStatus status_of(const Check *check, const minclue_outcome *outcome) {
  if (outcome->verdict == MINCLUE_UNKNOWN ||
      (seeks_spare(check, outcome) && spare_of(outcome) == SPARE_UNKNOWN))
    return EXIT_STOPPED;
  return outcome->verdict == MINCLUE_UNIQUE && !outcome->wrong_solution ? EXIT_YES : EXIT_NO;
}

static ExitStatus print_outcome(Corpus *corpus, const minclue_outcome *outcome) {
  Check *check = corpus->context;
  const Arguments *arguments = corpus->arguments;
  ExitStatus status = status_of(check, outcome);
  tally(check, outcome);
  if (arguments->summary)
    return status;
  if (arguments->records && corpus_begin_records(corpus))
    return EXIT_TROUBLE;
  if (arguments->records && outcome->wrong_solution) {
    corpus_drain(corpus);
    report_note("%s:%" PRIu64 ": the stated solution is wrong", corpus->name,
                outcome->record->line);
  }
  const unsigned kinds =
      1U << outcome->verdict | (outcome->wrong_solution ? ONLY_WRONG_SOLUTION : 0) |
      (outcome->minimal ? ONLY_MINIMAL : 0) | (outcome->redundant ? ONLY_REDUNDANT : 0);
  if (arguments->only && !(arguments->only & kinds))
    return status;
  if (arguments->records)
    return exit_worst(status, corpus_put_record(corpus, outcome->record, NULL, NULL));
  if (arguments->json)
    print_json(check, outcome);
  else
    print_verdict(check, outcome);
  return status;
}

static bool make_label(Check *check, const char *name) {
  check->label = NULL;
  FILE *stream = open_memstream(&check->label, &check->label_length);
  if (!stream)
    return false;
  escape_visible(stream, name);
  fputc(':', stream);
  const bool written = !ferror(stream);
  return fclose(stream) == 0 && written && check->label;
}

static ExitStatus check_input(void *context, const char *name, minclue_reader *reader) {
  Check *check = context;

  const ExitStatus status = make_label(check, name) ? corpus_run(&check->corpus, name, reader)
                                                    : report_trouble("out of memory");

  free(check->label);
  return status;
}

static void print_json_totals(const Check *check) {
  JsonWriter *json = output_json();
  json_put_count(json, "boards", check->corpus.record_count);
  for (minclue_verdict verdict = 0; verdict <= MINCLUE_UNREADABLE; verdict++)
    json_put_count(json, minclue_verdict_name(verdict), check->totals[verdict]);
  json_put_count(json, "wrong_solution", check->wrong_count);
  for (Spare spare = SPARE_NONE; check->corpus.task == MINCLUE_TASK_MINIMAL && spare < SPARE_KINDS;
       spare++)
    json_put_count(json, SPARE_NAMES[spare], check->spare_totals[spare]);
  json_open_object(json, "clues");
  for (int givens = 0; givens <= MINCLUE_MAX_CELLS; givens++) {
    char name[LONGEST_NUMBER + 1];
    *corpus_put_number(name, (uint64_t)givens) = 0;
    if (check->by_givens[givens])
      json_put_count(json, name, check->by_givens[givens]);
  }
  json_finish(json);
}

static void print_totals(const Check *check) {
  char text[(VERDICT_COUNT + 4) * (LONGEST_NUMBER + SNIPPET_BYTES)];
  const uint64_t count = check->corpus.record_count;
  char *at = text + sprintf(text, "%" PRIu64 " board%s", count, count == 1 ? "" : "s");
  char separator = ':';
  for (minclue_verdict verdict = 0; verdict <= MINCLUE_UNREADABLE; verdict++)
    if (check->totals[verdict]) {
      at += sprintf(at, "%c %" PRIu64 " %s", separator, check->totals[verdict],
                    minclue_verdict_name(verdict));
      separator = ',';
    }
  if (check->corpus.task == MINCLUE_TASK_MINIMAL)
    at += sprintf(at, "; %" PRIu64 " minimal, %" PRIu64 " redundant",
                  check->spare_totals[SPARE_NONE], check->spare_totals[SPARE_SOME]);
  if (check->wrong_count)
    sprintf(at, "; %" PRIu64 " wrong-solution", check->wrong_count);
  if (check->corpus.arguments->summary)
    puts(text);
  else
    report_note("%s", text);
}

static void make_endings(Check *check) {
  for (int kind = 0; kind < VERDICT_COUNT + SPARE_KINDS; kind++)
    for (int wrong = 0; wrong < 2; wrong++) {
      const bool plain = kind < VERDICT_COUNT;
      Snippet *ending = &check->endings[kind][wrong];
      ending->length = (size_t)snprintf(
          ending->text, SNIPPET_BYTES, "\t%s%s%s\n",
          plain ? minclue_verdict_name((minclue_verdict)kind) : "unique\t",
          plain ? "" : SPARE_NAMES[kind - VERDICT_COUNT], wrong ? "\twrong-solution" : "");
    }
}

ExitStatus command_check(const Arguments *arguments) {
  const bool minimal = arguments->minimal || arguments->only & (ONLY_MINIMAL | ONLY_REDUNDANT);
  Check check = {0};
  corpus_init(&check.corpus, arguments, minimal ? MINCLUE_TASK_MINIMAL : MINCLUE_TASK_CHECK,
              print_outcome, &check);
  check.corpus.keep = NULL;
  make_endings(&check);
  const ExitStatus status = input_each_reader(arguments, check_input, &check);
  corpus_release(&check.corpus);
  if (!check.corpus.record_count || output_failed())
    return status;
  report_progress_end();
  if (arguments->summary && arguments->json)
    print_json_totals(&check);
  else
    print_totals(&check);
  return status;
}
