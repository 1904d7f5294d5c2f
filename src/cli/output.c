/* Standard output: the pieces that several commands print, and the fate of the writes. */
#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "cli/cli.h"
#include "cli/escape.h"
#include "text/json_writer.h"

static int write_errno; /* of the first failure that was seen */

void output_text(const char *text) { escape_visible(stdout, text); }

void output_heading(const char *name, uint64_t line) {
  fputs("# ", stdout);
  output_text(name);
  printf(":%" PRIu64 "\n", line);
}

JsonWriter *output_json(void) {
  static JsonWriter json;
  json_start(&json, stdout);
  json_open_object(&json, NULL);
  return &json;
}

JsonWriter *output_json_source(const char *name) {
  JsonWriter *json = output_json();
  json_put_string(json, "source", name);
  return json;
}

void output_json_board(JsonWriter *json, const char *name, const minclue_board *board) {
  const size_t count = minclue_board_rule_count(board);
  json_put_grid(json, name, minclue_board_cells(board), minclue_board_side(board));
  if (!count)
    return;
  json_open_list(json, "rules");
  for (size_t i = 0; i < count; i++)
    json_put_string(json, NULL, minclue_board_rule(board, i));
  json_close(json);
}

JsonWriter *output_json_record(const char *name, const minclue_record *record) {
  JsonWriter *json = output_json_source(name);
  json_put_count(json, "line", record->line);
  if (record->board) {
    output_json_board(json, "board", record->board);
    return json;
  }
  json_put_null(json, "board");
  json_put_string(json, "verdict", minclue_verdict_name(MINCLUE_UNREADABLE));
  json_put_string(json, "error", record->fault->message);
  return json;
}

JsonWriter *output_json_begin(const char *name, const minclue_record *record,
                              minclue_verdict verdict) {
  JsonWriter *json = output_json_record(name, record);
  if (record->board)
    json_put_string(json, "verdict", minclue_verdict_name(verdict));
  return json;
}

minclue_print_style output_style(const Arguments *arguments) {
  if (arguments->show == SHOW_GRID)
    return arguments->colour ? MINCLUE_PRINT_COLOUR_GRID : MINCLUE_PRINT_GRID;
  if (arguments->show == SHOW_FPUZZLES)
    return MINCLUE_PRINT_FPUZZLES;
  return arguments->show == SHOW_SVG ? MINCLUE_PRINT_SVG : MINCLUE_PRINT_LINE;
}

void output_warn_of_lost_rules(const Arguments *arguments, const char *flag, const char *name,
                               uint64_t line, const minclue_board *board) {
  static bool told;
  const bool grid = arguments->show == SHOW_GRID;
  /* A grid shows boxes, and no other rule. */
  const size_t shown = grid && !strncmp(minclue_board_rule(board, 0), "box ", 4);
  if (told || arguments->show >= SHOW_SVG || minclue_board_rule_count(board) <= shown)
    return;
  told = true;
  char place[24] = "";
  if (name)
    snprintf(place, sizeof place, ":%" PRIu64, line);
  report_note("%s%s: warning: a %s cannot show %s rules; %s fpuzzles, %s svg and --json do",
              name ? name : "minclue", place, grid ? "grid" : "line",
              name ? "this board's" : "these", flag, flag);
}

ExitStatus output_board(const Arguments *arguments, const minclue_board *board,
                        const uint8_t *added) {
  const minclue_status status = minclue_board_print(stdout, board, added, output_style(arguments));
  if (status == MINCLUE_BAD_INPUT)
    return report_trouble(
        "a link cannot hold a given that its cell's pencil marks forbid; explain shows it");
  return status == MINCLUE_NO_MEMORY ? report_trouble("out of memory")
         : status                    ? EXIT_TROUBLE
                                     : EXIT_YES;
}

bool output_failed(void) {
  if (!write_errno && ferror(stdout))
    write_errno = errno ? errno : EIO;
  return write_errno != 0;
}

void output_flush(void) {
  fflush(stdout);
  output_failed();
}

ExitStatus output_finish(void) {
  output_flush();
  if (!output_failed())
    return EXIT_YES;
  if (write_errno == EPIPE)
    return EXIT_TROUBLE;
  return report_trouble("cannot write standard output: %s", strerror(write_errno));
}
