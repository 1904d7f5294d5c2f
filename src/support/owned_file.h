/* A file that has one writer at a time, and that is only ever replaced whole. Readers need no
 * lock. */
#ifndef MINCLUE_SUPPORT_OWNED_FILE_H
#define MINCLUE_SUPPORT_OWNED_FILE_H

#include <limits.h>

#include "minclue.h"

#define PARTIAL_SUFFIX ".minclue-partial"

typedef struct {
  const char *name;                            /* the caller's, for messages */
  char path[PATH_MAX - sizeof PARTIAL_SUFFIX]; /* past any links */
  char partial_path[PATH_MAX];
  int whole, partial; /* locked descriptors, or -1 */
} OwnedFile;

typedef void FileFiller(FILE *stream, const void *context);

/* Becomes the file's writer, whether it exists or not. If it has one already, this fails with "in
 * use", after a few seconds if it `waits`. `name` must outlast the file. Close it whatever the
 * result. */
minclue_status owned_file_open(OwnedFile *file, const char *name, bool waits, minclue_error *error);
/* On success the new text outlasts a power cut. Otherwise the file has the old or the new. */
minclue_status owned_file_replace(OwnedFile *file, FileFiller *fill, const void *context,
                                  minclue_error *error);
void owned_file_close(OwnedFile *file);

#endif
