/* Leaving records out of an input that is otherwise copied whole. All other text stays, but for
 * what only served the record: its comma and key in JSON, or its title, labels and added fields in
 * free text. */
#ifndef MINCLUE_FORMAT_REWRITE_DROP_H
#define MINCLUE_FORMAT_REWRITE_DROP_H

#include "format/read/layout.h"
#include "format/rewrite/buffer.h"

/* What of a dropped record is still to come. */
typedef enum {
  REMNANT_NONE,
  REMNANT_COMMA,
  REMNANT_FIELDS,
  REMNANT_LABELS /* and fields */
} Remnant;
/* On which side of its board a line such as "Rating: 3" stands. */
typedef enum { LABELS_ABOVE, LABELS_BELOW } LabelPlace;

LabelPlace drop_find_labels(Text first_gap);

/* Adds what stays of the record to the output. */
Remnant drop_record(RecordLayout layout, Text gap, Text body, bool first, LabelPlace labels,
                    Buffer *output);
/* How much of the text that follows a dropped record is its remnant. */
size_t drop_remnant_length(Remnant remnant, Text text);

#endif
