#include "symmetry/random_transform.h"

static void random_order(Random *random, uint8_t *items, int count, int first) {
  for (int i = 0; i < count; i++) {
    const int other = random_below(random, i + 1);
    items[i] = other < i ? items[other] : 0;
    items[other] = (uint8_t)(first + i);
  }
}

static void random_lines(Random *random, uint8_t *lines, int band_count, int band_size) {
  uint8_t bands[MAX_SIDE];
  random_order(random, bands, band_count, 0);
  for (int band = 0; band < band_count; band++)
    random_order(random, &lines[band_size * band], band_size, band_size * bands[band]);
}

Transform random_upright_transform(Box box, Random *random) {
  Transform transform = {0};
  random_lines(random, transform.rows, box.columns, box.rows);
  random_lines(random, transform.columns, box.rows, box.columns);
  random_order(random, &transform.digits[1], box_side(box), 1);
  return transform;
}

Transform random_transform(Box box, Random *random) {
  Transform transform = random_upright_transform(box, random);
  transform.transposes = box.rows == box.columns && random_below(random, 2);
  return transform;
}
