/* Codes 0 and 1 bring in a new unit, of 8 or 16 bits, and 2 is the end. Any other names a string
 * that has come before. A code is as wide as the number of those so far, lowest bit first. */
#include "format/link/lz_string.h"

#include <stdlib.h>
#include <string.h>

#include "support/array.h"
#include "support/random.h"
#include "text/unicode.h"

enum { CODE_NARROW, CODE_WIDE, CODE_END, FIRST_CODE };
enum { HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00, PAST_SURROGATES = 0xE000, PLANE = 0x10000 };

static const char ALPHABET[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

int lz_value(char character) {
  const char *place = character ? strchr(ALPHABET, character) : NULL;
  return place ? (int)(place - ALPHABET) : -1;
}

static int width_of(uint32_t number) { return 32 - __builtin_clz(number); }

/* ---- Unpacking ---- */

/* A string is where it first stood in the output. */
typedef struct {
  uint32_t start, length;
} Stretch;

typedef struct {
  Text packed;
  size_t used;
  int bits, bit_count; /* what is left of the last character */
  bool ran_out;
  uint16_t *units;
  Stretch *strings; /* by code */
  size_t unit_count, unit_capacity, string_capacity;
  uint32_t code_count;
} Unpacker;

static uint32_t take_bits(Unpacker *self, int width) {
  uint32_t number = 0;
  for (int i = 0; i < width; i++) {
    if (!self->bit_count) {
      self->bits = self->used < self->packed.length ? lz_value(self->packed.bytes[self->used]) : -1;
      self->ran_out |= self->bits < 0;
      self->used += self->bits >= 0;
      self->bit_count = 6;
    }
    number |= ((uint32_t)self->bits >> --self->bit_count & 1) << i;
  }
  return number;
}

static minclue_status unpack_units(Unpacker *self) {
  for (Stretch last = {0, 0};;) {
    const uint32_t code = take_bits(self, width_of(self->code_count));
    const uint32_t unit = code <= CODE_WIDE ? take_bits(self, 8 << code) : 0;
    if (self->ran_out || code == CODE_END)
      return self->ran_out ? MINCLUE_END : MINCLUE_OK;
    if (code > self->code_count || (code == self->code_count && !last.length))
      return MINCLUE_BAD_INPUT;
    /* The next string is the last and one more unit, which may be its own first. */
    const Stretch next = {last.start, last.length + 1};
    const Stretch source = code <= CODE_WIDE         ? (Stretch){(uint32_t)self->unit_count, 1}
                           : code < self->code_count ? self->strings[code]
                                                     : next;
    if (self->unit_count + source.length > MAX_TEXT_BYTES)
      return MINCLUE_STOPPED;
    if (!ARRAY_RESERVE(self->units, self->unit_capacity, self->unit_count + source.length) ||
        !ARRAY_RESERVE(self->strings, self->string_capacity, (size_t)self->code_count + 2))
      return MINCLUE_NO_MEMORY;
    if (code <= CODE_WIDE) {
      self->units[self->unit_count] = (uint16_t)unit;
      self->strings[self->code_count++] = source;
    }
    if (last.length)
      self->strings[self->code_count++] = next;
    last = (Stretch){(uint32_t)self->unit_count, source.length};
    for (uint32_t i = 0; i < source.length; i++)
      self->units[self->unit_count++] = self->units[source.start + i];
  }
}

static minclue_status to_utf8(const uint16_t *units, size_t count, char **text, size_t *length) {
  size_t capacity = 0;
  for (size_t i = 0; i < count && *length <= MAX_TEXT_BYTES; i++) {
    if (!ARRAY_RESERVE(*text, capacity, *length + count - i + sizeof "\\ud800"))
      return MINCLUE_NO_MEMORY;
    uint32_t character = units[i];
    if (character >> 10 == HIGH_SURROGATE >> 10 && i + 1 < count &&
        units[i + 1] >> 10 == LOW_SURROGATE >> 10)
      character = PLANE + ((character & 0x3FF) << 10 | (units[++i] & 0x3FFU));
    *length += character >= HIGH_SURROGATE && character < PAST_SURROGATES
                   ? (size_t)sprintf(*text + *length, "\\u%04x", (unsigned)character)
                   : utf8_put(character, *text + *length);
  }
  return *length > MAX_TEXT_BYTES ? MINCLUE_STOPPED : count ? MINCLUE_OK : MINCLUE_BAD_INPUT;
}

minclue_status lz_unpack(Text packed, char **text, size_t *length, size_t *used) {
  Unpacker self = {packed, .code_count = FIRST_CODE};
  *text = NULL;
  *length = 0;
  minclue_status status = unpack_units(&self);
  if (!status)
    status = to_utf8(self.units, self.unit_count, text, length);
  *used = self.used;
  free(self.units);
  free(self.strings);
  if (status) {
    free(*text);
    *text = NULL;
  }
  return status;
}

/* ---- Packing ---- */

/* A string is a shorter one's code, or 0, and one more unit. */
typedef struct {
  uint64_t key; /* 0 in an empty slot */
  uint32_t code;
  bool is_new; /* a single unit that has yet to be spelled out */
} Slot;

typedef struct {
  FILE *stream;
  Slot *slots, *current; /* the latter holds the units that have yet to be written */
  size_t slot_count, written;
  uint32_t code_count;
  uint32_t known_count; /* the codes that the unpacker will know of when it reads the next */
  bool begun;
  unsigned bits, bit_count;
} Packer;

static void put_bits(Packer *self, uint32_t number, int width) {
  for (int i = 0; i < width; i++) {
    self->bits = self->bits << 1 | (number >> i & 1);
    if (++self->bit_count % 6)
      continue;
    putc(ALPHABET[self->bits & 63], self->stream);
    self->written++;
  }
}

/* Returns the string's slot. `added` says that it has only now got a code. */
static Slot *slot_for(Packer *self, uint32_t prefix, uint32_t unit, bool *added) {
  const uint64_t key = ((uint64_t)prefix + 1) << 16 | unit;
  uint64_t hash = hash_mix(key);
  while (self->slots[hash % self->slot_count].key &&
         self->slots[hash % self->slot_count].key != key)
    hash++;
  Slot *slot = &self->slots[hash % self->slot_count];
  if ((*added = !slot->key))
    *slot = (Slot){key, self->code_count++, !prefix};
  return slot;
}

static void put_current(Packer *self) {
  Slot *slot = self->current;
  const uint32_t unit = slot->key & 0xFFFF, wide = unit > 0xFF;
  put_bits(self, slot->is_new ? wide : slot->code, width_of(self->known_count));
  if (slot->is_new)
    put_bits(self, unit, 8 << wide);
  self->known_count += (uint32_t)(slot->is_new + self->begun);
  self->begun = true;
  slot->is_new = false;
}

static void pack_unit(Packer *self, uint32_t unit) {
  bool added;
  Slot *single = slot_for(self, 0, unit, &added), *longer = single;
  if (self->current)
    longer = slot_for(self, self->current->code, unit, &added);
  if (self->current && added)
    put_current(self);
  self->current = added ? single : longer;
}

bool lz_pack(FILE *stream, const char *prefix, Text text) {
  /* A unit makes at most two strings. */
  Packer self = {stream, .slot_count = 2 * text.length + 1024, .code_count = FIRST_CODE,
                 .known_count = FIRST_CODE};
  if (!(self.slots = calloc(self.slot_count, sizeof *self.slots)))
    return false;
  fputs(prefix, stream);
  size_t at = 0;
  do {
    uint32_t character;
    at += utf8_get(text.bytes + at, text.length - at, &character);
    if (character >= PLANE)
      pack_unit(&self, HIGH_SURROGATE + ((character - PLANE) >> 10));
    pack_unit(&self, character >= PLANE ? LOW_SURROGATE + (character & 0x3FF) : character);
  } while (at < text.length);
  put_current(&self);
  put_bits(&self, CODE_END, width_of(self.known_count));
  put_bits(&self, 0, 6 - (int)(self.bit_count % 6));
  for (; self.written % 4; self.written++)
    putc('=', stream);
  free(self.slots);
  return true;
}
