#include "format/write/booklet/notes.h"

#include "format/write/booklet/drawable.h"
#include "format/write/booklet/meanings.h"
#include "format/write/markup.h"
#include "format/write/svg_rules.h"
#include "text/unicode.h"

/* It writes the notes or, without a stream, only measures them. Widths are in half letters. */
typedef struct {
  FILE *stream;
  int width, used, word;
  size_t lines;
} Pen;

static int width_of(uint32_t character) {
  if (character >= 0x80 || (character && strchr("MWmw@%", (int)character)))
    return character >= 0x2000 ? 5 : 4;
  return character >= 'A' && character <= 'Z' ? 3 : character == ' ' ? 1 : 2;
}

static void end_line(Pen *pen) {
  pen->lines++;
  pen->used = pen->word = 0;
}

/* Lines break between words, unless one word fills a line. */
static void put_text(Pen *pen, Text text) {
  if (pen->stream)
    markup_write(pen->stream, text);
  for (size_t at = 0; !pen->stream && at < text.length;) {
    uint32_t character;
    at += utf8_get(text.bytes + at, text.length - at, &character);
    pen->used += width_of(character);
    pen->word = character == ' ' ? 0 : pen->word + width_of(character);
    if (character == '\n' || character == '\r' || (character | 1) == 0x2029 ||
        pen->word > pen->width) {
      end_line(pen);
    } else if (pen->used > pen->width) {
      pen->lines++;
      pen->used = pen->word;
    }
  }
}

static void put(Pen *pen, const char *text) { put_text(pen, (Text){text, strlen(text)}); }

static void put_tags(const Pen *pen, const char *tags) {
  if (pen->stream)
    fputs(tags, pen->stream);
}

static void put_name(Pen *pen, const char *name) {
  put_tags(pen, "<b>");
  put(pen, name);
  put(pen, ": ");
  put_tags(pen, "</b>");
}

static void end_paragraph(Pen *pen) {
  put_tags(pen, "</p>\n");
  end_line(pen);
}

/* Rules count with digits, so the order of any other symbols matters. */
static void put_symbols(Pen *pen, const minclue_board *board) {
  const int side = board->rules->side;
  bool usual = side <= 9;
  for (int digit = 1; usual && digit <= side; digit++)
    usual = !strcmp(board->symbols[digit - 1], (char[]){(char)('0' + digit), 0});
  if (usual)
    return;
  put_tags(pen, "<p>");
  put_name(pen, board->rules->traits.digits_interchangeable ? "Symbols" : "Symbols, from 1 up");
  for (int digit = 1; digit <= side; digit++) {
    put(pen, digit > 1 ? " " : "");
    put(pen, board->symbols[digit - 1]);
  }
  end_paragraph(pen);
}

static void put_kind(Pen *pen, const RuleKind *kind, int side) {
  const RuleMeaning meaning = meaning_of(kind, side);
  const Look *look = &kind->look;
  put_tags(pen, "<p>");
  /* The others have no sample to show. */
  if (look->figure != FIGURE_DIAGONAL && look->figure != FIGURE_MARKS && look->colour &&
      (look->figure != FIGURE_CLUE || look->first)) {
    put_tags(pen, "<svg viewBox=\"-26 -24 60 48\" text-anchor=\"middle\">");
    if (pen->stream)
      svg_rule_sample(pen->stream, kind);
    put_tags(pen, "</svg>");
    pen->used += 7;
  }
  put_name(pen, meaning.name);
  put(pen, meaning.text);
  end_paragraph(pen);
}

/* Such as "Cage 10: r1c1 r5c5". A clone has its cells in pairs. */
static void put_rule(Pen *pen, const Rule *rule, int side) {
  const bool clone = rule->kind->form == FORM_CLONE;
  char word[32];
  put_tags(pen, "<p>");
  put(pen, meaning_of(rule->kind, side).name);
  for (int i = 0; i < rule->value_count; i++) {
    snprintf(word, sizeof word, " %d", rule->values[i]);
    put(pen, word);
  }
  put(pen, ":");
  for (int i = 0; i < rule->count; i++) {
    const int cell = rule->cells[clone ? i / 2 + i % 2 * (rule->count / 2) : i];
    snprintf(word, sizeof word, "%cr%dc%d", clone && i % 2 ? '=' : ' ', cell / side + 1,
             cell % side + 1);
    put(pen, word);
  }
  end_paragraph(pen);
}

static void put_notes(Pen *pen, const minclue_board *board, Text rule_text) {
  const RuleBook *book = &board->rules->book;
  if (rule_text.length) {
    put_tags(pen, "<p class=\"quoted\" dir=\"auto\">");
    put_text(pen, rule_text);
    end_paragraph(pen);
  }
  put_symbols(pen, board);
  for (size_t index = 0; book->count && rule_kind_at(index); index++)
    if (book_find(book, rule_kind_at(index)->name))
      put_kind(pen, rule_kind_at(index), book->side);
  Canvas canvas = {0};
  for (size_t i = 0, listed = 0; i < book->count; i++) {
    if (canvas_admit(&canvas, &book->rules[i], book->side))
      continue;
    if (!listed++) {
      put_tags(pen, "<p>");
      put_name(pen, "Not drawn, by row and column");
      end_paragraph(pen);
    }
    put_rule(pen, &book->rules[i], book->side);
  }
}

void notes_write(FILE *stream, const minclue_board *board, Text rule_text) {
  put_notes(&(Pen){.stream = stream}, board, rule_text);
}

size_t notes_count_lines(const minclue_board *board, Text rule_text, int width) {
  Pen pen = {.width = 2 * width};
  put_notes(&pen, board, rule_text);
  return pen.lines;
}
