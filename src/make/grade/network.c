#include "make/grade/network.h"

#include <stdlib.h>
#include <string.h>

static void add_clique(Network *network, const uint16_t *cells, int count, int side) {
  network->pieces[network->piece_count++] =
      (Piece){count == side ? PIECE_UNIT : PIECE_SET, count, .cells = cells};
}

/* Whether the rule has a set with just the automaton's cells. */
static bool keeps_apart(const Rules *rules, size_t rule, const Automaton *automaton) {
  for (size_t i = rules->starts[rule].sets; i < rules->starts[rule + 1].sets; i++)
    if (rules->sets[i].size == automaton->count &&
        !memcmp(rules->sets[i].cells, automaton->cells,
                (size_t)automaton->count * sizeof(uint16_t)))
      return true;
  return false;
}

static void list_pieces(Network *network, const Rules *rules) {
  for (int unit = 0; unit < rules->unit_count; unit++)
    add_clique(network, rules->units[unit], rules->side, rules->side);
  for (size_t i = 0; i < rules->set_count; i++)
    add_clique(network, rules->sets[i].cells, rules->sets[i].size, rules->side);
  network->clique_count = network->piece_count;
  for (size_t i = 0; i < rules->pair_count; i++)
    network->pieces[network->piece_count++] = (Piece){
        PIECE_PAIR, 2, rules->pairs[i].cells, .table = &rules->tables[rules->pairs[i].table]};
  for (size_t rule = 0; rule < rules->book.count; rule++)
    for (size_t i = rules->starts[rule].automata; i < rules->starts[rule + 1].automata; i++) {
      const Automaton *automaton = &rules->automata[i];
      const bool cage = keeps_apart(rules, rule, automaton);
      network->pieces[network->piece_count++] =
          (Piece){cage ? PIECE_CAGE : PIECE_AUTOMATON, automaton->count, automaton->cells,
                  .automaton = automaton};
      network->has_cages |= cage;
      if (automaton->state_count > network->most_states)
        network->most_states = automaton->state_count;
    }
}

/* Lists under each cell the pieces whose kinds are in this range. */
static bool index_pieces(const Network *network, int cell_count, PieceKind first, PieceKind last,
                         CellLists *lists) {
  const Piece *const end = network->pieces + network->piece_count;
  for (const Piece *piece = network->pieces; piece < end; piece++)
    for (int i = 0; piece->kind >= first && piece->kind <= last && i < piece->count; i++)
      lists->first[piece->cells[i]]++;
  for (int cell = 1; cell <= cell_count; cell++)
    lists->first[cell] += lists->first[cell - 1];
  /* Each list is filled from its end, which leaves `first` at its start. */
  lists->items = calloc(lists->first[cell_count] + 1, sizeof *lists->items);
  for (const Piece *piece = network->pieces; lists->items && piece < end; piece++)
    for (int i = 0; piece->kind >= first && piece->kind <= last && i < piece->count; i++)
      lists->items[--lists->first[piece->cells[i]]] = (uint32_t)(piece - network->pieces);
  return lists->items;
}

static bool list_peers(Network *network, int cell_count) {
  const CellLists *cliques = &network->cliques;
  CellLists *peers = &network->peers;
  if (!(peers->items = malloc((size_t)cell_count * (size_t)cell_count * sizeof *peers->items)))
    return false;
  for (int cell = 0; cell < cell_count; cell++) {
    bool listed[MAX_CELLS] = {false};
    uint32_t end = peers->first[cell];
    listed[cell] = true;
    for (uint32_t at = cliques->first[cell]; at < cliques->first[cell + 1]; at++) {
      const Piece *clique = &network->pieces[cliques->items[at]];
      for (int i = 0; i < clique->count; i++) {
        peers->items[end] = clique->cells[i];
        end += !listed[clique->cells[i]];
        listed[clique->cells[i]] = true;
      }
    }
    peers->first[cell + 1] = end;
  }
  return true;
}

bool network_init(Network *network, const Rules *rules) {
  const size_t count =
      (size_t)rules->unit_count + rules->set_count + rules->pair_count + rules->automaton_count;
  *network = (Network){.pieces = calloc(count, sizeof *network->pieces)};
  if (!network->pieces)
    return false;
  list_pieces(network, rules);
  return index_pieces(network, rules->cell_count, PIECE_SET, PIECE_UNIT, &network->cliques) &&
         index_pieces(network, rules->cell_count, PIECE_UNIT, PIECE_CAGE, &network->watchers) &&
         list_peers(network, rules->cell_count);
}

void network_release(Network *network) {
  free(network->pieces);
  free(network->peers.items);
  free(network->cliques.items);
  free(network->watchers.items);
}
