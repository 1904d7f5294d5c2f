#include "prove/by_hints/tiles.h"

#include <stdlib.h>

#include "support/array.h"

/* Tiles are read 64 at a time, and a vector may start at the last one. */
static size_t room_for(int rank_count) { return tiles_before((rank_count + 7) / 8) + 64; }

size_t tiles_bytes(int rank_count) {
  return room_for(rank_count) * (2 * sizeof(uint64_t) + sizeof(RankPair));
}

bool tiles_reserve(Tiles *tiles, int rank_count) {
  if (!tiles->open)
    tiles->open = array_aligned(tiles_bytes(rank_count));
  if (!tiles->open)
    return false;
  tiles->uncovered = tiles->open + room_for(rank_count);
  tiles->corners = (RankPair *)(tiles->uncovered + room_for(rank_count));
  return true;
}

void tiles_free(Tiles *tiles) { free(tiles->open); }

static void give_places(Tiles *tiles, const uint64_t *allowed, int words) {
  tiles->place_count = 0;
  for (int octet = 8 * words; octet--;) {
    tiles->place_of[octet] = NO_PLACE;
    if (octet_bits(allowed, octet)) {
      tiles->place_of[octet] = (int16_t)tiles->place_count;
      tiles->octet_at[tiles->place_count++] = (int16_t)octet;
    }
  }
}

void tiles_open(Tiles *tiles, const uint64_t *allowed, const uint64_t *barred, int words) {
  const uint64_t above_diagonal = 0x0080C0E0F0F8FCFE;
  give_places(tiles, allowed, words);
  for (int first = 0; first < tiles->place_count; first++) {
    uint64_t *open = tiles->open + tiles_before(first);
    RankPair *corners = tiles->corners + tiles_before(first);
    for (int second = 0; second <= first; second++) {
      open[second] = 0;
      corners[second] = (RankPair){(uint16_t)(8 * tiles->octet_at[first]),
                                   (uint16_t)(8 * tiles->octet_at[second])};
    }
    for (unsigned bits = octet_bits(allowed, tiles->octet_at[first]); bits; bits &= bits - 1) {
      const int i = __builtin_ctz(bits);
      const uint64_t *row = barred + (size_t)(8 * tiles->octet_at[first] + i) * (size_t)words;
      for (int second = 0; second <= first; second++) {
        const int octet = tiles->octet_at[second];
        open[second] |= (uint64_t)(octet_bits(allowed, octet) & ~octet_bits(row, octet)) << 8 * i;
      }
    }
    open[first] &= above_diagonal;
  }
}

int tiles_places_for(const Tiles *tiles, const uint64_t *ranks, int words) {
  const int lowest = bitset_next(ranks, words, NO_BIT);
  return lowest == NO_BIT ? 0 : tiles->place_of[lowest >> 3] + 1;
}
