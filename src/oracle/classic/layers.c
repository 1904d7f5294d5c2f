#include "oracle/classic/layers.h"

#include <string.h>

static int column_in(int track, int box) { return track / (box == 2 ? 9 : box ? 3 : 1) % 3; }
static int box_of(int slant, int row) { return (slant + (slant < 3 ? row : 2 * row)) % 3; }

static void init_cells(LayerTables *tables) {
  for (int track = 0; track < TRACKS; track++)
    for (int slant = 0; slant < SLANTS; slant++)
      for (int row = 0; row < 3; row++) {
        const int column = 3 * box_of(slant, row) + column_in(track, box_of(slant, row));
        tables->cells[track][slant] |= 1U << (9 * row + column);
        tables->slants[row][1 << column][track] |= (uint8_t)(1 << slant);
      }
  /* A set of cells allows what its lowest one does and what the rest do. */
  for (int row = 0; row < 3; row++)
    for (int usable = 1; usable < 512; usable++) {
      uint8_t slants[PADDED_TRACKS];
      for (int track = 0; track < PADDED_TRACKS; track++)
        slants[track] = tables->slants[row][usable & -usable][track] |
                        tables->slants[row][usable & (usable - 1)][track];
      memcpy(tables->slants[row][usable], slants, sizeof slants);
    }
}

static void init_tracks(LayerTables *tables) {
  for (int first = 0; first < TRACKS; first++)
    for (int second = 0; second < TRACKS; second++) {
      bool apart = true;
      int third = 0;
      for (int box = 3; box--;) {
        apart &= column_in(first, box) != column_in(second, box);
        third = 3 * third + (6 - column_in(first, box) - column_in(second, box)) % 3;
      }
      tables->apart[first] |= (uint32_t)apart << second;
      tables->third[first][second] = (uint8_t)third;
    }
}

void layer_tables_init(LayerTables *tables) {
  memset(tables, 0, sizeof *tables);
  init_cells(tables);
  init_tracks(tables);
  for (int set = 1; set < 1 << SLANTS; set++)
    for (int number = 0, rest = set; number < 8; number++) {
      tables->some_slant[number][set] = (uint8_t)__builtin_ctz((unsigned)rest);
      rest = rest & (rest - 1) ? rest & (rest - 1) : set;
    }
}
