#include "support/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

enum { MOST_LINKS = 40, LOCK_ATTEMPTS = 1000, LOCK_PAUSE_NANOSECONDS = 2000000 };

/* With its last slash; 0 for a bare name. */
static size_t folder_length(const char *path) {
  const char *slash = strrchr(path, '/');
  return slash ? (size_t)(slash - path) + 1 : 0;
}

void disk_folder_of(const char *path, char folder[PATH_MAX]) {
  snprintf(folder, PATH_MAX, "%.*s.", (int)folder_length(path), path);
}

/* realpath would refuse a link to a file that is yet to be made. */
int disk_follow_links(const char *path, char *entry, size_t size) {
  if ((size_t)snprintf(entry, size, "%s", path) >= size)
    return ENAMETOOLONG;
  for (int links = 0; links < MOST_LINKS; links++) {
    char link[PATH_MAX];
    ssize_t length = readlink(entry, link, sizeof link);
    if (length <= 0)
      return *entry ? 0 : ENOENT;
    while (length > 1 && link[length - 1] == '/')
      length--;
    const size_t kept = link[0] == '/' ? 0 : folder_length(entry);
    if (kept + (size_t)length >= size)
      return ENAMETOOLONG;
    memcpy(entry + kept, link, (size_t)length);
    entry[kept + (size_t)length] = '\0';
  }
  return ELOOP;
}

int disk_lock(int descriptor, bool waits) {
  for (int attempt = 1; flock(descriptor, LOCK_EX | LOCK_NB) && errno == EWOULDBLOCK; attempt++) {
    if (!waits || attempt == LOCK_ATTEMPTS)
      return EWOULDBLOCK;
    nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NANOSECONDS}, NULL);
  }
  return 0;
}

int disk_sync_and_close(FILE *stream) {
  int code = 0;
  if (fflush(stream) || ferror(stream) || fsync(fileno(stream)))
    code = errno ? errno : EIO;
  return fclose(stream) && !code ? errno : code;
}

int disk_sync_folder(const char *folder) {
  const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  const int code = descriptor < 0 || fsync(descriptor) ? errno : 0;
  if (descriptor >= 0)
    close(descriptor);
  /* No more can be done for a folder that cannot be read, or on a system that syncs none. */
  return code == EACCES || code == EINVAL ? 0 : code;
}

int disk_sync_folder_of(const char *path) {
  char folder[PATH_MAX];
  disk_folder_of(path, folder);
  return disk_sync_folder(folder);
}
