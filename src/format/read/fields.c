#include "format/read/fields.h"

/* A map has each of its symbols once for every row, and mostly in clumps. */
static Content judge_map(Glyphs cells, int side, const Dialect *dialect) {
  const Box box = dialect_box(dialect, side);
  bool usual = true;
  int touching = 0;
  for (int i = 0; i < cells.count; i++) {
    int same = 0;
    for (int other = 0; other < cells.count; other++)
      same += cells.items[other] == cells.items[i];
    if (same != side)
      return HOLDS_OTHER;
    touching += (i % side && cells.items[i] == cells.items[i - 1]) +
                (cells.items[i] == glyphs_at(cells, i - side));
    usual = usual && cells.items[i] == cells.items[i / side / box.rows * box.rows * side +
                                                   i % side / box.columns * box.columns];
  }
  return 2 * touching < cells.count ? HOLDS_OTHER : usual ? HOLDS_MASK : HOLDS_REGIONS;
}

static bool is_renamed(Glyphs word) {
  Glyph next = '1';
  for (int i = 0; i < word.count; i++) {
    if (word.items[i] != '.' && (word.items[i] < '1' || word.items[i] > next))
      return false;
    next += word.items[i] == next;
  }
  return true;
}

Field field_of_word(Glyphs word, const Dialect *dialect) {
  Field field = {.cells = word.count, .digest = (uint32_t)word.count};
  int blanks = 0, zeros = 0, ones = 0, symbols = 0;
  const Glyph cross = word.count >= 24 * 24 ? 'x' : 0; /* where it may be a symbol */
  for (int i = 0; i < word.count; i++) {
    /* Without branches, which the blanks would make unpredictable. */
    const Glyph glyph = word.items[i];
    const unsigned classes = glyph & GLYPH_EMPTY ? CLASS_BLANK : glyph_class(dialect, glyph);
    const int blank = ((classes & CLASS_BLANK) != 0) & ((glyph | 0x20) != cross);
    blanks += blank;
    zeros += blank & (glyph == '0');
    ones += glyph == '1';
    symbols += (classes & CLASS_CELL) != 0;
    field.digest = 33 * field.digest + (glyph & (Glyph)(blank - 1));
  }
  field.blanks = blanks;
  field.renamed = is_renamed(word);
  symbols = word.count >= 100 ? word.count : symbols;
  /* On a large board 0 may be a symbol. */
  const bool full =
      !blanks || (blanks == zeros && word.count >= 100 && zeros * zeros == word.count);
  const int side = dialect_side_for(dialect, word.count);
  /* A map's first cell has a neighbour in its region; the short cut for plain lines relies on that.
   */
  const bool joined = side && blanks <= side &&
                      (word.items[0] == word.items[1] || word.items[0] == word.items[side]);
  field.content = joined ? judge_map(word, side, dialect) : HOLDS_OTHER;
  if (!field.content)
    field.content = ones + blanks == word.count && ones * ones > word.count ? HOLDS_MASK
                    : full && 8 * symbols >= 7 * word.count                 ? HOLDS_SOLVED
                                                                            : HOLDS_PUZZLE;
  return field;
}

Field field_of_draft(const Draft *draft, const Dialect *dialect) {
  Glyph glyphs[MAX_CELLS] = {0};
  for (int i = 0; i < draft->count; i++)
    glyphs[i] = draft->cells[i].glyph;
  Field field = draft->count ? field_of_word((Glyphs){glyphs, draft->count}, dialect) : (Field){0};
  field.content = !draft->count || draft->ruled ? HOLDS_PUZZLE : field.content;
  return field;
}

/* The higher, the better its claim to be the puzzle. A name without a grid still outranks a full
 * grid, so that a solution does not stand in for a puzzle that is lost. */
static int rank(const Field *field, int most_cells) {
  static const uint8_t RANKS[][HOLDS_MASK + 1] = {
      /* clang-format off */
      /*                 other nothing puzzle solved regions mask */
      [ROLE_NONE]     = {0,    0,      6,     3,     1,      1},
      [ROLE_INPUT]    = {4,    4,      8,     5,     8,      8},
      [ROLE_GRID]     = {4,    7,      10,    5,     8,      8},
      [ROLE_PUZZLE]   = {4,    7,      10,    9,     10,     10},
      [ROLE_BOARD]    = {4,    7,      11,    5,     11,     11},
      [ROLE_CHOSEN]   = {12,   12,     12,    12,    12,     12},
      [ROLE_SOLUTION] = {0,    0,      2,     2,     2,      2},
      /* clang-format on */
  };
  return field_is_id(field, most_cells) ? 0 : RANKS[field->role][field->content];
}

/* The same, to be the solution of that puzzle. */
static int solution_rank(const Field *field, const Field *puzzle, bool by_order) {
  if (field->role == ROLE_SOLUTION)
    return field_has_grid(field) ? 4 : field->content == HOLDS_OTHER ? 3 : 0;
  if (field->rules || 2 * field->cells < puzzle->cells ||
      (2 * field->cells > 3 * puzzle->cells && puzzle->cells))
    return 0;
  if (field->content == HOLDS_SOLVED && (puzzle->content != HOLDS_SOLVED || by_order))
    return 2;
  return by_order && field->content == HOLDS_PUZZLE;
}

/* Where only their order tells fields apart, a canonical form must not pass for a wrong solution.
 */
static bool is_image(const Field *field, const Field *puzzle) {
  return field > puzzle && field->renamed && field->cells == puzzle->cells &&
         field->blanks == puzzle->blanks && (field->blanks || field->digest != puzzle->digest);
}

/* Rules must not be lost. So a field that brings some is the puzzle, unless the one that was chosen
 * is another puzzle, when it is a rival. */
static void heed_rules(const Field *fields, int count, FieldChoice *choice) {
  for (int i = 0; i < count && choice->puzzle >= 0; i++) {
    const Field *chosen = &fields[choice->puzzle];
    if (!fields[i].rules || fields[i].rules == chosen->rules || fields[i].role == ROLE_SOLUTION ||
        chosen->role == ROLE_CHOSEN)
      continue;
    if (!chosen->rules && (chosen->content != HOLDS_PUZZLE || chosen->digest == fields[i].digest))
      choice->puzzle = i;
    else if (!choice->rival_count || chosen->digest == fields[i].digest) {
      choice->rival = i;
      choice->rival_count++;
    }
  }
}

FieldChoice fields_choose(const Field *fields, int count, bool by_order) {
  FieldChoice choice = {-1, -1, -1, -1, -1, -1, -1, 0};
  int most_cells = 0, best = 0;
  for (int i = 0; i < count; i++)
    most_cells = fields[i].cells > most_cells ? fields[i].cells : most_cells;
  for (int i = 0; i < count; i++) {
    const int claim = rank(&fields[i], most_cells);
    if (claim > best) {
      best = claim;
      choice = (FieldChoice){i, -1, -1, -1, -1, -1, -1, 0};
    } else if (claim == best && best && !by_order &&
               fields[i].digest != fields[choice.puzzle].digest) {
      choice.rival = i;
      choice.rival_count++;
    }
  }
  heed_rules(fields, count, &choice);
  best = 0;
  for (int i = 0; i < count && choice.puzzle >= 0; i++) {
    choice.image = by_order && is_image(&fields[i], &fields[choice.puzzle]) ? i : choice.image;
    if (i == choice.puzzle || i == choice.image)
      continue;
    const int claim = solution_rank(&fields[i], &fields[choice.puzzle], by_order);
    if (claim > best) {
      best = claim;
      choice.solution = i;
      choice.rival_solution = -1;
    } else if (claim == best && best == 2 && !by_order &&
               fields[i].digest != fields[choice.solution].digest) {
      choice.rival_solution = i;
    }
    choice.regions = !claim && fields[i].content == HOLDS_REGIONS ? i : choice.regions;
    choice.mask = !claim && fields[i].content == HOLDS_MASK ? i : choice.mask;
  }
  return choice;
}
