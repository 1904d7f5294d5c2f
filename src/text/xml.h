/* One XML document, parsed by Expat into a tree as its text comes. An element is an object. Its
 * attributes are words, and its text is a string without a name: one for each line, if the lines
 * are long. */
#ifndef MINCLUE_TEXT_XML_H
#define MINCLUE_TEXT_XML_H

#include <expat.h>

#include "text/tree.h"

/* All zeroes until its first use. */
typedef struct {
  Tree *tree;
  uint64_t start, fed;
  Place place; /* of the latest event, or after the document */
  bool done;
  minclue_error fault; /* after PARSE_DAMAGED, unless the source has failed */
  XML_Parser parser;
  char *text; /* since the last tag */
  size_t length, capacity;
  Place text_place;
  uint64_t text_end;
} Xml;

bool xml_begin(Xml *xml, Tree *tree, Place place);
/* Parses at most a chunk of what the source holds. It must keep its text from xml->place. A comment
 * before any markup counts as a document, as it may stand in free text. */
Parse xml_step(Xml *xml);
void xml_release(Xml *xml);

#endif
