/* Only whole numbers are written, as in svg.c. */
#include "format/write/svg_rules.h"

#include <math.h>
#include <stdlib.h>

enum { END_SIGN = 40, INSET = 4, SMALL_FONT = 11 };

typedef struct {
  int x, y;
} Point;

static const Step SIDES[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}}; /* clockwise from the top */

static Point centre_of(int side, int cell) {
  return (Point){cell % side * CELL + HALF, cell / side * CELL + HALF};
}

static void write_text(FILE *stream, Point at, int size, const char *ink, const char *text) {
  fprintf(stream, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"%s\">%s</text>", at.x,
          at.y + size * 36 / 100, size, ink, text);
}

/* Some of the rule's values, with spaces between. */
static void write_values(FILE *stream, Point at, int size, const char *ink, const int *values,
                         int count) {
  char text[MAX_RULE_VALUES * sizeof " 999999"] = "";
  for (int i = 0, length = 0; i < count; i++)
    length += sprintf(text + length, i ? " %d" : "%d", values[i]);
  if (count)
    write_text(stream, at, size, ink, text);
}

/* `size` is across. A tip points the way from `from`. */
static void write_sign(FILE *stream, Sign sign, Point at, Point from, int size,
                       const char *colour) {
  const int half = size / 2;
  if (sign == SIGN_DISC || sign == SIGN_RING)
    fprintf(stream, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\" stroke=\"%s\"%s/>", at.x,
            at.y, half, sign == SIGN_DISC ? colour : "#ffffff", colour,
            size == END_SIGN ? " stroke-width=\"2\"" : "");
  if (sign == SIGN_SQUARE)
    fprintf(stream, "<path d=\"M%d %dh%dv%dh-%dz\" fill=\"%s\"/>", at.x - half, at.y - half, size,
            size, size, colour);
  if (sign == SIGN_DIAMOND)
    fprintf(stream,
            "<path d=\"M%d %dl%d %dl-%d %dl-%d -%dz\" fill=\"#ffffff\" stroke=\"%s\" "
            "stroke-width=\"2\"/>",
            at.x, at.y - half, half, half, half, half, half, half, colour);
  if (sign == SIGN_TIP)
    fprintf(stream,
            "<path transform=\"translate(%d %d) rotate(%ld)\" d=\"M-%d -%dL0 0L-%d %d\" "
            "fill=\"none\" stroke=\"%s\" stroke-width=\"2\"/>",
            at.x, at.y, lround(atan2(at.y - from.y, at.x - from.x) * 45 / atan(1)), size / 5,
            size / 6, size / 5, size / 6, colour);
}

/* ---- Areas ---- */

static bool holds_spot(const bool *inside, int side, int x, int y) {
  return is_on_grid(side, x, y) && inside[y * side + x];
}

/* The border of some cells, this far inside them. At either end a stretch stops short of an outer
 * corner, meets the next cell's, or runs on into an inner corner. */
static void write_border(FILE *stream, int side, const uint16_t *cells, int count, int inset) {
  bool inside[MAX_CELLS] = {false};
  for (int i = 0; i < count; i++)
    inside[cells[i]] = true;
  for (int i = 0; i < 4 * count; i++) {
    const int x = cells[i / 4] % side, y = cells[i / 4] / side;
    const Step out = SIDES[i % 4];
    const Point centre = centre_of(side, cells[i / 4]);
    for (int end = 0; end < 2 && !holds_spot(inside, side, x + out.across, y + out.down); end++) {
      const Step along = SIDES[(i + 1 + 2 * end) % 4];
      const int next_x = x + along.across, next_y = y + along.down;
      const int reach = !holds_spot(inside, side, next_x, next_y) ? HALF - inset
                        : holds_spot(inside, side, next_x + out.across, next_y + out.down)
                            ? HALF + inset
                            : HALF;
      fprintf(stream, "%c%d %d", end ? 'L' : 'M',
              centre.x + out.across * (HALF - inset) + along.across * reach,
              centre.y + out.down * (HALF - inset) + along.down * reach);
    }
  }
}

void svg_region_borders(FILE *stream, const RuleBook *book) {
  const int length = book->side * CELL;
  uint16_t cells[MAX_SIDE];
  fprintf(stream, "M0 0h%dv%dh-%dz", length, length, length);
  for (int region = 0; book_region(book, region, cells); region++)
    write_border(stream, book->side, cells, book->side, 0);
}

static Point first_corner(int side, const uint16_t *cells, int count) {
  int first = cells[0];
  for (int i = 1; i < count; i++)
    first = cells[i] < first ? cells[i] : first;
  return (Point){first % side * CELL, first / side * CELL};
}

static void write_shade(FILE *stream, int side, const uint16_t *cells, int count,
                        const char *colour) {
  fprintf(stream, "<path fill=\"%s\" fill-opacity=\".4\" d=\"", colour);
  for (int i = 0; i < count; i++)
    fprintf(stream, "M%d %dh%dv%dh-%dz", cells[i] % side * CELL, cells[i] / side * CELL, CELL, CELL,
            CELL);
  fprintf(stream, "\"/><path stroke=\"%s\" stroke-width=\"2\" d=\"", colour);
  write_border(stream, side, cells, count, INSET);
  fputs("\"/>", stream);
}

static void write_shades(FILE *stream, int side, const Rule *rule) {
  const int parts = rule->kind->form == FORM_CLONE ? 2 : 1, count = rule->count / parts;
  for (int part = 0; part < parts; part++)
    write_shade(stream, side, rule->cells + part * count, count, rule->kind->look.colour);
}

/* A clone and its copy get a letter, whose place varies since a cell may be in several. */
static void write_clone_letters(FILE *stream, const RuleBook *book) {
  int clones = 0;
  for (size_t i = 0; i < book->count; i++) {
    const Rule *rule = &book->rules[i];
    if (rule->kind->form != FORM_CLONE)
      continue;
    for (int first = 0; first < rule->count; first += rule->count / 2) {
      const Point corner = first_corner(book->side, rule->cells + first, rule->count / 2);
      write_text(stream, (Point){corner.x + 11 + clones % 4 * 9, corner.y + CELL - 11}, SMALL_FONT,
                 "#000000", (char[]){(char)('a' + clones % 26), 0});
    }
    clones++;
  }
}

static void write_cage(FILE *stream, int side, const Rule *rule) {
  const char *ink = rule->kind->look.colour;
  fprintf(stream, "<path stroke=\"%s\" stroke-dasharray=\"4 3\" d=\"", ink);
  write_border(stream, side, rule->cells, rule->count, INSET + 1);
  fputs("\"/>", stream);
  if (!rule->value_count)
    return;
  const Point corner = first_corner(side, rule->cells, rule->count);
  const int width = 7 * snprintf(NULL, 0, "%d", rule->values[0]);
  fprintf(stream, "<path d=\"M%d %dh%dv11h-%dz\" fill=\"#ffffff\"/>", corner.x + 3, corner.y + 3,
          width + 1, width + 1);
  write_values(stream, (Point){corner.x + 3 + width / 2, corner.y + 8}, 12, ink, rule->values, 1);
}

/* ---- Cells ---- */

static void write_chevrons(FILE *stream, const Look *look, Point at) {
  write_sign(stream, SIGN_SQUARE, at, at, CELL, look->colour);
  for (int i = 0; i < 4; i++) {
    const int reach = look->size > 0 ? HALF - 3 : HALF - 9;
    const Point tip = {at.x + SIDES[i].across * reach, at.y + SIDES[i].down * reach};
    const Point from = {tip.x - SIDES[i].across * look->size, tip.y - SIDES[i].down * look->size};
    write_sign(stream, SIGN_TIP, tip, from, 30, "#606060");
  }
}

/* In rows that fill about `span`. */
static void write_digits(FILE *stream, const Rule *rule, Point at, int span, const char *ink) {
  int across = rule->value_count > 1 ? 2 : 1;
  while (across * across < rule->value_count)
    across++;
  const int rows = (rule->value_count + across - 1) / across;
  const int size = span / across < SMALL_FONT ? span / across : SMALL_FONT;
  for (int row = 0; row < rows; row++) {
    const int left = rule->value_count - row * across;
    write_values(stream, (Point){at.x, at.y + (2 * row + 1 - rows) * size / 2}, size, ink,
                 rule->values + row * across, left < across ? left : across);
  }
}

static void write_badge(FILE *stream, int side, const Rule *rule) {
  const Look *look = &rule->kind->look;
  Point at = {0, 0};
  for (int i = 0; i < rule->count; i++)
    at =
        (Point){at.x + centre_of(side, rule->cells[i]).x, at.y + centre_of(side, rule->cells[i]).y};
  at = (Point){at.x / rule->count, at.y / rule->count};
  if (rule->kind->value == VALUE_NUMERAL) {
    write_sign(stream, SIGN_DISC, at, at, look->size, "#ffffff");
    write_text(stream, at, look->size, look->colour, rule->values[0] == 5 ? "V" : "X");
    return;
  }
  write_sign(stream, look->first, at, at, look->size, look->colour);
  write_digits(stream, rule, at, look->size * 3 / 4,
               look->first == SIGN_DISC ? "#ffffff" : look->colour);
}

/* ---- Lines ---- */

static void write_stroke(FILE *stream, int side, const Rule *rule) {
  const Look *look = &rule->kind->look;
  const bool arrow = rule->kind->form == FORM_ARROW;
  const Point start = centre_of(side, rule->cells[arrow ? rule_arrow_root(rule, side) : 0]);
  fprintf(stream,
          "<path fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" stroke-linecap=\"round\" "
          "stroke-linejoin=\"round\" d=\"M%d %d",
          look->colour, look->size, start.x, start.y);
  Point before = start, last = start;
  for (int i = arrow ? rule_value(rule, 1) : rule->count > 1; i < rule->count; i++) {
    before = last;
    last = centre_of(side, rule->cells[i]);
    fprintf(stream, "L%d %d", last.x, last.y);
  }
  fputs("\"/>", stream);
  if (look->last == SIGN_TIP)
    write_sign(stream, SIGN_TIP, last, before, END_SIGN, look->colour);
}

/* A head of several cells is a pill: a wide white stroke on a wider one. */
static void write_pill(FILE *stream, int side, const Rule *rule) {
  for (int inner = 0; inner < 2; inner++) {
    fprintf(stream,
            "<path fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" stroke-linecap=\"round\" d=\"",
            inner ? "#ffffff" : rule->kind->look.colour, END_SIGN + 2 - 4 * inner);
    for (int i = 0; i < rule->values[0]; i++)
      fprintf(stream, "%c%d %d", i ? 'L' : 'M', centre_of(side, rule->cells[i]).x,
              centre_of(side, rule->cells[i]).y);
    fputs("\"/>", stream);
  }
}

static void write_ends(FILE *stream, int side, const Rule *rule) {
  const Look *look = &rule->kind->look;
  const Point first = centre_of(side, rule->cells[0]);
  const Point last = centre_of(side, rule->cells[rule->count - 1]);
  const Point second = centre_of(side, rule->cells[rule->count > 1]);
  if (rule->kind->form == FORM_ARROW && rule_value(rule, 1) > 1)
    write_pill(stream, side, rule);
  else
    write_sign(stream, look->first, first, first, END_SIGN, look->colour);
  if (look->last != SIGN_TIP)
    write_sign(stream, look->last, last, last, END_SIGN, look->colour);
  if (rule->kind->form == FORM_PATH)
    write_values(stream, (Point){(first.x + 2 * second.x) / 3, (first.y + 2 * second.y) / 3}, 9,
                 "#000000", rule->values, rule->value_count);
}

static void write_clue(FILE *stream, int side, const Rule *rule) {
  const Look *look = &rule->kind->look;
  const Step step = rule_direction(rule, side);
  const Point inside = centre_of(side, rule->cells[0]);
  const Point at = {inside.x - step.across * CELL, inside.y - step.down * CELL};
  const Point tip = {at.x + step.across * (HALF - 3), at.y + step.down * (HALF - 3)};
  if (look->first == SIGN_TIP)
    fprintf(stream, "<path stroke=\"%s\" stroke-width=\"2\" d=\"M%d %dL%d %d\"/>", look->colour,
            at.x + step.across * 11, at.y + step.down * 11, tip.x, tip.y);
  write_sign(stream, look->first, look->first == SIGN_TIP ? tip : at, at, 32, look->colour);
  if (look->first == SIGN_SQUARE)
    write_sign(stream, SIGN_SQUARE, at, at, 30, "#ffffff");
  write_values(stream, at, 20, look->colour, rule->values, 1);
}

/* ---- All of them ---- */

static void write_diagonals(FILE *stream, const RuleBook *book) {
  const int side = book->side, length = side * CELL;
  const char *colours[2] = {NULL, NULL}; /* of the falling one, and of the rising one */
  for (size_t i = 0; i < book->count; i++) {
    const RuleKind *kind = book->rules[i].kind;
    if (kind->look.figure == FIGURE_DIAGONAL)
      colours[kind->look.size < 0] = kind->look.colour;
  }
  fputs("<path class=\"diagonals\" fill=\"#e2e2e2\" d=\"", stream);
  for (int y = 0; y < side; y++)
    for (int x = 0; x < side; x++)
      if ((colours[0] && x == y) || (colours[1] && x == side - 1 - y))
        fprintf(stream, "M%d %dh%dv%dh-%dz", x * CELL, y * CELL, CELL, CELL, CELL);
  fputs("\"/>\n", stream);
  for (int rises = 0; rises < 2; rises++)
    if (colours[rises])
      fprintf(stream, "<path stroke=\"%s\" d=\"M%d 0L%d %d\"/>\n", colours[rises], rises * length,
              !rises * length, length);
}

static void write_figure(FILE *stream, int side, const Rule *rule) {
  const Look *look = &rule->kind->look;
  const Point at = centre_of(side, rule->cells[0]);
  switch (look->figure) {
  case FIGURE_SHADE: write_shades(stream, side, rule); break;
  case FIGURE_CAGE: write_cage(stream, side, rule); break;
  case FIGURE_CHEVRONS: write_chevrons(stream, look, at); break;
  case FIGURE_MARKS: write_digits(stream, rule, at, CELL - 8, look->colour); break;
  case FIGURE_STROKE: write_ends(stream, side, rule); break;
  case FIGURE_BACKDROP: write_sign(stream, look->first, at, at, look->size, look->colour); break;
  case FIGURE_BADGE: write_badge(stream, side, rule); break;
  case FIGURE_CLUE: write_clue(stream, side, rule); break;
  default: break;
  }
}

static void write_figures(FILE *stream, const RuleBook *book, Figure figure) {
  for (size_t i = 0; i < book->count; i++) {
    const Rule *rule = &book->rules[i];
    if (rule->kind->look.figure != figure)
      continue;
    fprintf(stream, "<g class=\"%s\">", rule->kind->name);
    write_figure(stream, book->side, rule);
    fputs("</g>\n", stream);
  }
}

bool svg_rules_have(const RuleBook *book, Figure figure) {
  for (size_t i = 0; i < book->count; i++)
    if (book->rules[i].kind->look.figure == figure)
      return true;
  return false;
}

/* Wide strokes go under thin ones, and all go under the signs at their ends. */
void svg_rules_below(FILE *stream, const RuleBook *book) {
  if (svg_rules_have(book, FIGURE_DIAGONAL))
    write_diagonals(stream, book);
  write_figures(stream, book, FIGURE_CHEVRONS);
  write_figures(stream, book, FIGURE_SHADE);
  for (int size = HALF; size; size--)
    for (size_t i = 0; i < book->count; i++) {
      const Rule *rule = &book->rules[i];
      if (rule->kind->look.figure == FIGURE_STROKE && rule->kind->look.size == size)
        write_stroke(stream, book->side, rule);
    }
  write_figures(stream, book, FIGURE_STROKE);
  write_figures(stream, book, FIGURE_BACKDROP);
}

void svg_rules_above(FILE *stream, const RuleBook *book) {
  write_figures(stream, book, FIGURE_CAGE);
  write_clone_letters(stream, book);
  write_figures(stream, book, FIGURE_MARKS);
  write_figures(stream, book, FIGURE_BADGE);
  write_figures(stream, book, FIGURE_CLUE);
}

void svg_rule_sample(FILE *stream, const RuleKind *kind) {
  const Look *look = &kind->look;
  const Point centre = {0, 0}, left = {-HALF / 2, 0}, right = {HALF - 4, 0};
  if (look->figure == FIGURE_STROKE) {
    fprintf(stream, "<path stroke=\"%s\" stroke-width=\"%d\" d=\"M%d 0H%d\"/>", look->colour,
            look->size, left.x, right.x);
    write_sign(stream, look->first, left, left, HALF, look->colour);
    write_sign(stream, look->last, right, left, look->last == SIGN_TIP ? END_SIGN : HALF,
               look->colour);
  } else if (look->figure == FIGURE_CHEVRONS) {
    write_chevrons(stream, look, centre);
  } else if (look->figure == FIGURE_CAGE) {
    fputs("<path d=\"M-16 -16h32v32h-32z\" fill=\"none\" stroke=\"#000000\" "
          "stroke-dasharray=\"4 3\"/>",
          stream);
  } else if (kind->value == VALUE_NUMERAL) {
    write_text(stream, centre, HALF, look->colour, "XV");
  } else if (look->first == SIGN_TIP) {
    fprintf(stream, "<path stroke=\"%s\" stroke-width=\"2\" d=\"M-12 -12L12 12\"/>", look->colour);
    write_sign(stream, SIGN_TIP, (Point){12, 12}, centre, END_SIGN, look->colour);
  } else if (look->colour) {
    const Sign sign = look->figure == FIGURE_SHADE ? SIGN_SQUARE : look->first;
    write_sign(stream, sign, centre, centre, look->size ? look->size : 32, look->colour);
    if (look->figure == FIGURE_CLUE && sign == SIGN_SQUARE)
      write_sign(stream, sign, centre, centre, 28, "#ffffff");
  }
}
