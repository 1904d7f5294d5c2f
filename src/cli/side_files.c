#include "cli/side_files.h"

#include "cli/installed.h"

/* The first to read it would leave nothing for the other. */
static const char *rival_for_standard_input(const Arguments *arguments, const char *name) {
  if (input_shares_standard_input(arguments, &name, 1))
    return "the board";
  if (input_names_standard_input(&arguments->regions, 1))
    return "--regions";
  if (input_names_standard_input(&arguments->solution, 1))
    return "--solution";
  return input_names_standard_input(arguments->side_files, arguments->side_file_count) ? "--catalog"
                                                                                       : NULL;
}

/* Such a map was probably drawn with some other character for the unmarked cells. */
static bool marks_all_in_several_ways(const minclue_cell_map *map) {
  bool several = false;
  for (size_t cell = 0; cell < map->count; cell++) {
    if (!map->marked[cell])
      return false;
    several |= map->characters[cell] != map->characters[0];
  }
  return several;
}

ExitStatus side_files_read_marks(const Arguments *arguments, const char *flag, const char *verb,
                                 const char *name, minclue_cell_map *map) {
  const char *rival =
      input_names_standard_input(&name, 1) ? rival_for_standard_input(arguments, name) : NULL;
  if (rival)
    return report_trouble("%s and %s cannot both come from standard input", flag, rival);
  const ExitStatus status = input_cell_map(arguments, name, map);
  if (!status && marks_all_in_several_ways(map))
    report_note("%s: warning: this %s every cell, as only . and 0 leave one unmarked", name, verb);
  return status;
}

static ExitStatus read_allowed(const Arguments *arguments) {
  minclue_cell_map map = {0};
  const ExitStatus status =
      side_files_read_marks(arguments, "--allow", "allows", arguments->allow, &map);
  if (!status)
    minclue_options_allow(arguments->options, map.marked, map.count);
  return status;
}

static ExitStatus take_solution(void *context, const char *name, const minclue_record *record,
                                bool several) {
  (void)name;
  (void)several;
  SideFiles *files = context;
  if (minclue_board_copy(record->board, &files->solution))
    return report_trouble("out of memory");
  minclue_options_set_solution(files->arguments->options, files->solution);
  return EXIT_YES;
}

static ExitStatus take_catalog(void *context, const char *name, minclue_reader *reader) {
  const CatalogLoad *load = context;
  minclue_error error;
  const minclue_status status = minclue_catalog_add(load->catalog, reader, load->options, &error);
  return status ? report_failure(name, status, &error) : EXIT_YES;
}

static bool interrupted(void *context) {
  (void)context;
  return signals_interrupted();
}

/* The flags that describe the board say nothing about a catalogue, so it is read without them. */
static ExitStatus read_catalogs(SideFiles *files) {
  const Arguments *arguments = files->arguments;
  Arguments input = input_redirect(arguments, arguments->side_files, arguments->side_file_count);
  if (minclue_catalog_new(true, &files->named) || minclue_options_new(&input.options))
    return report_trouble("out of memory");
  minclue_options_on_cancel(input.options, interrupted, NULL);
  minclue_options_set_catalog(arguments->options, files->named);
  const ExitStatus status =
      input_each_reader(&input, take_catalog, &(CatalogLoad){files->named, input.options});
  minclue_options_free(input.options);
  return status;
}

ExitStatus side_files_read(SideFiles *files, const Arguments *arguments) {
  *files = (SideFiles){.arguments = arguments};
  ExitStatus status = arguments->allow ? read_allowed(arguments) : EXIT_YES;
  const Arguments input = input_redirect(arguments, &arguments->solution, 1);
  if (!status && arguments->solution)
    status = input_only_board(&input, "--solution", take_solution, files);
  return status || !arguments->side_file_count ? status : read_catalogs(files);
}

const minclue_catalog *side_files_installed(void *context) {
  SideFiles *files = context;
  if (!files->looked_for_installed && !(files->named && minclue_catalog_is_census(files->named)))
    files->status = installed_load(&files->installed);
  files->looked_for_installed = true;
  /* The whole list has every class that the built-in and the named puzzles can have. */
  return files->installed && minclue_catalog_is_census(files->installed) ? files->installed : NULL;
}

void side_files_release(SideFiles *files) {
  minclue_catalog_free(files->named);
  minclue_catalog_free(files->installed);
  minclue_board_free(files->solution);
}
