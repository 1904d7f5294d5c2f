/* From an answer to the files of its certificate. */
#include <errno.h>
#include <string.h>

#include "certificate/claims.h"
#include "certificate/directory.h"
#include "cnf/dimacs.h"
#include "oracle/sat/preamble.h"
#include "rules/board.h"
#include "support/disk.h"
#include "support/error.h"

typedef struct {
  Directory directory;
  Evidence evidence;
  const Deadline *deadline; /* for what grows with the pairs; the rest is always written */
  minclue_error *error;
} Writer;

static minclue_status write_formula(FILE *stream, const Writer *writer, CertificateFile file) {
  const Evidence *evidence = &writer->evidence;
  const bool unique = file == FILE_UNIQUE;
  Cnf cnf = {0};
  minclue_status status =
      unique ? claim_another_solution(&cnf, evidence, writer->error)
             : claim_fewer_hints(&cnf, evidence, &(Slots){0}, writer->deadline, writer->error);
  if (status == MINCLUE_OK) {
    fprintf(stream, SIGNATURE ": unsatisfiable if %s\n",
            unique ? "the hints leave no other solution" : "every smaller set of hints fails");
    preamble_write(stream, evidence->rules, evidence->board, unique);
    if (!dimacs_write(stream, &cnf, unique ? NULL : writer->deadline))
      status = MINCLUE_STOPPED;
  }
  cnf_free(&cnf);
  return status;
}

static minclue_status stage(const Writer *writer, CertificateFile file) {
  if (file == FILE_MINIMAL && !writer->evidence.has_pairs)
    return MINCLUE_OK;
  FILE *stream = directory_create(&writer->directory, file);
  if (!stream)
    return directory_fail_on(&writer->directory, errno, file);
  minclue_status status = MINCLUE_OK;
  if (file != FILE_EVIDENCE)
    status = write_formula(stream, writer, file);
  else if (!evidence_write(stream, &writer->evidence, writer->deadline))
    status = MINCLUE_STOPPED;
  if (status) {
    fclose(stream);
    return status;
  }
  const int code = disk_sync_and_close(stream);
  return code ? directory_fail_on(&writer->directory, code, file) : MINCLUE_OK;
}

static minclue_status stage_all(const Writer *writer) {
  minclue_status status = MINCLUE_OK;
  for (CertificateFile file = 0; file < FILE_COUNT && status == MINCLUE_OK; file++)
    status = stage(writer, file);
  return status;
}

static minclue_status write_all(Writer *writer, const char *name) {
  minclue_status status = directory_open(&writer->directory, name, writer->error);
  if (status != MINCLUE_OK)
    return status;
  status = stage_all(writer);
  const bool stopped = status == MINCLUE_STOPPED;
  if (stopped) {
    directory_discard(&writer->directory);
    writer->evidence.has_pairs = false;
    status = stage_all(writer);
  }
  if (status == MINCLUE_OK)
    status = directory_publish(&writer->directory, writer->evidence.has_pairs);
  directory_close(&writer->directory);
  if (status == MINCLUE_OK && stopped)
    return FAIL(writer->error, MINCLUE_STOPPED, "stopped before the pairs were written");
  return status;
}

static void gather_evidence(Evidence *evidence, const minclue_answer *answer) {
  const size_t cells = (size_t)answer->board->rules->cell_count;
  evidence->rules = answer->board->rules;
  memcpy(evidence->board, answer->board->cells, cells);
  memcpy(evidence->solution, answer->solution, cells);
  for (; evidence->hint_count < answer->hint_count; evidence->hint_count++)
    evidence->hints[evidence->hint_count] = answer->hints[evidence->hint_count];
  evidence->has_pairs = answer->has_pairs;
  evidence->pair_count = answer->has_pairs ? answer->pair_count : 0;
  evidence->pairs = answer->pairs;
}

static minclue_status certify(const char *directory, const minclue_answer *answer,
                              const Deadline *deadline, minclue_error *error) {
  if (!answer->found)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "there is no answer to certify");
  Writer writer = {.deadline = deadline, .error = error};
  gather_evidence(&writer.evidence, answer);
  return write_all(&writer, directory);
}

minclue_status minclue_certificate_write(const char *directory, const minclue_answer *answer,
                                         minclue_error *error) {
  return certify(directory, answer, NULL, error);
}

minclue_status minclue_certificate_write_timed(const char *directory, const minclue_answer *answer,
                                               const minclue_options *options,
                                               minclue_error *error) {
  Deadline deadline = deadline_start(options);
  deadline.end -= answer->seconds;
  return certify(directory, answer, &deadline, error);
}
