/* What each flag does with its value. Ranges are the library's to judge. */
#include <stdlib.h>
#include <string.h>

#include "cli/arguments.h"

static bool spells(const char *name, const char *text, size_t length) {
  return strlen(name) == length && !strncmp(name, text, length);
}

int choice_index(const char *choices, const char *word) {
  for (int index = 0;; index++) {
    const size_t length = strcspn(choices, "|");
    if (spells(word, choices, length))
      return index;
    if (!choices[length])
      return -1;
    choices += length + 1;
  }
}

/* The text after the digits, or NULL when there are none or they exceed `most`. */
static const char *scan_number(const char *text, uint64_t most, uint64_t *number) {
  const char *const start = text;
  for (*number = 0; *text >= '0' && *text <= '9'; text++) {
    const uint64_t digit = (uint64_t)(*text - '0');
    if (*number > (most - digit) / 10)
      return NULL;
    *number = *number * 10 + digit;
  }
  return text == start ? NULL : text;
}

static bool read_number(const char *text, uint64_t most, uint64_t *number) {
  text = scan_number(text, most, number);
  return text && !*text;
}

typedef minclue_status PairSetter(minclue_options *options, int first, int second);

static bool set_pair(minclue_options *options, PairSetter *set, const char *separators,
                     const char *text) {
  uint64_t first, second;
  text = scan_number(text, INT32_MAX, &first);
  return text && *text && strchr(separators, *text) && read_number(text + 1, INT32_MAX, &second) &&
         set(options, (int)first, (int)second) == MINCLUE_OK;
}

static bool set_option(minclue_options *options, minclue_option option, uint64_t value) {
  return minclue_options_set(options, option, value) == MINCLUE_OK;
}

static bool set_time_limit(Arguments *arguments, const char *text) {
  char *end;
  arguments->time_limit = strtod(text, &end);
  return !text[strspn(text, "0123456789.eE+-")] && !*end &&
         minclue_options_set_time_limit(arguments->options, arguments->time_limit) == MINCLUE_OK;
}

static unsigned verdict_bit(const char *text, size_t length) {
  for (minclue_verdict verdict = MINCLUE_UNIQUE; verdict <= MINCLUE_UNREADABLE; verdict++)
    if (spells(minclue_verdict_name(verdict), text, length))
      return 1U << verdict;
  return spells("wrong-solution", text, length) ? ONLY_WRONG_SOLUTION
         : spells("minimal", text, length)      ? ONLY_MINIMAL
         : spells("redundant", text, length)    ? ONLY_REDUNDANT
                                                : 0;
}

static bool add_verdicts(unsigned *verdicts, const char *text) {
  for (;;) {
    const size_t length = strcspn(text, ",");
    const unsigned bit = verdict_bit(text, length);
    *verdicts |= bit;
    if (!bit || !text[length])
      return bit != 0;
    text += length + 1;
  }
}

/* `number` is the flag's `first`, plus the index of its choice. */
static bool store(Invocation *invocation, const FlagUsage *flag, const char *value,
                  uint64_t number) {
  Arguments *arguments = &invocation->arguments;
  minclue_options *options = arguments->options;
  void *field = (char *)arguments + flag->field;
  switch (flag->action) {
  case FLAG_SWITCH: *(bool *)field = !flag->value || number; break;
  case FLAG_NAME:
  case FLAG_PATH: *(const char **)field = value; break;
  case FLAG_OPTION:
    return (!flag->expected || read_number(value, UINT64_MAX, &number)) &&
           set_option(options, flag->option, number);
  case FLAG_SHOW: arguments->show = (Show)number; break;
  case FLAG_ALL: arguments->all = true; return set_option(options, MINCLUE_OPTION_ALL, 1);
  case FLAG_LIMIT:
    return read_number(value, UINT64_MAX, &arguments->limit) &&
           set_option(options, MINCLUE_OPTION_LIMIT, arguments->limit);
  case FLAG_TIME_LIMIT: return set_time_limit(arguments, value);
  case FLAG_BOX: return set_pair(options, minclue_options_set_box, "xX", value);
  case FLAG_VARIANT: return minclue_options_add_variants(options, value) == MINCLUE_OK;
  case FLAG_ALPHABET: minclue_options_set_alphabet(options, value); break;
  case FLAG_FORBID: return set_pair(options, minclue_options_forbid, ",", value);
  case FLAG_SIDE_FILE: invocation->side_files[arguments->side_file_count++] = value; break;
  case FLAG_SHARD:
    arguments->shard = true;
    return set_pair(options, minclue_options_set_shard, "/", value);
  case FLAG_ONLY: return add_verdicts(&arguments->only, value);
  case FLAG_ENCODING: arguments->encoding = (minclue_encoding)number; break;
  case FLAG_QBF:
    if (!read_number(value, MINCLUE_MAX_CELLS, &number))
      return false;
    arguments->qbf = (int)number;
    break;
  case FLAG_PER_PAGE: arguments->per_page = *value - '0'; break;
  case FLAG_STEP: arguments->step = (MiniStep)number; break;
  case FLAG_PATTERN: arguments->pattern = (minclue_bingo_pattern)number; break;
  case FLAG_COUNT: return read_number(value, UINT64_MAX, &arguments->count);
  case FLAG_SEED: return arguments->seeded = read_number(value, UINT64_MAX, &arguments->seed);
  case FLAG_GRADE:
    number = (uint64_t)minclue_grade_from_name(value);
    return number && set_option(options, MINCLUE_OPTION_GRADE, number);
  case FLAG_HELP: invocation->request = REQUEST_HELP; break;
  case FLAG_VERSION: invocation->request = REQUEST_VERSION; break;
  case FLAG_GENERATE: invocation->request = number ? REQUEST_COMPLETION : REQUEST_MANUAL; break;
  }
  return true;
}

bool flag_apply(Invocation *invocation, const FlagUsage *flag, const char *value) {
  const MiniStep step = invocation->arguments.step;
  if (flag->action == FLAG_STEP && step != STEP_CHECK && step != (MiniStep)flag->first) {
    report_trouble("choose one of --columns, --quadrants and --different");
    return false;
  }
  invocation->arguments.narrowed |= flag->narrows;
  const int choice = flag_has_choices(flag) ? choice_index(flag->value, value) : 0;
  if (flag->slows && flag->first + choice > 0)
    invocation->arguments.slowed_by = flag->name;
  else if (invocation->arguments.slowed_by == flag->name)
    invocation->arguments.slowed_by = NULL;
  if (choice >= 0 && store(invocation, flag, value, (uint64_t)flag->first + (uint64_t)choice))
    return true;
  report_trouble("--%s takes %s, not '%.80s'", flag->name,
                 flag->expected ? flag->expected : flag->value, value);
  return false;
}
