#include "client.h"

#include <stdlib.h>
#include <string.h>

void must(minclue_status status, const char *call) {
  if (status == MINCLUE_OK)
    return;
  printf("%s failed with status %d\n", call, (int)status);
  exit(EXIT_FAILURE);
}

minclue_board *parse(const char *text, const minclue_options *options) {
  minclue_board *board;
  MUST(minclue_board_parse(text, options, &board, NULL));
  return board;
}

minclue_options *options_with(minclue_option option, uint64_t value) {
  minclue_options *options;
  MUST(minclue_options_new(&options));
  MUST(minclue_options_set(options, option, value));
  return options;
}

FILE *stream_of(const char *text) {
  FILE *stream = tmpfile();
  if (!stream || fputs(text, stream) == EOF || fflush(stream) || fseek(stream, 0, SEEK_SET)) {
    perror("temporary file");
    exit(EXIT_FAILURE);
  }
  return stream;
}

void show_grid(const char *name, const uint8_t *grid, int side) {
  char line[MINCLUE_MAX_CELLS + 1] = "none";
  if (grid)
    minclue_grid_line(grid, side, line);
  printf("%s: %s\n", name, line);
}

void show_clues(const char *name, const minclue_clue *clues, size_t count) {
  printf("%s:", name);
  for (size_t i = 0; i < count; i++)
    printf(" (%d,%d):%d", clues[i].x, clues[i].y, clues[i].digit);
  putchar('\n');
}

void show_error(const minclue_error *error) {
  SHOW(error->line);
  SHOW(error->column);
  SHOW(strlen(error->message) > 0);
}

int main(int argc, char **argv) {
  if (argc > 1 && strcmp(argv[1], "layout") == 0) {
    show_layout();
    return EXIT_SUCCESS;
  }
  static const struct {
    const char *name;
    void (*show)(void);
  } PARTS[] = {{"constants", show_constants},
               {"boards", show_boards},
               {"searches", show_searches},
               {"solving", show_solving},
               {"games", show_games}};
  for (size_t i = 0; i < sizeof PARTS / sizeof *PARTS; i++) {
    printf("==== %s\n", PARTS[i].name);
    PARTS[i].show();
  }
  return EXIT_SUCCESS;
}
