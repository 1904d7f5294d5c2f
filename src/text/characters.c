#include "text/characters.h"

#include "support/error.h"
#include "text/unicode.h"

/* Look-alikes that mean something else, or nothing, among a board's cells. Those below 0xA0 are
 * bytes of Windows-1252. */
static uint32_t plain_form(uint32_t character, size_t length) {
  switch (character) {
  case 0x0B:
  case 0x0C:
  case 0x1A: return ' ';
  case 0x82:
  case 0x84:
  case 0xAB:
  case 0xBB: return '"';
  case 0x85: return length == 1 ? '.' : '\n';
  case 0x96:
  case 0x97: return '-';
  case 0xAD: return UNICODE_INVISIBLE;
  case 0x2026: return '.';
  case '\r':
  case 0x2028:
  case 0x2029: return '\n';
  case 0x3001: return ',';
  default: return unicode_fold(character);
  }
}

/* Whether the window reaches `end`, or all that there is. */
static bool reach(Characters *characters, uint64_t end) {
  Source *source = characters->source;
  while (source->held.end < end && !source->ended && source->bytes.stream)
    source_fill(source, characters->place.offset, -1);
  characters->starved |= source->held.end < end && !source->ended;
  return !characters->starved;
}

/* The character at `*at`, which moves past it. */
static int decode(Characters *characters, uint64_t *at) {
  const Source *source = characters->source;
  while (!characters->status && reach(characters, *at + 1) && *at < source->held.end) {
    uint32_t character = (uint8_t)*source_at(source, *at);
    if (character - ' ' < 0x5F)
      return ++*at, (int)character;
    if (character >= 0xC0 && !reach(characters, *at + UTF8_LONGEST))
      break;
    const bool after_return =
        character == '\n' && *at == characters->place.offset && characters->place.returns;
    const size_t length =
        utf8_get(source_at(source, *at), (size_t)(source->held.end - *at), &character);
    *at += length;
    if ((character = plain_form(character, length)) != UNICODE_INVISIBLE && !after_return)
      return (int)character;
    if (*at - length == characters->place.offset) /* so that no later look meets it again */
      source_advance(source, &characters->place, *at);
  }
  if (source->status && !characters->status) {
    characters->status = source->status;
    characters->error = source->error;
  }
  return CHARACTERS_END;
}

void characters_open(Characters *characters, Source *source, FILE *stream) {
  *source = (Source){.bytes.stream = stream};
  *characters = (Characters){.source = source, .place = {.line = 1, .column = 1}};
}

minclue_status characters_close(Characters *characters, minclue_status status,
                                minclue_error *error) {
  source_release(characters->source);
  if (characters->status && error)
    *error = characters->error;
  return characters->status ? characters->status : status;
}

int characters_peek(Characters *characters, int distance) {
  uint64_t at = characters->place.offset;
  const int first = decode(characters, &at);
  return distance ? decode(characters, &at) : first;
}

int characters_take(Characters *characters) {
  Place *place = &characters->place;
  uint64_t at = place->offset;
  const int character = decode(characters, &at);
  if (character == CHARACTERS_END)
    return character;
  const bool wide = at - place->offset > 1;
  source_advance(characters->source, place, at);
  if (character == '\n') {
    place->line += wide;
    place->column = 1;
  } else if (place->column > MAX_TEXT_BYTES + 1 && characters->source->bytes.stream) {
    characters->status = FAIL_AT(&characters->error, place->line, 0,
                                 "line is longer than 1 MiB, which is the limit");
  }
  return character;
}

Text characters_ahead(Characters *characters, size_t length) {
  reach(characters, characters->place.offset + length);
  return source_text(characters->source,
                     (Span){characters->place.offset, characters->source->held.end});
}
