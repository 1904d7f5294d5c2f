/* A search over the images of the board's eighteen lines. The symmetry takes each line to a mate,
 * so the two must go to lines of the puzzle that look alike. That leaves next to nothing to try,
 * and the cells themselves have the last word.
 *
 * Lines 0 to 8 are the entries of a transform's rows, or the puzzle's rows; 9 to 17 are columns. */
#include "catalog/fit/symmetric.h"

#include "support/random.h"
#include "symmetry/partial.h"

enum { LINE_COUNT = 18, NODES_A_MICROSECOND = 16 };

/* Where the symmetry takes each line. It takes a cell to where the mates of its two lines cross. */
typedef struct {
  uint8_t of[LINE_COUNT];
} Mates;

/* The puzzle's pattern. */
typedef struct {
  uint16_t clues[9];          /* by row, a bit for each column */
  uint64_t looks[LINE_COUNT]; /* equal for two lines if a transform can keep the pattern and
                                 take one to the other */
} Pattern;

typedef struct {
  const Pattern *pattern;
  const uint16_t *forbidden;
  Mates mates;
  uint8_t order[LINE_COUNT];
  Transform *transform;
  int nodes;
} Placing;

/* Transposing turns a mirror on its side, and a quarter turn into its inverse, which keeps the same
 * patterns. */
static Mates mates_of(minclue_symmetry symmetry, bool transposes) {
  const bool half_turn = symmetry == MINCLUE_SYMMETRY_ROT180;
  const bool quarter_turn = symmetry == MINCLUE_SYMMETRY_ROT90;
  const bool mirror = symmetry == MINCLUE_SYMMETRY_MIRROR;
  const bool reverses_rows = half_turn || quarter_turn || (mirror && transposes);
  const bool reverses_columns = half_turn || (mirror && !transposes);
  const int crossing = quarter_turn || symmetry == MINCLUE_SYMMETRY_DIAGONAL ? 9 : 0;
  Mates mates;
  for (int i = 0; i < 9; i++) {
    mates.of[i] = (uint8_t)(crossing + (reverses_rows ? 8 - i : i));
    mates.of[9 + i] = (uint8_t)(9 - crossing + (reverses_columns ? 8 - i : i));
  }
  return mates;
}

/* A line is known by the numbers of clues in the box and the crossing line of each of its own, and
 * by the same for its whole band or stack. Sums ignore their order. */
static Pattern pattern_of(const SparseBoard *puzzle) {
  Pattern pattern = {0};
  unsigned in_line[LINE_COUNT] = {0}, in_box[9] = {0};
  for (int i = 0; i < puzzle->count; i++) {
    const int row = packed_cell(puzzle->items[i]) / 9, column = packed_cell(puzzle->items[i]) % 9;
    pattern.clues[row] |= (uint16_t)(1 << column);
    in_line[row]++;
    in_line[9 + column]++;
    in_box[row / 3 * 3 + column / 3]++;
  }
  for (int i = 0; i < puzzle->count; i++) {
    const int row = packed_cell(puzzle->items[i]) / 9, column = packed_cell(puzzle->items[i]) % 9;
    const unsigned box = in_box[row / 3 * 3 + column / 3] << 4;
    pattern.looks[row] += hash_mix(box | in_line[9 + column]);
    pattern.looks[9 + column] += hash_mix(box | in_line[row]);
  }
  for (uint64_t *looks = pattern.looks; looks < pattern.looks + LINE_COUNT; looks += 3) {
    const uint64_t band = hash_mix(looks[0]) + hash_mix(looks[1]) + hash_mix(looks[2]);
    for (int i = 0; i < 3; i++)
      looks[i] += band;
  }
  return pattern;
}

static uint8_t *images_beside(const Placing *placing, int line) {
  return line < 9 ? placing->transform->rows : placing->transform->columns;
}

static int image_of(const Placing *placing, int line) {
  return images_beside(placing, line)[line % 9];
}

/* Whether the cell where two lines cross goes to a clue; or UNDECIDED. */
static int clue_at_crossing(const Placing *placing, int line, int other) {
  const int row = image_of(placing, line < other ? line : other);
  const int column = image_of(placing, line < other ? other : line);
  return row == UNDECIDED || column == UNDECIDED ? UNDECIDED
                                                 : placing->pattern->clues[row] >> column & 1;
}

/* Against the cells that the symmetry takes this one to, as far as they are decided. */
static bool cell_agrees(const Placing *placing, int row, int column) {
  const int clue = clue_at_crossing(placing, row, column);
  if (clue == UNDECIDED)
    return true;
  if (clue && placing->forbidden[row] >> (column - 9) & 1)
    return false;
  for (int turn = 0; turn < 3; turn++) {
    row = placing->mates.of[row];
    column = placing->mates.of[column];
    if (clue_at_crossing(placing, row, column) == !clue)
      return false;
  }
  return true;
}

static bool cells_agree(const Placing *placing, int line) {
  for (int i = 0; i < 9; i++)
    if (!(line < 9 ? cell_agrees(placing, line, 9 + i) : cell_agrees(placing, i, line)))
      return false;
  return true;
}

/* A bit for each image of `other` that looks like this line of the puzzle. */
static unsigned lookalikes(const Pattern *pattern, int line, int other) {
  unsigned images = 0;
  for (int image = 0; image < 9; image++)
    images |= (unsigned)(pattern->looks[other / 9 * 9 + image] == pattern->looks[line]) << image;
  return images;
}

static bool place_from(Placing *placing, int place) {
  if (place == LINE_COUNT)
    return true;
  const int line = placing->order[place], mate = placing->mates.of[line];
  uint8_t *images = images_beside(placing, line);
  const uint8_t before = images[line % 9];
  for (unsigned choices = partial_line_choices(images, line % 9); choices; choices &= choices - 1) {
    placing->nodes++;
    images[line % 9] = (uint8_t)__builtin_ctz(choices);
    if (lookalikes(placing->pattern, line / 9 * 9 + images[line % 9], mate) &
            partial_line_choices(images_beside(placing, mate), mate % 9) &&
        cells_agree(placing, line) && place_from(placing, place + 1))
      return true;
  }
  images[line % 9] = before;
  return false;
}

/* Each line is followed by its mates. The lines that have no choice go first, and those that are
 * their own mates, which tell the least, go last. */
static void order_lines(Placing *placing) {
  enum { DECIDED, MOVED, ANY };
  unsigned listed = 0;
  int count = 0;
  for (int kind = DECIDED; kind <= ANY; kind++)
    for (int i = 0; i < LINE_COUNT; i++) {
      int line = i % 2 * 9 + i / 2;
      if ((kind == DECIDED && image_of(placing, line) == UNDECIDED) ||
          (kind == MOVED && placing->mates.of[line] == line))
        continue;
      for (; !(listed >> line & 1); line = placing->mates.of[line]) {
        listed |= 1U << line;
        placing->order[count++] = (uint8_t)line;
      }
    }
}

static bool place_lines(Transform *transform, const Pattern *pattern, minclue_symmetry symmetry,
                        const uint16_t forbidden[9], int *work) {
  Placing placing = {.pattern = pattern,
                     .forbidden = forbidden,
                     .mates = mates_of(symmetry, transform->transposes),
                     .transform = transform};
  order_lines(&placing);
  const bool placed = place_from(&placing, 0);
  *work += 1 + placing.nodes / NODES_A_MICROSECOND;
  return placed;
}

bool symmetric_complete(Transform *transform, const SparseBoard *puzzle, minclue_symmetry symmetry,
                        const uint16_t forbidden[9], int *work) {
  const Pattern pattern = pattern_of(puzzle);
  return place_lines(transform, &pattern, symmetry, forbidden, work);
}

bool symmetric_image_exists(const SparseBoard *puzzle, minclue_symmetry symmetry, int *work) {
  static const uint16_t NONE_FORBIDDEN[9] = {0};
  const Pattern pattern = pattern_of(puzzle);
  /* The other symmetries are their own transposes. */
  for (int transposes = 0; transposes <= (symmetry == MINCLUE_SYMMETRY_MIRROR); transposes++) {
    Transform transform = partial_start(transposes);
    if (place_lines(&transform, &pattern, symmetry, NONE_FORBIDDEN, work))
      return true;
  }
  return false;
}
