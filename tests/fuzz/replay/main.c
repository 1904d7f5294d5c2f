/* Stands in for libFuzzer in ordinary builds: passes each named file to the fuzz target once. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "../target.h"

/* The buffer has the input's exact size, so that a sanitizer sees a read past its end. */
static bool replay(const char *path) {
  struct stat status;
  FILE *stream = stat(path, &status) == 0 ? fopen(path, "rb") : NULL;
  if (!stream)
    return false;
  const size_t size = (size_t)status.st_size;
  uint8_t *data = malloc(size ? size : 1);
  const bool whole = data && fread(data, 1, size, stream) == size;
  fclose(stream);
  if (whole)
    LLVMFuzzerTestOneInput(data, size);
  free(data);
  return whole;
}

int main(int count, char **paths) {
  if (count < 2) {
    fputs("no inputs to replay\n", stderr);
    return EXIT_FAILURE;
  }
  for (int i = 1; i < count; i++) {
    fprintf(stderr, "%s\n", paths[i]);
    if (!replay(paths[i])) {
      perror(paths[i]);
      return EXIT_FAILURE;
    }
  }
  if (!deep_checks)
    fputs("no input reached the target's checks\n", stderr);
  return deep_checks ? EXIT_SUCCESS : EXIT_FAILURE;
}
