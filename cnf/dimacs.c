#include "cnf/dimacs.h"

#include <stdlib.h>

#include "cnf/words.h"
#include "support/error.h"

enum { LITERALS_BETWEEN_POLLS = 1 << 16 };

static void write_header(FILE *stream, const Cnf *cnf) {
  fprintf(stream, "p cnf %d %zu\n", cnf->variable_count, cnf->clause_count);
}

static bool write_clauses(FILE *stream, const Cnf *cnf, const Deadline *deadline) {
  for (size_t i = 0; i < cnf->length && !ferror(stream); i++) {
    if (deadline_passed_at(deadline, i, LITERALS_BETWEEN_POLLS)) {
      /* Some solvers would take the clauses so far for the whole formula. */
      fputs("\nstopped: this formula is incomplete\n", stream);
      return false;
    }
    fprintf(stream, cnf->literals[i] ? "%d " : "%d\n", cnf->literals[i]);
  }
  return true;
}

bool dimacs_write(FILE *stream, const Cnf *cnf, const Deadline *deadline) {
  write_header(stream, cnf);
  return write_clauses(stream, cnf, deadline);
}

static void write_block(FILE *stream, char quantifier, int first, int last) {
  if (first > last)
    return;
  fputc(quantifier, stream);
  for (int variable = first; variable <= last; variable++)
    fprintf(stream, " %d", variable);
  fputs(" 0\n", stream);
}

bool qdimacs_write(FILE *stream, const Cnf *cnf, int first, int last, const Deadline *deadline) {
  write_header(stream, cnf);
  /* Blocks must alternate, so without universal variables there is only one. */
  const bool alternates = first <= last;
  if (alternates)
    write_block(stream, 'e', 1, first - 1);
  write_block(stream, 'a', first, last);
  write_block(stream, 'e', alternates ? last + 1 : 1, cnf->variable_count);
  return write_clauses(stream, cnf, deadline);
}

typedef struct {
  Words words;
  Cnf *cnf;
  int promised; /* clauses; negative until the header */
  minclue_error *error;
} Reader;

static bool read_count(Words *words, int *count) {
  return words_next_in_line(words) && words_number(words, count) && *count >= 0;
}

static minclue_status read_header(Reader *reader) {
  Words *words = &reader->words;
  if (!words_are(words, "p") || !words_next_in_line(words) || !words_are(words, "cnf") ||
      !read_count(words, &reader->cnf->variable_count) || !read_count(words, &reader->promised) ||
      words_next_in_line(words))
    return FAIL_HERE(reader, "expected the DIMACS header 'p cnf VARIABLES CLAUSES'");
  if (reader->cnf->variable_count > DIMACS_MOST_VARIABLES)
    return FAIL_HERE(reader, "more variables than the limit of %d", DIMACS_MOST_VARIABLES);
  return MINCLUE_OK;
}

static minclue_status read_literal(Reader *reader) {
  Cnf *cnf = reader->cnf;
  int literal;
  if (words_are(&reader->words, "e") || words_are(&reader->words, "a"))
    return FAIL_HERE(reader, "this is a quantified formula, not plain DIMACS");
  if (!words_number(&reader->words, &literal))
    return FAIL_HERE(reader, "expected a literal, found '%.40s'", reader->words.text);
  if (abs(literal) > cnf->variable_count)
    return FAIL_HERE(reader, "variable %d is beyond the header's %d", abs(literal),
                     cnf->variable_count);
  if (cnf->clause_count == (size_t)reader->promised)
    return FAIL_HERE(reader, "more clauses than the header's %d", reader->promised);
  cnf_add(cnf, literal);
  return cnf->out_of_memory ? FAIL_MEMORY(reader->error) : MINCLUE_OK;
}

static minclue_status read_words(Reader *reader, CommentVisitor *visit, void *context) {
  while (words_next(&reader->words)) {
    if (reader->words.text[0] == 'c') {
      words_take_line(&reader->words);
      if (visit)
        visit(context, reader->words.text);
      continue;
    }
    const minclue_status status = reader->promised < 0 ? read_header(reader) : read_literal(reader);
    if (status != MINCLUE_OK)
      return status;
  }
  if (reader->promised < 0)
    return FAIL_HERE(reader, "there is no DIMACS header 'p cnf VARIABLES CLAUSES'");
  if (reader->cnf->clause_count < (size_t)reader->promised)
    return FAIL_HERE(reader, "the formula is cut off after %zu of its %d clauses",
                     reader->cnf->clause_count, reader->promised);
  return MINCLUE_OK;
}

minclue_status dimacs_read(FILE *stream, Cnf *cnf, CommentVisitor *visit, void *context,
                           const Deadline *deadline, minclue_error *error) {
  Reader reader = {.cnf = cnf, .promised = -1, .error = error};
  words_init(&reader.words, stream);
  reader.words.source.bytes.deadline = deadline;
  return words_finish(&reader.words, read_words(&reader, visit, context), error);
}
