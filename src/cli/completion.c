/* The bash completion. It needs nothing from the bash-completion package. */
#include <string.h>

#include "cli/usage.h"

/* "a|b" as "a b". */
static void print_words(const char *choices) {
  for (; *choices; choices++)
    putchar(*choices == '|' ? ' ' : *choices);
}

static void print_verdicts(void) {
  for (minclue_verdict verdict = MINCLUE_UNIQUE; verdict <= MINCLUE_UNREADABLE; verdict++)
    printf("%s ", minclue_verdict_name(verdict));
  fputs("wrong-solution", stdout);
}

static void print_value_case(const FlagUsage *flag) {
  printf("    --%s) ", flag->name);
  if (!strcmp(flag->value, "FILE") || !strcmp(flag->value, "DIR")) {
    printf("paths=-%c words= ;;\n", flag->value[0] == 'F' ? 'f' : 'd');
    return;
  }
  fputs("paths='' words='", stdout);
  if (flag_has_choices(flag))
    print_words(flag->value);
  else if (flag->action == FLAG_VARIANT)
    fputs("classic x antiknight antiking disjoint windoku nonconsecutive", stdout);
  else if (flag->action == FLAG_ONLY)
    print_verdicts();
  puts("' ;;");
}

static bool is_offered(const FlagUsage *flag, const CommandUsage *command) {
  return flag->commands & command->bit || (!flag->commands && command == COMMANDS);
}

static void print_command_case(const CommandUsage *command) {
  printf("  %s)\n    flags='", command->name);
  for (const FlagUsage *flag = FLAGS; flag->name; flag++)
    if (is_offered(flag, command))
      printf("--%s ", flag->name);
  puts("'\n    case $previous in");
  if (command->subcommands) {
    printf("    %s) paths='' words='", command->name);
    print_words(command->subcommands);
    puts("' ;;");
  }
  for (const FlagUsage *flag = FLAGS; flag->name; flag++)
    if (is_offered(flag, command) && flag->value)
      print_value_case(flag);
  puts("    esac\n    ;;");
}

void completion_print(void) {
  printf("# shellcheck shell=bash\n"
         "# Written by 'minclue --generate bash'.\n"
         "_minclue() {\n"
         "  local command=%s commands='",
         COMMANDS->name);
  for (const CommandUsage *command = COMMANDS; command->name; command++)
    printf("%s ", command->name);
  puts("'\n"
       "  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
       "  local words=$commands paths=-f flags word\n"
       "  # bash splits --flag=value into three words.\n"
       "  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
       "  [[ $current == = ]] && current=\n"
       "  for word in \"${COMP_WORDS[@]:1:COMP_CWORD-1}\"; do\n"
       "    if [[ \" $commands\" == *\" $word \"* ]]; then\n"
       "      command=$word words=\n"
       "      break\n"
       "    fi\n"
       "  done\n"
       "  case $command in");
  for (const CommandUsage *command = COMMANDS; command->name; command++)
    print_command_case(command);
  puts("  esac\n"
       "  [[ $current == -* ]] && words=$flags paths=\n"
       "  mapfile -t COMPREPLY < <(compgen ${paths:+\"$paths\"} -W \"$words\" -- \"$current\")\n"
       "}\n"
       "complete -o filenames -F _minclue minclue");
}
