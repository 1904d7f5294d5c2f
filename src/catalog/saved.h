/* A catalogue as the text of a file. docs/catalog.md describes the format. */
#ifndef MINCLUE_CATALOG_SAVED_H
#define MINCLUE_CATALOG_SAVED_H

#include "catalog/packed.h"
#include "rules/census.h"

enum { SAVED_MAX_BYTES = CENSUS_SIZE * PACKED_BYTES + 128 };

/* `text` needs room for SAVED_MAX_BYTES. Returns its length. */
size_t saved_print(const minclue_catalog *catalog, char *text);
/* The puzzles point into the text. They are well formed, but are not solved or compared again. */
minclue_status saved_parse(const char *text, size_t length, PackedList *puzzles, bool *census,
                           minclue_error *error);
/* Appends the last line, with the checksum of the text. Returns the new length. */
size_t saved_seal(char *text, size_t length);

#endif
