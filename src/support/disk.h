/* Finding where a file really lies, and making changes to it outlast a power cut. */
#ifndef MINCLUE_SUPPORT_DISK_H
#define MINCLUE_SUPPORT_DISK_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

/* A name that is too long is cut, and then names nothing of use. */
void disk_folder_of(const char *path, char folder[PATH_MAX]);

/* These return an errno, or 0. */

/* The entry that the path stands for, past any symbolic links. It need not exist. */
int disk_follow_links(const char *path, char *entry, size_t size);
/* Locks the file or folder until its last descriptor is closed, or gives EWOULDBLOCK. It waits only
 * a few seconds, as the holder may be a flock(1) that waits for us. Where the file system has no
 * locks, it succeeds. */
int disk_lock(int descriptor, bool waits);
/* It also reports any earlier write that failed. */
int disk_sync_and_close(FILE *stream);
/* Syncing a file does not cover its making, renaming or removal, which are changes to its folder.
 */
int disk_sync_folder(const char *folder);
int disk_sync_folder_of(const char *path);

#endif
