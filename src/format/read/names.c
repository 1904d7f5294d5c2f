#include "format/read/names.h"

#include <string.h>

#include "rules/variants.h"
#include "text/vocabulary.h"

enum { NAME_BYTES = 40, LONGEST_LABEL = 35, MOST_TAGS = 8 };

static const char RULES[] = "cage killer jigsaw irregular thermo thermometer arrow sandwich kropki "
                            "renban whisper palindrome "
                            "knight king nonconsecutive consecutive disjoint windoku hyper "
                            "inequality inequalities greaterthan "
                            "futoshiki diagonal oddeven evenodd xv clone quadruple between "
                            "skyscraper samurai zipper entropic "
                            "variant variation constraint rule elimination ";
/* Under these names a word or a number is innocent, as in "region": "EU". */
static const char MARKS[] = "candidate pencilmark odd even sum dot difference ratio minimum "
                            "maximum removed eliminated excluded ";
static const char AREAS[] = "region group zone area house ";
static const char KINDS[] = "type kind mode ", BOXES[] = "box block subgrid ";
static const char PREFIXES[] =
    "is has extra anti little german irregular custom additional special "
    "removed eliminated excluded deleted sudoku puzzle game ";
static const char SUFFIXES[] =
    "s es set line lines sum sums map cage cages cells dots clues groups grid layout "
    "type name sudoku move rule rules constraint constraints ";
/* All that it takes to say that there are no further rules. */
static const char CLASSIC[] =
    "none null nil nan na n no false classic standard normal regular vanilla default plain basic "
    "traditional original sudoku rule rules apply row rows column columns col cols box boxes block "
    "blocks "
    "subgrid subgrids square fill place the a an grid with digit digits number numbers from to "
    "through so "
    "such that each every all and or in of must contain contains appear appears exactly only once "
    "unique "
    "distinct repeat repeats repetition without empty cell cells ";

static Text squeeze(Text name, char bytes[NAME_BYTES]) {
  size_t length = 0;
  for (size_t i = 0; i < name.length && length < NAME_BYTES; i++)
    if (glyph_is_letter((Glyph)name.bytes[i]) || glyph_is_digit((Glyph)name.bytes[i]))
      bytes[length++] = name.bytes[i];
  return (Text){bytes, length};
}

static Text after(Text text, size_t length) {
  return (Text){text.bytes + length, text.length - length};
}

static bool is_compound(const char *stems, const char *endings, Text name) {
  const size_t stem = vocabulary_prefix(stems, name);
  return stem && (stem == name.length || vocabulary_has(endings, after(name, stem)));
}

static bool is_called(Text name, const char *wanted) {
  return wanted && name.length && strlen(wanted) == name.length &&
         letters_match(name.bytes, wanted, name.length);
}

Role name_role(const Dialect *dialect, Text name) {
  static const char ENDINGS[] = "s zes string str grid board ";
  char bytes[NAME_BYTES];
  if (is_called(name, dialect->puzzle_field))
    return ROLE_CHOSEN;
  if (is_called(name, dialect->solution_field))
    return ROLE_SOLUTION;
  name = squeeze(name, bytes);
  if (!name.length)
    return ROLE_NONE;
  if (is_compound("solution solved answer ", ENDINGS, name))
    return dialect->solution_field ? ROLE_NONE : ROLE_SOLUTION;
  if (is_compound("puzzle quiz question problem mission unsolved ", ENDINGS, name))
    return ROLE_PUZZLE;
  if (is_compound("board ", ENDINGS, name))
    return ROLE_BOARD;
  if (is_compound("grid sudoku ", ENDINGS, name))
    return ROLE_GRID;
  return is_compound("input task prompt initial ", ENDINGS, name) ? ROLE_INPUT : ROLE_NONE;
}

static uint32_t family_of(Text name) {
  char bytes[NAME_BYTES];
  uint32_t hash = 0;
  if (is_compound(
          "very easy simple medium moderate intermediate normal hard difficult expert master evil "
          "extreme beginner advanced insane fiendish diabolical ",
          "easy hard ", squeeze(name, bytes)))
    return 1;
  for (size_t i = 0; i < name.length; i++)
    hash = glyph_is_digit((Glyph)name.bytes[i]) ? hash : 33 * hash + (uint8_t)name.bytes[i];
  return hash;
}

static bool is_named(const char *stems, Text name) {
  const size_t prefix = vocabulary_prefix(PREFIXES, name);
  return is_compound(stems, SUFFIXES, name) ||
         (prefix && is_compound(stems, SUFFIXES, after(name, prefix)));
}

static bool is_output(Text name) {
  for (size_t start = 1; start < name.length; start++)
    if (vocabulary_has("solution solutions ", after(name, start)))
      return true;
  return is_compound("output label target sol complete completed filled ", "s string grid board ",
                     name);
}

bool name_is_plural(Text name) {
  return name.length && (name.bytes[name.length - 1] | 0x20) == 's';
}

bool name_is_index(Text name) { return !family_of(name); }

Meaning name_meaning(Meanings *known, const Dialect *dialect, Text name) {
  uint32_t hash = 0;
  size_t digits = 0;
  for (size_t i = 0; i < name.length; i++) {
    hash = 33 * hash + (uint8_t)name.bytes[i];
    digits += glyph_is_digit((Glyph)name.bytes[i]);
  }
  if (digits == name.length && !is_called(name, dialect->puzzle_field) &&
      !is_called(name, dialect->solution_field))
    return (Meaning){0};
  const size_t slot = hash % (sizeof known->slots / sizeof *known->slots);
  if (known->slots[slot].length == name.length &&
      !memcmp(known->slots[slot].bytes, name.bytes, name.length))
    return known->slots[slot].meaning;
  char bytes[NAME_BYTES];
  const Text plain = squeeze(name, bytes);
  const Meaning meaning = {name_role(dialect, name), !dialect->solution_field && is_output(plain),
                           is_named(RULES, plain) || is_named(MARKS, plain) ||
                               is_named(AREAS, plain) || is_named(KINDS, plain) ||
                               vocabulary_prefix(BOXES, plain),
                           family_of(name)};
  if (name.length && name.length <= sizeof known->slots->bytes) {
    memcpy(known->slots[slot].bytes, name.bytes, known->slots[slot].length = name.length);
    known->slots[slot].meaning = meaning;
  }
  return meaning;
}

/* Whether some word of the value is a rule's; or, if `any`, is anything but classic. */
static bool says_more(const Dialect *dialect, const Tree *tree, const Node *value, bool any) {
  for (const Node *node = value; node < value + value->size; node++) {
    const Text text = node_text(tree, node);
    bool figures = false, classic = false;
    for (size_t start = 0, end; start < text.length; start = end + 1) {
      for (end = start; end < text.length &&
                        (glyph_is_letter((Glyph)text.bytes[end]) || text.bytes[end] & 0x80);)
        end++;
      const Text word = {text.bytes + start, end - start};
      const bool diagonal = vocabulary_has("x diagonal diagonals ", word);
      figures |=
          end < text.length && glyph_is_digit((Glyph)text.bytes[end]) && text.bytes[end] != '0';
      if (vocabulary_has(CLASSIC, word) ||
          variants_have_word(dialect->variants, word.bytes, word.length) ||
          (diagonal && start && glyph_is_digit((Glyph)word.bytes[-1])))
        classic = true;
      else if (word.length && (any || diagonal || is_named(RULES, word)))
        return true;
    }
    if (any && figures && !classic)
      return true;
  }
  return false;
}

/* `name` is what follows "box", as in box_height or "box": {"rows": 2}. */
static bool is_other_box(Box box, const Tree *tree, Text name, const Node *value) {
  char wanted[4];
  const bool rows = vocabulary_has("rows height ", name);
  snprintf(wanted, sizeof wanted, "%d", rows ? box.rows : box.columns);
  EACH_CHILD (child, value) {
    if (is_other_box(box, tree, name.length ? name : node_name(tree, child), child))
      return true;
  }
  return (rows || vocabulary_has("columns cols width ", name)) && value->length &&
         value->length <= 2 && !is_called(node_text(tree, value), wanted);
}

const Node *name_find_rule(const Dialect *dialect, Box box, const Tree *tree, Text name,
                           const Node *value, bool deep) {
  char bytes[NAME_BYTES];
  name = squeeze(name, bytes);
  const size_t stem = vocabulary_prefix(BOXES, name);
  const bool listed =
      value->size > 1U + (value->kind == NODE_OBJECT) || value->length > LONGEST_LABEL;
  const bool mapped = value->size > MOST_TAGS || value[value->size - 1].length > LONGEST_LABEL;
  if ((dialect->variants & VARIANT_X && vocabulary_prefix("diagonal isdiagonal ", name)) ||
      variants_have_word(dialect->variants, name.bytes, name.length))
    return NULL;
  if (is_named(RULES, name) || (listed && is_named(MARKS, name)) ||
      (mapped && is_named(AREAS, name)))
    return says_more(dialect, tree, value, true) ? value : NULL;
  if ((is_named(KINDS, name) && says_more(dialect, tree, value, false)) ||
      (stem && box.rows && is_other_box(box, tree, after(name, stem), value)))
    return value;
  const Node *found = NULL;
  EACH_CHILD (child, value) {
    if (found || !deep || value->kind != NODE_OBJECT)
      break;
    found = name_find_rule(dialect, box, tree, node_name(tree, child), child, true);
  }
  return found;
}
