/* Memory for YAJL, which does not test its allocations. When one fails, these jump to `escape`, so
 * the caller sets that before each call of YAJL. The handle is then spoiled, and arena_free is all
 * the clean-up that it needs. */
#ifndef MINCLUE_TEXT_JSON_MEMORY_H
#define MINCLUE_TEXT_JSON_MEMORY_H

#include <setjmp.h>
#include <yajl/yajl_common.h>

#include "support/arena.h"

typedef struct {
  Arena arena;
  jmp_buf escape;
} JsonMemory;

yajl_alloc_funcs json_allocator(JsonMemory *memory);

#endif
