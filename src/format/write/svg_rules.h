/* A board's regions and rules in SVG, each as the look of its kind says. */
#ifndef MINCLUE_FORMAT_WRITE_SVG_RULES_H
#define MINCLUE_FORMAT_WRITE_SVG_RULES_H

#include "rules/book.h"

enum { CELL = 48, HALF = CELL / 2 };

/* What lies under the grid's lines, and what lies over them. */
void svg_rules_below(FILE *stream, const RuleBook *book);
void svg_rules_above(FILE *stream, const RuleBook *book);
/* The borders of irregular regions, as the data of a path. */
void svg_region_borders(FILE *stream, const RuleBook *book);
/* A small sample of the look, around the origin, for the legend. */
void svg_rule_sample(FILE *stream, const RuleKind *kind);

/* Whether some rule is drawn as this figure. */
bool svg_rules_have(const RuleBook *book, Figure figure);

#endif
