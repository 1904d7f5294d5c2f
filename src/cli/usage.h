/* The commands and flags, described once. The parser, the help, the manual page and the shell
 * completion all read these tables, so they cannot disagree. */
#ifndef MINCLUE_CLI_USAGE_H
#define MINCLUE_CLI_USAGE_H

#include <string.h>

#include "cli/cli.h"

/* A bit for each command. */
enum {
  FOR_HINTS = 1 << 0,
  FOR_MERGE = 1 << 1,
  FOR_CHECK = 1 << 2,
  FOR_SOLVE = 1 << 3,
  FOR_COUNT = 1 << 4,
  FOR_CONVERT = 1 << 5,
  FOR_EXPLAIN = 1 << 6,
  FOR_CNF = 1 << 7,
  FOR_DECODE = 1 << 8,
  FOR_VERIFY = 1 << 9,
  FOR_CATALOG = 1 << 10,
  FOR_MINI = 1 << 11,
  FOR_BINGO = 1 << 12,
  FOR_CANON = 1 << 13,
  FOR_DUPLICATES = 1 << 14,
  FOR_TRIM = 1 << 15,
  FOR_RATE = 1 << 16,
  FOR_GENERATE = 1 << 17,
  FOR_ALL = (1 << 18) - 1
};

typedef struct {
  const char *name;
  unsigned bit;
  Command *run;
  const char *operands;
  size_t fewest_operands, most_operands;
  const char *summary, *description;
  const char *subcommands; /* "a|b", or NULL */
} CommandUsage;

typedef enum {
  FLAG_SWITCH, /* sets the bool at `field`: to true, or to whether the second choice is made */
  FLAG_PATH,   /* sets the string at `field` */
  FLAG_NAME,   /* the same, for one that is no file's */
  FLAG_OPTION, /* sets the library's `option`: to 1, to a number or to a choice */
  FLAG_SHOW,
  FLAG_ALL,
  FLAG_LIMIT,
  FLAG_TIME_LIMIT,
  FLAG_BOX,
  FLAG_VARIANT,
  FLAG_ALPHABET,
  FLAG_FORBID,
  FLAG_SIDE_FILE,
  FLAG_SHARD,
  FLAG_ONLY,
  FLAG_ENCODING,
  FLAG_QBF,
  FLAG_PER_PAGE,
  FLAG_STEP,
  FLAG_PATTERN,
  FLAG_COUNT,
  FLAG_SEED,
  FLAG_GRADE,
  FLAG_HELP,
  FLAG_VERSION,
  FLAG_GENERATE
} FlagAction;

typedef struct {
  const char *name;  /* without the dashes */
  const char *value; /* NULL, a placeholder in capitals, or choices as "a|b" */
  unsigned commands; /* those on which it has an effect */
  FlagAction action;
  const char *help;
  size_t field;         /* an offset into Arguments */
  const char *expected; /* what a value must be, for the message that refuses one */
  minclue_option option;
  int first;     /* what the first choice, or the bare flag, stands for */
  char letter;   /* the short form, or 0 */
  bool harmless; /* other commands accept and ignore it, so scripts can pass it to all */
  bool narrows;  /* it rules out some hint sets */
  bool slows;    /* any value but 0 keeps the search from its fastest way */
} FlagUsage;

typedef struct {
  const char *term, *meaning;
} Definition;

/* Each table ends with a NULL name. The first command is the default. A flag has one row for each
 * meaning. */
extern const CommandUsage COMMANDS[];
extern const FlagUsage FLAGS[];
extern const Definition EXIT_STATUSES[], ENVIRONMENT[];

#define PROGRAM_SUMMARY "the fewest clues that make a Sudoku unique"

static inline bool flag_has_choices(const FlagUsage *flag) {
  return flag->value && strchr(flag->value, '|');
}

/* ---- help.c, manual.c and completion.c print to standard output. ---- */

void help_overview(void);
void help_command(const CommandUsage *command);
void manual_print(void);
void completion_print(void);

#endif
