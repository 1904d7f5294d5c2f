/* Saving a catalogue to a file, and loading it. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "catalog/catalog.h"
#include "catalog/saved.h"
#include "support/error.h"
#include "support/owned_file.h"
#include "text/source.h"

static void put_text(FILE *stream, const void *context) {
  const Text *text = context;
  fwrite(text->bytes, 1, text->length, stream);
}

/* Returns an errno, or 0. */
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
  char *text = malloc(SAVED_MAX_BYTES);
  if (!text)
    return FAIL_MEMORY(error);
  OwnedFile file;
  minclue_status status = owned_file_open(&file, path, true, error);
  if (!status)
    status = owned_file_replace(&file, put_text, &(Text){text, saved_print(catalog, text)}, error);
  owned_file_close(&file);
  free(text);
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
