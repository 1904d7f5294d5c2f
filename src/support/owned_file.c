/* The lock is on the file itself, and so ends with its process and leaves nothing behind. New text
 * goes to a partial file, which is locked before it takes the name. Until there is a file to lock,
 * the writer holds the partial one.
 *
 * Only the holder of a lock renames or removes that file. So whoever gets a lock checks that the
 * name still leads to what was locked, and otherwise tries again. */
#include "support/owned_file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/disk.h"
#include "support/error.h"

/* The static functions return an errno, one of these, or 0. */
enum { IN_USE = -1, MOVED = -2, NOT_PLAIN = -3 };

static void drop(int *descriptor) {
  if (*descriptor >= 0)
    close(*descriptor);
  *descriptor = -1;
}

static bool leads_to(const char *path, int descriptor) {
  struct stat named, held;
  return !lstat(path, &named) && !fstat(descriptor, &held) && named.st_dev == held.st_dev &&
         named.st_ino == held.st_ino;
}

/* On failure the descriptor is dropped. */
static int lock(const char *path, int *descriptor, bool waits) {
  const bool locked = !disk_lock(*descriptor, waits);
  const int code = !leads_to(path, *descriptor) ? MOVED : locked ? 0 : IN_USE;
  if (code)
    drop(descriptor);
  return code;
}

static int lock_existing(const char *path, int *descriptor, bool waits) {
  struct stat entry;
  if (lstat(path, &entry))
    return errno;
  if (!S_ISREG(entry.st_mode))
    return NOT_PLAIN;
  /* NFS locks only what is open for writing. */
  *descriptor = open(path, O_RDWR | O_CLOEXEC);
  if (*descriptor < 0 && errno != ENOENT)
    *descriptor = open(path, O_RDONLY | O_CLOEXEC);
  return *descriptor < 0 ? errno : lock(path, descriptor, waits);
}

/* What a killed run left is removed, and never written through: it may be a link. */
static int remove_stale(const OwnedFile *file, bool waits) {
  const char *path = file->partial_path;
  int descriptor = -1;
  int code = leads_to(path, file->whole) ? 0 : lock_existing(path, &descriptor, waits);
  if (!code || code == NOT_PLAIN)
    code = unlink(path) ? errno : 0;
  drop(&descriptor);
  return !code || code == ENOENT ? MOVED : code;
}

static int create_partial(OwnedFile *file, bool waits) {
  int code;
  do {
    file->partial = open(file->partial_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    code = file->partial >= 0 ? lock(file->partial_path, &file->partial, true)
           : errno == EEXIST  ? remove_stale(file, waits)
                              : errno;
  } while (code == MOVED);
  return code;
}

static void remove_partial(OwnedFile *file) {
  if (file->partial >= 0)
    unlink(file->partial_path);
  drop(&file->partial);
}

/* Possible only before the first write, or if the file was removed since. */
static bool has_other_owner(const OwnedFile *file) {
  return !leads_to(file->path, file->whole) && !access(file->path, F_OK);
}

static int take(OwnedFile *file, bool waits) {
  const int code = lock_existing(file->path, &file->whole, waits);
  if (code != ENOENT)
    return code;
  /* A full disk is left for the first write to meet, when the caller has an answer to rescue. */
  const int created = create_partial(file, waits);
  if (created && created != ENOSPC && created != EDQUOT)
    return created;
  if (!has_other_owner(file))
    return 0;
  remove_partial(file);
  return MOVED;
}

static minclue_status describe(const OwnedFile *file, int code, minclue_error *error) {
  if (code == IN_USE)
    return FAIL(error, MINCLUE_SYSTEM_ERROR, "%.130s is in use by another run", file->name);
  if (code == NOT_PLAIN)
    return FAIL(error, MINCLUE_SYSTEM_ERROR, "cannot write %.130s: it is not a plain file",
                file->name);
  return code ? FAIL_SYSTEM(error, code, "write", file->name) : MINCLUE_OK;
}

minclue_status owned_file_open(OwnedFile *file, const char *name, bool waits,
                               minclue_error *error) {
  file->name = name;
  file->whole = file->partial = -1;
  int code = disk_follow_links(name, file->path, sizeof file->path);
  if (code)
    return describe(file, code, error);
  snprintf(file->partial_path, sizeof file->partial_path, "%s" PARTIAL_SUFFIX, file->path);
  do
    code = take(file, waits);
  while (code == MOVED);
  return describe(file, code, error);
}

/* Through a copy of the descriptor, so that closing the stream keeps the lock. */
static int fill_partial(const OwnedFile *file, FileFiller *fill, const void *context) {
  struct stat old;
  if (file->whole >= 0 && !fstat(file->whole, &old))
    fchmod(file->partial, old.st_mode & 0777);
  int copy = fcntl(file->partial, F_DUPFD_CLOEXEC, 0);
  FILE *stream = copy < 0 ? NULL : fdopen(copy, "w");
  if (!stream) {
    const int code = errno;
    drop(&copy);
    return code;
  }
  fill(stream, context);
  return disk_sync_and_close(stream);
}

static int replace(OwnedFile *file, FileFiller *fill, const void *context) {
  /* Whoever holds the partial file now is about to find this one locked. */
  int code = file->partial < 0 ? create_partial(file, true) : 0;
  if (code || (code = fill_partial(file, fill, context)))
    return code;
  if (has_other_owner(file))
    return IN_USE;
  if (rename(file->partial_path, file->path))
    return errno;
  drop(&file->whole);
  file->whole = file->partial;
  file->partial = -1;
  return disk_sync_folder_of(file->path);
}

minclue_status owned_file_replace(OwnedFile *file, FileFiller *fill, const void *context,
                                  minclue_error *error) {
  const int code = replace(file, fill, context);
  remove_partial(file);
  return describe(file, code, error);
}

void owned_file_close(OwnedFile *file) {
  remove_partial(file);
  drop(&file->whole);
}
