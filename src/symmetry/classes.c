/* The members lie in blocks, in the order in which they came, and never move. An index finds them
 * by linear probing. Its slots hold their hashes, so that a search seldom reads a member other than
 * the one that it wants, and growing reads none. A hash's top bits choose its slot, so growing also
 * goes through the old index and the new one in order.
 *
 * A member takes 50 bytes, and its share of the index 11 to 22, or 32 while that grows. */
#define _DEFAULT_SOURCE /* NOLINT: the only way to ask for madvise */
#include "symmetry/classes.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "rules/board.h"
#include "support/array.h"
#include "support/error.h"
#include "support/options.h"
#include "support/random.h"
#include "symmetry/canonical.h"

enum { BLOCK_MEMBERS = 1024, FIRST_SLOT_BITS = 8, MAX_SLOT_BITS = 32, HUGE_PAGE_BYTES = 1 << 21 };

typedef struct {
  uint8_t packed[PACKED_FORM_BYTES];
  uint8_t number[sizeof(uint64_t)]; /* as bytes, which need no padding */
} ClassMember;

typedef struct {
  ClassMember *members;
} Block;

typedef struct {
  uint32_t hash;
  uint32_t member; /* from 1; 0 in an empty slot */
} Slot;

struct minclue_classes {
  uint64_t memory_mib;
  size_t count;
  Block *blocks;
  size_t block_count, block_capacity;
  Slot *slots;
  int slot_bits;
};

bool class_key(Box box, const uint8_t *form, ClassKey *key) {
  enum { LAST = CANONICAL_MAX_CELLS - 1, HALF = LAST / 2 };
  const int side = box_side(box);
  if (side > CANONICAL_MAX_SIDE)
    return false;
  uint8_t padded[CANONICAL_MAX_CELLS];
  if (side < CANONICAL_MAX_SIDE) {
    memset(padded, 0, sizeof padded);
    form = memcpy(padded, form, (size_t)side * (size_t)side);
  }
  /* A byte's top bit is set, in it or in the sum, exactly if some digit is past the side. */
  const uint64_t each = 0x0101010101010101, margin = (uint64_t)(127 - side) * each;
  uint64_t excess = 0, hash = (uint64_t)(box.rows << 12 | box.columns << 8 | form[LAST]);
  key->packed[HALF] = (uint8_t)hash;
  key->packed[HALF + 1] = (uint8_t)(hash >> 8);
  for (uint64_t i = 0; i < HALF; i += 8) {
    uint64_t low, high;
    memcpy(&low, &form[i], sizeof low);
    memcpy(&high, &form[HALF + i], sizeof high);
    excess |= low | (low + margin) | high | (high + margin);
    low |= high << 4;
    memcpy(&key->packed[i], &low, sizeof low);
    hash += hash_mix(low + i * 0x9E3779B97F4A7C15ULL);
  }
  key->hash = (uint32_t)(hash_mix(hash) >> 32);
  return !(excess & 128 * each) && form[LAST] <= side;
}

/* ---- The index ---- */

static uint64_t slot_bytes(int bits) { return (uint64_t)sizeof(Slot) << bits; }
static size_t slot_mask(int bits) { return (size_t)((1ULL << bits) - 1); }
static size_t first_slot(uint32_t hash, int bits) { return hash >> (MAX_SLOT_BITS - bits); }

/* A large index is read at random, and on small pages nearly every read would miss the TLB too. */
static Slot *new_slots(int bits) {
  if (slot_bytes(bits) > SIZE_MAX / 2)
    return NULL;
  const size_t bytes = (size_t)slot_bytes(bits);
#ifdef MADV_HUGEPAGE
  if (bytes >= HUGE_PAGE_BYTES) {
    Slot *slots = aligned_alloc(HUGE_PAGE_BYTES, bytes);
    if (!slots)
      return NULL;
    madvise(slots, bytes, MADV_HUGEPAGE);
    return memset(slots, 0, bytes);
  }
#endif
  return calloc(1, bytes);
}

static ClassMember *member_at(const minclue_classes *classes, size_t index) {
  return &classes->blocks[index / BLOCK_MEMBERS].members[index % BLOCK_MEMBERS];
}

/* The key's slot, or the empty one where it belongs. */
static Slot *find_slot(const minclue_classes *classes, const ClassKey *key) {
  const size_t mask = slot_mask(classes->slot_bits);
  for (size_t i = first_slot(key->hash, classes->slot_bits);; i = (i + 1) & mask) {
    Slot *slot = &classes->slots[i];
    if (!slot->member ||
        (slot->hash == key->hash &&
         !memcmp(member_at(classes, slot->member - 1)->packed, key->packed, PACKED_FORM_BYTES)))
      return slot;
  }
}

static bool grow_index(minclue_classes *classes) {
  const int bits = classes->slot_bits + 1;
  Slot *slots = new_slots(bits);
  if (!slots)
    return false;
  const size_t mask = slot_mask(bits);
  for (size_t old = 0; old <= mask / 2; old++) {
    if (!classes->slots[old].member)
      continue;
    size_t i = first_slot(classes->slots[old].hash, bits);
    while (slots[i].member)
      i = (i + 1) & mask;
    slots[i] = classes->slots[old];
  }
  free(classes->slots);
  classes->slots = slots;
  classes->slot_bits = bits;
  return true;
}

/* ---- Memory ---- */

/* Each block is also charged for its place in the list, and for the allocator's own record. */
enum { BLOCK_BYTES = BLOCK_MEMBERS * sizeof(ClassMember), BLOCK_CHARGE = BLOCK_BYTES + 64 };

static bool can_afford(const minclue_classes *classes, uint64_t bytes) {
  const uint64_t held =
      slot_bytes(classes->slot_bits) + (uint64_t)classes->block_count * BLOCK_CHARGE;
  return (held + bytes) >> 20 < classes->memory_mib;
}

static bool add_block(minclue_classes *classes) {
  if (!ARRAY_RESERVE(classes->blocks, classes->block_capacity, classes->block_count + 1))
    return false;
  ClassMember *members = malloc(BLOCK_BYTES);
  if (members)
    classes->blocks[classes->block_count++] = (Block){members};
  return members;
}

static minclue_status make_room(minclue_classes *classes, minclue_error *error) {
  const bool crowded = classes->count >= (3ULL << classes->slot_bits) / 4;
  if (crowded && classes->slot_bits == MAX_SLOT_BITS)
    return FAIL(error, MINCLUE_NO_MEMORY, "a set cannot hold more than %zu different boards",
                classes->count);
  const bool needs_block = classes->count == classes->block_count * BLOCK_MEMBERS;
  if (!can_afford(classes, crowded       ? slot_bytes(classes->slot_bits + 1) + BLOCK_CHARGE
                           : needs_block ? BLOCK_CHARGE
                                         : 0))
    return FAIL(error, MINCLUE_NO_MEMORY,
                "the memory limit of %" PRIu64 " MiB is reached, with %zu different boards held",
                classes->memory_mib, classes->count);
  if ((crowded && !grow_index(classes)) || (needs_block && !add_block(classes)))
    return FAIL_MEMORY(error);
  return MINCLUE_OK;
}

/* ---- The set ---- */

static bool read_slot(const minclue_classes *classes, const Slot *slot, uint64_t *first) {
  if (slot->member && first)
    memcpy(first, member_at(classes, slot->member - 1)->number, sizeof *first);
  return slot->member;
}

bool classes_find(const minclue_classes *classes, const ClassKey *key, uint64_t *first) {
  return read_slot(classes, find_slot(classes, key), first);
}

minclue_status classes_add(minclue_classes *classes, const ClassKey *key, uint64_t number,
                           uint64_t *first, minclue_error *error) {
  Slot *slot = find_slot(classes, key);
  if (read_slot(classes, slot, first))
    return MINCLUE_OK;
  const int bits = classes->slot_bits;
  const minclue_status status = make_room(classes, error);
  if (status)
    return status;
  if (classes->slot_bits != bits)
    slot = find_slot(classes, key);
  ClassMember *member = member_at(classes, classes->count++);
  memcpy(member->packed, key->packed, sizeof member->packed);
  memcpy(member->number, &number, sizeof number);
  *slot = (Slot){key->hash, (uint32_t)classes->count};
  if (first)
    *first = number;
  return MINCLUE_OK;
}

minclue_status minclue_classes_new(const minclue_options *options, minclue_classes **classes) {
  *classes = malloc(sizeof **classes);
  if (!*classes)
    return MINCLUE_NO_MEMORY;
  **classes = (minclue_classes){.memory_mib = options_or_defaults(options)->memory_mib,
                                .slots = new_slots(FIRST_SLOT_BITS),
                                .slot_bits = FIRST_SLOT_BITS};
  if ((*classes)->slots)
    return MINCLUE_OK;
  free(*classes);
  *classes = NULL;
  return MINCLUE_NO_MEMORY;
}

void minclue_classes_free(minclue_classes *classes) {
  if (!classes)
    return;
  for (size_t i = 0; i < classes->block_count; i++)
    free(classes->blocks[i].members);
  free(classes->blocks);
  free(classes->slots);
  free(classes);
}

size_t minclue_classes_count(const minclue_classes *classes) { return classes->count; }

minclue_status minclue_classes_add(minclue_classes *classes, const minclue_board *board,
                                   const uint8_t *canonical, uint64_t number, uint64_t *first,
                                   minclue_error *error) {
  ClassKey key;
  if (!class_key(board->rules->box, canonical, &key))
    return FAIL(error, MINCLUE_BAD_ARGUMENT,
                "a canonical form has a side of at most %d, and no digit past it",
                CANONICAL_MAX_SIDE);
  return classes_add(classes, &key, number, first, error);
}

bool minclue_classes_find(const minclue_classes *classes, const minclue_board *board,
                          const uint8_t *canonical, uint64_t *first) {
  ClassKey key;
  return class_key(board->rules->box, canonical, &key) && classes_find(classes, &key, first);
}

void minclue_classes_prefetch(const minclue_classes *classes, const minclue_board *board,
                              const uint8_t *canonical) {
  ClassKey key;
  if (class_key(board->rules->box, canonical, &key))
    __builtin_prefetch(&classes->slots[first_slot(key.hash, classes->slot_bits)]);
}
