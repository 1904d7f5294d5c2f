#include "symmetry/partial.h"

#include <string.h>

enum { ALL_LINES = 0777, ALL_DIGITS = ALL_LINES << 1 };

Transform partial_start(bool transposes) {
  Transform transform = {.transposes = transposes};
  memset(transform.rows, UNDECIDED, 9);
  memset(transform.columns, UNDECIDED, 9);
  memset(transform.digits + 1, UNDECIDED, 9);
  return transform;
}

static unsigned taken_by(const uint8_t *images, int count) {
  unsigned taken = 0;
  for (int i = 0; i < count; i++)
    taken |= 1U << images[i];
  return taken & ~(1U << UNDECIDED);
}

/* All the lines of each band that holds one of these. A band is an octal digit: the shifts gather
 * it in its lowest bit, and seven times that bit is the whole digit. */
static unsigned whole_bands(unsigned lines) {
  return ((lines | lines >> 1 | lines >> 2) & 0111) * 7;
}

/* A line follows the others of its band or, if it is the first, goes to a band that is still free.
 */
unsigned partial_line_choices(const uint8_t *lines, int line) {
  if (lines[line] != UNDECIDED)
    return 1U << lines[line];
  const unsigned taken = taken_by(&lines[line - line % 3], 3);
  return taken ? whole_bands(taken) & ~taken : ALL_LINES & ~whole_bands(taken_by(lines, 9));
}

unsigned partial_digit_choices(const Transform *transform, int digit) {
  if (transform->digits[digit] != UNDECIDED)
    return 1U << transform->digits[digit];
  return ALL_DIGITS & ~taken_by(transform->digits + 1, 9);
}
