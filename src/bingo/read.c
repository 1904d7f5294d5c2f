/* Reading calls. Each is a number, perhaps with its letter before it or, as in a sheet of numbers
 * and letters, after it. The numbers are the same either way, so the choice only settles which
 * number a letter is checked against. */
#include "bingo/marks.h"
#include "support/error.h"

enum { TELLING_TURNS = 3 };

typedef struct {
  CallMarks marks;
  bool letters_lead; /* every letter stands before a number of its own column */
  int *calls;
  size_t count;
  minclue_error *error;
} Reader;

#define FAIL_ON(reader, token, ...)                                                                \
  FAIL_AT((reader)->error, (token).line, (token).column, __VA_ARGS__)

static const CallMark *end_of(const CallMarks *marks) { return marks->items + marks->count; }

static bool has_number_next(const CallMarks *marks, const CallMark *letter) {
  return letter->next.kind == TOKEN_WHOLE && letter + 1 < end_of(marks);
}

static bool fits(const CallMark *letter, const CallMark *number) {
  return number->number >= 1 && number->number <= HIGHEST_NUMBER &&
         letter->letter == COLUMN_LETTERS[number_column(number->number)];
}

static bool letters_lead(const CallMarks *marks) {
  for (const CallMark *mark = marks->items; mark < end_of(marks); mark++)
    if (mark->letter && !(has_number_next(marks, mark) && fits(mark, mark + 1)))
      return false;
  return true;
}

/* Whether the mark after this number is its letter: that takes a row that ends in a letter. */
static bool letter_follows(const Reader *reader, const CallMark *number) {
  const CallMark *last = number;
  while (last + 1 < end_of(&reader->marks) && !last[1].starts_row)
    last++;
  return !reader->letters_lead && last->letter && number[1].letter && !number[1].tied;
}

/* The turn's own number would be taken for a call, and soon be blamed as one. */
static minclue_status refuse_counting(const Reader *reader) {
  const CallMarks *marks = &reader->marks;
  const int first = marks->items->number; /* pandas counts from 0 */
  int turns = 0, numbers = 0;
  for (const CallMark *mark = marks->items; mark < end_of(marks); mark++) {
    if (mark->letter || numbers++ % 2)
      continue;
    if (!mark->token.starts_line || first > 1 || mark->number != first + turns ||
        letter_follows(reader, mark))
      break;
    if (++turns == TELLING_TURNS)
      return FAIL_ON(reader, mark->token,
                     "the first column seems to count the calls; leave it out");
  }
  return MINCLUE_OK;
}

/* `letter` may be NULL. */
static minclue_status add_call(Reader *reader, const CallMark *number, const CallMark *letter) {
  const Token start = letter && letter < number ? letter->token : number->token;
  char spelling[TOKEN_NAME_BYTES + 2];
  if (!letter)
    snprintf(spelling, sizeof spelling, "%s", number->text);
  else if (letter < number)
    snprintf(spelling, sizeof spelling, "%c%s", letter->letter, number->text);
  else
    snprintf(spelling, sizeof spelling, "%s %c", number->text, letter->letter);
  minclue_error fault;
  if (calls_admit(reader->calls, reader->count, number->number, spelling, &fault) != MINCLUE_OK)
    return FAIL_ON(reader, start, "%s", fault.message);
  if (letter && !fits(letter, number))
    return FAIL_ON(reader, start, "call %zu (%s) is under the wrong letter: %d belongs to %c",
                   reader->count + 1, spelling, number->number,
                   COLUMN_LETTERS[number_column(number->number)]);
  reader->calls[reader->count++] = number->number;
  return MINCLUE_OK;
}

static minclue_status lone_letter(const Reader *reader, const CallMark *letter) {
  return FAIL_ON(reader, letter->token, "call %zu: '%c' has no number on its line",
                 reader->count + 1, letter->letter);
}

/* A number on a later line is taken for the letter's only if it fits. */
static minclue_status add_lettered_call(Reader *reader, const CallMark *letter) {
  if (letter->next.kind != TOKEN_WHOLE)
    return FAIL_ON(reader, letter->next, "call %zu: expected a whole number after '%c', found %s",
                   reader->count + 1, letter->letter, letter->text);
  if (!has_number_next(&reader->marks, letter))
    return MINCLUE_OK; /* the marks ended in a failure there */
  if (letter[1].starts_row && !fits(letter, letter + 1))
    return lone_letter(reader, letter);
  return add_call(reader, letter + 1, letter);
}

static minclue_status add_calls(Reader *reader) {
  reader->letters_lead = letters_lead(&reader->marks);
  /* Above rows such as 9,B, a line such as NaN,B is no title. */
  if (reader->marks.title_end.letter && !reader->marks.items->letter &&
      letter_follows(reader, reader->marks.items))
    return lone_letter(reader, &reader->marks.title_end);
  minclue_status status = refuse_counting(reader);
  for (size_t i = 0; !status && i < reader->marks.count;) {
    const CallMark *mark = &reader->marks.items[i];
    const bool alone = !mark->letter && !letter_follows(reader, mark);
    status = mark->letter ? add_lettered_call(reader, mark)
                          : add_call(reader, mark, alone ? NULL : mark + 1);
    i += alone ? 1 : 2;
  }
  return status;
}

minclue_status minclue_bingo_read(FILE *stream, int calls[75], size_t *count,
                                  minclue_error *error) {
  Reader reader = {.error = error};
  reader.calls = calls;
  Source source;
  Tokens tokens;
  tokens_open(&tokens, &source, stream);
  const minclue_status later = marks_read(&tokens, &reader.marks, error);
  const minclue_status earlier = add_calls(&reader);
  *count = reader.count;
  return tokens_close(&tokens, earlier ? earlier : later, error);
}
