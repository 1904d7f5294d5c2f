/* The names of grades. */
#include <stdio.h>

#include "rules/rules.h"
#include "text/vocabulary.h"

void minclue_grade_name(int grade, char name[MINCLUE_GRADE_NAME_BYTES]) {
  if (grade > MINCLUE_GRADE_BASICS)
    snprintf(name, MINCLUE_GRADE_NAME_BYTES, "trial-%d", grade - MINCLUE_GRADE_BASICS);
  else
    snprintf(name, MINCLUE_GRADE_NAME_BYTES, "%s",
             grade == MINCLUE_GRADE_SINGLES  ? "singles"
             : grade == MINCLUE_GRADE_BASICS ? "basics"
                                             : "");
}

/* The options take no higher grade, and no puzzle comes near it. */
int minclue_grade_from_name(const char *name) {
  for (int grade = MINCLUE_GRADE_SINGLES; name && grade <= MAX_CELLS; grade++) {
    char known[MINCLUE_GRADE_NAME_BYTES];
    minclue_grade_name(grade, known);
    for (size_t i = 0; letter_lower(name[i]) == known[i]; i++)
      if (!known[i])
        return grade;
  }
  return MINCLUE_GRADE_NONE;
}
