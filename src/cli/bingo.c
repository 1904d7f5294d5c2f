/* minclue bingo: the card that wins earliest for a known order of calls. */
#include "cli/cli.h"
#include "text/json_writer.h"

static void print_json(const minclue_bingo_card *card) {
  JsonWriter *json = output_json();
  if (card->winning_call) {
    json_open_list(json, "card");
    for (int row = 0; row < 5; row++) {
      json_open_list(json, NULL);
      for (int column = 0; column < 5; column++)
        json_put_integer(json, NULL, card->numbers[row][column]);
      json_close(json);
    }
    json_close(json);
    json_put_integer(json, "winning_call", card->winning_call);
  } else {
    json_put_null(json, "card");
    json_put_null(json, "winning_call");
  }
  json_open_list(json, "cells");
  for (int square = 0; card->winning_call && square < 25; square++)
    if (card->winning[square / 5][square % 5]) {
      json_open_object(json, NULL);
      json_put_integer(json, "x", square % 5 + 1);
      json_put_integer(json, "y", square / 5 + 1);
      json_close(json);
    }
  json_finish(json);
}

static void print_card(const Arguments *arguments, const minclue_bingo_card *card,
                       const int *calls) {
  for (int row = 0; row < 5; row++) {
    const int *numbers = card->numbers[row];
    printf("%c[%2d,%2d,%2d,%2d,%2d]%c\n", row ? ' ' : '[', numbers[0], numbers[1], numbers[2],
           numbers[3], numbers[4], row < 4 ? ',' : ']');
  }
  const int number = calls[card->winning_call - 1];
  if (!arguments->quiet)
    report_note("wins at call %d (%c%d)", card->winning_call, "BINGO"[(number - 1) / 15], number);
}

ExitStatus command_bingo(const Arguments *arguments) {
  const char *name = arguments->file_count ? arguments->files[0] : "-";
  FILE *stream = input_open(name);
  if (!stream)
    return EXIT_TROUBLE;
  int calls[75];
  size_t count;
  minclue_bingo_card card;
  minclue_error error;
  const minclue_status status = minclue_bingo_read(stream, calls, &count, &error);
  input_close(stream);
  if (status != MINCLUE_OK)
    return report_error(name, &error);
  if (minclue_bingo_build(calls, count, arguments->pattern, &card, &error) != MINCLUE_OK)
    return report_error(name, &error);
  if (arguments->json)
    print_json(&card);
  else if (card.winning_call)
    print_card(arguments, &card, calls);
  if (card.winning_call)
    return EXIT_YES;
  report_note("%s: no bingo: too few calls (%zu) for any card to win", name, count);
  return EXIT_NO;
}
