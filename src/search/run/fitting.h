/* The scans of the catalogue that one search makes, cut into slices for the workers. The caller
 * provides the locking. */
#ifndef MINCLUE_SEARCH_RUN_FITTING_H
#define MINCLUE_SEARCH_RUN_FITTING_H

#include "catalog/fit.h"
#include "search/proof.h"

typedef struct {
  FitRequest request;
  bool for_census; /* it ignores the options, and only asks whether anything fits */
  int work;        /* rough microseconds */
} FitSlice;

typedef struct {
  const minclue_catalog *catalog; /* NULL when there is nothing to do */
  size_t size;
  size_t census_next, census_misses; /* puzzles handed out, and those known not to fit */
  int slack;
  size_t next; /* at this slack */
} Fitting;

/* Whether the catalogue has anything to say about this problem. */
bool fitting_applies(const Problem *problem);
/* The catalogue may be NULL. */
void fitting_init(Fitting *fitting, const minclue_catalog *catalog);
/* False if no slice is left, or if only near fits are and those are not wanted now. */
bool fitting_claim(Fitting *fitting, const Proof *proof, bool near_fits, FitSlice *slice);
/* A census slice ran to its end and found nothing. */
void fitting_record_miss(Fitting *fitting, Proof *proof, const FitSlice *slice);

#endif
