/* The scans of the catalogue that one search makes, cut into slices for the workers. The caller
 * provides the locking. */
#ifndef MINCLUE_SEARCH_RUN_FITTING_H
#define MINCLUE_SEARCH_RUN_FITTING_H

#include "catalog/fit.h"
#include "search/proof.h"

typedef struct {
  FitRequest request;
  int work; /* rough microseconds, less those that the scan reports itself */
} FitSlice;

typedef struct {
  const minclue_catalog *catalog; /* NULL when there is nothing to do */
  size_t size;
  bool is_census;
  size_t misses; /* puzzles of which no image is an answer */
  int slack;
  size_t next; /* at this slack */
} Fitting;

/* Whether the catalogue has anything to say about this problem. */
bool fitting_applies(const Problem *problem);
/* The catalogue may be NULL. */
void fitting_init(Fitting *fitting, const minclue_catalog *catalog);
/* `lead` is how much more work the caller has spent on fits than on its other efforts. False if no
 * slice is left, or if it is those others' turn. */
bool fitting_claim(Fitting *fitting, const Proof *proof, int64_t lead, FitSlice *slice);
/* A slice ran to its end and found nothing. */
void fitting_record_miss(Fitting *fitting, Proof *proof, const FitSlice *slice);

#endif
