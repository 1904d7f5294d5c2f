#include "catalog/saved.h"

#include <inttypes.h>
#include <string.h>

#include "support/error.h"
#include "support/random.h"

#define MAGIC "minclue catalog "

enum {
  VERSION = 1,
  VERSION_DIGITS = 6, /* at most, in any release */
  HEADER_BYTES = sizeof MAGIC "1\ncensus 0\n" - 1,
  SEAL_BYTES = sizeof "checksum 0123456789abcdef\n" - 1
};
_Static_assert(PACKED_FORMAT == 1, "another packed form needs another version of the file");

static void print_header(bool census, char line[HEADER_BYTES + 1]) {
  snprintf(line, HEADER_BYTES + 1, MAGIC "%d\ncensus %d\n", VERSION, census);
}

/* Little-endian on any machine. Compilers make one load of it. */
static uint64_t word_at(const uint8_t *bytes) {
  return (uint64_t)bytes[0] | (uint64_t)bytes[1] << 8 | (uint64_t)bytes[2] << 16 |
         (uint64_t)bytes[3] << 24 | (uint64_t)bytes[4] << 32 | (uint64_t)bytes[5] << 40 |
         (uint64_t)bytes[6] << 48 | (uint64_t)bytes[7] << 56;
}

/* By words, as a sum of a megabyte byte by byte would take longer than many a search. */
static void print_seal(const char *text, size_t length, char line[SEAL_BYTES + 1]) {
  const uint8_t *bytes = (const uint8_t *)text;
  uint64_t sum = length;
  size_t at = 0;
  for (; at + 8 <= length; at += 8)
    sum = hash_mix(sum ^ word_at(bytes + at));
  for (; at < length; at++)
    sum = hash_mix(sum ^ bytes[at]);
  snprintf(line, SEAL_BYTES + 1, "checksum %016" PRIx64 "\n", sum);
}

size_t saved_seal(char *text, size_t length) {
  print_seal(text, length, text + length);
  return length + SEAL_BYTES;
}

size_t saved_print(const minclue_catalog *catalog, char *text) {
  print_header(minclue_catalog_is_census(catalog), text);
  size_t length = HEADER_BYTES;
  uint8_t grid[81];
  for (size_t index = 0; minclue_catalog_get(catalog, index, grid) == MINCLUE_OK; index++) {
    packed_from_grid(grid, text + length);
    length += PACKED_BYTES;
    text[length - 1] = '\n';
  }
  return saved_seal(text, length);
}

/* The number in the first line, or 0 if that is not a catalogue's. */
static int version_of(const char *text, size_t length) {
  const size_t start = strlen(MAGIC);
  if (length < start || memcmp(text, MAGIC, start) != 0)
    return 0;
  int version = 0;
  size_t at = start;
  for (; at < length && at < start + VERSION_DIGITS && text[at] >= '0' && text[at] <= '9'; at++)
    version = 10 * version + text[at] - '0';
  return at < length && text[at] == '\n' ? version : 0;
}

static bool has_header(const char *text, bool census) {
  char header[HEADER_BYTES + 1];
  print_header(census, header);
  return !memcmp(text, header, HEADER_BYTES);
}

static bool is_sealed(const char *text, size_t length) {
  if (length < HEADER_BYTES + SEAL_BYTES || length > SAVED_MAX_BYTES)
    return false;
  char seal[SEAL_BYTES + 1];
  print_seal(text, length - SEAL_BYTES, seal);
  return !memcmp(text + length - SEAL_BYTES, seal, SEAL_BYTES);
}

minclue_status saved_parse(const char *text, size_t length, PackedList *puzzles, bool *census,
                           minclue_error *error) {
  const int version = version_of(text, length);
  if (!version)
    return FAIL(error, MINCLUE_BAD_INPUT, "the file is damaged, or is no saved catalogue");
  if (version > VERSION)
    return FAIL(error, MINCLUE_BAD_INPUT,
                "the catalogue was saved in format %d, which needs a newer minclue", version);
  if (!is_sealed(text, length))
    return FAIL(error, MINCLUE_BAD_INPUT, "the catalogue is damaged: its checksum does not match");
  const size_t bytes = length - HEADER_BYTES - SEAL_BYTES;
  const PackedList found = {text + HEADER_BYTES, bytes / PACKED_BYTES};
  const bool whole = has_header(text, true) && found.count == CENSUS_SIZE;
  if (!(whole || has_header(text, false)) || bytes % PACKED_BYTES || found.count > CENSUS_SIZE ||
      !packed_lines_are_well_formed(found))
    return FAIL(error, MINCLUE_BAD_INPUT, "the catalogue is damaged: its lines are malformed");
  *puzzles = found;
  *census = whole;
  return MINCLUE_OK;
}
