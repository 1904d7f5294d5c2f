/* The directory of a certificate, which changes whole or not at all. */
#ifndef MINCLUE_CERTIFICATE_DIRECTORY_H
#define MINCLUE_CERTIFICATE_DIRECTORY_H

#include <limits.h>

#include "minclue.h"

/* How a formula of ours begins. */
#define SIGNATURE "c minclue certificate"

typedef enum { FILE_UNIQUE, FILE_MINIMAL, FILE_EVIDENCE, FILE_COUNT } CertificateFile;

enum { ROOM_FOR_NAMES = 64 };

typedef struct {
  char target[PATH_MAX - 2 * ROOM_FOR_NAMES], staging[PATH_MAX - ROOM_FOR_NAMES];
  bool target_exists;
  minclue_error *error; /* for all the calls below */
} Directory;

/* Checks that nothing but a certificate would be replaced, and makes a place for the new files. */
minclue_status directory_open(Directory *directory, const char *name, minclue_error *error);
/* One of the new files; or NULL, with errno set. */
FILE *directory_create(const Directory *directory, CertificateFile file);
minclue_status directory_fail_on(const Directory *directory, int cause, CertificateFile file);
/* Removes the new files. */
void directory_discard(const Directory *directory);
/* Puts them in the place of any earlier certificate. */
minclue_status directory_publish(Directory *directory, bool with_minimal);
/* Only after directory_open has succeeded. */
void directory_close(const Directory *directory);

#endif
