#include "prove/by_solutions/part/leaders.h"

#include <stdlib.h>
#include <string.h>

/* An empty 6x6 has 3,456. A board with more is nearly full, or has far too many solutions. */
enum { MOST_MAPS = 4096 };

uint32_t leaders_absent_digits(const Problem *problem) {
  if (problem->fixed || !problem->rules->traits.digits_interchangeable)
    return 0;
  uint32_t absent = (1U << problem->rules->side) - 1;
  for (int cell = 0; cell < problem->rules->cell_count; cell++)
    if (problem->board.cells[cell])
      absent &= ~(1U << (problem->board.cells[cell] - 1));
  return absent;
}

static bool is_mate(const Problem *problem, int cell) {
  return problem->group_of[cell] >= 0 && problem->group_of[cell] < problem->mate_count;
}

/* Whether the cell's image may take clues as the cell does, and together with the same others. */
static bool keeps_group(const Problem *problem, const Transform *transform, int cell) {
  const int side = problem->rules->side;
  const int image = transform_cell(transform, side, cell);
  const int group = problem->group_of[cell], image_group = problem->group_of[image];
  if (group < 0 || image_group < 0)
    return group == image_group;
  const int first = problem->cells[problem->start[group]];
  return is_mate(problem, cell) == is_mate(problem, image) &&
         problem_group_size(problem, group) == problem_group_size(problem, image_group) &&
         problem->group_of[transform_cell(transform, side, first)] == image_group;
}

static bool restrict_to_part(const Part *part, const Transform *transform, PartMap *map) {
  for (int place = 0; place < part->count; place++) {
    const int cell = part->cells[place];
    const int image = part->place_of[transform_cell(transform, part->problem->rules->side, cell)];
    if (image == NO_PLACE || !keeps_group(part->problem, transform, cell))
      return false;
    map->sources[image] = (uint8_t)cell;
  }
  memcpy(map->digits, transform->digits, sizeof map->digits);
  map->awaited = (uint8_t)part->cells[0];
  return true;
}

static bool take_maps(Leaders *leaders, const Part *part, const Automorphisms *found) {
  leaders->maps = calloc(found->count, sizeof *leaders->maps);
  leaders->undecided = calloc(found->count, sizeof(PartMap *));
  if (!leaders->maps || !leaders->undecided)
    return false;
  for (size_t i = 0; i < found->count; i++) {
    const Transform transform = automorphisms_get(found, i);
    PartMap *map = &leaders->maps[leaders->map_count];
    if (restrict_to_part(part, &transform, map))
      leaders->undecided[leaders->map_count++] = map;
  }
  return true;
}

bool leaders_init(Leaders *leaders, const Part *part) {
  const Problem *problem = part->problem;
  *leaders = (Leaders){.absent = leaders_absent_digits(problem)};
  if (problem->fixed)
    return true;
  Automorphisms found = {0};
  bool enough_memory = automorphisms_find(problem->rules, problem->board.cells, problem->forbidden,
                                          MOST_MAPS, &found);
  /* A solution may be several maps away from its leader, and only a group undoes that in one. */
  if (enough_memory && found.count > 1 && (found.complete || !problem->all))
    enough_memory = take_maps(leaders, part, &found);
  free(found.items);
  return enough_memory;
}

void leaders_release(Leaders *leaders) {
  free(leaders->maps);
  free((void *)leaders->undecided);
  *leaders = (Leaders){0};
}

typedef enum { IMAGE_IS_LESS, IMAGE_IS_NOT_LESS, IMAGE_IS_UNDECIDED } Comparison;

/* The image's absent digits are renamed in order of appearance, which is the least way. */
static Comparison compare(PartMap *map, const Part *part, uint32_t absent,
                          const uint32_t *candidates) {
  if (!is_one_digit(candidates[map->awaited]))
    return IMAGE_IS_UNDECIDED;
  uint8_t names[AUTOMORPHISM_MAX_SIDE + 1] = {0};
  uint32_t unused = absent;
  for (int place = 0; place < part->count; place++) {
    const uint32_t own = candidates[part->cells[place]], moved = candidates[map->sources[place]];
    if (!is_one_digit(own) || !is_one_digit(moved)) {
      map->awaited = is_one_digit(moved) ? (uint8_t)part->cells[place] : map->sources[place];
      return IMAGE_IS_UNDECIDED;
    }
    int digit = map->digits[first_digit(moved)];
    if (absent >> (digit - 1) & 1) {
      if (!names[digit]) {
        names[digit] = (uint8_t)first_digit(unused);
        unused &= unused - 1;
      }
      digit = names[digit];
    }
    if (digit != first_digit(own))
      return digit < first_digit(own) ? IMAGE_IS_LESS : IMAGE_IS_NOT_LESS;
  }
  return IMAGE_IS_NOT_LESS;
}

int leaders_sift(Leaders *leaders, const Part *part, const uint32_t *candidates, int count) {
  int kept = 0;
  for (int i = 0; i < count; i++) {
    PartMap *map = leaders->undecided[i];
    const Comparison comparison = compare(map, part, leaders->absent, candidates);
    if (comparison == IMAGE_IS_LESS)
      return NOT_A_LEADER;
    if (comparison == IMAGE_IS_UNDECIDED) {
      leaders->undecided[i] = leaders->undecided[kept];
      leaders->undecided[kept++] = map;
    }
  }
  return kept;
}

typedef struct {
  const uint8_t *hints;
  int count;
  HintsVisitor *visit;
  void *context;
  uint8_t names[MAX_SIDE + 1];
  uint8_t renamed[MAX_CELLS];
} HintRenaming;

/* Gives the `nameless` digits each choice of the `unused` names. */
static bool rename_each_way(HintRenaming *renaming, uint32_t nameless, uint32_t unused) {
  if (!nameless) {
    for (int place = 0; place < renaming->count; place++)
      renaming->renamed[place] = renaming->names[renaming->hints[place]];
    return renaming->visit(renaming->context, renaming->renamed);
  }
  for (uint32_t rest = unused; rest; rest &= rest - 1) {
    renaming->names[first_digit(nameless)] = (uint8_t)first_digit(rest);
    if (!rename_each_way(renaming, nameless & (nameless - 1), unused ^ (rest & -rest)))
      return false;
  }
  return true;
}

static bool each_renaming(uint32_t absent, HintRenaming *renaming) {
  uint32_t shown = 0;
  for (int place = 0; place < renaming->count; place++)
    if (renaming->hints[place])
      shown |= 1U << (renaming->hints[place] - 1);
  for (int digit = 0; digit <= MAX_SIDE; digit++)
    renaming->names[digit] = (uint8_t)digit;
  return rename_each_way(renaming, shown & absent, absent);
}

bool leaders_each_image(const Leaders *leaders, const Part *part, const uint8_t *hints,
                        HintsVisitor *visit, void *context) {
  HintRenaming renaming = {
      .hints = hints, .count = part->count, .visit = visit, .context = context};
  if (!leaders->map_count)
    return each_renaming(leaders->absent, &renaming);
  /* The identity is among the maps. */
  for (const PartMap *map = leaders->maps; map < leaders->maps + leaders->map_count; map++) {
    uint8_t moved[sizeof map->sources];
    for (int place = 0; place < part->count; place++)
      moved[place] = map->digits[hints[part->place_of[map->sources[place]]]];
    renaming.hints = moved;
    if (!each_renaming(leaders->absent, &renaming))
      return false;
  }
  return true;
}
