/* Lines, cages, texts and shapes impose nothing. But one that is no copy of a rule may stand for a
 * rule that only the setter's words explain. */
#include "format/link/loader.h"

#include <string.h>

#include "text/vocabulary.h"

/* The editor's extensions write each of their rules as a drawing too, and mark that. */
static bool is_marked(const Loader *loader, const Node *drawing) {
  static const char MARKS[][20] = {"fromConstraint", "isNewConstraint", "isLLConstraint",
                                   "fromRangskSolver"};
  for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++)
    if (node_find(loader->tree, drawing, MARKS[i]))
      return true;
  return false;
}

/* A line's rule must run along it. Any other need only have the cell, or the one next to it. */
static bool lies_on_rule(const Loader *loader, const Node *names, bool line) {
  const int side = loader->side;
  int cells[2] = {0}, count = 0;
  EACH_CHILD (name, names) {
    GridSpot spot;
    if (count > line || !loader_spot(loader, name, &spot))
      break;
    cells[count++] = (spot.y + (spot.y < 0) - (spot.y == side)) * side + spot.x + (spot.x < 0) -
                     (spot.x == side);
  }
  for (size_t index = 0; index < loader->book->count; index++) {
    const Rule *rule = &loader->book->rules[index];
    int found = 0;
    for (int i = 0; i < rule->count && (!line || rule->kind->form == FORM_PATH); i++)
      found |= (rule->cells[i] == cells[0]) | (rule->cells[i] == cells[count > 1]) << 1;
    if (count && found == 3)
      return true;
  }
  return false;
}

/* SudokuPad reads cages labelled "name: text" as notes, and some others as fog. Under any other
 * name, as in "sum: 10", the label may be a clue. */
static bool is_note(const Loader *loader, const Node *drawing) {
  static const char NOTES[] = "solution title author rules msgcorrect msgincorrect msgunknown ";
  const Node *label = node_find(loader->tree, drawing, "value");
  const Text text = label ? node_text(loader->tree, label) : (Text){"", 0};
  const size_t name = vocabulary_prefix(NOTES, text);
  return text_is(loader->key, "cage") && (vocabulary_has("fow foglight ", text) ||
                                          (name && name < text.length && text.bytes[name] == ':'));
}

void load_drawings(Loader *loader, const Node *list) {
  EACH_CHILD (drawing, list) {
    const Node *lines = node_find(loader->tree, drawing, "lines");
    const Node *names =
        lines && lines->count ? lines + 1 : node_find(loader->tree, drawing, "cells");
    if (*loader->book->warning || !names || !names->count || is_note(loader, drawing) ||
        (is_marked(loader, drawing) && lies_on_rule(loader, names, lines)))
      continue;
    const Text first = node_text(loader->tree, names + 1);
    loader_warn(loader,
                "a drawing ('%.*s' at %.*s) belongs to no rule; if it stands for one, the board "
                "is judged without that",
                (int)loader->key.length, loader->key.bytes,
                first.length < 8 ? (int)first.length : 8, first.bytes);
  }
}
