#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "rules/stored.h"
#include "search/checkpoint/checkpoint.h"
#include "support/error.h"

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

/* Returns an errno, or 0. */
static int write_file(const char *path, const Proof *proof) {
  /* One left by a killed run is replaced, but a link is never written through. */
  unlink(path);
  const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  if (descriptor < 0)
    return errno;
  Writer writer = {fdopen(descriptor, "w"), CHECKSUM_START};
  if (!writer.stream) {
    close(descriptor);
    return ENOMEM;
  }
  put_rules(&writer, proof->problem.rules);
  put_problem(&writer, &proof->problem);
  put_progress(&writer, proof);
  fprintf(writer.stream, "checksum %016" PRIx64 "\n", writer.checksum);
  int code = 0;
  if (fflush(writer.stream) || ferror(writer.stream) || fsync(descriptor))
    code = errno ? errno : EIO;
  if (fclose(writer.stream) && !code)
    code = errno;
  return code;
}

minclue_status checkpoint_save(const char *path, const Proof *proof, minclue_error *error) {
  static const char SUFFIX[] = ".minclue-partial";
  const size_t size = strlen(path) + sizeof SUFFIX;
  char *partial = malloc(size);
  if (!partial)
    return FAIL_MEMORY(error);
  snprintf(partial, size, "%s%s", path, SUFFIX);
  int code = write_file(partial, proof);
  if (!code && rename(partial, path))
    code = errno;
  if (code)
    unlink(partial);
  free(partial);
  return code ? FAIL_SYSTEM(error, code, "write", path) : MINCLUE_OK;
}
