/* A symmetry of the board takes a solution and its hint sets to another solution and that one's. So
 * it is enough to visit the leader of each orbit: the solution that reads as the least, place by
 * place. Any selection of symmetries spares the leader, so the minimum does not depend on it. With
 * `--all`, though, a finished cube vouches for its leaders' images. So a release that selects
 * otherwise, if only by a limit, needs a new version of the checkpoint. */
#ifndef MINCLUE_PROVE_BY_SOLUTIONS_PART_LEADERS_H
#define MINCLUE_PROVE_BY_SOLUTIONS_PART_LEADERS_H

#include "prove/by_solutions/part/parts.h"
#include "symmetry/automorphism.h"

/* A symmetry of one part. */
typedef struct {
  uint8_t
      sources[AUTOMORPHISM_MAX_SIDE * AUTOMORPHISM_MAX_SIDE]; /* by place: the cell moved there */
  uint8_t digits[AUTOMORPHISM_MAX_SIDE + 1];
  uint8_t awaited; /* the undecided cell at which the last comparison had to stop */
} PartMap;

/* All zeroes prunes nothing. */
typedef struct {
  uint32_t
      absent; /* a bit (digit - 1) for each digit that the board lacks, and that may be renamed */
  int map_count;
  PartMap *maps;
  PartMap **undecided; /* the same, with those first that may yet map the node to something less */
} Leaders;

/* The digits that can be renamed among themselves. */
uint32_t leaders_absent_digits(const Problem *problem);
/* Takes the automorphisms that keep the flags and the part. With `--all` they are a whole
 * group, or none. False when memory runs out; release the leaders either way. */
bool leaders_init(Leaders *leaders, const Part *part);
void leaders_release(Leaders *leaders);

enum { NOT_A_LEADER = -1 };

/* Of the first `count` undecided maps, puts those first that stay undecided with these candidates,
 * and returns their number. NOT_A_LEADER if one maps every solution here to a lesser one. */
int leaders_sift(Leaders *leaders, const Part *part, const uint32_t *candidates, int count);

/* Visits the hints and all their images, some perhaps several times. False if that was stopped. */
bool leaders_each_image(const Leaders *leaders, const Part *part, const uint8_t *hints,
                        HintsVisitor *visit, void *context);

#endif
