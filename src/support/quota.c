/* A group is bound by all those above it. A container may be told its group's path on the host, yet
 * have that group mounted as the top, so every level is tried and the absent ones are passed over.
 */
#include "support/quota.h"

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static FILE *open_in(const char *folder, const char *name) {
  char path[PATH_MAX];
  return snprintf(path, sizeof path, "%s/%s", folder, name) < PATH_MAX ? fopen(path, "re") : NULL;
}

/* The file's number at this index, or 0 if there is none, as in "max 100000". */
static long long number_in(const char *folder, const char *name, int index) {
  char line[64], *next = line;
  long long number = 0;
  FILE *stream = open_in(folder, name);
  if (!stream)
    return 0;
  for (const bool read = fgets(line, sizeof line, stream); read && index >= 0; index--)
    number = strtoll(next, &next, 10);
  fclose(stream);
  return number;
}

static long long cores_of_group(const char *folder, bool unified) {
  const long long time = number_in(folder, unified ? "cpu.max" : "cpu.cfs_quota_us", 0);
  const long long period =
      time > 0 ? number_in(folder, unified ? "cpu.max" : "cpu.cfs_period_us", unified) : 0;
  return period > 0 ? (time - 1) / period + 1 : INT_MAX;
}

/* The line is "NUMBER:CONTROLLER,...:PATH", with no controller in the unified hierarchy. */
static int lower_by_line(const char *root, char *line, int cores) {
  char *controllers = strchr(line, ':'), *group = controllers ? strchr(controllers + 1, ':') : NULL;
  if (!group)
    return cores;
  const bool unified = group == controllers + 1;
  *controllers = *group++ = ',';
  const char *cpu = strstr(controllers, ",cpu,");
  if (!unified && !(cpu && cpu < group))
    return cores;
  group[strcspn(group, "\n")] = '\0';
  for (char *end = group + (strcmp(group, "/") ? strlen(group) : 0); end;
       end = strrchr(group, '/')) {
    char folder[PATH_MAX];
    *end = '\0';
    snprintf(folder, sizeof folder, "%s/sys/fs/cgroup%s%s", root, unified ? "" : "/cpu", group);
    const long long allowed = cores_of_group(folder, unified);
    cores = allowed < cores ? (int)allowed : cores;
  }
  return cores;
}

int quota_core_count(const char *root) {
  int cores = INT_MAX;
  FILE *stream = open_in(root, "proc/self/cgroup");
  if (!stream)
    return cores;
  for (char line[PATH_MAX / 2]; fgets(line, sizeof line, stream);)
    cores = lower_by_line(root, line, cores);
  fclose(stream);
  return cores;
}
