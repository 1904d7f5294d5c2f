/* The manual page, in roff. */
#include "cli/usage.h"

/* A plain hyphen would be set as a dash that cannot be pasted into a shell. */
static void print_escaped(const char *text) {
  for (; *text; text++) {
    if (*text == '-')
      putchar('\\');
    putchar(*text);
  }
}

/* The zero-width \& keeps a leading dot or quote from being read as a request. */
static void print_line(const char *text) {
  fputs("\\&", stdout);
  print_escaped(text);
  putchar('\n');
}

static void print_flag(const FlagUsage *flag) {
  fputs(".TP\n\\fB", stdout);
  if (flag->letter)
    printf("\\-%c\\fR, \\fB", flag->letter);
  fputs("\\-\\-", stdout);
  print_escaped(flag->name);
  if (flag->value)
    printf(" \\f%c%s", flag_has_choices(flag) ? 'R' : 'I', flag->value);
  puts("\\fR");
  print_line(flag->help);
}

static void print_command(const CommandUsage *command) {
  printf(".SS \"minclue %s %s\"\n%s.\n", command->name, command->operands, command->summary);
  print_line(command->description);
  for (const FlagUsage *flag = FLAGS; flag->name; flag++)
    if (flag->commands & command->bit && flag->commands != FOR_ALL)
      print_flag(flag);
}

static void print_definitions(const char *title, const Definition *definitions) {
  printf(".SH \"%s\"\n", title);
  for (; definitions->term; definitions++) {
    printf(".TP\n.B %s\n", definitions->term);
    print_line(definitions->meaning);
  }
}

void manual_print(void) {
  printf(".TH MINCLUE 1 \"\" \"minclue %s\" \"User Commands\"\n", minclue_version());
  puts(".SH NAME\nminclue \\- " PROGRAM_SUMMARY "\n"
       ".SH SYNOPSIS\n"
       "\\fBminclue\\fR [\\fICOMMAND\\fR] [\\fIOPTION\\fR...] [\\fIFILE\\fR...]\n"
       ".SH DESCRIPTION\n"
       "Given a Sudoku board with several solutions, \\fBminclue\\fR prints the fewest clues to\n"
       "add so that exactly one remains, and says whether that number is proven.\n"
       "It also checks, solves, counts, explains, converts, generates, trims and grades\n"
       "boards from 4x4 to 25x25, classic or with variant rules.\n"
       ".PP\n"
       "Input is the named files, or standard input for \\fB\\-\\fR or no file; the format is\n"
       "detected.\n"
       "Answers go to standard output and all else to standard error.\n"
       "In a place (x,y), x is the column and y the row, from 1 at the top left.\n"
       "A bad record is reported and the run goes on with the next.\n"
       "The first SIGINT or SIGTERM acts as the time limit; a second ends the program.\n"
       ".SH OPTIONS");
  for (const FlagUsage *flag = FLAGS; flag->name; flag++)
    if (flag->commands == FOR_ALL || !flag->commands)
      print_flag(flag);
  puts(".SH COMMANDS");
  for (const CommandUsage *command = COMMANDS; command->name; command++)
    print_command(command);
  print_definitions("EXIT STATUS", EXIT_STATUSES);
  puts(".PP\nWith several boards the worst status wins, in the order 2, 3, 1, 0.");
  print_definitions("ENVIRONMENT", ENVIRONMENT);
  puts(".SH EXAMPLES\n"
       ".TP\n.B minclue \\-\\-time\\-limit 60 \\-\\-print grid draft.txt\n"
       "Finish a draft with the fewest clues found within a minute.\n"
       ".TP\n.B minclue check \\-\\-only unique \\-\\-records corpus.csv > clean.csv\n"
       "Keep the proper puzzles of a data set.\n"
       ".TP\n.B minclue catalog install puzzles2_17_clue\n"
       "Keep the public list of 17-clue puzzles, which proves many sparse boards.\n"
       ".SH \"SEE ALSO\"\n.BR picosat (1)\n.PP\n"
       "The full manual is installed in share/doc/minclue; start with README.md.");
}
