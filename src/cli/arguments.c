#include "cli/arguments.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/options.h"

static bool is_flag(const char *word) { return word[0] == '-' && word[1]; }

static bool names_flag(const char *word, const FlagUsage *flag) {
  if (word[1] != '-')
    return word[1] == flag->letter && !word[2];
  const size_t length = strcspn(word + 2, "=");
  return strlen(flag->name) == length && !strncmp(flag->name, word + 2, length);
}

/* The flag's row for one of these commands, else a harmless row, else NULL. */
static const FlagUsage *find_flag(const char *word, unsigned commands) {
  const FlagUsage *harmless = NULL;
  for (const FlagUsage *flag = FLAGS; flag->name; flag++) {
    if (!names_flag(word, flag))
      continue;
    if (flag->commands & commands)
      return flag;
    if (flag->harmless)
      harmless = flag;
  }
  return harmless;
}

static const CommandUsage *find_command(const char *word) {
  for (const CommandUsage *command = COMMANDS; command->name; command++)
    if (!strcmp(command->name, word))
      return command;
  return NULL;
}

/* Only this word can name the command. NULL if there is none before `--`. */
static char *const *first_operand(char *const *words) {
  for (; *words && strcmp(*words, "--") != 0; words++) {
    if (!is_flag(*words))
      return words;
    const FlagUsage *flag = find_flag(*words, FOR_ALL);
    if (flag && flag->value && !strchr(*words, '=') && words[1])
      words++;
  }
  return NULL;
}

static void report_misplaced_flag(const char *word, const CommandUsage *current) {
  char takers[160] = "";
  for (const CommandUsage *command = COMMANDS; command->name; command++) {
    const size_t used = strlen(takers);
    if (find_flag(word, command->bit))
      snprintf(takers + used, sizeof takers - used, "%s%s", used ? ", " : "", command->name);
  }
  report_trouble("%s does not take %.*s; it is for %s", current->name, (int)strcspn(word, "="),
                 word, takers);
}

static void report_unknown_flag(const char *word, const CommandUsage *command) {
  const char *name = word + strspn(word, "-");
  const char *nearest = spelling_nearest_flag(name, strcspn(name, "="));
  if (nearest)
    report_trouble("unknown option '%.80s'; did you mean --%s?", word, nearest);
  else
    report_trouble("unknown option '%.80s'; see 'minclue %s --help'", word, command->name);
}

/* Returns how many words the flag took, or 0 after reporting a fault. */
static size_t take_flag(Invocation *invocation, char *const *words) {
  const FlagUsage *flag = find_flag(words[0], invocation->command->bit);
  if (!flag) {
    if (find_flag(words[0], FOR_ALL))
      report_misplaced_flag(words[0], invocation->command);
    else
      report_unknown_flag(words[0], invocation->command);
    return 0;
  }
  const char *equals = strchr(words[0], '=');
  if (!flag->value) {
    if (!equals)
      return flag_apply(invocation, flag, "");
    report_trouble("--%s takes no value", flag->name);
    return 0;
  }
  /* `--checkpoint --json` is a forgotten value far more often than a file's name. */
  const char *value = equals ? equals + 1 : words[1];
  if (!value || !*value || (!equals && !strncmp(value, "--", 2))) {
    report_trouble("--%s needs a value: %s", flag->name, flag->value);
    return 0;
  }
  if (!flag_apply(invocation, flag, value))
    return 0;
  return equals ? 1 : 2;
}

/* Notes the command that `word` names, if any. False for a word that looks like a misspelt one. */
static bool choose_command(Invocation *invocation, char *const *word) {
  if (!word)
    return true;
  const bool help = !strcmp(*word, "help");
  const CommandUsage *command = find_command(help && word[1] ? word[1] : *word);
  if (help)
    invocation->request = REQUEST_HELP;
  if (command) {
    invocation->command = command;
    invocation->command_named = true;
    return true;
  }
  const char *nearest = help || strpbrk(*word, "./") ? NULL : spelling_nearest_command(*word);
  if (!nearest || access(*word, F_OK) == 0)
    return true;
  report_trouble("'%s' is neither a command nor a file; did you mean %s?", *word, nearest);
  return false;
}

static bool take_words(Invocation *invocation, char *const *words) {
  char *const *const command_word = first_operand(words);
  if (!choose_command(invocation, command_word))
    return false;
  bool flags_ended = false;
  for (size_t taken; *words; words += taken) {
    taken = 1;
    if (flags_ended || !is_flag(*words)) {
      if (words != command_word || !invocation->command_named)
        invocation->files[invocation->arguments.file_count++] = *words;
    } else if (!strcmp(*words, "--")) {
      flags_ended = true;
    } else {
      taken = take_flag(invocation, words);
      if (!taken)
        return false;
    }
  }
  return true;
}

/* A flag that asks for another form of output than --records does, or NULL. */
static const char *rival_of_records(const Arguments *arguments) {
  return arguments->json      ? "--json"
         : arguments->summary ? "--summary"
         : arguments->show    ? "--print"
         : arguments->all     ? "--all"
                              : NULL;
}

static bool check_usage(const Invocation *invocation) {
  const CommandUsage *command = invocation->command;
  const Arguments *arguments = &invocation->arguments;
  const size_t count = arguments->file_count;
  if (count < command->fewest_operands || count > command->most_operands)
    report_trouble("too %s operands; usage: minclue %s %s",
                   count > command->most_operands ? "many" : "few", command->name,
                   command->operands);
  else if (command->subcommands && choice_index(command->subcommands, arguments->files[0]) < 0)
    report_trouble("%s takes %s, not '%.80s'", command->name, command->subcommands,
                   arguments->files[0]);
  else if (arguments->shard && !arguments->checkpoint)
    report_trouble("--shard needs --checkpoint FILE to hold its part");
  else if (arguments->records && rival_of_records(arguments))
    report_trouble("--records does not go with %s", rival_of_records(arguments));
  else if (arguments->keep_solution && arguments->solution)
    report_trouble("--keep-solution does not go with --solution");
  else
    return true;
  return false;
}

/* NULL when the variable is unset or empty. */
static const char *environment(const char *name) {
  const char *value = getenv(name);
  return value && *value ? value : NULL;
}

static bool take_environment(Invocation *invocation) {
  Arguments *arguments = &invocation->arguments;
  const char *catalog = environment("MINCLUE_CATALOG");
  if (catalog && !arguments->side_file_count && invocation->command &&
      invocation->command->bit & (FOR_HINTS | FOR_TRIM))
    invocation->side_files[arguments->side_file_count++] = catalog;

  const char *terminal = environment("TERM");
  arguments->colour =
      isatty(STDOUT_FILENO) && !getenv("NO_COLOR") && !(terminal && !strcmp(terminal, "dumb"));
  arguments->progress = !arguments->quiet && (arguments->progress || isatty(STDERR_FILENO));

  const char *simd = environment("MINCLUE_SIMD");
  const int level = simd ? choice_index("best|avx2|portable", simd) : MINCLUE_SIMD_BEST;
  if (level < 0) {
    report_trouble("MINCLUE_SIMD takes best|avx2|portable, not '%.80s'", simd);
    return false;
  }
  minclue_options_set(arguments->options, MINCLUE_OPTION_SIMD, (uint64_t)level);
  return true;
}

bool invocation_parse(Invocation *invocation, size_t count, char *const *words) {
  *invocation = (Invocation){.command = COMMANDS,
                             .arguments = {.count = 1, .qbf = -1, .time_limit = DEFAULT_TIME_LIMIT},
                             .files = calloc(count + 1, sizeof(char *)),
                             .side_files = calloc(count + 1, sizeof(char *))};
  Arguments *arguments = &invocation->arguments;
  arguments->files = invocation->files;
  arguments->side_files = invocation->side_files;
  if (!invocation->files || !invocation->side_files ||
      minclue_options_new(&arguments->options) != MINCLUE_OK) {
    report_trouble("out of memory");
    return false;
  }
  if (!take_words(invocation, words))
    return false;
  if (!count && isatty(STDIN_FILENO))
    invocation->request = REQUEST_HELP;
  if (invocation->request != REQUEST_RUN)
    return true;
  arguments->needs_no_input = invocation->command->bit == FOR_GENERATE;
  minclue_options_set_checkpoint(arguments->options, arguments->checkpoint);
  minclue_options_set(arguments->options, MINCLUE_OPTION_EVIDENCE, arguments->certificate != NULL);
  return check_usage(invocation) && take_environment(invocation);
}

void invocation_release(Invocation *invocation) {
  minclue_options_free(invocation->arguments.options);
  free(invocation->files);
  free(invocation->side_files);
}
