/* minclue convert: the boards as they were read. */
#include "cli/cli.h"
#include "text/json_writer.h"

typedef struct {
  minclue_print_style style;
  bool parted; /* an empty line stands between two grids */
  bool any_printed;
} Conversion;

static ExitStatus convert_board(void *context, const char *name, const minclue_record *record,
                                bool several) {
  Conversion *conversion = context;
  (void)name;
  (void)several;
  if (conversion->parted && conversion->any_printed)
    putchar('\n');
  conversion->any_printed = true;
  return minclue_board_print(stdout, record->board, NULL, conversion->style) ? EXIT_TROUBLE
                                                                             : EXIT_YES;
}

static ExitStatus convert_to_json(void *context, const char *name, const minclue_record *record,
                                  bool several) {
  (void)context;
  (void)several;
  const minclue_board *board = record->board;
  JsonWriter *json = output_json_source(name);
  json_put_count(json, "line", record->line);
  json_put_grid(json, "board", minclue_board_cells(board), minclue_board_side(board));
  json_finish(json);
  return EXIT_YES;
}

ExitStatus command_convert(const Arguments *arguments) {
  Conversion conversion = {output_style(arguments), arguments->show == SHOW_GRID, false};
  return input_each_board(arguments, arguments->json ? convert_to_json : convert_board,
                          &conversion);
}
