/* An explanation in words, and as marks on the board. */
#include "format/write/picture.h"

enum { PAGE_WIDTH = 80 };

static const char *headline(const minclue_explanation *explanation) {
  switch (explanation->verdict) {
  case MINCLUE_UNIQUE: return "unique: the board has exactly one solution";
  case MINCLUE_MULTIPLE: return "multiple: the board has more than one solution";
  case MINCLUE_UNSOLVABLE: return "unsolvable: no digit repeats, but there is no solution";
  case MINCLUE_CONTRADICTORY: return "contradictory: a digit repeats";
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

/* False if the explanation cannot be this board's. */
static bool mark_picture(Picture *picture, const minclue_explanation *explanation) {
  const bool complete = explanation->complete;
  picture->caption = headline(explanation);
  return mark_clues(picture, explanation->conflicts, MARK_FAULT, "clashes with another given") &&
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

static void write_shared_unit(FILE *stream, const Rules *rules, minclue_clue a, minclue_clue b) {
  if (a.y == b.y)
    fprintf(stream, "row %d", a.y);
  else if (a.x == b.x)
    fprintf(stream, "column %d", a.x);
  else if ((a.x - 1) / rules->box.columns == (b.x - 1) / rules->box.columns &&
           (a.y - 1) / rules->box.rows == (b.y - 1) / rules->box.rows)
    fputs("a box", stream);
  else
    fputs("a diagonal", stream);
}

static void write_conflicts(FILE *stream, const Picture *picture, minclue_clues conflicts) {
  fputs("These givens clash:\n", stream);
  for (size_t i = 0; i + 1 < conflicts.count; i += 2) {
    putc(' ', stream);
    write_clue(stream, picture, conflicts.items[i]);
    fputs(" and", stream);
    write_clue(stream, picture, conflicts.items[i + 1]);
    fputs(" share ", stream);
    write_shared_unit(stream, picture->board->rules, conflicts.items[i], conflicts.items[i + 1]);
    putc('\n', stream);
  }
}

static void write_unsolvable(FILE *stream, const Picture *picture,
                             const minclue_explanation *explanation) {
  fprintf(stream, "These %zu givens cannot hold together, %s:", explanation->core.count,
          explanation->complete ? "and none of them is spare" : "though some may be spare");
  write_clues(stream, picture, explanation->core);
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
}

static void write_words(FILE *stream, const Picture *picture,
                        const minclue_explanation *explanation) {
  fprintf(stream, "%s\n", picture->caption);
  switch (explanation->verdict) {
  case MINCLUE_CONTRADICTORY: write_conflicts(stream, picture, explanation->conflicts); break;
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
