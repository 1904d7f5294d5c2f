#include "cli/installed.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/disk.h"
#include "text/json_writer.h"

enum { LONGEST_PATH = 4096 };

typedef struct {
  char text[LONGEST_PATH];
} Path;

void installed_report_command(void) {
  report_note("  curl -L https://raw.githubusercontent.com/rajdeepyadav004/Sudoku/"
              "a9733642b854bdec183644bb2650a8e81363efa2/data/puzzles2_17_clue"
              " | minclue catalog install -");
}

/* The XDG Base Directory Specification has an empty or a relative path ignored. */
static const char *absolute_folder(const char *variable) {
  const char *value = getenv(variable);
  return value && value[0] == '/' ? value : NULL;
}

/* Returns why there is no such place, or NULL. */
static const char *locate(Path *path) {
  const char *data = absolute_folder("XDG_DATA_HOME");
  const char *base = data ? data : absolute_folder("HOME");
  if (!base)
    return "there is no data folder; set HOME or XDG_DATA_HOME to an absolute path";
  const int length = snprintf(path->text, sizeof path->text, "%s%s/minclue/catalog", base,
                              data ? "" : "/.local/share");
  return length < LONGEST_PATH ? NULL : "the name of the data folder is too long";
}

static bool means_absent(int code) { return code == ENOENT || code == ENOTDIR; }

/* Those that lead to the file, private as the specification asks. */
static ExitStatus make_folders(Path path) {
  for (char *slash = path.text; (slash = strchr(slash + 1, '/'));) {
    *slash = '\0';
    const int code = mkdir(path.text, 0700) ? errno : disk_sync_folder_of(path.text);
    if (code && access(path.text, F_OK) != 0)
      return report_trouble("cannot create %s: %s", path.text, strerror(code));
    *slash = '/';
  }
  return EXIT_YES;
}

static void remove_folder_if_empty(Path path) {
  char *slash = strrchr(path.text, '/');
  if (slash)
    *slash = '\0';
  rmdir(path.text);
}

/* A failed download arrives as nothing, as an error page, or as the start of the list. */
static ExitStatus refuse_list(size_t classes) {
  if (!classes)
    return report_trouble(
        "nothing was installed, as this is not the list of 17-clue puzzles. If it was a download, "
        "that failed or brought an error page; check the connection and the address");
  return report_trouble("nothing was installed, as only %zu of the 49158 different puzzles were "
                        "read. If it was a download, that was cut off or damaged; try it again",
                        classes);
}

static ExitStatus take_list(void *context, const char *name, minclue_reader *reader) {
  const CatalogLoad *load = context;
  minclue_error error;
  const minclue_status status = minclue_catalog_add(load->catalog, reader, load->options, &error);
  if (signals_interrupted())
    return EXIT_STOPPED;
  if (status)
    report_error(name, &error);
  if (status && status != MINCLUE_BAD_INPUT)
    return EXIT_TROUBLE;
  if (!minclue_catalog_is_census(load->catalog))
    return refuse_list(minclue_catalog_added_count(load->catalog));
  return status ? report_trouble("nothing was installed, as the list has a bad record") : EXIT_YES;
}

static ExitStatus store(const minclue_catalog *catalog, const Path *path) {
  minclue_error error;
  ExitStatus status = make_folders(*path);
  if (!status && minclue_catalog_save(catalog, path->text, &error)) {
    status = report_trouble("%s; nothing was installed", error.message);
    remove_folder_if_empty(*path);
  }
  return status;
}

static void print_json(const Path *path, const char *key, bool value) {
  JsonWriter *json = output_json();
  json_put_string(json, "path", path->text);
  json_put_truth(json, key, value);
  json_finish(json);
}

ExitStatus installed_replace(const Arguments *input) {
  Path path;
  const char *obstacle = locate(&path);
  if (obstacle)
    return report_trouble("%s", obstacle);
  if (!input->file_count && isatty(STDIN_FILENO)) {
    report_trouble("catalog install needs the list of 17-clue puzzles. To fetch it, paste:");
    installed_report_command();
    return EXIT_TROUBLE;
  }
  /* The built-in puzzles stay in front, so whatever fits one of them is found as soon as before. */
  CatalogLoad load = {.options = input->options};
  if (minclue_catalog_new(true, &load.catalog))
    return report_trouble("out of memory");
  ExitStatus status = input_each_reader(input, take_list, &load);
  if (!status)
    status = store(load.catalog, &path);
  minclue_catalog_free(load.catalog);
  if (status == EXIT_STOPPED)
    report_note("interrupted; nothing was installed");
  else if (!status && input->json)
    print_json(&path, "installed", true);
  else if (!status && !input->quiet)
    report_note("All 49158 puzzles are verified, and installed as %s. From now on minclue uses "
                "them by itself.",
                path.text);
  return status;
}

ExitStatus installed_remove(const Arguments *arguments) {
  Path path;
  const char *obstacle = locate(&path);
  if (obstacle)
    return report_trouble("%s", obstacle);
  const bool removed = unlink(path.text) == 0;
  if (!removed && !means_absent(errno))
    return report_trouble("cannot remove %s: %s", path.text, strerror(errno));
  remove_folder_if_empty(path);
  if (arguments->json)
    print_json(&path, "removed", removed);
  else if (!arguments->quiet)
    report_note("%s %s", removed ? "Removed" : "Nothing is installed as", path.text);
  return EXIT_YES;
}

ExitStatus installed_load(minclue_catalog **catalog) {
  *catalog = NULL;
  Path path;
  /* A folder that cannot be searched, such as another user's home, holds nothing of ours. */
  if (locate(&path) || access(path.text, F_OK) != 0)
    return EXIT_YES;
  minclue_error error;
  const minclue_status status = minclue_catalog_load(path.text, catalog, &error);
  if (status == MINCLUE_NO_MEMORY)
    return report_error(NULL, &error);
  if (status) {
    report_note("minclue: warning: going on without %s: %s. Remove it with 'minclue catalog "
                "uninstall', or replace it:",
                path.text, error.message);
    installed_report_command();
  }
  return EXIT_YES;
}
