/* What the fitter, the miner and the loader need from a catalogue. */
#ifndef MINCLUE_CATALOG_CATALOG_H
#define MINCLUE_CATALOG_CATALOG_H

#include "catalog/packed.h"
#include "rules/census.h"

/* Whether a search for this board's hints has any use for a catalogue. */
bool catalog_applies(const minclue_board *board, bool exhaustive);

/* The catalogue will free `storage`, which may be NULL. Returns NULL when memory runs out. */
minclue_catalog *catalog_from_packed(PackedList puzzles, bool census, char *storage);

/* `index` must be below the catalogue's size. */
SparseBoard catalog_puzzle(const minclue_catalog *catalog, size_t index);

/* Builds the table of classes, which the next two need. False when memory runs out. */
bool catalog_prepare(minclue_catalog *catalog);
bool catalog_has_class(const minclue_catalog *catalog, uint64_t class);
/* Takes in a valid puzzle whose class is new. Fails only past CENSUS_SIZE. */
minclue_status catalog_append(minclue_catalog *catalog, const SparseBoard *puzzle,
                              minclue_error *error);

#endif
