/* Writes a certificate whole or not at all. The files are made in a staging directory. If the
 * target does not exist, that directory becomes it. Otherwise the files move in, and evidence.json,
 * without which there is no certificate, is the first to go and the last to arrive. */
#include <errno.h>
#include <limits.h>

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "certificate/claims.h"
#include "cnf/dimacs.h"
#include "oracle/sat/preamble.h"
#include "rules/board.h"
#include "support/disk.h"
#include "support/error.h"

#define SIGNATURE "c minclue certificate"

typedef enum { PART_UNIQUE, PART_MINIMAL, PART_EVIDENCE, PART_COUNT } Part;
static const char NAMES[PART_COUNT][16] = {UNIQUE_FILE, MINIMAL_FILE, EVIDENCE_FILE};

enum { ROOM_FOR_NAMES = 64, MOST_ATTEMPTS = 1000 };

typedef struct {
  char target[PATH_MAX - 2 * ROOM_FOR_NAMES], staging[PATH_MAX - ROOM_FOR_NAMES];
  bool target_exists;
  Evidence evidence;

  minclue_error *error;
} Writer;

static const char *path_of(const char *directory, Part part, char path[PATH_MAX]) {
  snprintf(path, PATH_MAX, "%s/%s", directory, NAMES[part]);
  return path;
}

static minclue_status fail_on(const Writer *writer, int cause, Part part) {
  char path[PATH_MAX];
  return FAIL_SYSTEM(writer->error, cause, "write", path_of(writer->target, part, path));
}

/* MINCLUE_BAD_INPUT says that the text is somebody else's. */
static minclue_status recognise(FILE *stream, Part part, minclue_error *error) {
  if (part != PART_EVIDENCE) {
    char start[sizeof SIGNATURE];
    const bool ours = fgets(start, sizeof start, stream) && strcmp(start, SIGNATURE) == 0;
    return ours ? MINCLUE_OK : MINCLUE_BAD_INPUT;
  }
  Evidence evidence;
  const minclue_status status = evidence_read(stream, &evidence, error);
  evidence_release(&evidence);
  return status;
}

static minclue_status check_replaceable(const Writer *writer, Part part) {
  char path[PATH_MAX];
  struct stat entry;
  if (lstat(path_of(writer->target, part, path), &entry) != 0)
    return errno == ENOENT ? MINCLUE_OK : fail_on(writer, errno, part);
  minclue_status status = MINCLUE_BAD_INPUT;
  if (S_ISREG(entry.st_mode)) {
    FILE *stream = fopen(path, "rb");
    if (!stream)
      return fail_on(writer, errno, part);
    status = recognise(stream, part, writer->error);
    fclose(stream);
  }
  if (status != MINCLUE_BAD_INPUT)
    return status;
  return FAIL(writer->error, MINCLUE_BAD_ARGUMENT,
              "%.130s is not part of a certificate; move it, or name another directory", path);
}

static minclue_status make_staging(Writer *writer) {
  for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    snprintf(writer->staging, sizeof writer->staging, "%s%s.partial-%d", writer->target,
             writer->target_exists ? "/" : "", attempt);
    if (mkdir(writer->staging, 0777) == 0)
      return MINCLUE_OK;
    if (errno != EEXIST)
      break;
  }
  return FAIL_SYSTEM(writer->error, errno, "write", writer->target);
}

static minclue_status write_formula(FILE *stream, const Writer *writer, Part part) {
  const Evidence *evidence = &writer->evidence;
  const bool unique = part == PART_UNIQUE;
  Cnf cnf = {0};
  const minclue_status status = unique
                                    ? claim_another_solution(&cnf, evidence, writer->error)
                                    : claim_fewer_hints(&cnf, evidence, &(Slots){0}, writer->error);
  if (status == MINCLUE_OK) {
    fprintf(stream, SIGNATURE ": unsatisfiable if %s\n",
            unique ? "the hints leave no other solution" : "every smaller set of hints fails");
    preamble_write(stream, evidence->rules, evidence->board, unique);
    dimacs_write(stream, &cnf);
  }
  cnf_free(&cnf);
  return status;
}

static minclue_status stage(const Writer *writer, Part part) {
  char path[PATH_MAX];
  if (part == PART_MINIMAL && !writer->evidence.has_pairs)
    return MINCLUE_OK;
  FILE *stream = fopen(path_of(writer->staging, part, path), "wb");
  if (!stream)
    return fail_on(writer, errno, part);
  minclue_status status = MINCLUE_OK;
  if (part == PART_EVIDENCE)
    evidence_write(stream, &writer->evidence);
  else
    status = write_formula(stream, writer, part);
  const int code = disk_sync_and_close(stream);
  return code && status == MINCLUE_OK ? fail_on(writer, code, part) : status;
}

static minclue_status publish(const Writer *writer) {
  char from[PATH_MAX], to[PATH_MAX];
  if (!writer->target_exists)
    return rename(writer->staging, writer->target) == 0
               ? MINCLUE_OK
               : FAIL_SYSTEM(writer->error, errno, "write", writer->target);
  for (Part part = PART_COUNT; part-- > 0;)
    if (unlink(path_of(writer->target, part, to)) != 0 && errno != ENOENT)
      return fail_on(writer, errno, part);
  for (Part part = 0; part < PART_COUNT; part++)
    if ((part != PART_MINIMAL || writer->evidence.has_pairs) &&
        rename(path_of(writer->staging, part, from), path_of(writer->target, part, to)) != 0)
      return fail_on(writer, errno, part);
  rmdir(writer->staging);
  return MINCLUE_OK;
}

static minclue_status begin(Writer *writer, const char *directory) {
  size_t length = strlen(directory);
  while (length > 1 && directory[length - 1] == '/')
    length--;
  if (length == 0 || length >= sizeof writer->target)
    return FAIL_SYSTEM(writer->error, length ? ENAMETOOLONG : ENOENT, "write", directory);
  memcpy(writer->target, directory, length);
  writer->target_exists = access(writer->target, F_OK) == 0;
  minclue_status status = MINCLUE_OK;
  for (Part part = 0; part < PART_COUNT && status == MINCLUE_OK; part++)
    status = check_replaceable(writer, part);
  return status == MINCLUE_OK ? make_staging(writer) : status;
}

static minclue_status write_all(Writer *writer, const char *directory) {
  minclue_status status = begin(writer, directory);
  if (status != MINCLUE_OK)
    return status;
  for (Part part = 0; part < PART_COUNT && status == MINCLUE_OK; part++)
    status = stage(writer, part);
  if (status == MINCLUE_OK && (status = publish(writer)) == MINCLUE_OK)
    return status;
  char path[PATH_MAX];
  for (Part part = 0; part < PART_COUNT; part++)
    unlink(path_of(writer->staging, part, path));
  rmdir(writer->staging);
  return status;
}

static void gather_evidence(Evidence *evidence, const minclue_answer *answer) {
  const size_t cells = (size_t)answer->board->rules->cell_count;
  evidence->rules = answer->board->rules;
  memcpy(evidence->board, answer->board->cells, cells);
  memcpy(evidence->solution, answer->solution, cells);
  for (; evidence->hint_count < answer->hint_count; evidence->hint_count++)
    evidence->hints[evidence->hint_count] = answer->hints[evidence->hint_count];
  evidence->has_pairs = answer->has_pairs;
  evidence->pair_count = answer->has_pairs ? answer->pair_count : 0;
  evidence->pairs = answer->pairs;
}

minclue_status minclue_certificate_write(const char *directory, const minclue_answer *answer,
                                         minclue_error *error) {
  if (!answer->found)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "there is no answer to certify");
  Writer writer = {.error = error};
  gather_evidence(&writer.evidence, answer);

  return write_all(&writer, directory);
}

minclue_status minclue_certificate_check_directory(const char *directory, minclue_error *error) {
  Writer writer = {.error = error};
  const minclue_status status = begin(&writer, directory);
  if (status == MINCLUE_OK)
    rmdir(writer.staging);
  return status;
}
