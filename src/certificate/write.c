/* Writes a certificate whole or not at all. The files are made in a staging directory. If the
 * target does not exist, that directory becomes it. Otherwise the files move in, and evidence.json,
 * without which there is no certificate, is the first to go and the last to arrive. */
#include <errno.h>
#include <fcntl.h>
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

typedef enum { FILE_UNIQUE, FILE_MINIMAL, FILE_EVIDENCE, FILE_COUNT } CertificateFile;
static const char NAMES[FILE_COUNT][16] = {UNIQUE_FILE, MINIMAL_FILE, EVIDENCE_FILE};

enum { ROOM_FOR_NAMES = 64, MOST_ATTEMPTS = 1000 };

typedef struct {
  char target[PATH_MAX - 2 * ROOM_FOR_NAMES], staging[PATH_MAX - ROOM_FOR_NAMES];
  bool target_exists;
  Evidence evidence;
  const Deadline *deadline; /* for what grows with the pairs; the rest is always written */
  minclue_error *error;
} Writer;

static const char *path_of(const char *directory, CertificateFile file, char path[PATH_MAX]) {
  snprintf(path, PATH_MAX, "%s/%s", directory, NAMES[file]);
  return path;
}

static minclue_status fail_on(const Writer *writer, int cause, CertificateFile file) {
  char path[PATH_MAX];
  return FAIL_SYSTEM(writer->error, cause, "write", path_of(writer->target, file, path));
}

/* Evidence that is laid out as we do it need not be parsed, which could take seconds. */
static bool starts_like_ours(FILE *stream, CertificateFile file) {
  char start[sizeof SIGNATURE];
  if (file != FILE_EVIDENCE)
    return fgets(start, sizeof start, stream) && strcmp(start, SIGNATURE) == 0;
  int length = 0;
  return fscanf(stream, "{\"version\":%*1[12],\"board\":\"%*[.0-9A-P]\", \"box\":{\"rows\":%n",
                &length) == 0 &&
         length;
}

/* MINCLUE_BAD_INPUT says that the text is somebody else's. */
static minclue_status recognise(FILE *stream, CertificateFile file, minclue_error *error) {
  if (starts_like_ours(stream, file))
    return MINCLUE_OK;
  if (file != FILE_EVIDENCE || fseek(stream, 0, SEEK_SET) != 0)
    return MINCLUE_BAD_INPUT;
  Evidence evidence;
  const minclue_status status = evidence_read(stream, &evidence, NULL, error);
  evidence_release(&evidence);
  return status;
}

static minclue_status check_replaceable(const Writer *writer, CertificateFile file) {
  char path[PATH_MAX];
  struct stat entry;
  if (lstat(path_of(writer->target, file, path), &entry) != 0)
    return errno == ENOENT ? MINCLUE_OK : fail_on(writer, errno, file);
  minclue_status status = MINCLUE_BAD_INPUT;
  if (S_ISREG(entry.st_mode)) {
    FILE *stream = fopen(path, "rb");
    if (!stream) /* another run may be moving in */
      return errno == ENOENT ? MINCLUE_OK : fail_on(writer, errno, file);
    status = recognise(stream, file, writer->error);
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

static minclue_status write_formula(FILE *stream, const Writer *writer, CertificateFile file) {
  const Evidence *evidence = &writer->evidence;
  const bool unique = file == FILE_UNIQUE;
  Cnf cnf = {0};
  minclue_status status =
      unique ? claim_another_solution(&cnf, evidence, writer->error)
             : claim_fewer_hints(&cnf, evidence, &(Slots){0}, writer->deadline, writer->error);
  if (status == MINCLUE_OK) {
    fprintf(stream, SIGNATURE ": unsatisfiable if %s\n",
            unique ? "the hints leave no other solution" : "every smaller set of hints fails");
    preamble_write(stream, evidence->rules, evidence->board, unique);
    if (!dimacs_write(stream, &cnf, unique ? NULL : writer->deadline))
      status = MINCLUE_STOPPED;
  }
  cnf_free(&cnf);
  return status;
}

static minclue_status stage(const Writer *writer, CertificateFile file) {
  char path[PATH_MAX];
  if (file == FILE_MINIMAL && !writer->evidence.has_pairs)
    return MINCLUE_OK;
  FILE *stream = fopen(path_of(writer->staging, file, path), "wb");
  if (!stream)
    return fail_on(writer, errno, file);
  const minclue_status status = file != FILE_EVIDENCE ? write_formula(stream, writer, file)
                                : evidence_write(stream, &writer->evidence, writer->deadline)
                                    ? MINCLUE_OK
                                    : MINCLUE_STOPPED;
  const int code = status ? fclose(stream) : disk_sync_and_close(stream);
  return code && !status ? fail_on(writer, code, file) : status;
}

/* This and the next two return an errno, or 0. The folder is synced around the evidence, so that a
 * power cut cannot leave it beside the formulas of another certificate. */
static int move_in(const Writer *writer) {
  char from[PATH_MAX], to[PATH_MAX];
  int code = 0;
  for (CertificateFile file = FILE_COUNT; file-- > 0 && !code;)
    code = unlink(path_of(writer->target, file, to)) && errno != ENOENT ? errno
           : file == FILE_EVIDENCE ? disk_sync_folder(writer->target)
                                   : 0;
  for (CertificateFile file = 0; file < FILE_COUNT && !code; file++)
    if (file != FILE_MINIMAL || writer->evidence.has_pairs)
      code = rename(path_of(writer->staging, file, from), path_of(writer->target, file, to))
                 ? errno
                 : disk_sync_folder(writer->target);
  return code;
}

/* Two runs at once would mix their files. One that holds the lock for long is no such run. */
static int move_in_alone(const Writer *writer) {
  const int folder = open(writer->target, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder >= 0)
    disk_lock(folder, true);
  const int code = move_in(writer);
  if (folder >= 0)
    close(folder);
  return code;
}

static int publish(Writer *writer) {
  if (writer->target_exists)
    return move_in_alone(writer);
  const int code = disk_sync_folder(writer->staging);
  if (code)
    return code;
  /* Another run may have made the target meanwhile. */
  if (rename(writer->staging, writer->target) != 0)
    return errno == ENOTEMPTY || errno == EEXIST ? move_in_alone(writer) : errno;
  *writer->staging = '\0'; /* the name is free for another run */
  return disk_sync_folder_of(writer->target);
}

static minclue_status begin(Writer *writer, const char *directory) {
  size_t length = strlen(directory);
  while (length > 1 && directory[length - 1] == '/')
    length--;
  char name[PATH_MAX];
  snprintf(name, sizeof name, "%.*s", (int)length, directory);
  const int code = disk_follow_links(name, writer->target, sizeof writer->target);
  if (code)
    return FAIL_SYSTEM(writer->error, code, "write", directory);
  writer->target_exists = access(writer->target, F_OK) == 0;
  minclue_status status = MINCLUE_OK;
  for (CertificateFile file = 0; file < FILE_COUNT && status == MINCLUE_OK; file++)
    status = check_replaceable(writer, file);
  return status == MINCLUE_OK ? make_staging(writer) : status;
}

static void empty_staging(const Writer *writer) {
  char path[PATH_MAX];
  for (CertificateFile file = 0; file < FILE_COUNT; file++)
    unlink(path_of(writer->staging, file, path));
}

static minclue_status stage_all(const Writer *writer) {
  minclue_status status = MINCLUE_OK;
  for (CertificateFile file = 0; file < FILE_COUNT && status == MINCLUE_OK; file++)
    status = stage(writer, file);
  return status;
}

static minclue_status write_all(Writer *writer, const char *directory) {
  minclue_status status = begin(writer, directory);
  if (status != MINCLUE_OK)
    return status;
  status = stage_all(writer);
  const bool stopped = status == MINCLUE_STOPPED;
  if (stopped) {
    empty_staging(writer);
    writer->evidence.has_pairs = false;
    status = stage_all(writer);
  }
  const int code = status ? 0 : publish(writer);
  if (*writer->staging) {
    empty_staging(writer);
    rmdir(writer->staging);
  }
  if (code)
    return FAIL_SYSTEM(writer->error, code, "write", writer->target);
  return stopped && !status
             ? FAIL(writer->error, MINCLUE_STOPPED, "stopped before the pairs were written")
             : status;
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

static minclue_status certify(const char *directory, const minclue_answer *answer,
                              const Deadline *deadline, minclue_error *error) {
  if (!answer->found)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "there is no answer to certify");
  Writer writer = {.deadline = deadline, .error = error};
  gather_evidence(&writer.evidence, answer);
  return write_all(&writer, directory);
}

minclue_status minclue_certificate_write(const char *directory, const minclue_answer *answer,
                                         minclue_error *error) {
  return certify(directory, answer, NULL, error);
}

minclue_status minclue_certificate_write_timed(const char *directory, const minclue_answer *answer,
                                               const minclue_options *options,
                                               minclue_error *error) {
  Deadline deadline = deadline_start(options);
  deadline.end -= answer->seconds;
  return certify(directory, answer, &deadline, error);
}

minclue_status minclue_certificate_check_directory(const char *directory, minclue_error *error) {
  Writer writer = {.error = error};
  const minclue_status status = begin(&writer, directory);
  if (status == MINCLUE_OK)
    rmdir(writer.staging);
  return status;
}
