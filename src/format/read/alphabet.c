/* Which digit each symbol stands for. Up to 9x9 the symbols are 1 to 9. Larger boards count in
 * decimal or with letters, from 1, from 0 or from A, and the symbols in use tell which. */
#include "format/read/draft.h"

#include <string.h>

enum { STRAY = -1 };

typedef struct {
  bool decimal, letters_only, lower_case, from_zero;
  bool named; /* by the user */
  bool has_x; /* as a symbol, and so as no blank */
} Alphabet;

typedef struct {
  uint64_t values; /* a bit for each, counting A as 10 */
  int zeros, crosses;
  bool numbers, upper, lower, other_blanks;
} SymbolSurvey;

static int value_of(Glyph glyph) {
  if (glyph & GLYPH_NUMBER)
    return (int)(glyph & GLYPH_VALUE);
  if (glyph_is_digit(glyph))
    return (int)glyph - '0';
  return glyph_is_letter(glyph) ? (int)glyph_lower(glyph) - 'a' + 10 : STRAY;
}

static SymbolSurvey take_survey(const Draft *draft, const Dialect *dialect) {
  SymbolSurvey survey = {0};
  for (int i = 0; i < draft->side * draft->side; i++) {
    const Glyph glyph = draft->cells[i].glyph;
    const bool cross = glyph_lower(glyph) == 'x';
    const int value = cross ? STRAY : value_of(glyph);
    survey.crosses += cross;
    survey.values |= value >= 0 && value < 64 ? 1ULL << value : 0;
    survey.zeros += glyph == '0';
    survey.numbers |= (glyph & GLYPH_NUMBER) != 0;
    survey.upper |= !cross && glyph - 'A' < 26;
    survey.lower |= !cross && glyph - 'a' < 26;
    survey.other_blanks |= value == STRAY && glyph_is_blank(dialect, glyph);
  }
  return survey;
}

/* Whether 0 stands at most once in each row and column, as a digit would. */
static bool zeros_stand_apart(const Draft *draft) {
  uint64_t seen = 0;
  for (int i = 0; i < draft->side * draft->side; i++) {
    if (draft->cells[i].glyph != '0')
      continue;
    const uint64_t lines = 1ULL << i / draft->side | 1ULL << (32 + i % draft->side);
    if (seen & lines)
      return false;
    seen |= lines;
  }
  return true;
}

static bool fail_zero(Draft *draft, const char *cause) {
  const Cell *zero = draft->cells;
  while (zero->glyph != '0')
    zero++;
  return DRAFT_FAIL(draft, zero->line, zero->column,
                    "0 could be a blank or a symbol, as %s; --alphabet settles it", cause);
}

static bool solution_has_zero(const Draft *draft) {
  int zeros = 0;
  for (int i = 0; draft->stated && i < draft->side * draft->side; i++)
    zeros += draft->solution[i] == '0';
  return zeros == draft->side;
}

static bool choose(Draft *draft, const Dialect *dialect, bool *from_zero, Alphabet *alphabet) {
  const int side = draft->side;
  for (int i = 0; side <= 9 && i < side * side; i++)
    if (draft->cells[i].glyph == (Glyph)('0' + side))
      return true;
  const SymbolSurvey survey = take_survey(draft, dialect);
  const bool has_top = survey.values >> side & 1, mixed = survey.zeros && survey.other_blanks;
  if (side <= 9) {
    const bool all_below = survey.values == (1ULL << side) - 1;
    return !(mixed && all_below && survey.zeros > 1 && zeros_stand_apart(draft)) ||
           fail_zero(draft, "the highest digit is missing");
  }
  alphabet->decimal = survey.numbers;
  alphabet->lower_case = survey.lower && !survey.upper;
  const bool digitless = !survey.numbers && !(survey.values & 0x3FE);
  alphabet->has_x = digitless && side > 'X' - 'A' && survey.crosses && survey.crosses <= side;
  alphabet->letters_only = digitless && (survey.values >> side > 1 || alphabet->has_x);
  if (alphabet->letters_only)
    return true;
  if (mixed && has_top && survey.zeros <= side && zeros_stand_apart(draft))
    return fail_zero(draft, "there is one symbol too many");
  if (has_top)
    *from_zero = false;
  else if (survey.zeros)
    *from_zero = survey.zeros <= side && (mixed || zeros_stand_apart(draft));
  else if (draft->stated)
    *from_zero = solution_has_zero(draft);
  alphabet->from_zero = *from_zero;
  return true;
}

static inline int digit_of(const Dialect *dialect, Alphabet alphabet, int side, Glyph glyph) {
  /* The usual case, without a branch that blanks would make unpredictable. */
  const Glyph plain = (glyph - '0') & -(Glyph)(glyph != '.');
  if (side <= 9 && !alphabet.named && plain <= (Glyph)side)
    return (int)plain;
  if (glyph_is_blank(dialect, glyph) && !(glyph == '0' && alphabet.from_zero) &&
      !(alphabet.has_x && glyph_is_letter(glyph)))
    return 0;
  int digit = value_of(glyph);
  if (alphabet.named)
    digit = dialect_digit(dialect, glyph);
  else if (digit == STRAY || (alphabet.decimal && glyph_is_letter(glyph)))
    return STRAY;
  else
    digit += alphabet.letters_only ? -9 : alphabet.from_zero;
  return digit >= 1 && digit <= side ? digit : STRAY;
}

static void write_symbols(const Dialect *dialect, Alphabet alphabet, int side,
                          minclue_board *board) {
  memset(board->symbols, 0, sizeof board->symbols);
  for (int digit = 1; digit <= side; digit++) {
    char *symbol = board->symbols[digit - 1];
    const int value = alphabet.letters_only ? digit + 9 : digit - alphabet.from_zero;
    if (dialect->alphabet_size) {
      utf8_put(dialect->alphabet[digit - 1], symbol);
    } else if (value >= 10 && !alphabet.decimal) {
      *symbol = (char)((alphabet.lower_case ? 'a' : 'A') + value - 10);
    } else {
      if (value >= 10)
        *symbol++ = (char)('0' + value / 10);
      *symbol = (char)('0' + value % 10);
    }
  }
}

static bool fail_symbol(Draft *draft, const Dialect *dialect, Cell cell) {
  const int side = draft->side;
  char name[GLYPH_NAME_BYTES];
  if (glyph_mimics_blank(cell.glyph) && side <= 9)
    return DRAFT_FAIL(draft, cell.line, cell.column, "unexpected %s; a blank is '.' or 0",
                      glyph_name(cell.glyph, name));
  if (value_of(cell.glyph) == STRAY)
    return draft_fail_stray(draft, cell);
  const bool candidates = cell.glyph & GLYPH_NUMBER && side <= 9;
  const bool lettered = glyph_is_letter(cell.glyph) && !dialect->alphabet_size;
  return DRAFT_FAIL(draft, cell.line, cell.column, "unexpected %s in a %dx%d board%s",
                    glyph_name(cell.glyph, name), side, side,
                    candidates ? "; pencil marks are not read"
                    : lettered ? "; other symbols need --alphabet"
                               : "");
}

/* Our own lines count from 1 whatever the alphabet. A complete grid shows that it is one. */
static bool is_counted_solution(const Draft *draft, const Dialect *dialect) {
  bool foreign = false;
  for (int i = 0; i < draft->side * draft->side; i++) {
    const int value = value_of(draft->cells[i].glyph);
    if (value < 1 || value > draft->side)
      return false;
    foreign |= !dialect_digit(dialect, draft->cells[i].glyph);
  }
  return foreign;
}

bool draft_interpret(Draft *draft, const Dialect *dialect, bool *from_zero, minclue_board *board,
                     uint8_t *solution) {
  const int side = draft->side;
  draft->counted |= dialect->alphabet_size && is_counted_solution(draft, dialect);
  Alphabet alphabet = {.named = dialect->alphabet_size && !draft->counted};
  if (!side ||
      (!dialect->alphabet_size && !draft->counted && !choose(draft, dialect, from_zero, &alphabet)))
    return false;
  for (int i = 0; i < side * side; i++) {
    const int digit = digit_of(dialect, alphabet, side, draft->cells[i].glyph);
    if (digit == STRAY)
      return fail_symbol(draft, dialect, draft->cells[i]);
    board->cells[i] = (uint8_t)digit;
  }
  alphabet.has_x = alphabet.letters_only;
  for (int i = 0; draft->stated && i < side * side; i++) {
    const int digit = digit_of(dialect, alphabet, side, draft->solution[i]);
    solution[i] = digit == STRAY ? 0 : (uint8_t)digit;
  }
  if (!board->rules || board->rules->side != side)
    memset(board->cells + side * side, 0, (size_t)(MAX_CELLS - side * side));
  /* Links and Solo count in decimal, though a solution beside them need not. */
  alphabet.decimal |= draft->ruled && (draft->book.origin.text || draft->box.rows);
  write_symbols(dialect, alphabet, side, board);
  return true;
}
