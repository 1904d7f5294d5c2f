#include "format/link/link.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "format/link/lz_string.h"
#include "support/error.h"

/* What `{"` packs to. */
static const char PAYLOAD_START[] = "N4Ig";

enum { SHORTEST_BARE_PAYLOAD = 24, LONGEST_SHORT_ID = 64, MOST_REPAIRS = 64 };

/* ---- Finding ---- */

static bool ends_link(char character) {
  return !character || strchr("\t\r\n\"'`,;|<>()[]{}", character);
}

static bool ends_word(char character) { return character == ' ' || ends_link(character); }

/* The offset just past the first such mark in the word, in either case; or 0. */
static size_t past(Text word, const char *mark) {
  const size_t length = strlen(mark);
  for (size_t at = 0; at + length <= word.length; at++)
    if ((word.bytes[at] | 0x20) == (*mark | 0x20) && !strncasecmp(word.bytes + at, mark, length))
      return at + length;
  return 0;
}

static bool is_payload_at(Text word, size_t at) {
  return word.length - at >= strlen(PAYLOAD_START) &&
         !memcmp(word.bytes + at, PAYLOAD_START, strlen(PAYLOAD_START));
}

/* Judges a word that names one of the sites. */
static LinkKind kind_of_address(Text word, size_t *payload) {
  static const char MARKS[][20] = {"?load=", "&load=", "/fpuzzles", "=fpuzzles", "/fpuz", "=fpuz"};
  static const char OTHERS[][8] = {"/scl", "=scl", "/ctc", "=ctc", "/scf", "=scf"};
  for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++)
    if ((*payload = past(word, MARKS[i])) && (i < 2 || is_payload_at(word, *payload)))
      return LINK_PAYLOAD;
  for (size_t i = 0; i < sizeof OTHERS / sizeof *OTHERS; i++)
    if (past(word, OTHERS[i]) && word.length - past(word, OTHERS[i]) > LONGEST_SHORT_ID)
      return LINK_OTHER;
  return LINK_SHORT;
}

/* `rest` runs on from the word's start, since spaces may stand in a payload. */
static LinkKind kind_of_word(Text word, size_t rest, size_t *payload) {
  static const char SITES[][28] = {"f-puzzles.com/", "f-puzzles.com?",          "sudokupad.app/",
                                   "sudokupad.app?", "crackingthecryptic.com/", "tinyurl.com/"};
  *payload = 0;
  if (is_payload_at(word, 0))
    return rest >= SHORTEST_BARE_PAYLOAD ? LINK_PAYLOAD : LINK_NONE;
  for (size_t i = 0; i < sizeof SITES / sizeof *SITES; i++) {
    const size_t path = past(word, SITES[i]);
    if (path && path < word.length)
      return kind_of_address(word, payload);
  }
  return LINK_NONE;
}

Link link_find(Text text) {
  Link found = {LINK_NONE, 0, 0, 0};
  /* The usual line is a board, which has neither. */
  if (!memchr(text.bytes, 'N', text.length) && !memchr(text.bytes, '/', text.length))
    return found;
  for (size_t start = 0, end; start < text.length; start = end + 1) {
    for (end = start; end < text.length && !ends_word(text.bytes[end]);)
      end++;
    size_t payload;
    const LinkKind kind =
        kind_of_word((Text){text.bytes + start, end - start}, text.length - start, &payload);
    if (kind && (!found.kind || kind == LINK_PAYLOAD))
      found = (Link){kind, start, start + payload, end};
    if (kind == LINK_PAYLOAD)
      break;
  }
  return found;
}

/* ---- Reading ---- */

static int hex_value(char character) {
  static const char DIGITS[] = "0123456789abcdef";
  const char *digit = memchr(DIGITS, character | 0x20, 16);
  return digit ? (int)(digit - DIGITS) : -1;
}

/* The payload's next character, with an escape undone. Whatever parses a query makes + a space. */
static char next_character(Text text, size_t *at) {
  char character = text.bytes[(*at)++];
  if (character == '%' && *at + 2 <= text.length && hex_value(text.bytes[*at]) >= 0 &&
      hex_value(text.bytes[*at + 1]) >= 0) {
    character = (char)(16 * hex_value(text.bytes[*at]) + hex_value(text.bytes[*at + 1]));
    *at += 2;
  }
  return character == ' ' ? '+' : character;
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

/* A server may have shortened // to /. There is room in `packed` to put one back. */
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
  *used -= !status;
  return status;
}

static size_t find_end(Text text, size_t at, size_t used) {
  for (; used; used--)
    next_character(text, &at);
  while (at < text.length && !ends_word(text.bytes[at]))
    at++;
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
  for (size_t at = link->payload;
       at < text.length && lz_value(packed[length] = next_character(text, &at)) >= 0;)
    length++;
  minclue_status status = read_payload((Text){packed, length}, &used, sheet, error);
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

bool link_write(FILE *stream, const RuleBook *book, const uint8_t *givens) {
  size_t length;
  char *json = fpuzzles_write(book, givens, &length);
  const bool written =
      json && lz_pack(stream, "https://www.f-puzzles.com/?load=", (Text){json, length});
  free(json);
  if (written)
    putc('\n', stream);
  return written;
}
