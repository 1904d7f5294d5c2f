/* A quick way to two solutions of a position that has many. It may give up.
 *
 * A layer is the nine cells that one digit takes. Within a band it has a *track*, which is a column
 * in each box, numbered in base 3, and one of the six *slants* that give each box a row. */
#ifndef MINCLUE_ORACLE_CLASSIC_LAYERS_H
#define MINCLUE_ORACLE_CLASSIC_LAYERS_H

#include "oracle/classic/band.h"
#include "oracle/oracle.h"
#include "support/processor.h"
#include "support/random.h"

enum { TRACKS = 27, PADDED_TRACKS = 32, SLANTS = 6 };

typedef struct {
  /* By row of the band, its usable cells and track: the slants whose cell in that row is usable. */
  _Alignas(64) uint8_t slants[3][512][PADDED_TRACKS];
  uint32_t cells[TRACKS][8];            /* by track and slant */
  uint32_t apart[TRACKS];               /* the tracks that share no column with this one */
  uint8_t third[TRACKS][PADDED_TRACKS]; /* the track in the columns that two others leave */
  uint8_t some_slant[8][1 << SLANTS];   /* a member of each set of slants, by a random number */
} LayerTables;

void layer_tables_init(LayerTables *tables);

/* For a propagated position: PROBE_TWO with solutions that differ in four cells, or PROBE_NONE, or
 * PROBE_STOPPED when it gives up. Of the question it reads only the advice. */
typedef Probe LayersSolve(const LayerTables *tables, const Bands *position,
                          const Question *question, Random *random, uint8_t *first,
                          uint8_t *second);
SIMD_DECLARE(LayersSolve, layers_solve);

#endif
