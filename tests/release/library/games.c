/* The 4x4 checker and the BINGO builder. */
#include "client.h"

static void show_mini_grid(const char *name, minclue_mini_grid grid) {
  printf("%s:", name);
  for (int cell = 0; cell < 16; cell++)
    printf(" %lld", grid.rows[cell / 4][cell % 4]);
  putchar('\n');
}

static void show_list(const minclue_mini_item *item, size_t index) {
  const minclue_list list = item->lists[index];
  if (item->places)
    printf("at %d:%d, ", (int)item->places[index][0], (int)item->places[index][1]);
  printf("different %d:", minclue_mini_different(list));
  for (size_t i = 0; i < list.count; i++)
    if (list.items[i] >= MINCLUE_MINI_HUGE)
      printf(" %s", item->huge[list.items[i] - MINCLUE_MINI_HUGE]);
    else
      printf(" %lld", list.items[i]);
  putchar('\n');
}

static bool show_item(void *context, const minclue_mini_item *item, const minclue_error *error) {
  ++*(int *)context;
  if (error) {
    show_error(error);
    return true;
  }
  printf("item at %d:%d, nested %d\n", (int)item->line, (int)item->column, item->nested);
  for (size_t i = 0; i < item->list_count; i++)
    show_list(item, i);
  SHOW(minclue_mini_all_different(item->lists, item->list_count));
  minclue_mini_grid grid;
  const minclue_status status = minclue_mini_item_grid(item, &grid, NULL);
  SHOW(status);
  if (status != MINCLUE_OK)
    return true;
  minclue_error why;
  SHOW(minclue_mini_check(&grid, &why));
  show_mini_grid("columns", minclue_mini_columns(&grid));
  show_mini_grid("quadrants", minclue_mini_quadrants(&grid));
  return true;
}

static void show_mini(void) {
  FILE *stream = stream_of("sudoku([[2,1,4,3],[4,3,2,1],[1,2,3,4],[3,4,1,2]]).\n"
                           "  [[2,1,4,3],[4,3,2,1],[1,2,3,3],[3,4,1,2]]\n"
                           "[1,oops]\n"
                           "[7,-1,12345678901234567890123]\n");
  int items = 0;
  SHOW(minclue_mini_read(stream, show_item, &items, NULL));
  SHOW(items);
  fclose(stream);
}

static void show_card(const int *calls, size_t count, minclue_bingo_pattern pattern) {
  minclue_bingo_card card;
  MUST(minclue_bingo_build(calls, count, pattern, &card, NULL));
  SHOW(card.winning_call);
  for (int cell = 0; card.winning_call && cell < 25; cell++)
    printf("%d%s%c", card.numbers[cell / 5][cell % 5], card.winning[cell / 5][cell % 5] ? "*" : "",
           cell == 24 ? '\n' : ' ');
}

static void show_bingo(void) {
  int calls[75];
  size_t count;
  FILE *stream = stream_of("O61 B2 N36 G47 I16 N35 I21 G53 B11 O68");
  MUST(minclue_bingo_read(stream, calls, &count, NULL));
  fclose(stream);
  SHOW(count);
  for (minclue_bingo_pattern pattern = MINCLUE_BINGO_LINE; pattern <= MINCLUE_BINGO_BLACKOUT;
       pattern++)
    show_card(calls, count, pattern);
}

void show_games(void) {
  show_mini();
  show_bingo();
}
