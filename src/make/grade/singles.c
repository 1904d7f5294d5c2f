#include "make/grade/singles.h"

#include <stdlib.h>

bool singles_init(Singles *singles, const Rules *rules, Effort *effort) {
  *singles = (Singles){.rules = rules, .effort = effort};
  const Network *network = &singles->network;
  if (!network_init(&singles->network, rules))
    return false;
  while (singles->queue_mask < network->piece_count)
    singles->queue_mask = 2 * singles->queue_mask + 1;
  for (int i = 0; i < 2; i++)
    singles->queues[i].pieces = calloc(singles->queue_mask + 1, sizeof(uint32_t));
  singles->waiting = calloc(network->piece_count + 1, sizeof *singles->waiting);
  singles->reading.marks = malloc((size_t)network->most_states + 1);
  return singles->queues[0].pieces && singles->queues[1].pieces && singles->waiting &&
         singles->reading.marks &&
         (!network->has_cages || fillings_init(&singles->fillings, rules->side));
}

void singles_release(Singles *singles) {
  network_release(&singles->network);
  free(singles->queues[0].pieces);
  free(singles->queues[1].pieces);
  free(singles->waiting);
  relations_release(&singles->reading);
  fillings_release(&singles->fillings);
}

/* ---- One piece. Each of these is false at a contradiction. ---- */

static bool revise_unit(Singles *singles, uint32_t *digits, const Piece *unit) {
  uint32_t once = 0, twice = 0, placed = 0;
  for (int i = 0; i < unit->count; i++) {
    const uint32_t here = digits[unit->cells[i]];
    twice |= once & here;
    once |= here;
    placed |= here & (here - 1) ? 0 : here;
  }
  const uint32_t hidden = once & ~twice & ~placed;
  for (int i = 0; hidden && i < unit->count; i++) {
    const uint32_t here = digits[unit->cells[i]] & hidden;
    if (here & (here - 1))
      return false;
    if (here)
      singles_narrow(singles, digits, unit->cells[i], here);
  }
  return once == rules_all_digits(singles->rules);
}

static bool revise_pair(Singles *singles, uint32_t *digits, const Piece *pair) {
  uint32_t first = 0, second = 0;
  for (uint32_t rest = digits[pair->cells[0]]; rest; rest &= rest - 1) {
    const uint32_t partners =
        pair->table->partners[0][__builtin_ctz(rest)] & digits[pair->cells[1]];
    first |= partners ? rest & -rest : 0;
    second |= partners;
  }
  singles_narrow(singles, digits, pair->cells[0], first);
  singles_narrow(singles, digits, pair->cells[1], second);
  return first;
}

static bool revise_automaton(Singles *singles, uint32_t *digits, const Piece *piece) {
  uint32_t kept[MAX_RULE_CELLS];
  for (int layer = 0; layer < piece->count; layer++)
    kept[layer] = digits[piece->cells[layer]];
  if (piece->kind == PIECE_CAGE)
    fillings_narrow(&singles->fillings, piece->automaton, kept, singles->effort);
  else
    relations_read(&singles->reading, piece->automaton, kept);
  for (int layer = 0; layer < piece->count; layer++)
    singles_narrow(singles, digits, piece->cells[layer], kept[layer]);
  return effort_spend(singles->effort, piece->automaton->state_count);
}

/* ---- The order of work ---- */

static bool spread(Singles *singles, uint32_t *digits, int cell) {
  const Network *network = &singles->network;
  const CellLists *peers = &network->peers, *watchers = &network->watchers;
  const uint32_t here = digits[cell];
  if (!(here & (here - 1)))
    for (uint32_t at = peers->first[cell]; at < peers->first[cell + 1]; at++)
      singles_narrow(singles, digits, (int)peers->items[at], ~here);
  for (uint32_t at = watchers->first[cell]; at < watchers->first[cell + 1]; at++) {
    const uint32_t index = watchers->items[at];
    PieceQueue *queue = &singles->queues[network->pieces[index].kind >= PIECE_AUTOMATON];
    queue->pieces[queue->tail & singles->queue_mask] = index;
    queue->tail += !singles->waiting[index];
    singles->waiting[index] = true;
  }
  return here &&
         effort_spend(singles->effort, (int)(watchers->first[cell + 1] - watchers->first[cell]));
}

static int next_cell(Singles *singles) {
  const int cell = singles->changed[--singles->changed_count];
  singles->has_changed[cell] = false;
  return cell;
}

static const Piece *next_piece(Singles *singles) {
  PieceQueue *queue = &singles->queues[singles->queues[0].head == singles->queues[0].tail];
  if (queue->head == queue->tail)
    return NULL;
  const uint32_t index = queue->pieces[queue->head++ & singles->queue_mask];
  singles->waiting[index] = false;
  return &singles->network.pieces[index];
}

bool singles_draw(Singles *singles, uint32_t *digits) {
  for (bool holds = true; holds;) {
    if (singles->changed_count) {
      holds = spread(singles, digits, next_cell(singles));
      continue;
    }
    const Piece *piece = next_piece(singles);
    if (!piece)
      return true;
    holds = piece->kind == PIECE_UNIT   ? revise_unit(singles, digits, piece)
            : piece->kind == PIECE_PAIR ? revise_pair(singles, digits, piece)
                                        : revise_automaton(singles, digits, piece);
  }
  while (singles->changed_count)
    next_cell(singles);
  while (next_piece(singles))
    ;
  return false;
}
