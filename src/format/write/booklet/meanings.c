#include "format/write/booklet/meanings.h"

#include <string.h>

/* A # stands for a number that depends on the side. */
static const struct {
  const char *kind, *name, *text;
} WORDS[] = {
    {"diagonal-", "Falling diagonal", "no digit repeats on it."},
    {"diagonal+", "Rising diagonal", "no digit repeats on it."},
    {"antiknight", "Anti-knight", "cells a knight's move apart differ."},
    {"antiking", "Anti-king", "cells a king's move apart differ."},
    {"disjointgroups", "Disjoint groups", "cells at the same place in their regions differ."},
    {"odd", "Odd", "the digit is odd."},
    {"even", "Even", "the digit is even."},
    {"pencilmarks", "Pencil marks", "the cell has one of its small digits."},
    {"minimum", "Minimum", "lower than each neighbour across an edge, other minimums aside."},
    {"maximum", "Maximum", "higher than each neighbour across an edge, other maximums aside."},
    {"rowindexer", "Row indexer",
     "its digit names the row in which its column holds its own row's number."},
    {"columnindexer", "Column indexer",
     "its digit names the column in which its row holds its own column's number."},
    {"boxindexer", "Box indexer",
     "its digit names the place at which its region holds its own place's number."},
    {"difference", "White dot", "the digits differ by 1, or by the number shown."},
    {"ratio", "Black dot", "one digit is 2 times the other, or the number shown."},
    {"xv", "X and V", "the digits add up to 10 at an X, and to 5 at a V."},
    {"nonconsecutive", "Non-consecutive",
     "neighbours across an edge without a dot do not differ by 1."},
    {"negative-ratio", "All black dots are given",
     "neighbours without a dot are in none of the dots' ratios; with no black dot, not in 1:2."},
    {"negative-xv", "Every X and V is given", "other neighbours add up to neither 5 nor 10."},
    {"killercage", "Cage", "its digits differ, and add up to any number shown."},
    {"extraregion", "Extra region", "its digits differ."},
    {"clone", "Clones", "two areas with one letter have the same digits in the same places."},
    {"quadruple", "Quadruple", "its digits are among those of the cells around it."},
    {"thermometer", "Thermometer", "the digits rise from the bulb."},
    {"slowthermometer", "Slow thermometer", "the digits rise or stay the same from the bulb."},
    {"palindrome", "Palindrome", "it reads the same backwards."},
    {"whispers", "Whispers", "each step changes the digit by at least #, or the number shown."},
    {"nabner", "Nabner", "no two of its digits are equal or consecutive."},
    {"renban", "Renban", "consecutive digits in any order, without repeats."},
    {"betweenline", "Between line", "its digits lie strictly between those in its rings."},
    {"lockout", "Lockout line",
     "the diamonds differ by at least #, and each other digit is above both or below both."},
    {"entropicline", "Entropic line",
     "any three in a row are one of the # lowest digits, one of the # highest, and a middle one."},
    {"modularline", "Modular line", "any three in a row have different remainders by 3."},
    {"arrow", "Arrow", "its digits add up to the number in its head."},
    {"doublearrow", "Double arrow", "its digits have the same sum as its two rings."},
    {"regionsumline", "Region sum line", "each visit to a region has the same sum."},
    {"zipperline", "Zipper",
     "cells equally far from the ends have one sum, which any middle cell holds."},
    {"littlekillersum", "Little killer", "the sum of the diagonal that the arrow points along."},
    {"sandwichsum", "Sandwich",
     "a bare number outside is the sum of the digits between 1 and # in its line."},
    {"xsum", "X-sum", "the sum of the first X digits from there, where X is the first."},
    {"skyscraper", "Skyscrapers", "how many digits from there are higher than all before them."}};

static int number_for(const char *kind, int side) {
  return !strcmp(kind, "whispers")       ? (side + 1) / 2
         : !strcmp(kind, "lockout")      ? side / 2
         : !strcmp(kind, "entropicline") ? (side + 1) / 3
                                         : side;
}

RuleMeaning meaning_of(const RuleKind *kind, int side) {
  RuleMeaning meaning = {.name = kind->name};
  for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++) {
    if (strcmp(WORDS[i].kind, kind->name) != 0)
      continue;
    char *end = meaning.text;
    meaning.name = WORDS[i].name;
    for (const char *at = WORDS[i].text; *at; at++)
      if (*at == '#')
        end += sprintf(end, "%d", number_for(kind->name, side));
      else
        *end++ = *at;
  }
  return meaning;
}
