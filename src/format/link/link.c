#include "format/link/link.h"

#include <stdlib.h>
#include <string.h>

#include "format/link/lz_string.h"
#include "support/error.h"
#include "text/vocabulary.h"

/* What `{"` packs to, and `{"size`, with which the editor starts. That tells a payload anywhere. */
static const char PAYLOAD_START[] = "N4Ig", EDITOR_START[] = "N4Igzglg";

enum { LONGEST_SHORT_ID = 64, MOST_REPAIRS = 64 };

/* ---- Finding ---- */

static bool ends_link(char character) {
  return !character || strchr("\t\r\n\"'`,;|<>()[]{}", character);
}

static bool ends_word(char character) { return character == ' ' || ends_link(character); }

/* The offset just past the first such mark in the word, in either case; or 0. */
static size_t past(Text word, const char *mark) {
  const size_t length = strlen(mark);
  for (size_t at = 0; at + length <= word.length; at++)
    if ((word.bytes[at] | 0x20) == (*mark | 0x20) && letters_match(word.bytes + at, mark, length))
      return at + length;
  return 0;
}

static bool has_at(Text word, size_t at, const char *start) {
  return word.length - at >= strlen(start) && !memcmp(word.bytes + at, start, strlen(start));
}

/* Judges a word that names one of the sites. */
static LinkKind kind_of_address(Text word, size_t *payload) {
  static const char MARKS[][20] = {"?load=", "&load=", "/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"};
  static const char OTHERS[][8] = {"/scl", "=scl", "/ctc", "=ctc", "/scf", "=scf"};
  for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++) {
    const size_t at = past(word, MARKS[i]);
    if (at && (i < 2 || has_at(word, at, PAYLOAD_START) || word.length - at > LONGEST_SHORT_ID)) {
      *payload = at;
      return LINK_PAYLOAD;
    }
  }
  for (size_t i = 0; i < sizeof OTHERS / sizeof *OTHERS; i++)
    if (past(word, OTHERS[i]) && word.length - past(word, OTHERS[i]) > LONGEST_SHORT_ID)
      return LINK_OTHER;
  return LINK_SHORT;
}

/* Its offsets are in the word. */
static Link judge_word(Text word) {
  static const char SITES[][28] = {"f-puzzles.com/", "f-puzzles.com?",          "sudokupad.app/",
                                   "sudokupad.app?", "crackingthecryptic.com/", "tinyurl.com/"};
  Link link = {.kind = has_at(word, 0, PAYLOAD_START) ? LINK_PAYLOAD : LINK_NONE};
  for (size_t i = 0; i < sizeof SITES / sizeof *SITES && !link.kind; i++) {
    const size_t path = past(word, SITES[i]);
    if (path && path < word.length)
      link.kind = kind_of_address(word, &link.payload);
  }
  for (size_t at = 0; at < word.length && link.kind <= LINK_SHORT; at++)
    if (word.bytes[at] == *EDITOR_START && has_at(word, at, EDITOR_START))
      link = (Link){LINK_PAYLOAD, .start = at, .payload = at};
  const size_t scheme = past((Text){word.bytes, link.payload}, "http");
  link.start = scheme ? scheme - strlen("http") : link.start;
  return link;
}

Link link_find(Text text) {
  Link found = {.kind = LINK_NONE};
  /* The usual line is a board, which has neither. */
  if (!memchr(text.bytes, 'N', text.length) && !memchr(text.bytes, '/', text.length))
    return found;
  for (size_t start = 0, end; start < text.length && found.kind != LINK_PAYLOAD; start = end + 1) {
    for (end = start; end < text.length && !ends_word(text.bytes[end]);)
      end++;
    Link link = judge_word((Text){text.bytes + start, end - start});
    /* The word's length says nothing, since spaces may stand in a payload. */
    if (link.kind == LINK_PAYLOAD && text.length - start - link.start < SHORTEST_LINK)
      link.kind = link.payload > link.start ? LINK_SHORT : LINK_NONE;
    if (link.kind > found.kind)
      found = (Link){link.kind, start + link.start, start + link.payload, .end = end};
  }
  return found;
}

/* ---- Reading ---- */

static int hex_value(char character) {
  static const char DIGITS[] = "0123456789abcdefABCDEF";
  const char *digit = character ? strchr(DIGITS, character) : NULL;
  return !digit ? -1 : (int)(digit - DIGITS) - (digit < DIGITS + 16 ? 0 : 6);
}

static bool is_line_end(char character) { return character == '\n' || character == '\r'; }

/* The payload's next character, or NUL. A redirect escapes the escapes of the link that it holds,
 * and whatever parses a query makes + a space. */
static char next_character(Text text, size_t *at) {
  while (*at < text.length && is_line_end(text.bytes[*at]))
    ++*at;
  if (*at == text.length)
    return 0;
  int character = (uint8_t)text.bytes[(*at)++];
  for (; character == '%' && *at + 2 <= text.length && hex_value(text.bytes[*at]) >= 0 &&
         hex_value(text.bytes[*at + 1]) >= 0;
       *at += 2)
    character = 16 * hex_value(text.bytes[*at]) + hex_value(text.bytes[*at + 1]);
  return (char)(character == ' ' ? '+' : character);
}

bool link_may_continue(Text text) {
  size_t at = 0;
  for (char character; (character = next_character(text, &at));)
    if (lz_value(character) < 0 && character != '=')
      return false;
  return text.length && !has_at(text, 0, PAYLOAD_START);
}

static minclue_status read_payload(Text packed, size_t *used, Sheet *sheet, minclue_error *error) {
  char *json;
  size_t length;
  minclue_status status = lz_unpack(packed, &json, &length, used);
  if (!status)
    status = fpuzzles_read((Text){json, length}, sheet, error);
  else if (status == MINCLUE_NO_MEMORY)
    status = FAIL_MEMORY(error);
  else if (status == MINCLUE_STOPPED)
    error_describe(error, 0, 0, "this link unpacks to more than the limit of 1 MiB");
  else
    status = FAIL(error, MINCLUE_BAD_INPUT, "this link is %s; copy it again, whole and on one line",
                  status == MINCLUE_END ? "cut short" : "damaged");
  free(json);
  return status;
}

/* A server may have shortened // to /. There is room in `packed` to put one back. A payload has no
 * checksum, so once in thousands this makes sense of some other loss, and changes the puzzle. */
static minclue_status read_repaired(char *packed, size_t length, size_t *used, Sheet *sheet) {
  minclue_status status = MINCLUE_BAD_INPUT;
  for (size_t at = 0, tries = 0; at < length && tries < MOST_REPAIRS && status == MINCLUE_BAD_INPUT;
       at++) {
    if (packed[at] != '/')
      continue;
    tries++;
    memmove(packed + at + 1, packed + at, length - at);
    status = read_payload((Text){packed, length + 1}, used, sheet, NULL);
    memmove(packed + at, packed + at + 1, length - at);
  }
  if (status)
    return status;
  --*used;
  snprintf(sheet->book->warning, WARNING_BYTES,
           "this link had lost a character, and was read with a / put back; check the board");
  return MINCLUE_OK;
}

/* After the characters that were used may come one of zero bits, and then padding. */
static size_t find_end(Text text, size_t at, size_t used) {
  for (; used; used--)
    next_character(text, &at);
  size_t next = at;
  at = next_character(text, &next) == 'A' ? next : at;
  for (next = at; next_character(text, &next) == '=';)
    at = next;
  return at;
}

minclue_status link_read(Text text, Link *link, Sheet *sheet, minclue_error *error) {
  if (link->kind != LINK_PAYLOAD)
    return FAIL(error, MINCLUE_BAD_INPUT,
                "%s; open the puzzle in f-puzzles, and use Export to get "
                "the long link, which has ?load= in it",
                link->kind == LINK_SHORT
                    ? "this is a short link, which holds no puzzle"
                    : "this link is in SudokuPad's own format, which is not read");
  char *packed = malloc(text.length - link->payload + 2);
  if (!packed)
    return FAIL_MEMORY(error);
  size_t length = 0, used;
  for (size_t at = link->payload; lz_value(packed[length] = next_character(text, &at)) >= 0;)
    length++;
  minclue_status status = read_payload((Text){packed, length}, &used, sheet, error);
  link->ran_out = status == MINCLUE_BAD_INPUT && used == length && !packed[length];
  if (status == MINCLUE_BAD_INPUT && !sheet->parsed) {
    const minclue_status repaired = read_repaired(packed, length, &used, sheet);
    status = repaired == MINCLUE_NO_MEMORY ? FAIL_MEMORY(error) : repaired ? status : MINCLUE_OK;
  }
  free(packed);
  if (!status)
    link->end = find_end(text, link->payload, used);
  return status == MINCLUE_STOPPED ? MINCLUE_BAD_INPUT : status;
}

/* ---- Writing ---- */

minclue_status link_write(FILE *stream, const RuleBook *book, const uint8_t *givens) {
  /* Pencil marks count for nothing in a link's cell that has a given, so a clash would be lost. */
  for (size_t i = 0; i < book->count; i++) {
    const Rule *rule = &book->rules[i];
    if (rule->kind->form == FORM_MARKS && givens[rule->cells[0]] &&
        !rule->kind->holds(book, rule, givens))
      return MINCLUE_BAD_INPUT;
  }
  size_t length;
  char *json = fpuzzles_write(book, givens, &length);
  const bool written =
      json && lz_pack(stream, "https://www.f-puzzles.com/?load=", (Text){json, length});
  free(json);
  if (written)
    putc('\n', stream);
  return written ? MINCLUE_OK : MINCLUE_NO_MEMORY;
}
