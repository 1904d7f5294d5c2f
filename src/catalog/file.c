/* Saving a catalogue to a file, and loading it. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "catalog/catalog.h"
#include "catalog/saved.h"
#include "support/error.h"

enum { MOST_PARTIAL_FILES = 1000, SUFFIX_BYTES = 32 };

/* Each writer takes a name of its own, so that two at once cannot publish each other's halves. */
static int create_partial(const char *path, char *partial) {
  for (int number = 0; number < MOST_PARTIAL_FILES; number++) {
    snprintf(partial, strlen(path) + SUFFIX_BYTES, "%s.minclue-partial-%d", path, number);
    const int descriptor = open(partial, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor >= 0 || errno != EEXIST)
      return descriptor;
  }
  return -1;
}

/* This and the next two return an errno, or 0. */
static int write_all(int descriptor, const char *text, size_t length) {
  for (size_t done = 0; done < length;) {
    const ssize_t count = write(descriptor, text + done, length - done);
    if (count < 0 && errno != EINTR)
      return errno;
    done += count > 0 ? (size_t)count : 0;
  }
  return fsync(descriptor) ? errno : 0;
}

static int replace_file(const char *path, char *partial, const char *text, size_t length) {
  const int descriptor = create_partial(path, partial);
  if (descriptor < 0)
    return errno;
  int code = write_all(descriptor, text, length);
  if (close(descriptor) && !code)
    code = errno;
  if (!code && rename(partial, path))
    code = errno;
  if (code)
    unlink(partial);
  return code;
}

static int read_file(const char *path, char *text, size_t room, size_t *length) {
  /* A pipe in the file's place must not hold the caller up. */
  const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0)
    return errno;
  int code = 0;
  for (ssize_t count = 1; count && !code && *length < room;) {
    count = read(descriptor, text + *length, room - *length);
    code = count < 0 && errno != EINTR ? errno : 0;
    *length += count > 0 ? (size_t)count : 0;
  }
  close(descriptor);
  return code;
}

minclue_status minclue_catalog_save(const minclue_catalog *catalog, const char *path,
                                    minclue_error *error) {
  char *text = malloc(SAVED_MAX_BYTES), *partial = malloc(strlen(path) + SUFFIX_BYTES);
  minclue_status status = text && partial ? MINCLUE_OK : FAIL_MEMORY(error);
  const int code = status ? 0 : replace_file(path, partial, text, saved_print(catalog, text));
  if (code)
    status = FAIL_SYSTEM(error, code, "write", path);
  free(text);
  free(partial);
  return status;
}

minclue_status minclue_catalog_load(const char *path, minclue_catalog **catalog,
                                    minclue_error *error) {
  *catalog = NULL;
  /* One byte more shows that a file is too long. */
  char *text = malloc(SAVED_MAX_BYTES + 1);
  if (!text)
    return FAIL_MEMORY(error);
  size_t length = 0;
  PackedList puzzles;
  bool census;
  const int code = read_file(path, text, SAVED_MAX_BYTES + 1, &length);
  minclue_status status = code ? FAIL_SYSTEM(error, code, "read", "the catalogue")
                               : saved_parse(text, length, &puzzles, &census, error);
  if (!status && !(*catalog = catalog_from_packed(puzzles, census, text)))
    status = FAIL_MEMORY(error);
  if (status)
    free(text);
  return status;
}
