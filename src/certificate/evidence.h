/* What a certificate claims and rests on, and its file, evidence.json. */
#ifndef MINCLUE_CERTIFICATE_EVIDENCE_H
#define MINCLUE_CERTIFICATE_EVIDENCE_H

#include "rules/rules.h"
#include "support/deadline.h"

#define EVIDENCE_FILE "evidence.json"
#define UNIQUE_FILE "unique.cnf"
#define MINIMAL_FILE "minimal.cnf"

/* Version 2 is written only for listed rules. */
enum { EVIDENCE_VERSION = 2 };
enum { PAIRS_BETWEEN_POLLS = 1024 };

/* Digits and hints are within the rules' range; nothing else is promised. */
typedef struct {
  const Rules *rules;
  uint8_t board[MAX_CELLS], solution[MAX_CELLS];
  minclue_clue hints[MAX_CELLS];
  int hint_count;
  bool has_pairs;
  size_t pair_count;
  const uint8_t *pairs; /* two grids a pair, end to end */
  uint8_t *storage;     /* of pairs that were read */
} Evidence;

/* False if the deadline cut the pairs short. */
bool evidence_write(FILE *stream, const Evidence *evidence, const Deadline *deadline);
/* Release the evidence afterwards, whatever the result. */
minclue_status evidence_read(FILE *stream, Evidence *evidence, const Deadline *deadline,
                             minclue_error *error);
void evidence_release(Evidence *evidence);

#endif
