/* --help, laid out for 80 columns. */
#include <string.h>

#include "cli/usage.h"

enum { WIDTH = 80, COMMAND_INDENT = 14, FLAG_INDENT = 26 };

/* The cursor is already at `indent`. */
static void print_wrapped(const char *text, int indent) {
  for (int column = indent; *text; text += strspn(text, " ")) {
    const int length = (int)strcspn(text, " ");
    if (column > indent && column + 1 + length >= WIDTH)
      column = printf("\n%*s", indent, "") - 1;
    column += printf("%s%.*s", column > indent ? " " : "", length, text);
    text += length;
  }
  putchar('\n');
}

static void print_entry(const char *term, const char *meaning, int indent) {
  const int length = printf("  %s", term);
  if (length + 2 > indent)
    printf("\n%*s", indent, "");
  else
    printf("%*s", indent - length, "");
  print_wrapped(meaning, indent);
}

static void print_flag(const FlagUsage *flag) {
  const char letter[] = {'-', flag->letter, ',', ' ', 0};
  char term[WIDTH];
  snprintf(term, sizeof term, "%s--%s%s%s", flag->letter ? letter : "", flag->name,
           flag->value ? " " : "", flag->value ? flag->value : "");
  print_entry(term, flag->help, FLAG_INDENT);
}

static void print_definitions(const char *title, const Definition *definitions, int indent) {
  printf("\n%s:\n", title);
  for (; definitions->term; definitions++)
    print_entry(definitions->term, definitions->meaning, indent);
}

void help_overview(void) {
  puts("minclue: " PROGRAM_SUMMARY "\n\n"
       "Usage: minclue [COMMAND] [OPTION...] [FILE...]\n\n"
       "Boards come from the files, or from standard input for - or no file.\n"
       "'minclue COMMAND --help' lists a command's own options.\n\n"
       "Commands:");
  for (const CommandUsage *command = COMMANDS; command->name; command++)
    print_entry(command->name, command->summary, COMMAND_INDENT);
  printf("\nOptions of %s:\n", COMMANDS->name);
  for (const FlagUsage *flag = FLAGS; flag->name; flag++)
    if (flag->commands & COMMANDS->bit || !flag->commands)
      print_flag(flag);
  print_definitions("Exit status", EXIT_STATUSES, 5);
  print_definitions("Environment", ENVIRONMENT, 19);
}

void help_command(const CommandUsage *command) {
  printf("Usage: minclue %s [OPTION...] %s\n\n%s.\n\n", command->name, command->operands,
         command->summary);
  print_wrapped(command->description, 0);
  puts("\nOptions:");
  for (const FlagUsage *flag = FLAGS; flag->name; flag++)
    if (flag->commands & command->bit)
      print_flag(flag);
}
