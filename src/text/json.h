/* One JSON value, parsed by YAJL into a tree as its text comes. */
#ifndef MINCLUE_TEXT_JSON_H
#define MINCLUE_TEXT_JSON_H

#include <yajl/yajl_parse.h>

#include "text/json_memory.h"
#include "text/tree.h"

/* All zeroes until its first use. */
typedef struct {
  Tree *tree;
  Place place;         /* after the last value, name or bracket */
  Place next;          /* past the separators that follow that */
  uint64_t fed;        /* YAJL has had all before this */
  minclue_error fault; /* after PARSE_DAMAGED, unless the source has failed */
  int depth;           /* the tree's, outside the value */
  yajl_handle handle;
  JsonMemory memory;
} Json;

/* The value goes into the tree's innermost open node. */
void json_begin(Json *json, Tree *tree, Place place);
/* Parses at most a chunk of what the source holds. It must keep its text from json->place. */
Parse json_step(Json *json);
void json_release(Json *json);

#endif
