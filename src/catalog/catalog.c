/* The built-in or loaded puzzles come first and stay packed; added ones follow. Nothing is
 * allocated or classified until a puzzle is added. */
#include "catalog/catalog.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "catalog/built_in.h"
#include "oracle/oracle.h"
#include "rules/board.h"
#include "support/error.h"
#include "support/options.h"
#include "symmetry/sparse_class.h"

enum { SLOT_COUNT = 1 << 17 };
_Static_assert((int)SLOT_COUNT > 2 * CENSUS_SIZE, "a search for a class must end at a free slot");

typedef struct {
  uint64_t class; /* 0 in a free slot */
  uint32_t index;
  bool listed; /* a caller's list has held this class */
} ClassSlot;

typedef struct {
  ClassSlot slots[SLOT_COUNT];
  PackedClue added[CENSUS_SIZE][CLASSIC_MIN_CLUES];
} CatalogTables;

struct minclue_catalog {
  PackedList packed;
  char *storage;      /* behind `packed`, or NULL */
  bool packed_census; /* those puzzles are a whole list that was verified before it was saved */
  size_t size, listed_count;
  CatalogTables *tables;
  Oracle *oracle; /* checks added puzzles */
  minclue_engine engine;
};

minclue_catalog *catalog_from_packed(PackedList puzzles, bool census, char *storage) {
  assert(puzzles.count <= CENSUS_SIZE && (!census || puzzles.count == CENSUS_SIZE));
  minclue_catalog *catalog = calloc(1, sizeof *catalog);
  if (!catalog)
    return NULL;
  catalog->packed = puzzles;
  catalog->storage = storage;
  catalog->packed_census = census;
  catalog->size = puzzles.count;
  catalog->listed_count = census ? CENSUS_SIZE : 0;
  return catalog;
}

minclue_status minclue_catalog_new(bool with_built_in, minclue_catalog **catalog) {
  *catalog = catalog_from_packed(with_built_in ? built_in_puzzles() : (PackedList){0}, false, NULL);
  return *catalog ? MINCLUE_OK : MINCLUE_NO_MEMORY;
}

void minclue_catalog_free(minclue_catalog *catalog) {
  if (!catalog)
    return;
  oracle_free(catalog->oracle);
  free(catalog->tables);
  free(catalog->storage);
  free(catalog);
}

size_t minclue_catalog_size(const minclue_catalog *catalog) { return catalog->size; }

bool minclue_catalog_is_census(const minclue_catalog *catalog) {
  return catalog->listed_count == CENSUS_SIZE;
}

size_t minclue_catalog_added_count(const minclue_catalog *catalog) { return catalog->listed_count; }

bool catalog_applies(const minclue_board *board, bool exhaustive) {
  return board->rules->traits.classic && !exhaustive &&
         grid_clue_count(board->cells, 81) < CLASSIC_MIN_CLUES;
}

bool minclue_catalog_is_of_use(const minclue_board *board, const minclue_options *options) {
  return catalog_applies(board, options_or_defaults(options)->exhaustive);
}

SparseBoard catalog_puzzle(const minclue_catalog *catalog, size_t index) {
  assert(index < catalog->size);
  if (index < catalog->packed.count)
    return packed_to_sparse(packed_at(catalog->packed, index));
  SparseBoard clues = {.count = CLASSIC_MIN_CLUES};
  memcpy(clues.items, catalog->tables->added[index - catalog->packed.count],
         CLASSIC_MIN_CLUES * sizeof(PackedClue));
  return clues;
}

minclue_status minclue_catalog_get(const minclue_catalog *catalog, size_t index, uint8_t grid[81]) {
  if (index >= catalog->size)
    return MINCLUE_BAD_ARGUMENT;
  const SparseBoard clues = catalog_puzzle(catalog, index);
  sparse_to_grid(&clues, grid);
  return MINCLUE_OK;
}

/* The class's slot, or the free one that it would take. */
static ClassSlot *find_slot(CatalogTables *tables, uint64_t class) {
  size_t at = (size_t)(class >> 32) % SLOT_COUNT;
  while (tables->slots[at].class && tables->slots[at].class != class)
    at = (at + 1) % SLOT_COUNT;
  return &tables->slots[at];
}

static void classify(CatalogTables *tables, const SparseBoard *puzzle, size_t index, bool listed) {
  const uint64_t class = sparse_class(puzzle);
  *find_slot(tables, class) = (ClassSlot){class, (uint32_t)index, listed};
}

bool catalog_prepare(minclue_catalog *catalog) {
  if (catalog->tables)
    return true;
  catalog->tables = calloc(1, sizeof *catalog->tables);
  if (!catalog->tables)
    return false;
  for (size_t index = 0; index < catalog->packed.count; index++) {
    const SparseBoard puzzle = catalog_puzzle(catalog, index);
    classify(catalog->tables, &puzzle, index, catalog->packed_census);
  }
  return true;
}

bool catalog_has_class(const minclue_catalog *catalog, uint64_t class) {
  return find_slot(catalog->tables, class)->class != 0;
}

minclue_status catalog_append(minclue_catalog *catalog, const SparseBoard *puzzle,
                              minclue_error *error) {
  /* The census is recognised by its number of classes, so none may count twice. */
  assert(puzzle->count == CLASSIC_MIN_CLUES && !catalog_has_class(catalog, sparse_class(puzzle)));
  if (catalog->size == CENSUS_SIZE) {
    catalog->listed_count = 0;
    return FAIL(error, MINCLUE_INTERNAL_ERROR,
                "more than %d classes of 17-clue puzzles: the census or this program is wrong",
                CENSUS_SIZE);
  }
  memcpy(catalog->tables->added[catalog->size - catalog->packed.count], puzzle->items,
         CLASSIC_MIN_CLUES * sizeof(PackedClue));
  classify(catalog->tables, puzzle, catalog->size++, false);
  return MINCLUE_OK;
}

static minclue_status check_form(const minclue_record *record, minclue_error *error) {
  if (!record->board) {
    if (error)
      *error = *record->fault;
    return MINCLUE_BAD_INPUT;
  }
  if (!record->board->rules->traits.classic)
    return FAIL_AT(error, record->line, 0, "a catalogue holds only classic 9x9 puzzles");
  const int count = grid_clue_count(record->board->cells, 81);
  if (count != CLASSIC_MIN_CLUES)
    return FAIL_AT(error, record->line, 0, "puzzle has %d clue%s, expected 17", count,
                   count == 1 ? "" : "s");
  return MINCLUE_OK;
}

static minclue_status check_unique(minclue_catalog *catalog, const minclue_record *record,
                                   const minclue_options *options, minclue_error *error) {
  if (!catalog->oracle || catalog->engine != options->engine) {
    oracle_free(catalog->oracle);
    catalog->oracle = oracle_new(record->board->rules, options);
    catalog->engine = options->engine;
    if (!catalog->oracle)
      return FAIL_MEMORY(error);
  }
  oracle_load(catalog->oracle, record->board->cells);
  switch (oracle_probe(catalog->oracle, &(Question){0})) {
  case PROBE_ONE: return MINCLUE_OK;
  case PROBE_NONE: return FAIL_AT(error, record->line, 0, "puzzle has no solution");
  case PROBE_TWO: return FAIL_AT(error, record->line, 0, "puzzle has more than one solution");
  default:
    oracle_free(catalog->oracle);
    catalog->oracle = NULL;
    return FAIL_MEMORY(error);
  }
}

minclue_status minclue_catalog_add_record(minclue_catalog *catalog, const minclue_record *record,
                                          const minclue_options *options, size_t *index,
                                          minclue_error *error) {
  minclue_status status = check_form(record, error);
  if (status == MINCLUE_OK)
    status = check_unique(catalog, record, options_or_defaults(options), error);
  if (status != MINCLUE_OK)
    return status;
  if (!catalog_prepare(catalog))
    return FAIL_MEMORY(error);
  const SparseBoard puzzle = sparse_from_grid(record->board->cells);
  ClassSlot *slot = find_slot(catalog->tables, sparse_class(&puzzle));
  if (!slot->class && (status = catalog_append(catalog, &puzzle, error)) != MINCLUE_OK) {
    if (error)
      error->line = record->line;
    return status;
  }
  catalog->listed_count += !slot->listed;
  slot->listed = true;
  assert(catalog->listed_count <= catalog->size);
  if (index)
    *index = slot->index;
  return MINCLUE_OK;
}

minclue_status minclue_catalog_add(minclue_catalog *catalog, minclue_reader *reader,
                                   const minclue_options *options, minclue_error *error) {
  const Deadline deadline = deadline_start(options_or_defaults(options));
  const minclue_record *record;
  minclue_status status;
  while ((status = minclue_reader_next(reader, &record, error)) == MINCLUE_OK) {
    if (deadline_cancelled(&deadline))
      return FAIL(error, MINCLUE_STOPPED, "stopped while reading the catalogue");
    status = minclue_catalog_add_record(catalog, record, options, NULL, error);
    if (status != MINCLUE_OK)
      return status;
  }
  return status == MINCLUE_END ? MINCLUE_OK : status;
}
