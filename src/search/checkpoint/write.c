#include <inttypes.h>

#include "rules/stored.h"
#include "search/checkpoint/checkpoint.h"

typedef struct {
  FILE *stream;
  uint64_t checksum;
} Writer;

static void put_text(Writer *writer, const char *text) {
  for (const char *at = text; *at; at++)
    writer->checksum = checksum_add(writer->checksum, (unsigned char)*at);
  fputs(text, writer->stream);
}

static void put_number(Writer *writer, size_t number) {
  char text[24];
  snprintf(text, sizeof text, " %zu", number);
  put_text(writer, text);
}

#define PUT_LINE(writer, keyword, items, count)                                                    \
  do {                                                                                             \
    put_text(writer, keyword);                                                                     \
    for (size_t item = 0; item < (size_t)(count); item++)                                          \
      put_number(writer, (size_t)(items)[item]);                                                   \
    put_text(writer, "\n");                                                                        \
  } while (0)

static void put_rules(Writer *writer, const Rules *rules) {
  const StoredVariant variant = stored_variant_of(rules);
  const bool listed = variant == STORED_LISTED;
  const int version = listed ? CHECKPOINT_VERSION : 2;
  const int numbers[] = {rules->box.rows, rules->box.columns, (int)variant};
  char header[32];
  snprintf(header, sizeof header, CHECKPOINT_MAGIC "%d\n", version);
  put_text(writer, header);
  PUT_LINE(writer, "rules", numbers, 3);
  if (listed)
    PUT_LINE(writer, "listed", &rules->statement_count, 1);
  for (size_t i = 0; listed && i < rules->statement_count; i++) {
    put_text(writer, rules->statements[i]);
    put_text(writer, "\n");
  }
}

static void put_problem(Writer *writer, const Problem *problem) {
  const int cell_count = problem->rules->cell_count;
  const int flags[] = {(int)problem->symmetry, problem->fixed, problem->all, problem->exhaustive};

  PUT_LINE(writer, "symbols", (const uint8_t *)problem->board.symbols,
           problem->rules->side * SYMBOL_BYTES);
  PUT_LINE(writer, "board", problem->board.cells, cell_count);
  PUT_LINE(writer, "flags", flags, 4);
  PUT_LINE(writer, "forbidden", problem->forbidden, cell_count);
  PUT_LINE(writer, "solution", problem->solution, cell_count);
}

static void put_method(Writer *writer, const Proof *proof) {
  const Division *division = &proof->division;
  const int method[] = {(int)proof->method, proof->first_by_solutions};
  const int counts[] = {division->cube_count, division->hashed_count, division->cell_count};
  PUT_LINE(writer, "method", method, 2);
  if (!proof->first_by_solutions)
    return;
  PUT_LINE(writer, "division", counts, 3);
  PUT_LINE(writer, "cells", division->cells, division->cell_count);
}

static void put_progress(Writer *writer, const Proof *proof) {
  const Ledger *ledger = &proof->ledger;
  const Findings *findings = &proof->findings;
  const int shard[] = {ledger->shard_index + 1, ledger->shard_count};
  const int literal_count = ledger->size ? proof->order.count : 0;
  const int progress[] = {proof->outside_census, proof->finished_size, ledger->size, literal_count};
  const size_t sets[] = {findings->count, (size_t)findings->size};
  uint16_t finished[MAX_LITERALS];
  ledger_finished(ledger, finished);
  PUT_LINE(writer, "shard", shard, 2);
  put_method(writer, proof);
  PUT_LINE(writer, "progress", progress, 4);
  PUT_LINE(writer, "order", proof->order.literals, literal_count);
  PUT_LINE(writer, "finished", finished, ledger->rank_count);
  PUT_LINE(writer, "infeasible", &proof->impossible, 1);
  PUT_LINE(writer, "sets", sets, 2);
  for (size_t i = 0; i < findings->count; i++)
    PUT_LINE(writer, "set", findings_set(findings, i), findings->size);
}

static void put_proof(FILE *stream, const void *context) {
  const Proof *proof = context;
  Writer writer = {stream, CHECKSUM_START};
  put_rules(&writer, proof->problem.rules);
  put_problem(&writer, &proof->problem);
  put_progress(&writer, proof);
  fprintf(stream, "checksum %016" PRIx64 "\n", writer.checksum);
}

minclue_status checkpoint_save(OwnedFile *file, const Proof *proof, minclue_error *error) {
  return owned_file_replace(file, put_proof, proof, error);
}
