/* A client of release 1.0. It calls every function and prints what it learns, for comparison with
 * what it printed on 1.0. It prints nothing that 1.0 left open, such as wording, timings, or which
 * of several right answers it got. */
#ifndef CLIENT_H
#define CLIENT_H

#include <minclue.h>

#define SHOW(expression) printf("%s: %lld\n", #expression, (long long)(expression))
#define SHOW_TEXT(expression) printf("%s: %s\n", #expression, expression)
/* For a call whose result the following lines need: it ends the program unless all is well. */
#define MUST(call) must(call, #call)

/* 4x4 boards. HALF has four solutions, of which SOLVED is one. */
#define HALF "12343412........"
#define SOLVED "1234341221434321"
#define UNIQUE ".23.........43.1"
#define UNSOLVABLE "12....3........4"
#define CONTRADICTORY "11.............."

void must(minclue_status status, const char *call);
minclue_board *parse(const char *text, const minclue_options *options);
minclue_options *options_with(minclue_option option, uint64_t value);
FILE *stream_of(const char *text);
void show_grid(const char *name, const uint8_t *grid, int side);
void show_clues(const char *name, const minclue_clue *clues, size_t count);
void show_error(const minclue_error *error);

void show_layout(void);
void show_constants(void);
void show_boards(void);
void show_searches(void);
void show_solving(void);
void show_games(void);

#endif
