/* The rules are stated here afresh, not by the search's encoding, so that a fault in one cannot
 * vouch for the other. */
#include "certificate/claims.h"

#include "rules/board.h"
#include "support/error.h"

enum { MOST_CLAUSES = 50000000 };

static int variable(const Rules *rules, int cell, int digit) { return cell * rules->side + digit; }

static void at_most_one(Cnf *cnf, const int *variables, int count) {
  for (int i = 0; i < count; i++)
    for (int j = 0; j < i; j++)
      CNF_CLAUSE(cnf, -variables[j], -variables[i]);
}

static void exactly_one(Cnf *cnf, const int *variables, int count) {
  cnf_add_clause(cnf, variables, count);
  at_most_one(cnf, variables, count);
}

/* Ends a clause with these digits of the cell. */
static void end_with_digits(Cnf *cnf, const Rules *rules, int cell, uint32_t digits) {
  for (int digit = 1; digit <= rules->side; digit++)
    if (digits >> (digit - 1) & 1)
      cnf_add(cnf, variable(rules, cell, digit));
  cnf_add(cnf, 0);
}

/* A digit in either cell needs a partner in the other. */
static void state_table(Cnf *cnf, const Rules *rules, Pair pair) {
  for (int end = 0; end < 2; end++)
    for (int digit = 1; digit <= rules->side; digit++) {
      cnf_add(cnf, -variable(rules, pair.cells[end], digit));
      end_with_digits(cnf, rules, pair.cells[!end],
                      rules->tables[pair.table].partners[end][digit - 1]);
    }
}

/* The start is true. A true state needs a digit that leads on, and makes the next state true. */
static void state_automaton(Cnf *cnf, const Rules *rules, const Automaton *automaton) {
  const int start = cnf_new_variables(cnf, automaton->state_count);
  cnf_add_clause(cnf, &start, automaton->state_count > 0);
  for (int layer = 0; layer < automaton->count; layer++)
    for (int state = automaton->first[layer]; state < automaton->first[layer + 1]; state++) {
      cnf_add(cnf, -(start + state));
      end_with_digits(cnf, rules, automaton->cells[layer], automaton->digits[state]);
      for (int digit = 1; digit <= rules->side; digit++)
        if (automaton->digits[state] >> (digit - 1) & 1)
          CNF_CLAUSE(cnf, -(start + state), -variable(rules, automaton->cells[layer], digit),
                     start + automaton_next(automaton, state, digit - 1));
    }
}

/* The first variables spell a solution of the board. */
static void state_board(Cnf *cnf, const Rules *rules, const uint8_t *board) {
  int group[MAX_SIDE];
  cnf_new_variables(cnf, rules->cell_count * rules->side);
  for (int cell = 0; cell < rules->cell_count; cell++) {
    if (board[cell])
      CNF_CLAUSE(cnf, variable(rules, cell, board[cell]));
    for (int digit = 1; digit <= rules->side; digit++)
      group[digit - 1] = variable(rules, cell, digit);
    exactly_one(cnf, group, rules->side);
  }
  for (int unit = 0; unit < rules->unit_count; unit++)
    for (int digit = 1; digit <= rules->side; digit++) {
      for (int i = 0; i < rules->side; i++)
        group[i] = variable(rules, rules->units[unit][i], digit);
      exactly_one(cnf, group, rules->side);
    }
  for (size_t set = 0; set < rules->set_count; set++)
    for (int digit = 1; digit <= rules->side; digit++) {
      for (int i = 0; i < rules->sets[set].size; i++)
        group[i] = variable(rules, rules->sets[set].cells[i], digit);
      at_most_one(cnf, group, rules->sets[set].size);
    }
  for (size_t i = 0; i < rules->restriction_count; i++)
    end_with_digits(cnf, rules, rules->restrictions[i].cell, rules->restrictions[i].digits);
  for (size_t i = 0; i < rules->pair_count; i++)
    state_table(cnf, rules, rules->pairs[i]);
  for (size_t i = 0; i < rules->automaton_count; i++)
    state_automaton(cnf, rules, &rules->automata[i]);
}

minclue_status claim_another_solution(Cnf *cnf, const Evidence *evidence, minclue_error *error) {
  const Rules *rules = evidence->rules;
  state_board(cnf, rules, evidence->board);
  for (int i = 0; i < evidence->hint_count; i++) {
    const minclue_clue hint = evidence->hints[i];
    CNF_CLAUSE(cnf, variable(rules, clue_cell(rules->side, hint), hint.digit));
  }
  for (int cell = 0; cell < rules->cell_count; cell++)
    cnf_add(cnf, -variable(rules, cell, evidence->solution[cell]));
  cnf_add(cnf, 0);
  return cnf->out_of_memory ? FAIL_MEMORY(error) : MINCLUE_OK;
}

/* If any smaller set of hints works, so does one that is just one short of the answer: pad it from
 * its own solution. So there is a slot for each of those hints, and they fill blank cells in order.
 * That is refuted ten times as fast as a bound on the number of hints. */

static int choice(const Rules *rules, const Slots *slots, int slot, int cell, int digit) {
  return slots->first - 1 + slot * slots->length + variable(rules, cell, digit);
}

/* The slot chooses a digit of the solution, in a cell that the board leaves blank. */
static void state_choice(Cnf *cnf, const Rules *rules, const uint8_t *board, const Slots *slots,
                         int slot) {
  for (int i = 0; i < slots->length; i++)
    cnf_add(cnf, slots->first + slot * slots->length + i);
  cnf_add(cnf, 0);
  for (int cell = 0; cell < rules->cell_count; cell++)
    for (int digit = 1; digit <= rules->side; digit++) {
      cnf_add(cnf, -choice(rules, slots, slot, cell, digit));
      if (!board[cell])
        cnf_add(cnf, variable(rules, cell, digit));
      cnf_add(cnf, 0);
    }
}

/* The slot before this one bars its own cell and all earlier cells. */
static void state_order(Cnf *cnf, const Rules *rules, const Slots *slots, int slot) {
  const int barred = cnf_new_variables(cnf, rules->cell_count);
  for (int cell = 0; cell < rules->cell_count; cell++) {
    if (cell > 0)
      CNF_CLAUSE(cnf, -(barred + cell), barred + cell - 1);
    for (int digit = 1; digit <= rules->side; digit++) {
      CNF_CLAUSE(cnf, -choice(rules, slots, slot - 1, cell, digit), barred + cell);
      CNF_CLAUSE(cnf, -(barred + cell), -choice(rules, slots, slot, cell, digit));
    }
  }
}

/* Some slot's choice is not one that both grids have. */
static void state_pair(Cnf *cnf, const Rules *rules, const uint8_t *board, const Slots *slots,
                       const uint8_t *pair) {
  const int agrees = cnf_new_variables(cnf, slots->count);
  for (int slot = 0; slot < slots->count; slot++)
    for (int cell = 0; cell < rules->cell_count; cell++)
      if (!board[cell] && pair[cell] == pair[rules->cell_count + cell])
        CNF_CLAUSE(cnf, -choice(rules, slots, slot, cell, pair[cell]), agrees + slot);
  for (int slot = 0; slot < slots->count; slot++)
    cnf_add(cnf, -(agrees + slot));
  cnf_add(cnf, 0);
}

minclue_status claim_fewer_hints(Cnf *cnf, const Evidence *evidence, Slots *slots,
                                 const Deadline *deadline, minclue_error *error) {
  const Rules *rules = evidence->rules;
  *slots = (Slots){.count = evidence->hint_count ? evidence->hint_count - 1 : 0,
                   .length = rules->cell_count * rules->side};
  const double blanks = rules->cell_count - grid_clue_count(evidence->board, rules->cell_count);
  if (slots->count * (3.0 * slots->length + blanks * (double)evidence->pair_count) > MOST_CLAUSES)
    return FAIL(error, MINCLUE_BAD_INPUT, "with %zu pairs, %s would pass the limit of %d clauses",
                evidence->pair_count, MINIMAL_FILE, MOST_CLAUSES);
  state_board(cnf, rules, evidence->board);
  if (evidence->hint_count == 0)
    cnf_add(cnf, 0); /* nothing is fewer than none */
  slots->first = cnf_new_variables(cnf, slots->count * slots->length);
  for (int slot = 0; slot < slots->count; slot++) {
    state_choice(cnf, rules, evidence->board, slots, slot);
    if (slot > 0)
      state_order(cnf, rules, slots, slot);
  }
  for (size_t i = 0; i < evidence->pair_count; i++) {
    if (deadline_passed_at(deadline, i, PAIRS_BETWEEN_POLLS))
      return FAIL(error, MINCLUE_STOPPED, "stopped before building %s", MINIMAL_FILE);
    state_pair(cnf, rules, evidence->board, slots,
               evidence->pairs + 2 * i * (size_t)rules->cell_count);
  }
  return cnf->out_of_memory ? FAIL_MEMORY(error) : MINCLUE_OK;
}
