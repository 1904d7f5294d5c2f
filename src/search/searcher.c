/* The public entry to the search: from a board and options to an answer. */
#include "search/searcher.h"

#include <math.h>
#include <stdlib.h>

#include "oracle/sat/sat_oracle.h"
#include "rules/census.h"
#include "search/checkpoint/checkpoint.h"
#include "search/judge.h"
#include "search/opening.h"
#include "search/pairs.h"
#include "search/run/listing_run.h"
#include "search/run/run.h"
#include "support/error.h"

/* With few cells forbidden, one of the first few solutions is feasible. No prover waits for more.
 */
enum { PROPOSING_MICROSECONDS = 2000 };

struct minclue_searcher {
  const minclue_options *options;
  int worker_count;
  Oracle *judge;    /* this and the next are for one set of rules, and made when first needed */
  Oracles *oracles; /* by worker */
  minclue_catalog *built_in;
};

minclue_status minclue_searcher_new(const minclue_options *options, minclue_searcher **searcher) {
  *searcher = calloc(1, sizeof **searcher);
  if (!*searcher)
    return MINCLUE_NO_MEMORY;
  (*searcher)->options = options_or_defaults(options);
  return MINCLUE_OK;
}

static void drop_oracles(minclue_searcher *searcher) {
  for (int worker = 0; searcher->oracles && worker < searcher->worker_count; worker++) {
    oracle_free(searcher->oracles[worker].proving);
    oracle_free(searcher->oracles[worker].improving);
  }
  free(searcher->oracles);
  oracle_free(searcher->judge);
  searcher->oracles = NULL;
  searcher->judge = NULL;
}

void minclue_searcher_free(minclue_searcher *searcher) {
  if (!searcher)
    return;
  drop_oracles(searcher);
  minclue_catalog_free(searcher->built_in);
  free(searcher);
}

static bool ready_judge(minclue_searcher *searcher, const Rules *rules, const Deadline *deadline) {
  if (searcher->judge && !rules_equal(searcher->judge->rules, rules))
    drop_oracles(searcher);
  if (!searcher->judge)
    searcher->judge = sat_oracle_new(rules);
  if (searcher->judge)
    searcher->judge->deadline = deadline;
  return searcher->judge;
}

static bool ready_oracle(const minclue_searcher *searcher, const minclue_options *options,
                         Oracle **oracle, const Deadline *deadline) {
  if (!*oracle)
    *oracle = oracle_new(searcher->judge->rules, options);
  if (*oracle)
    (*oracle)->deadline = deadline;
  return *oracle;
}

static bool ready_workers(minclue_searcher *searcher, const minclue_options *options,
                          const Deadline *deadline) {
  if (!searcher->oracles) {
    searcher->worker_count = options_thread_count(options);
    searcher->oracles = calloc((size_t)searcher->worker_count, sizeof *searcher->oracles);
  }
  for (int worker = 0; searcher->oracles && worker < searcher->worker_count; worker++)
    if (!ready_oracle(searcher, options, &searcher->oracles[worker].proving, deadline) ||
        !ready_oracle(searcher, options, &searcher->oracles[worker].improving, deadline))
      return false;
  return searcher->oracles;
}

/* Relations can make a formula a hundred times as large. A worker may hold one behind each of its
 * three oracles and one in its deputy, so only as many run as have room in half of the memory. */
static void make_room_for_formulas(Search *search) {
  const size_t each = 4 * search->judge->solver_bytes + 1, room = search->memory / 2;
  if ((size_t)search->worker_count > room / each)
    search->worker_count = room > each ? (int)(room / each) : 1;
  const size_t needed = (size_t)search->worker_count * each;
  search->memory -= needed < room ? needed : room;
}

static minclue_status run_search(minclue_searcher *searcher, Search *search, minclue_error *error) {
  const minclue_catalog *catalog = NULL;
  if (fitting_applies(&search->proof->problem)) {
    catalog = search->options->catalog;
    if (!catalog && !searcher->built_in && minclue_catalog_new(true, &searcher->built_in))
      return FAIL_MEMORY(error);
    catalog = catalog ? catalog : searcher->built_in;
  }
  if (!ready_workers(searcher, search->options, &search->deadline))
    return FAIL_MEMORY(error);
  search->worker_count = searcher->worker_count;
  search->oracles = searcher->oracles;
  search->judge = searcher->judge;
  const bool related = rules_have_relations(search->proof->problem.rules);
  if (related)
    make_room_for_formulas(search);
  const bool lists = related && search->options->engine != MINCLUE_ENGINE_SAT;
  return lists ? search_run_listing(search, error) : search_run(search, catalog, error);
}

static minclue_status save(const Search *search, minclue_error *error) {
  return search->checkpoint ? checkpoint_save(search->checkpoint, search->proof, error)
                            : MINCLUE_OK;
}

static minclue_status open_and_judge(minclue_searcher *searcher, Search *search,
                                     minclue_error *error) {
  uint8_t puzzle[MAX_CELLS];
  Probe opened = PROBE_STOPPED;
  if (opening_applies(search->proof, search->options)) {
    opened = ready_workers(searcher, search->options, &search->deadline)
                 ? opening_search(search->proof, searcher->oracles[0].proving, puzzle,
                                  &search->statistics.nodes)
                 : PROBE_NO_MEMORY;
    search->statistics.proof_seconds = clock_seconds() - search->start;
  }
  if (opened == PROBE_NO_MEMORY)
    return FAIL_MEMORY(error);
  return judge_board(search->proof, searcher->judge, opened == PROBE_ONE ? puzzle : NULL,
                     PROPOSING_MICROSECONDS, error);
}

/* Takes the proof as far as it will go. */
static minclue_status prove(minclue_searcher *searcher, Search *search, minclue_error *error) {
  Proof *proof = search->proof;
  const char *path = search->options->checkpoint;
  minclue_status status =
      path ? checkpoint_resume(path, proof, searcher->judge, error) : MINCLUE_OK;
  const bool partly_resumed = status == MINCLUE_STOPPED;
  if (!status || partly_resumed)
    status = open_and_judge(searcher, search, error);
  const bool stopped = partly_resumed || status == MINCLUE_STOPPED;
  if (status == MINCLUE_STOPPED)
    status = MINCLUE_OK;
  search->statistics.judge_seconds =
      clock_seconds() - search->start - search->statistics.proof_seconds;
  /* Saving now shows at once if the file cannot be written. */
  if (!status && !partly_resumed)
    status = save(search, error);
  if (status || proof_part_is_done(proof))
    return status;
  if (stopped) {
    search->ending = deadline_ending(&search->deadline);
    return MINCLUE_OK;
  }
  status = run_search(searcher, search, error);
  const minclue_status saved = save(search, status ? NULL : error);
  return status ? status : saved;
}

static minclue_status prove_with_checkpoint(minclue_searcher *searcher, Search *search,
                                            minclue_error *error) {
  OwnedFile file;
  minclue_status status = owned_file_open(&file, search->options->checkpoint, false, error);
  search->checkpoint = &file;
  if (!status)
    status = prove(searcher, search, error);
  search->checkpoint = NULL;
  owned_file_close(&file);
  return status;
}

/* The list either holds an answer with 17 clues in all, or shows that 18 are needed. */
static bool census_would_help(const Search *search, const minclue_answer *answer) {
  const Problem *problem = &search->proof->problem;
  const minclue_catalog *catalog = search->options->catalog;
  return answer->verdict == MINCLUE_MULTIPLE && !answer->proven && !answer->impossible &&
         fitting_applies(problem) &&
         answer->lower_bound + problem->given_count <= CLASSIC_MIN_CLUES &&
         !(catalog && minclue_catalog_is_census(catalog));
}

/* After a failure, some oracles may not have been made. */
static void take_statistics(Oracle *oracle, minclue_statistics *sum) {
  if (!oracle)
    return;
  statistics_add(sum, &oracle->statistics);
  oracle->statistics = (minclue_statistics){0};
}

static void take_all_statistics(minclue_searcher *searcher, minclue_statistics *sum) {
  take_statistics(searcher->judge, sum);
  for (int worker = 0; searcher->oracles && worker < searcher->worker_count; worker++) {
    take_statistics(searcher->oracles[worker].proving, sum);
    take_statistics(searcher->oracles[worker].improving, sum);
  }
}

static minclue_status conclude(minclue_searcher *searcher, const Search *search, bool with_evidence,
                               Answer **result, minclue_error *error) {
  const minclue_options *options = search->options;
  Answer *answer = *result = answer_new(search->proof, options->limit);
  if (!answer)
    return FAIL_MEMORY(error);
  minclue_answer *view = &answer->view;
  view->ending = proof_part_is_done(search->proof) ? MINCLUE_FINISHED : search->ending;
  if (view->ending == MINCLUE_FINISHED && view->set_count < search->proof->findings.count &&
      options->all && !options->shard_count)
    view->ending = MINCLUE_LIMIT_REACHED;
  view->census_would_help = census_would_help(search, view);
  view->short_of_memory = view->ending != MINCLUE_FINISHED && search->short_of_memory;
  if (view->ending != MINCLUE_FINISHED && search->seconds_to_prove > 0 &&
      isfinite(search->seconds_to_prove))
    view->seconds_to_prove = search->seconds_to_prove;

  minclue_status status = MINCLUE_OK;
  answer->statistics = search->statistics;
  if (with_evidence) {
    const double start = clock_seconds();
    Deadline deadline = search->deadline;
    deadline.halt = NULL;
    status = ready_workers(searcher, search->options, &deadline)
                 ? pairs_collect(answer, search->proof, searcher->oracles[0].proving,
                                 search->memory, options->simd, error)
                 : FAIL_MEMORY(error);
    answer->statistics.evidence_seconds = clock_seconds() - start;
  }
  if (!status)
    take_all_statistics(searcher, &answer->statistics);
  view->seconds = clock_seconds() - search->start;
  return status;
}

static minclue_status state_problem(Proof *proof, const minclue_board *board,
                                    const minclue_options *options, minclue_error *error) {
  if (options->engine == MINCLUE_ENGINE_BOTH)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "the search for hints runs on one engine, not both");
  if (options->shard_count && !options->checkpoint)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "a shard needs a checkpoint to put its work in");
  if (options->shard_count) {
    proof->ledger.shard_index = options->shard_index - 1;
    proof->ledger.shard_count = options->shard_count;
  }
  const minclue_status status = problem_init(&proof->problem, board, options, error);
  proof_set_method(proof, options->method);
  return status;
}

/* These failures say nothing against the work that was done, as a damaged checkpoint would. */
static bool may_rescue(const minclue_options *options, minclue_status failure) {
  return options->rescue && (failure == MINCLUE_SYSTEM_ERROR || failure == MINCLUE_NO_MEMORY);
}

/* Until the verdict, a proof may lack sets that its checkpoint has. */
static bool holds_answer(const Proof *proof) {
  return proof->verdict != MINCLUE_UNKNOWN && (proof->findings.count || proof_part_is_done(proof));
}

/* It may give both a failure and an answer. */
static minclue_status prove_and_conclude(minclue_searcher *searcher, Search *search,
                                         Answer **answer, minclue_error *error) {
  const minclue_options *options = search->options;
  const minclue_status proved =
      (options->checkpoint ? prove_with_checkpoint : prove)(searcher, search, error);
  if (proved && !(may_rescue(options, proved) && holds_answer(search->proof)))
    return proved;
  if (proved)
    search->ending = MINCLUE_FAILED;
  const minclue_status concluded =
      conclude(searcher, search, options->evidence && proved != MINCLUE_NO_MEMORY, answer, error);
  return concluded ? concluded : proved;
}

minclue_status searcher_run(minclue_searcher *searcher, const minclue_board *board,
                            const minclue_options *options, minclue_answer **answer,
                            minclue_error *error) {
  Search search = {.options = options,
                   .proof = proof_new(),
                   .memory = (size_t)options->memory_mib << 20,
                   .start = clock_seconds(),
                   .deadline = deadline_start(options)};
  Deadline grace = search.deadline;
  grace.end += JUDGE_GRACE_SECONDS;
  Answer *result = NULL;
  minclue_status status = search.proof && ready_judge(searcher, board->rules, &grace)
                              ? state_problem(search.proof, board, options, error)
                              : FAIL_MEMORY(error);
  if (!status)
    status = prove_and_conclude(searcher, &search, &result, error);
  proof_free(search.proof);
  *answer = result ? &result->view : NULL;
  /* An oracle that ran out of memory is of no further use. */
  if (status)
    drop_oracles(searcher);
  if (status && !may_rescue(options, status)) {
    minclue_answer_free(*answer);
    *answer = NULL;
  }
  return status;
}

minclue_status minclue_searcher_run(minclue_searcher *searcher, const minclue_board *board,
                                    minclue_answer **answer, minclue_error *error) {
  return searcher_run(searcher, board, searcher->options, answer, error);
}

minclue_status minclue_hints(const minclue_board *board, const minclue_options *options,
                             minclue_answer **answer, minclue_error *error) {
  *answer = NULL;
  minclue_searcher *searcher;
  if (minclue_searcher_new(options, &searcher))
    return FAIL_MEMORY(error);
  const minclue_status status = minclue_searcher_run(searcher, board, answer, error);
  minclue_searcher_free(searcher);
  return status;
}
