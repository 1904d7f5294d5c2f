/* Boards are written as they come. Only what belongs on the last pages is kept: solutions, and
 * notes that are too long to stand beside their boards, since no rule may be cut off. */
#include <errno.h>
#include <stdlib.h>

#include "format/write/booklet/drawable.h"
#include "format/write/booklet/labels.h"
#include "format/write/booklet/notes.h"
#include "format/write/booklet/style.h"
#include "format/write/markup.h"
#include "format/write/picture.h"
#include "support/array.h"
#include "support/error.h"

enum { MANY_ANSWERS = 12, FEW_ANSWERS = 6, LARGEST_OF_MANY = 12 };

typedef struct {
  size_t number;
  minclue_board *board;
  uint8_t *solution; /* or NULL */
  bool has_notes;
  Labels labels; /* if it has notes */
} Kept;

struct minclue_booklet {
  FILE *stream;
  const PageLayout *layout;
  LabelColumns columns;
  size_t count;
  bool finished;
  Kept *kept;
  size_t kept_count, kept_capacity;
  Rule *drawn; /* those of the board in hand; they borrow their cells */
  size_t drawn_capacity;
};

minclue_status minclue_booklet_new(FILE *stream, int per_page, minclue_booklet **booklet,
                                   minclue_error *error) {
  *booklet = NULL;
  if (!page_layout(per_page))
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "a page holds 1, 2, 4 or 6 boards, not %d", per_page);
  if (!(*booklet = malloc(sizeof **booklet)))
    return FAIL_MEMORY(error);
  **booklet = (minclue_booklet){.stream = stream, .layout = page_layout(per_page)};
  return MINCLUE_OK;
}

static void release_kept(Kept *kept) {
  minclue_board_free(kept->board);
  free(kept->solution);
  labels_release(&kept->labels);
}

void minclue_booklet_free(minclue_booklet *booklet) {
  if (!booklet)
    return;
  for (size_t i = 0; i < booklet->kept_count; i++)
    release_kept(&booklet->kept[i]);
  free(booklet->kept);
  free(booklet->drawn);
  free(booklet);
}

minclue_status minclue_booklet_begin(minclue_booklet *booklet, const minclue_reader *reader,
                                     minclue_error *error) {
  return labels_find_columns(&booklet->columns, minclue_reader_header(reader)) ? MINCLUE_OK
                                                                               : FAIL_MEMORY(error);
}

static minclue_status check_stream(const minclue_booklet *booklet, minclue_error *error) {
  return ferror(booklet->stream) ? FAIL_SYSTEM(error, errno ? errno : EIO, "write", "the booklet")
                                 : MINCLUE_OK;
}

/* ---- Figures ---- */

/* Makes way for the figure with this index. */
static void turn_page(FILE *stream, size_t index, int per_page, bool answers) {
  if (index % (size_t)per_page)
    return;
  fprintf(stream, "%s<section class=\"page by%d%s\">\n%s", index ? "</section>\n" : "", per_page,
          answers ? " answers" : "", answers ? "<h1>Answers</h1>\n" : "");
}

static void write_heading(FILE *stream, size_t number, const Labels *labels) {
  const Text title = labels->texts[LABEL_TITLE], author = labels->texts[LABEL_AUTHOR];
  fprintf(stream, "<b>%zu%s</b>", number, title.length || author.length ? "." : "");
  if (title.length) {
    fputs(" <bdi>", stream);
    markup_write(stream, title);
    fputs("</bdi>", stream);
  }
  if (author.length) {
    fputs(" <span class=\"by\">by <bdi>", stream);
    markup_write(stream, author);
    fputs("</bdi></span>", stream);
  }
}

/* Any notes follow. */
static void open_figure(FILE *stream, size_t number, const Labels *labels, const Picture *picture,
                        Rule *rules, size_t rule_count) {
  RuleBook book = *picture->book;
  book.rules = rules;
  book.count = rule_count;
  Picture inset = *picture;
  inset.book = &book;
  inset.inset = true;
  fprintf(stream, "<figure style=\"--side: %d\">\n<figcaption>", picture->side);
  write_heading(stream, number, labels);
  fputs("</figcaption>\n<div class=\"body\">\n", stream);
  picture_write_svg(stream, &inset);
}

static void close_figure(FILE *stream) { fputs("</div>\n</figure>\n", stream); }

/* ---- Puzzles ---- */

static void write_puzzle(minclue_booklet *booklet, const minclue_board *board, const Labels *labels,
                         size_t note_lines) {
  FILE *stream = booklet->stream;
  const RuleBook *book = &board->rules->book;
  Canvas canvas = {0};
  size_t drawn = 0;
  for (size_t i = 0; i < book->count; i++)
    if (canvas_admit(&canvas, &book->rules[i], book->side))
      booklet->drawn[drawn++] = book->rules[i];
  Picture picture;
  picture_init(&picture, board);

  fputs(booklet->count ? "" : BOOKLET_OPENING, stream);
  turn_page(stream, booklet->count, booklet->layout->per_page, false);
  open_figure(stream, ++booklet->count, labels, &picture, booklet->drawn, drawn);
  if (note_lines) {
    fputs("<div class=\"notes\">\n", stream);
    if (note_lines > (size_t)booklet->layout->lines)
      fputs("<p>Its rules follow the last puzzle.</p>\n", stream);
    else
      notes_write(stream, board, labels->texts[LABEL_RULES]);
    fputs("</div>\n", stream);
  }
  close_figure(stream);
}

/* With notes, it takes over the labels. */
static bool keep(minclue_booklet *booklet, const minclue_board *board, const uint8_t *solution,
                 const Labels *notes) {
  const size_t length = (size_t)board->rules->cell_count;
  Kept kept = {.number = booklet->count + 1, .has_notes = notes};
  if (!ARRAY_RESERVE(booklet->kept, booklet->kept_capacity, booklet->kept_count + 1) ||
      minclue_board_copy(board, &kept.board) || (solution && !(kept.solution = malloc(length)))) {
    release_kept(&kept);
    return false;
  }
  if (solution)
    memcpy(kept.solution, solution, length);
  if (notes)
    kept.labels = *notes;
  booklet->kept[booklet->kept_count++] = kept;
  return true;
}

/* All that can fail comes before the first byte, so a failure leaves the booklet whole. */
static bool add_board(minclue_booklet *booklet, const minclue_record *record,
                      const uint8_t *solution, Labels *labels) {
  const minclue_board *board = record->board;
  const RuleBook *book = &board->rules->book;
  if (!labels_read_record(labels, (Text){record->text, record->text_length}, &booklet->columns) ||
      !labels_read_link(labels, &book->origin) ||
      !ARRAY_RESERVE(booklet->drawn, booklet->drawn_capacity, book->count))
    return false;
  const size_t lines = notes_count_lines(board, labels->texts[LABEL_RULES], booklet->layout->width);
  const bool long_notes = lines > (size_t)booklet->layout->lines;
  if ((solution || long_notes) && !keep(booklet, board, solution, long_notes ? labels : NULL))
    return false;
  write_puzzle(booklet, board, labels, lines);
  if (long_notes)
    *labels = (Labels){0};
  return true;
}

minclue_status minclue_booklet_add(minclue_booklet *booklet, const minclue_record *record,
                                   const uint8_t *solution, minclue_error *error) {
  const minclue_board *board = record->board;
  if (booklet->finished || !board)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "%s",
                board ? "the booklet is finished" : "the record has no board");
  if (solution && !rules_solved_by(board->rules, board->cells, solution))
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "the grid does not solve the board");
  Labels labels = {0};
  const bool added = add_board(booklet, record, solution, &labels);
  labels_release(&labels);
  return added ? check_stream(booklet, error) : FAIL_MEMORY(error);
}

/* ---- The last pages ---- */

static void write_long_notes(const minclue_booklet *booklet) {
  FILE *stream = booklet->stream;
  size_t count = 0;
  for (size_t i = 0; i < booklet->kept_count; i++) {
    const Kept *kept = &booklet->kept[i];
    if (!kept->has_notes)
      continue;
    fputs(count++ ? "<h2>" : "<section class=\"rules\">\n<h1>Rules</h1>\n<h2>", stream);
    write_heading(stream, kept->number, &kept->labels);
    fputs("</h2>\n", stream);
    notes_write(stream, kept->board, kept->labels.texts[LABEL_RULES]);
  }
  fputs(count ? "</section>\n" : "", stream);
}

/* Large grids need the room, unless their puzzles had no more. */
static int answers_per_page(const minclue_booklet *booklet) {
  for (size_t i = 0; i < booklet->kept_count && booklet->layout->per_page < FEW_ANSWERS; i++)
    if (booklet->kept[i].solution && booklet->kept[i].board->rules->side > LARGEST_OF_MANY)
      return FEW_ANSWERS;
  return MANY_ANSWERS;
}

/* At this size, drawings of rules would only hide the digits. */
static void write_answers(const minclue_booklet *booklet) {
  const int per_page = answers_per_page(booklet);
  size_t count = 0;
  for (size_t i = 0; i < booklet->kept_count; i++) {
    const Kept *kept = &booklet->kept[i];
    if (!kept->solution)
      continue;
    Picture picture;
    picture_init(&picture, kept->board);
    picture_add_digits(&picture, kept->solution);
    turn_page(booklet->stream, count++, per_page, true);
    open_figure(booklet->stream, kept->number, &(Labels){0}, &picture, NULL, 0);
    close_figure(booklet->stream);
  }
  fputs(count ? "</section>\n" : "", booklet->stream);
}

minclue_status minclue_booklet_finish(minclue_booklet *booklet, minclue_error *error) {
  if (booklet->finished)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "the booklet is finished");
  booklet->finished = true;
  fputs(booklet->count ? "</section>\n" : BOOKLET_OPENING, booklet->stream);
  write_long_notes(booklet);
  write_answers(booklet);
  fputs("</body>\n</html>\n", booklet->stream);
  fflush(booklet->stream);
  return check_stream(booklet, error);
}
