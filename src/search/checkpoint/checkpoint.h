/* A proof on disk. docs/long-runs.md describes the format. */
#ifndef MINCLUE_SEARCH_CHECKPOINT_CHECKPOINT_H
#define MINCLUE_SEARCH_CHECKPOINT_CHECKPOINT_H

#include "oracle/oracle.h"
#include "search/proof.h"
#include "support/owned_file.h"

#define CHECKPOINT_MAGIC "minclue checkpoint "
/* Version 3 is written only for listed rules. */
enum { CHECKPOINT_VERSION = 3 };

/* FNV-1a, 64 bits. */
#define CHECKSUM_START 0xCBF29CE484222325ULL
static inline uint64_t checksum_add(uint64_t sum, unsigned char byte) {
  return (sum ^ byte) * 0x100000001B3ULL;
}

minclue_status checkpoint_save(OwnedFile *file, const Proof *proof, minclue_error *error);
/* Fills a new proof, all but its verdict. The sets are as yet unconfirmed. After a failure or
 * MINCLUE_STOPPED, nothing in it can be trusted. */
minclue_status checkpoint_read(FILE *stream, Proof *proof, const Deadline *deadline,
                               minclue_error *error);
/* The same from a file, naming it in any error. */
minclue_status checkpoint_load(const char *path, Proof *proof, const Deadline *deadline,
                               minclue_error *error);
/* Like checkpoint_read, but of several sets it reads only the first. The checksum then goes unread,
 * so the census bound is dropped, and the ledger is not to be trusted. */
minclue_status checkpoint_peek(FILE *stream, Proof *proof);

/* ---- resume.c ---- */

/* Takes over the progress in the file, if it exists and is of this proof's problem and shard.
 * MINCLUE_STOPPED leaves a sound proof that lacks some sets, and so must not be saved. */
minclue_status checkpoint_resume(const char *path, Proof *proof, Oracle *judge,
                                 minclue_error *error);
/* Adds the stored proof's sets to `proof`, once the judge has confirmed them. */
minclue_status checkpoint_adopt_sets(const char *path, const Proof *stored, Proof *proof,
                                     Oracle *judge, minclue_error *error);
/* How far the stored work counts, given that call's status: not for a size with sets left out. */
int checkpoint_finished_size(const Proof *stored, minclue_status adopted);

#endif
