/* What exhaustive searches have shown about classic 9x9 puzzles. */
#ifndef MINCLUE_RULES_CENSUS_H
#define MINCLUE_RULES_CENSUS_H

enum {
  /* No puzzle has fewer clues (McGuire, Tugemann and Civario, 2012). */
  CLASSIC_MIN_CLUES = 17,
  /* The classes of puzzles with just so many. */
  CENSUS_SIZE = 49158
};

#endif
