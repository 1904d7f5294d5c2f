/* The value of a rule's key, by the form of its kind. What a setter has left unfinished, such as a
 * clue without a number, states no rule. */
#include "format/link/loader.h"

#include <string.h>

typedef struct {
  Loader *loader;
  const Node *object;
  Rule rule;
  uint16_t cells[MAX_RULE_CELLS];
} RuleEntry;

static const Node *field(const RuleEntry *entry, const char *name) {
  return node_find(entry->loader->tree, entry->object, name);
}

/* The cause goes on with the cell's name, by which the entry can be found. */
static void fail_at(Loader *loader, const Node *name, const char *cause) {
  const Text text = name ? node_text(loader->tree, name) : (Text){"", 0};
  char whole[120];
  snprintf(whole, sizeof whole, "%s: '%.*s'", cause, text.length < 20 ? (int)text.length : 20,
           text.bytes);
  loader_fail(loader, name ? whole : "has an entry without 'cell'");
}

static void add_cell(RuleEntry *entry, const Node *name) {
  Loader *loader = entry->loader;
  GridSpot spot;
  if (!loader_spot(loader, name, &spot) || !is_on_grid(loader->side, spot.x, spot.y)) {
    fail_at(loader, name, "has a cell that is not on the grid");
    return;
  }
  const uint16_t cell = (uint16_t)(spot.y * loader->side + spot.x);
  const RuleForm form = entry->rule.kind->form;
  for (int i = 0; (form == FORM_AREA || form == FORM_CORNER) && i < entry->rule.count; i++)
    if (entry->cells[i] == cell)
      return;
  if (entry->rule.count == MAX_RULE_CELLS)
    loader_fail(loader, "is over the limit of 625 cells");
  else
    entry->cells[entry->rule.count++] = cell;
}

static void add_cells(RuleEntry *entry, const Node *list, int skipped) {
  if (loader_has_items(entry->loader, list))
    EACH_CHILD (name, list) {
      if (skipped-- <= 0)
        add_cell(entry, name);
    }
}

/* False if the rule lacks a value that it needs. */
static bool take_value(RuleEntry *entry) {
  Loader *loader = entry->loader;
  Rule *rule = &entry->rule;
  const Node *value = field(entry, "value");
  const RuleForm form = rule->kind->form;
  int number = rule->kind->value == VALUE_NONE ? NUMBER_ABSENT : loader_number(loader, value);
  if (rule->kind->value == VALUE_NUMERAL && number != NUMBER_ABSENT) {
    const char letter = value->length == 1 ? *node_text(loader->tree, value).bytes | 0x20 : 0;
    number = letter == 'x' ? 10 : letter == 'v' ? 5 : NUMBER_UNREADABLE;
  }
  if (number == NUMBER_UNREADABLE && (form == FORM_PAIR || form == FORM_PATH))
    return loader_fail(loader, rule->kind->value == VALUE_NUMERAL
                                   ? "has a value that is neither X nor V"
                                   : "has a value that is no whole number");
  if (number == NUMBER_UNREADABLE)
    loader_warn(loader, "a '%s' has the label '%.*s', which is no plain number and is ignored",
                rule->kind->name, value->length < 20 ? (int)value->length : 20,
                node_text(loader->tree, value).bytes);
  rule->values[0] = number;
  rule->value_count = number > 0 || (!number && form != FORM_AREA && form != FORM_DIAGONAL);
  return rule->value_count || rule->kind->value <= VALUE_OPTIONAL;
}

static void take_digits(RuleEntry *entry, const Node *list) {
  Rule *rule = &entry->rule;
  if (loader_has_items(entry->loader, list))
    EACH_CHILD (item, list) {
      if (rule->value_count == MAX_RULE_VALUES)
        loader_fail(entry->loader, "is over the limit of 25 digits");
      else
        rule->values[rule->value_count++] = loader_number(entry->loader, item);
    }
}

/* An arrow's path starts in its head, which `cells` holds. */
static void load_paths(RuleEntry *entry) {
  Rule *rule = &entry->rule;
  const bool arrow = rule->kind->form == FORM_ARROW;
  const Node *paths = field(entry, "lines");
  if (arrow) {
    add_cells(entry, field(entry, "cells"), 0);
    rule->values[0] = rule->count;
    rule->value_count = rule->count != 1;
  } else if (!paths) {
    loader_fail(entry->loader, "has an entry without 'lines'");
  }
  const int head = rule->count;
  if ((arrow || take_value(entry)) && loader_has_items(entry->loader, paths))
    EACH_CHILD (path, paths) {
      rule->count = head;
      add_cells(entry, path, arrow);
      if (rule->count > head)
        loader_add(entry->loader, rule);
    }
}

/* The cells that a clue outside the grid looks along. */
static void add_line_of_sight(RuleEntry *entry) {
  Loader *loader = entry->loader;
  const int side = loader->side;
  GridSpot spot;
  const bool outside =
      loader_spot(loader, field(entry, "cell"), &spot) && !is_on_grid(side, spot.x, spot.y);
  GridSpot step = {(spot.x < 0) - (spot.x == side), (spot.y < 0) - (spot.y == side)};
  bool aimed = entry->rule.kind->form == FORM_OUTSIDE && !(step.x && step.y);
  const Node *direction =
      entry->rule.kind->form == FORM_DIAGONAL ? field(entry, "direction") : NULL;
  for (int i = 0; direction && i < 4; i++)
    if (text_is(node_text(loader->tree, direction), FPUZZLES_DIRECTIONS[i])) {
      step = (GridSpot){i % 2 * 2 - 1, i / 2 * 2 - 1};
      aimed = true;
    }
  while (outside && aimed && is_on_grid(side, spot.x += step.x, spot.y += step.y))
    entry->cells[entry->rule.count++] = (uint16_t)(spot.y * side + spot.x);
  if (!entry->rule.count)
    fail_at(loader, field(entry, "cell"),
            aimed || entry->rule.kind->form == FORM_OUTSIDE
                ? "has a clue that does not point into the grid from outside"
                : "has a clue whose direction is not UL, UR, DL or DR");
}

/* False if it states no rule. */
static bool fill(RuleEntry *entry) {
  Rule *rule = &entry->rule;
  const Node *cells = field(entry, "cells");
  switch (rule->kind->form) {
  case FORM_CELL: add_cell(entry, field(entry, "cell")); return true;
  case FORM_OUTSIDE:
  case FORM_DIAGONAL: return take_value(entry) && (add_line_of_sight(entry), true);
  case FORM_CORNER:
    add_cells(entry, cells, 0);
    take_digits(entry, field(entry, "values"));
    return rule->value_count;
  case FORM_CLONE:
    add_cells(entry, field(entry, "cloneCells"), 0);
    const int copies = rule->count;
    rule->count = 0;
    add_cells(entry, cells, 0);
    add_cells(entry, field(entry, "cloneCells"), 0);
    return rule->count == 2 * copies
               ? copies
               : loader_fail(entry->loader, "has 'cells' and 'cloneCells' of different lengths");
  default:
    /* SudokuPad keeps notes in cages without cells. */
    if (!cells && !field(entry, "value"))
      return loader_fail(entry->loader, "has an entry without 'cells'");
    add_cells(entry, cells, 0);
    return (rule->count || rule->kind->form == FORM_PAIR) && take_value(entry);
  }
}

static const char *fields_of(RuleForm form) {
  switch (form) {
  case FORM_CELL: return "cell ";
  case FORM_CORNER: return "cells values ";
  case FORM_CLONE: return "cells cloneCells ";
  case FORM_PATH: return "lines ";
  case FORM_ARROW: return "lines cells ";
  case FORM_OUTSIDE: return "cell ";
  case FORM_DIAGONAL: return "cell cells direction ";
  default: return "cells ";
  }
}

/* A field that is not read may change the rule, unless it is empty or only says how it looks. */
static void check_fields(const RuleEntry *entry) {
  static const char LOOKS[] = "outlineC fontC baseC width height size angle fromConstraint ";
  Loader *loader = entry->loader;
  const RuleKind *kind = entry->rule.kind;
  const bool valued = kind->value != VALUE_NONE && kind->value != VALUE_LIST;
  EACH_CHILD (value, entry->object) {
    const Text name = node_name(loader->tree, value);
    if (key_is_among(name, fields_of(kind->form)) ||
        (valued && kind->form != FORM_ARROW && text_is(name, "value"))) {
      if (loader_is_repeat(loader, entry->object, value))
        return;
    } else if (!key_is_among(name, LOOKS) && (value->length || value->count) &&
               !node_is_null(loader->tree, value)) {
      loader_warn(loader, "a '%s' has the field '%.*s', which is ignored", kind->name,
                  name.length < 40 ? (int)name.length : 40, name.bytes);
    }
  }
}

void load_rules(Loader *loader, const RuleKind *kind, const Node *value) {
  if (kind->form == FORM_SWITCH) {
    if (loader_is_true(loader, value))
      loader_add(loader, &(Rule){.kind = kind});
    return;
  }
  if (loader_has_items(loader, value))
    EACH_CHILD (object, value) {
      RuleEntry entry = {loader, object, .rule = {.kind = kind, .cells = entry.cells}};
      if (loader->status || object->kind != NODE_OBJECT) {
        loader_fail(loader, "has an entry that is no object");
        return;
      }
      check_fields(&entry);
      if (kind->form == FORM_PATH || kind->form == FORM_ARROW)
        load_paths(&entry);
      else if (fill(&entry))
        loader_add(loader, &entry.rule);
    }
}

void load_negatives(Loader *loader, const Node *value) {
  if (loader_has_items(loader, value))
    EACH_CHILD (item, value) {
      const Text text = node_text(loader->tree, item);
      char name[40], cause[80];
      snprintf(name, sizeof name, FPUZZLES_NEGATIVE "%.*s", (int)text.length, text.bytes);
      snprintf(cause, sizeof cause, "has the unknown rule '%s'", name + strlen(FPUZZLES_NEGATIVE));
      const RuleKind *kind = rule_kind_named(name, strlen(name));
      if (kind)
        loader_add(loader, &(Rule){.kind = kind});
      else if (!text_is(text, "foglight"))
        loader_fail(loader, cause);
    }
}
