/* The one rule that finds the puzzle and its solution among a record's fields, in every format: by
 * name, and else by content, where a full grid beside one with blanks is its solution. */
#ifndef MINCLUE_FORMAT_READ_FIELDS_H
#define MINCLUE_FORMAT_READ_FIELDS_H

#include "format/read/draft.h"
#include "format/read/names.h"

typedef enum {
  HOLDS_OTHER,
  HOLDS_NOTHING,
  HOLDS_PUZZLE, /* this and the rest have the look of a grid, if perhaps a damaged one */
  HOLDS_SOLVED,
  HOLDS_REGIONS, /* a map of irregular ones */
  HOLDS_MASK     /* of ones and zeros, or a map of the usual boxes */
} Content;

enum { FIELD_HAS_RULES = 1 << 30 };

typedef struct {
  Role role;
  Content content;
  int cells, blanks;
  bool renamed;    /* its digits first appear in their order, as in a canonical form */
  uint32_t digest; /* equal for one grid in two notations */
  uint32_t rules;  /* if it brings its own, FIELD_HAS_RULES and a hash of them; else 0 */
} Field;

/* Each is the index of a field, or negative. A rival has as good a claim and another grid. An image
 * passes for the puzzle's canonical form. */
typedef struct {
  int puzzle, solution, rival, rival_solution, regions, mask, image;
  int rival_count;
} FieldChoice;

#define LOST_PUZZLE "the puzzle beside this solution is missing or broken"
#define REGIONS_BESIDE                                                                             \
  "a map of irregular regions stands beside the board; move it to a file for --regions"

Field field_of_draft(const Draft *draft, const Dialect *dialect);
Field field_of_word(Glyphs word, const Dialect *dialect);
/* Where no field has a name, `by_order` makes a second grid the first one's solution. */
FieldChoice fields_choose(const Field *fields, int count, bool by_order);

/* Beside a larger grid, a small one without a name is more likely an id. */
static inline bool field_is_id(const Field *field, int most_cells) {
  return !field->role && !field->rules && field->cells && field->cells <= 64 &&
         2 * field->cells < most_cells;
}
static inline bool field_has_grid(const Field *field) { return field->content >= HOLDS_PUZZLE; }

#endif
