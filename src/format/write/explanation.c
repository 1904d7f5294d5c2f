/* An explanation in words, and as marks on the board. */
#include "format/write/picture.h"

enum { PAGE_WIDTH = 80 };

static const char *headline(const minclue_explanation *explanation) {
  switch (explanation->verdict) {
  case MINCLUE_UNIQUE: return "unique: the board has exactly one solution";
  case MINCLUE_MULTIPLE: return "multiple: the board has more than one solution";
  case MINCLUE_UNSOLVABLE: return "unsolvable: no digit repeats, but there is no solution";
  case MINCLUE_CONTRADICTORY:
    return explanation->conflicts.count ? "contradictory: a digit repeats"
                                        : "contradictory: the givens break a rule";
  default: return "unknown: stopped before the verdict was found";
  }
}

static bool mark_clues(Picture *picture, minclue_clues clues, Mark mark, const char *legend) {
  for (size_t i = 0; i < clues.count; i++) {
    const minclue_clue clue = clues.items[i];
    if (clue.x < 1 || clue.x > picture->side || clue.y < 1 || clue.y > picture->side ||
        clue.digit < 1 || clue.digit > picture->side)
      return false;
    const int cell = clue_cell(picture->side, clue);
    picture->marks[cell] = (uint8_t)mark;
    picture->legend[mark] = legend;
    if (mark == MARK_OPEN)
      picture->candidates[cell] |= 1U << (clue.digit - 1);
  }
  return true;
}

static bool mark_rule(Picture *picture, size_t statement, const char *legend) {
  const Rules *rules = picture->board->rules;
  if (statement < rules->first_rule || statement >= rules->statement_count)
    return false;
  const Rule *rule = &rules->book.rules[statement - rules->first_rule];
  for (int i = 0; i < rule->count; i++) {
    picture->tinted[rule->cells[i]] = true;
    picture->tint_legend = legend;
  }
  return true;
}

static bool mark_rules(Picture *picture, const minclue_explanation *explanation) {
  bool fits = true;
  for (size_t i = 0; i < explanation->breach_count; i++)
    fits = fits && mark_rule(picture, explanation->breaches[i].rule, "a rule that is broken") &&
           mark_clues(picture, explanation->breaches[i].givens, MARK_FAULT, "breaks a rule");
  for (size_t i = 0; i < explanation->core_rules.count; i++)
    fits =
        fits && mark_rule(picture, explanation->core_rules.items[i], "the rules that this takes");
  for (size_t i = 0; i < explanation->redundant_rules.count; i++)
    fits = fits && mark_rule(picture, explanation->redundant_rules.items[i], "a redundant rule");
  return fits;
}

/* False if the explanation cannot be this board's. */
static bool mark_picture(Picture *picture, const minclue_explanation *explanation) {
  const bool complete = explanation->complete;
  picture->caption = headline(explanation);
  return mark_rules(picture, explanation) &&
         mark_clues(picture, explanation->conflicts, MARK_FAULT, "clashes with another given") &&
         mark_clues(picture, explanation->core, MARK_FAULT,
                    complete ? "cannot hold together"
                             : "cannot hold together; some may be spare") &&
         mark_clues(picture, explanation->remove, MARK_REMOVE,
                    complete ? "the fewest to remove"
                             : "enough to remove; perhaps not the fewest") &&
         mark_clues(picture, explanation->open, MARK_OPEN,
                    complete ? "undecided" : "undecided; the list may be incomplete") &&
         mark_clues(picture, explanation->redundant, MARK_SPARE,
                    complete ? "redundant" : "redundant; the list may be incomplete");
}

static int write_clue(FILE *stream, const Picture *picture, minclue_clue clue) {
  return fprintf(stream, " (%d,%d):%s", clue.x, clue.y, picture_symbol(picture, clue.digit));
}

static void write_clues(FILE *stream, const Picture *picture, minclue_clues clues) {
  enum { WIDEST_CLUE = sizeof " (25,25):25" - 1 };
  int used = 0;
  for (size_t i = 0; i < clues.count; i++) {
    if (!used || used + WIDEST_CLUE > PAGE_WIDTH)
      used = fprintf(stream, "\n ") - 1;
    used += write_clue(stream, picture, clues.items[i]);
  }
  putc('\n', stream);
}

static void write_rules(FILE *stream, const Picture *picture, minclue_rules list) {
  for (size_t i = 0; i < list.count; i++)
    fprintf(stream, "  %s\n", minclue_board_rule(picture->board, list.items[i]));
}

static void write_shared_unit(FILE *stream, const Rules *rules, minclue_clue a, minclue_clue b) {
  const RuleBook *book = &rules->book;
  const int side = rules->side, region = (int)book->regions[clue_cell(side, a)];
  if (a.y == b.y)
    fprintf(stream, "share row %d", a.y);
  else if (a.x == b.x)
    fprintf(stream, "share column %d", a.x);
  else if (region != NO_REGION && region == book->regions[clue_cell(side, b)])
    fputs(book->irregular ? "share a region" : "share a box", stream);
  else if ((a.x == a.y && b.x == b.y && book_find(book, "diagonal-")) ||
           (a.x + a.y == side + 1 && b.x + b.y == side + 1 && book_find(book, "diagonal+")))
    fputs("share a diagonal", stream);
  else
    fputs("must differ", stream);
}

static void write_contradictory(FILE *stream, const Picture *picture,
                                const minclue_explanation *explanation) {
  const minclue_clues conflicts = explanation->conflicts;
  fputs(conflicts.count ? "These givens clash:\n" : "", stream);
  for (size_t i = 0; i + 1 < conflicts.count; i += 2) {
    putc(' ', stream);
    write_clue(stream, picture, conflicts.items[i]);
    fputs(" and", stream);
    write_clue(stream, picture, conflicts.items[i + 1]);
    putc(' ', stream);
    write_shared_unit(stream, picture->board->rules, conflicts.items[i], conflicts.items[i + 1]);
    putc('\n', stream);
  }
  for (size_t i = 0; i < explanation->breach_count; i++) {
    fprintf(stream, "The rule '%s' is broken by:",
            minclue_board_rule(picture->board, explanation->breaches[i].rule));
    write_clues(stream, picture, explanation->breaches[i].givens);
  }
}

static void write_core(FILE *stream, const Picture *picture,
                       const minclue_explanation *explanation) {
  const size_t count = explanation->core.count, rule_count = explanation->core_rules.count;
  const char *spare =
      explanation->complete ? "and none of them is spare" : "though some may be spare";
  if (count == 1)
    fputs("This given cannot hold:", stream);
  else if (count)
    fprintf(stream, "These %zu givens cannot hold together, %s:", count, spare);
  if (count)
    write_clues(stream, picture, explanation->core);
  if (rule_count == 1)
    fputs(count ? "It takes this rule:\n" : "This rule cannot hold, whatever the givens:\n",
          stream);
  else if (rule_count)
    fprintf(stream,
            count ? "It takes these %zu rules, %s:\n"
                  : "These %zu rules cannot hold together, whatever the givens, %s:\n",
            rule_count, spare);
  else if (!count)
    fputs("No grid fits these regions, whatever the givens.\n", stream);
  write_rules(stream, picture, explanation->core_rules);
}

static void write_unsolvable(FILE *stream, const Picture *picture,
                             const minclue_explanation *explanation) {
  write_core(stream, picture, explanation);
  const size_t count = explanation->remove.count;
  if (!count)
    return;
  if (count == 1)
    fputs("Removing this given leaves a solution:", stream);
  else if (explanation->complete)
    fprintf(stream, "Removing these %zu givens leaves a solution, and no fewer will do:", count);
  else
    fprintf(stream,
            "Removing these %zu givens leaves a solution, though as few as %d may do:", count,
            explanation->remove_lower_bound);
  write_clues(stream, picture, explanation->remove);
}

static void write_open(FILE *stream, const Picture *picture, bool complete) {
  const int side = picture->side;
  int count = 0;
  for (int cell = 0; cell < side * side; cell++)
    count += picture->marks[cell] == MARK_OPEN;
  fprintf(stream, "%s%d cells are undecided. Each of these digits occurs in some solution:\n",
          complete ? "" : "At least ", count);
  for (int cell = 0; cell < side * side; cell++) {
    if (picture->marks[cell] != MARK_OPEN)
      continue;
    fprintf(stream, "  (%d,%d):", cell % side + 1, cell / side + 1);
    for (int digit = 1; digit <= side; digit++)
      if (picture->candidates[cell] >> (digit - 1) & 1)
        fprintf(stream, " %s", picture_symbol(picture, digit));
    putc('\n', stream);
  }
}

static void write_redundant(FILE *stream, const Picture *picture,
                            const minclue_explanation *explanation) {
  const size_t count = explanation->redundant.count;
  if (count > 1)
    fprintf(stream, "Any one of these %zu givens could go, and it would stay unique:", count);
  else if (count)
    fputs("This given could go, and it would stay unique:", stream);
  else
    fputs(explanation->complete ? "Every given is needed." : "No redundant given was found.",
          stream);
  write_clues(stream, picture, explanation->redundant);
  const size_t rule_count = explanation->redundant_rules.count;
  if (rule_count > 1)
    fprintf(stream, "Any one of these %zu rules could go, and it would stay unique:\n", rule_count);
  else if (rule_count)
    fputs("This rule could go, and it would stay unique:\n", stream);
  else if (picture->board->rules->book.count)
    fputs(explanation->complete ? "Every rule is needed.\n" : "No redundant rule was found.\n",
          stream);
  write_rules(stream, picture, explanation->redundant_rules);
}

static void write_words(FILE *stream, const Picture *picture,
                        const minclue_explanation *explanation) {
  fprintf(stream, "%s\n", picture->caption);
  switch (explanation->verdict) {
  case MINCLUE_CONTRADICTORY: write_contradictory(stream, picture, explanation); break;
  case MINCLUE_UNSOLVABLE: write_unsolvable(stream, picture, explanation); break;
  case MINCLUE_MULTIPLE: write_open(stream, picture, explanation->complete); break;
  case MINCLUE_UNIQUE: write_redundant(stream, picture, explanation); break;
  default: return;
  }
  if (!explanation->complete)
    fputs("The work was stopped early, so this explanation is incomplete.\n", stream);
}

minclue_status minclue_explanation_print(FILE *stream, const minclue_board *board,
                                         const minclue_explanation *explanation,
                                         minclue_print_style style) {
  Picture picture;
  picture_init(&picture, board);
  if (!mark_picture(&picture, explanation))
    return MINCLUE_BAD_ARGUMENT;
  switch (style) {
  case MINCLUE_PRINT_LINE: write_words(stream, &picture, explanation); break;
  case MINCLUE_PRINT_GRID:
  case MINCLUE_PRINT_COLOUR_GRID:
    write_words(stream, &picture, explanation);
    putc('\n', stream);
    picture_write_marked_grid(stream, &picture, style == MINCLUE_PRINT_COLOUR_GRID);
    break;
  case MINCLUE_PRINT_SVG: picture_write_svg(stream, &picture); break;
  default: return MINCLUE_BAD_ARGUMENT;
  }
  return ferror(stream) ? MINCLUE_SYSTEM_ERROR : MINCLUE_OK;
}
