/* The files are made in a staging directory. If the target does not exist, that directory becomes
 * it. Otherwise the files move in, and evidence.json, without which there is no certificate, is the
 * first to go and the last to arrive. */
#include "certificate/directory.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "certificate/evidence.h"
#include "support/disk.h"
#include "support/error.h"

static const char NAMES[FILE_COUNT][16] = {UNIQUE_FILE, MINIMAL_FILE, EVIDENCE_FILE};

enum { MOST_ATTEMPTS = 1000 };

static const char *path_of(const char *folder, CertificateFile file, char path[PATH_MAX]) {
  snprintf(path, PATH_MAX, "%s/%s", folder, NAMES[file]);
  return path;
}

minclue_status directory_fail_on(const Directory *directory, int cause, CertificateFile file) {
  char path[PATH_MAX];
  return FAIL_SYSTEM(directory->error, cause, "write", path_of(directory->target, file, path));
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

static minclue_status check_replaceable(const Directory *directory, CertificateFile file) {
  char path[PATH_MAX];
  struct stat entry;
  if (lstat(path_of(directory->target, file, path), &entry) != 0)
    return errno == ENOENT ? MINCLUE_OK : directory_fail_on(directory, errno, file);
  minclue_status status = MINCLUE_BAD_INPUT;
  if (S_ISREG(entry.st_mode)) {
    FILE *stream = fopen(path, "rb");
    if (!stream) /* another run may be moving in */
      return errno == ENOENT ? MINCLUE_OK : directory_fail_on(directory, errno, file);
    status = recognise(stream, file, directory->error);
    fclose(stream);
  }
  if (status != MINCLUE_BAD_INPUT)
    return status;
  return FAIL(directory->error, MINCLUE_BAD_ARGUMENT,
              "%.130s is not part of a certificate; move it, or name another directory", path);
}

static minclue_status make_staging(Directory *directory) {
  for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    snprintf(directory->staging, sizeof directory->staging, "%s%s.partial-%d", directory->target,
             directory->target_exists ? "/" : "", attempt);
    if (mkdir(directory->staging, 0777) == 0)
      return MINCLUE_OK;
    if (errno != EEXIST)
      break;
  }
  return FAIL_SYSTEM(directory->error, errno, "write", directory->target);
}

minclue_status directory_open(Directory *directory, const char *name, minclue_error *error) {
  *directory = (Directory){.error = error};
  size_t length = strlen(name);
  while (length > 1 && name[length - 1] == '/')
    length--;
  char bare[PATH_MAX];
  snprintf(bare, sizeof bare, "%.*s", (int)length, name);
  const int code = disk_follow_links(bare, directory->target, sizeof directory->target);
  if (code)
    return FAIL_SYSTEM(directory->error, code, "write", name);
  directory->target_exists = access(directory->target, F_OK) == 0;
  minclue_status status = MINCLUE_OK;
  for (CertificateFile file = 0; file < FILE_COUNT && status == MINCLUE_OK; file++)
    status = check_replaceable(directory, file);
  return status == MINCLUE_OK ? make_staging(directory) : status;
}

void directory_discard(const Directory *directory) {
  char path[PATH_MAX];
  for (CertificateFile file = 0; file < FILE_COUNT; file++)
    unlink(path_of(directory->staging, file, path));
}

FILE *directory_create(const Directory *directory, CertificateFile file) {
  char path[PATH_MAX];
  return fopen(path_of(directory->staging, file, path), "wb");
}

/* This and the next three return an errno, or 0. The folder is synced around the evidence, so that
 * a power cut cannot leave it beside the formulas of another certificate. */
static int remove_old(const Directory *directory, CertificateFile file) {
  char path[PATH_MAX];
  if (unlink(path_of(directory->target, file, path)) && errno != ENOENT)
    return errno;
  return file == FILE_EVIDENCE ? disk_sync_folder(directory->target) : 0;
}

static int move_in(const Directory *directory, bool with_minimal) {
  char from[PATH_MAX], to[PATH_MAX];
  int code = 0;
  for (CertificateFile file = FILE_COUNT; file-- > 0 && !code;)
    code = remove_old(directory, file);
  for (CertificateFile file = 0; file < FILE_COUNT && !code; file++) {
    if (file == FILE_MINIMAL && !with_minimal)
      continue;
    if (rename(path_of(directory->staging, file, from), path_of(directory->target, file, to)))
      return errno;
    code = disk_sync_folder(directory->target);
  }
  return code;
}

/* Two runs at once would mix their files. One that holds the lock for long is no such run. */
static int move_in_alone(const Directory *directory, bool with_minimal) {
  const int folder = open(directory->target, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder >= 0)
    disk_lock(folder, true);
  const int code = move_in(directory, with_minimal);
  if (folder >= 0)
    close(folder);
  return code;
}

static int publish(Directory *directory, bool with_minimal) {
  if (directory->target_exists)
    return move_in_alone(directory, with_minimal);
  const int code = disk_sync_folder(directory->staging);
  if (code)
    return code;
  /* Another run may have made the target meanwhile. */
  if (rename(directory->staging, directory->target) != 0)
    return errno == ENOTEMPTY || errno == EEXIST ? move_in_alone(directory, with_minimal) : errno;
  *directory->staging = '\0'; /* the name is free for another run */
  return disk_sync_folder_of(directory->target);
}

minclue_status directory_publish(Directory *directory, bool with_minimal) {
  const int code = publish(directory, with_minimal);
  return code ? FAIL_SYSTEM(directory->error, code, "write", directory->target) : MINCLUE_OK;
}

void directory_close(const Directory *directory) {
  if (!*directory->staging)
    return;
  directory_discard(directory);
  rmdir(directory->staging);
}

minclue_status minclue_certificate_check_directory(const char *directory, minclue_error *error) {
  Directory opened;
  const minclue_status status = directory_open(&opened, directory, error);
  if (status == MINCLUE_OK)
    directory_close(&opened);
  return status;
}
