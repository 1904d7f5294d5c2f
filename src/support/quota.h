/* The share of the processors that Linux's control groups, and so a container, allow a process. */
#ifndef MINCLUE_SUPPORT_QUOTA_H
#define MINCLUE_SUPPORT_QUOTA_H

/* In cores, rounded up; INT_MAX without a quota. `root` is "" but in tests. */
int quota_core_count(const char *root);

#endif
