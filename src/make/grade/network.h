/* The rules' own primitives, listed by cell. Nothing is derived from two rules together, and a set
 * as large as the side is a unit even where the rules had no room to keep it as one. So the network
 * says the same whatever the order of the rules. */
#ifndef MINCLUE_MAKE_GRADE_NETWORK_H
#define MINCLUE_MAKE_GRADE_NETWORK_H

#include "rules/rules.h"

typedef enum {
  PIECE_SET, /* cells that all differ, and are fewer than the side */
  PIECE_UNIT,
  PIECE_PAIR,
  PIECE_AUTOMATON,
  PIECE_CAGE /* an automaton whose own rule keeps all its cells apart */
} PieceKind;

typedef struct {
  PieceKind kind;
  int count;
  const uint16_t *cells;
  const PairTable *table;
  const Automaton *automaton;
} Piece;

/* A list for each cell: items[first[cell]] up to items[first[cell + 1]]. */
typedef struct {
  uint32_t first[MAX_CELLS + 1];
  uint32_t *items;
} CellLists;

typedef struct {
  Piece *pieces;
  uint32_t piece_count, clique_count; /* the cliques, which are the sets and units, come first */
  CellLists peers;                    /* the cells that it shares a clique with */
  CellLists cliques;
  CellLists watchers; /* its pieces that are not sets */
  int most_states;
  bool has_cages;
} Network;

/* The rules are borrowed. False when memory runs out; release the network either way. */
bool network_init(Network *network, const Rules *rules);
void network_release(Network *network);

#endif
