/* A pair has the support encoding (Kasif, 1990): a digit in one cell needs a partner in the other.
 * An automaton has a variable for each state, which is true if the digits lead through it. */
#include "oracle/sat/relations.h"

#include <stdlib.h>

/* Stands for a variable that is known to be true, as 0 does for a false one. */
enum { ALWAYS = INT32_MAX };
enum { LITERALS_BETWEEN_POLLS = 1 << 18 };

typedef struct {
  Cnf *cnf;
  const Encoding *encoding;
  bool extended;
  uint32_t digits[MAX_CELLS]; /* by cell: what the folded givens leave */
  size_t start;               /* of the open clause */
  bool satisfied;
  const Deadline *deadline;
  size_t polled; /* the formula's length at the last poll */
  bool stopped;
} Encoder;

static bool has_time(Encoder *encoder) {
  if (!encoder->stopped && encoder->cnf->length - encoder->polled >= LITERALS_BETWEEN_POLLS) {
    encoder->polled = encoder->cnf->length;
    encoder->stopped = deadline_passed(encoder->deadline);
  }
  return !encoder->stopped;
}

static int variable_of(const Encoder *encoder, int cell, int digit_index) {
  return encoder->encoding->folded[cell] == digit_index + 1
             ? ALWAYS
             : encoding_variable(encoder->encoding, cell, digit_index + 1);
}

static void add(Encoder *encoder, int variable) {
  encoder->satisfied |= variable == ALWAYS;
  if (variable && !encoder->satisfied)
    cnf_add(encoder->cnf, variable);
}

/* Opens a clause that says what follows from two variables. */
static void begin(Encoder *encoder, int first, int second) {
  encoder->start = encoder->cnf->length;
  encoder->satisfied = !first || !second;
  add(encoder, first == ALWAYS ? 0 : -first);
  add(encoder, second == ALWAYS ? 0 : -second);
}

static void end(Encoder *encoder) {
  if (encoder->satisfied)
    encoder->cnf->length = encoder->start;
  else
    cnf_add(encoder->cnf, 0);
}

/* The variable needs one of these digits in the cell. */
static void require_digits(Encoder *encoder, int variable, int cell, uint32_t digits) {
  if (!(encoder->digits[cell] & ~digits))
    return;
  begin(encoder, variable, ALWAYS);
  for (; digits; digits &= digits - 1)
    add(encoder, variable_of(encoder, cell, __builtin_ctz(digits)));
  end(encoder);
}

static void forbid_digits(Encoder *encoder, int variable, int cell, uint32_t digits) {
  for (; digits; digits &= digits - 1) {
    begin(encoder, variable, variable_of(encoder, cell, __builtin_ctz(digits)));
    end(encoder);
  }
}

/* Where few digits are no partners, it is shorter and as strong to forbid those. */
static void encode_pair(Encoder *encoder, Pair pair) {
  const PairTable *table = &encoder->encoding->rules->tables[pair.table];
  for (int from = 0; from < 1 + encoder->extended; from++)
    for (uint32_t rest = encoder->digits[pair.cells[from]]; rest; rest &= rest - 1) {
      const int digit_index = __builtin_ctz(rest), other = pair.cells[!from];
      const int variable = variable_of(encoder, pair.cells[from], digit_index);
      const uint32_t partners = table->partners[from][digit_index];
      const uint32_t others = encoder->digits[other] & ~partners;
      if (others & (others - 1))
        require_digits(encoder, variable, other, partners);
      else
        forbid_digits(encoder, variable, other, others);
    }
}

/* ---- Automata ---- */

typedef struct {
  int variable;
  uint32_t leads_on; /* the digits by which it leads to the end */
  bool reached;
  int first_edge; /* into it; edges are listed from 1 */
} GraphState;

typedef struct {
  int source, digit_index, next;
} Edge;

typedef struct {
  const Automaton *automaton;
  GraphState *states;
  Edge *edges;
} Graph;

/* Keeps the states and edges that the folded givens leave on some way through. */
static void trim(const Encoder *encoder, const Graph *graph) {
  const Automaton *automaton = graph->automaton;
  GraphState *states = graph->states;
  states[automaton->state_count - 1].leads_on = 1;
  for (int layer = automaton->count; layer--;)
    for (int state = automaton->first[layer]; state < automaton->first[layer + 1]; state++)
      for (uint32_t rest = automaton->digits[state] & encoder->digits[automaton->cells[layer]];
           rest; rest &= rest - 1)
        if (states[automaton_next(automaton, state, __builtin_ctz(rest))].leads_on)
          states[state].leads_on |= rest & -rest;
  states[0].reached = true;
  for (int state = 0, count = 0; state + 1 < automaton->state_count; state++)
    for (uint32_t rest = states[state].reached ? states[state].leads_on : 0; rest;
         rest &= rest - 1) {
      GraphState *target = &states[automaton_next(automaton, state, __builtin_ctz(rest))];
      graph->edges[++count] = (Edge){state, __builtin_ctz(rest), target->first_edge};
      target->first_edge = count;
      target->reached = true;
    }
}

static void number_layer(const Encoder *encoder, const Graph *graph, int layer) {
  GraphState *const first = graph->states + graph->automaton->first[layer];
  GraphState *const last = graph->states + graph->automaton->first[layer + 1];
  int count = 0;
  for (const GraphState *state = first; state < last; state++)
    count += state->reached;
  for (GraphState *state = first; state < last; state++)
    if (state->reached)
      state->variable = count == 1 ? ALWAYS : cnf_new_variables(encoder->cnf, 1);
}

/* A state leads on by the cell's digit, which it must have an edge for. */
static void encode_exits(Encoder *encoder, const Graph *graph, int cell, int index) {
  const GraphState *state = &graph->states[index];
  const uint32_t others = encoder->digits[cell] & ~state->leads_on;
  if (state->variable == ALWAYS)
    forbid_digits(encoder, ALWAYS, cell, others);
  else
    require_digits(encoder, state->variable, cell, state->leads_on);
  for (uint32_t rest = state->leads_on; rest; rest &= rest - 1) {
    begin(encoder, state->variable, variable_of(encoder, cell, __builtin_ctz(rest)));
    add(encoder,
        graph->states[automaton_next(graph->automaton, index, __builtin_ctz(rest))].variable);
    end(encoder);
  }
  if (!encoder->extended)
    return;
  begin(encoder, state->variable, ALWAYS);
  for (uint32_t rest = state->leads_on; rest; rest &= rest - 1)
    add(encoder,
        graph->states[automaton_next(graph->automaton, index, __builtin_ctz(rest))].variable);
  end(encoder);
}

/* The variable, with this digit if it is not negative, needs a source of the state. */
static void require_source(Encoder *encoder, const Graph *graph, const GraphState *state, int cell,
                           int digit_index) {
  begin(encoder, state->variable,
        digit_index < 0 ? ALWAYS : variable_of(encoder, cell, digit_index));
  for (int i = state->first_edge, last = -1; i; i = graph->edges[i].next) {
    const Edge edge = graph->edges[i];
    if (edge.source != last && (digit_index < 0 || edge.digit_index == digit_index))
      add(encoder, graph->states[last = edge.source].variable);
  }
  end(encoder);
}

/* No state is true but those that the digits lead to, so a solution has just one model. */
static void encode_entries(Encoder *encoder, const Graph *graph, int cell,
                           const GraphState *state) {
  uint32_t digits = 0;
  for (int i = state->first_edge; i; i = graph->edges[i].next)
    digits |= 1U << graph->edges[i].digit_index;
  require_digits(encoder, state->variable, cell, digits);
  for (; digits; digits &= digits - 1)
    require_source(encoder, graph, state, cell, __builtin_ctz(digits));
  if (encoder->extended)
    require_source(encoder, graph, state, cell, -1);
}

/* A digit needs a state that it leads on from. */
static void encode_supports(Encoder *encoder, const Graph *graph, int layer) {
  const Automaton *automaton = graph->automaton;
  const int cell = automaton->cells[layer];
  for (uint32_t rest = encoder->digits[cell]; rest; rest &= rest - 1) {
    begin(encoder, variable_of(encoder, cell, __builtin_ctz(rest)), ALWAYS);
    for (int state = automaton->first[layer]; state < automaton->first[layer + 1]; state++)
      add(encoder,
          graph->states[state].leads_on & rest & -rest ? graph->states[state].variable : 0);
    end(encoder);
  }
}

static void encode_graph(Encoder *encoder, const Graph *graph) {
  const Automaton *automaton = graph->automaton;
  trim(encoder, graph);
  for (int layer = 0; layer <= automaton->count; layer++)
    number_layer(encoder, graph, layer);
  for (int layer = 0; layer < automaton->count && has_time(encoder); layer++) {
    const int cell = automaton->cells[layer];
    for (int state = automaton->first[layer]; state < automaton->first[layer + 2]; state++) {
      if (graph->states[state].reached && state < automaton->first[layer + 1])
        encode_exits(encoder, graph, cell, state);
      else if (graph->states[state].reached)
        encode_entries(encoder, graph, cell, &graph->states[state]);
    }
    if (encoder->extended)
      encode_supports(encoder, graph, layer);
  }
}

static void encode_automaton(Encoder *encoder, const Automaton *automaton) {
  if (!automaton_admits(automaton, encoder->digits)) {
    cnf_add(encoder->cnf, 0);
    return;
  }
  const size_t count = (size_t)automaton->state_count;
  const Graph graph = {automaton, calloc(count, sizeof(GraphState)),
                       calloc(count * (size_t)automaton->side, sizeof(Edge))};
  if (graph.states && graph.edges)
    encode_graph(encoder, &graph);
  else
    encoder->cnf->out_of_memory = true;
  free(graph.states);
  free(graph.edges);
}

/* ---- Combinations ---- */

/* Where an automaton's cells all differ, as in a cage, people reason about the set of their digits.
 * Saying which sets there are makes PicoSAT up to four times as fast. */
enum { FEWEST_CELLS = 3, MOST_TRIED = 2000, MOST_COMBINATIONS = 64 };

typedef struct {
  uint32_t digits[MOST_COMBINATIONS];
  int count;
} Combinations;

static bool all_differ(const Rules *rules, const Automaton *automaton) {
  for (int i = 0; i < automaton->count; i++)
    for (int j = 0; j < i; j++)
      if (automaton->cells[i] == automaton->cells[j] ||
          !rules_keep_apart(rules, automaton->cells[i], automaton->cells[j]))
        return false;
  return true;
}

/* False if there are too many. The list may have some that no filling gives. */
static bool list_combinations(const Encoder *encoder, const Automaton *automaton,
                              Combinations *found) {
  uint32_t digits[MAX_CELLS];
  int tried = 0;
  for (uint32_t set = (1U << automaton->count) - 1; !(set >> automaton->side);) {
    for (int i = 0; i < automaton->count; i++)
      digits[automaton->cells[i]] = encoder->digits[automaton->cells[i]] & set;
    if (++tried > MOST_TRIED || found->count == MOST_COMBINATIONS)
      return false;
    if (automaton_admits(automaton, digits))
      found->digits[found->count++] = set;
    /* The next number with as many bits (Gosper). */
    const uint32_t carried = set + (set & -set);
    set = carried | (set ^ carried) >> 2 >> __builtin_ctz(set);
  }
  return true;
}

/* The variable says that some cell has the digit. */
static void encode_presence(Encoder *encoder, const Automaton *automaton, int digit_index,
                            int present) {
  begin(encoder, present, ALWAYS);
  for (int i = 0; i < automaton->count; i++)
    add(encoder, variable_of(encoder, automaton->cells[i], digit_index));
  end(encoder);
  for (int i = 0; i < automaton->count; i++) {
    begin(encoder, variable_of(encoder, automaton->cells[i], digit_index), ALWAYS);
    add(encoder, present);
    end(encoder);
  }
}

static void encode_combinations(Encoder *encoder, const Automaton *automaton) {
  const Rules *rules = encoder->encoding->rules;
  Combinations found = {0};
  if (automaton->count < FEWEST_CELLS || automaton->count >= rules->side ||
      !all_differ(rules, automaton) || !list_combinations(encoder, automaton, &found))
    return;
  Cnf *cnf = encoder->cnf;
  const int chosen = cnf_new_variables(cnf, found.count);
  for (int digit_index = 0; digit_index < rules->side; digit_index++) {
    const int present = cnf_new_variables(cnf, 1);
    encode_presence(encoder, automaton, digit_index, present);
    for (int i = 0; i < found.count; i++)
      CNF_CLAUSE(cnf, -(chosen + i), found.digits[i] >> digit_index & 1 ? present : -present);
    for (uint32_t has = 0; has < 2; has++) {
      cnf_add(cnf, has ? -present : present);
      for (int i = 0; i < found.count; i++)
        if ((found.digits[i] >> digit_index & 1) == has)
          cnf_add(cnf, chosen + i);
      cnf_add(cnf, 0);
    }
  }
}

bool encode_relations(Cnf *cnf, const Encoding *encoding, minclue_encoding style,
                      const Deadline *deadline) {
  const Rules *rules = encoding->rules;
  if (rules->traits.digits_interchangeable)
    return true;
  Encoder encoder = {cnf, encoding, .extended = style == MINCLUE_ENCODING_EXTENDED,
                     .deadline = deadline};
  for (int cell = 0; cell < rules->cell_count; cell++)
    for (int digit_index = 0; digit_index < rules->side; digit_index++)
      encoder.digits[cell] |= (uint32_t)(variable_of(&encoder, cell, digit_index) != 0)
                              << digit_index;
  for (int cell = 0; cell < rules->cell_count; cell++)
    forbid_digits(&encoder, ALWAYS, cell, encoder.digits[cell] & ~rules->allowed[cell]);
  for (size_t i = 0; i < rules->pair_count && has_time(&encoder); i++)
    encode_pair(&encoder, rules->pairs[i]);
  for (size_t i = 0; i < rules->automaton_count && has_time(&encoder); i++)
    encode_automaton(&encoder, &rules->automata[i]);
  for (size_t i = 0; encoder.extended && i < rules->automaton_count && has_time(&encoder); i++)
    encode_combinations(&encoder, &rules->strong[i]);
  return !encoder.stopped;
}
