/* minclue convert: the boards as they were read. */
#include "cli/cli.h"
#include "text/json_writer.h"

typedef struct {
  const Arguments *arguments;
  bool any_printed;
} Conversion;

static ExitStatus convert_board(void *context, const char *name, const minclue_record *record,
                                bool several) {
  Conversion *conversion = context;
  const Show show = conversion->arguments->show;
  (void)several;
  output_warn_of_lost_rules(conversion->arguments, "--to", name, record->line, record->board);
  if (show == SHOW_GRID && conversion->any_printed)
    putchar('\n');
  conversion->any_printed = true;
  return output_board(conversion->arguments, record->board, NULL);
}

static ExitStatus convert_to_json(void *context, const char *name, const minclue_record *record,
                                  bool several) {
  (void)context;
  (void)several;
  json_finish(output_json_record(name, record));
  return EXIT_YES;
}

ExitStatus command_convert(const Arguments *arguments) {
  if (arguments->show == SHOW_HTML)
    return arguments->json ? report_trouble("choose one of --to html and --json")
                           : command_booklet(arguments);
  if (arguments->per_page || arguments->answers)
    return report_trouble("%s needs --to html", arguments->answers ? "--answers" : "--per-page");
  Conversion conversion = {.arguments = arguments};
  return input_each_board(arguments, arguments->json ? convert_to_json : convert_board,
                          &conversion);
}
