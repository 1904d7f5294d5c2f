/* minclue check: a verdict for each board, or the records themselves, and the totals. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/corpus.h"
#include "cli/escape.h"
#include "text/json_writer.h"

enum { VERDICT_COUNT = MINCLUE_UNREADABLE + 1, PIECE_BYTES = 32 };

/* A short text. It is copied whole, which is quicker than copying its length. */
typedef struct {
  char text[PIECE_BYTES];
  size_t length;
} Piece;

typedef struct {
  Corpus corpus;
  uint64_t totals[VERDICT_COUNT], wrong_count;
  Piece endings[VERDICT_COUNT][2]; /* by verdict, and whether the stated solution is wrong */
  char *label;                     /* the input's name, made visible, and a colon */
  size_t label_length;
  /* The digits of the latest line number, but for the last two; they seldom change. */
  uint64_t hundreds;
  Piece leading;

  /* For --records. */
  minclue_reader *reader;
  bool begun;     /* this input's header has been dealt with */
  bool line_open; /* the last text had no line end */
  char *header;   /* the latest printed, while further records can follow it */
} Check;

static char *put_piece(char *at, const Piece *piece) {
  memcpy(at, piece->text, PIECE_BYTES);
  return at + piece->length;
}

static char *put_line_number(Check *check, char *at, uint64_t line) {
  if (line < 100)
    return corpus_put_number(at, line);
  Piece *leading = &check->leading;
  if (check->hundreds != line / 100) {
    check->hundreds = line / 100;
    leading->length = (size_t)(corpus_put_number(leading->text, line / 100) - leading->text);
  }
  at = put_piece(at, leading);
  at[0] = (char)('0' + line % 100 / 10);
  at[1] = (char)('0' + line % 10);
  return at + 2;
}

static void print_verdict(Check *check, const minclue_outcome *outcome) {
  corpus_write(&check->corpus, check->label, check->label_length);
  char *at = corpus_room(&check->corpus, LONGEST_NUMBER + PIECE_BYTES);
  at = put_line_number(check, at, outcome->record->line);
  at = put_piece(at, &check->endings[outcome->verdict][outcome->wrong_solution]);
  corpus_keep(&check->corpus, at);
}

static void print_json(Check *check, const minclue_outcome *outcome) {
  corpus_drain(&check->corpus);
  JsonWriter *json = output_json_begin(check->corpus.name, outcome->record, outcome->verdict);
  if (outcome->record->solution)
    json_put_truth(json, "wrong_solution", outcome->wrong_solution);
  json_finish(json);
}

static void copy_text(Check *check, const char *text, size_t length) {
  if (!length)
    return;
  corpus_write(&check->corpus, text, length);
  check->line_open = text[length - 1] != '\n' && text[length - 1] != '\r';
}

/* Files with the same header, such as the parts of a data set, become one file. */
static ExitStatus begin_records(Check *check) {
  check->begun = true;
  const char *header = minclue_reader_header(check->reader);
  if (check->header && strcmp(check->header, header) == 0)
    return EXIT_YES;
  copy_text(check, header, strlen(header));
  free(check->header);
  check->header = strdup(header);
  return check->header ? EXIT_YES : report_trouble("out of memory");
}

static void end_records(Check *check) {
  const char *footer = minclue_reader_footer(check->reader);
  copy_text(check, footer, strlen(footer));
  if (check->line_open)
    copy_text(check, "\n", 1);
  corpus_drain(&check->corpus);
  if (*footer) {
    free(check->header);
    check->header = NULL;
  }
}

static void print_record(Check *check, const minclue_outcome *outcome) {
  copy_text(check, outcome->record->text, outcome->record->text_length);
}

static ExitStatus status_of(const minclue_outcome *outcome) {
  if (outcome->verdict == MINCLUE_UNKNOWN)
    return EXIT_STOPPED;
  return outcome->verdict == MINCLUE_UNIQUE && !outcome->wrong_solution ? EXIT_YES : EXIT_NO;
}

static ExitStatus print_outcome(Corpus *corpus, const minclue_outcome *outcome) {
  Check *check = corpus->context;
  const Arguments *arguments = corpus->arguments;
  ExitStatus status = status_of(outcome);
  check->totals[outcome->verdict]++;
  check->wrong_count += outcome->wrong_solution;
  if (arguments->summary)
    return status;
  if (arguments->records && !check->begun)
    status = exit_worst(status, begin_records(check));
  if (arguments->records && outcome->wrong_solution) {
    corpus_drain(corpus);
    report_note("%s:%" PRIu64 ": the stated solution is wrong", corpus->name,
                outcome->record->line);
  }
  const unsigned kinds =
      1U << outcome->verdict | (outcome->wrong_solution ? ONLY_WRONG_SOLUTION : 0);
  if (arguments->only && !(arguments->only & kinds))
    return status;
  if (arguments->records)
    print_record(check, outcome);
  else if (arguments->json)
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
  check->reader = reader;
  check->begun = false;
  const ExitStatus status = make_label(check, name) ? corpus_run(&check->corpus, name, reader)
                                                    : report_trouble("out of memory");
  if (check->begun)
    end_records(check);
  free(check->label);
  return status;
}

static void print_json_totals(const Check *check) {
  JsonWriter *json = output_json();
  json_put_count(json, "boards", check->corpus.record_count);
  for (minclue_verdict verdict = 0; verdict <= MINCLUE_UNREADABLE; verdict++)
    json_put_count(json, minclue_verdict_name(verdict), check->totals[verdict]);
  json_put_count(json, "wrong_solution", check->wrong_count);
  json_finish(json);
}

static void print_totals(const Check *check) {
  char text[(VERDICT_COUNT + 2) * (LONGEST_NUMBER + PIECE_BYTES)];
  const uint64_t count = check->corpus.record_count;
  char *at = text + sprintf(text, "%" PRIu64 " board%s", count, count == 1 ? "" : "s");
  char separator = ':';
  for (minclue_verdict verdict = 0; verdict <= MINCLUE_UNREADABLE; verdict++)
    if (check->totals[verdict]) {
      at += sprintf(at, "%c %" PRIu64 " %s", separator, check->totals[verdict],
                    minclue_verdict_name(verdict));
      separator = ',';
    }
  if (check->wrong_count)
    sprintf(at, "; %" PRIu64 " wrong-solution", check->wrong_count);
  if (check->corpus.arguments->summary)
    puts(text);
  else
    report_note("%s", text);
}

ExitStatus command_check(const Arguments *arguments) {
  if (arguments->records && (arguments->json || arguments->summary))
    return report_trouble("--records does not go with %s",
                          arguments->json ? "--json" : "--summary");
  Check check = {0};
  corpus_init(&check.corpus, arguments, MINCLUE_TASK_CHECK, print_outcome, &check);
  for (minclue_verdict verdict = 0; verdict <= MINCLUE_UNREADABLE; verdict++)
    for (int wrong = 0; wrong < 2; wrong++) {
      Piece *ending = &check.endings[verdict][wrong];
      ending->length =
          (size_t)snprintf(ending->text, PIECE_BYTES, "\t%s%s\n", minclue_verdict_name(verdict),
                           wrong ? "\twrong-solution" : "");
    }
  const ExitStatus status = input_each_reader(arguments, check_input, &check);
  free(check.header);
  if (!check.corpus.record_count || output_failed())
    return status;
  report_progress_end();
  if (arguments->summary && arguments->json)
    print_json_totals(&check);
  else
    print_totals(&check);
  return status;
}
