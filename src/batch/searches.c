#include "batch/searches.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "make/trim.h"
#include "search/searcher.h"
#include "support/error.h"
#include "support/options.h"

/* A brief search has this long, or this share of the time limit if that is less. */
#define BRIEF_SECONDS 0.25
#define BRIEF_SHARE 0.1

void searches_init(Searches *searches, minclue_task task, const minclue_options *options) {
  *searches = (Searches){.task = task,
                         .options = options,
                         .thread_count = options_thread_count(options),
                         .catalog = options->catalog,
                         .catalog_known = !options->find_catalog};
}

void searches_release(Searches *searches) { minclue_searcher_free(searches->searcher); }

void reply_release(Reply *reply) {
  minclue_answer_free(reply->answer);
  free(reply->refusal);
  *reply = (Reply){0};
}

static double brief_seconds(const minclue_options *options) {
  return options->time_limit > 0 ? fmin(BRIEF_SECONDS, BRIEF_SHARE * options->time_limit)
                                 : BRIEF_SECONDS;
}

static bool needs_catalog(const Searches *searches, const minclue_board *board) {
  const minclue_options *options = searches->options;
  if (searches->task == MINCLUE_TASK_TRIM)
    return board->rules->traits.classic && !options->exhaustive && !options->quick;
  return minclue_catalog_is_of_use(board, options);
}

static minclue_status search(const Searches *searches, minclue_searcher **searcher,
                             const SearchRequest *request, minclue_options *options,
                             minclue_answer **answer, minclue_error *error) {
  if (!*searcher && minclue_searcher_new(NULL, searcher))
    return FAIL_MEMORY(error);
  if (searches->catalog_known)
    options->catalog = searches->catalog;
  if (searches->task == MINCLUE_TASK_TRIM)
    return trim_run(*searcher, &request->board, options, answer, error);
  minclue_options keeping = *options;
  minclue_board solution = request->board;
  if (request->solution) {
    memcpy(solution.cells, request->solution, (size_t)solution.rules->cell_count);
    keeping.solution = &solution;
  }
  return searcher_run(*searcher, &request->board, &keeping, answer, error);
}

/* Lists of sets, and the formulas of automata, are too large to hold several at once. */
static bool suits_brief_search(const Searches *searches, const minclue_board *board) {
  return searches->thread_count > 1 && !searches->options->all && !board->rules->automaton_count &&
         (searches->catalog_known || !needs_catalog(searches, board));
}

static bool has_stopped(void *context) { return deadline_passed(context); }

/* A failure is left for the full search to meet again, or to avoid with its greater memory. */
bool searches_try(Searches *searches, minclue_searcher **searcher, const SearchRequest *request,
                  const Deadline *stop, Reply *reply) {
  if (!suits_brief_search(searches, &request->board))
    return false;
  minclue_options options = *searches->options;
  Deadline watched = *stop;
  options.threads = 1;
  options.rescue = false;
  options.memory_mib = (options.memory_mib - 1) / (uint64_t)searches->thread_count + 1;
  minclue_options_set_time_limit(&options, brief_seconds(&options));
  minclue_options_on_progress(&options, NULL, NULL);
  minclue_options_on_cancel(&options, has_stopped, &watched);
  return !search(searches, searcher, request, &options, &reply->answer, NULL) &&
         reply->answer->ending == MINCLUE_FINISHED;
}

static void find_catalog(Searches *searches) {
  const minclue_options *options = searches->options;
  const minclue_catalog *found = options->find_catalog(options->catalog_context);
  searches->catalog = found ? found : searches->catalog;
  searches->catalog_known = true;
}

/* A full search that is stopped at once may not get as far as the brief one did. */
static void keep_better(Reply *reply, minclue_answer *answer) {
  minclue_answer *brief = reply->answer;
  if (!brief || !brief->found || (answer->found && answer->hint_count <= brief->hint_count)) {
    reply->answer = answer;
    minclue_answer_free(brief);
    return;
  }
  brief->ending = answer->ending;
  minclue_answer_free(answer);
}

bool searches_finish(Searches *searches, const SearchRequest *request, Reply *reply) {
  if (!searches->catalog_known && needs_catalog(searches, &request->board))
    find_catalog(searches);
  minclue_options options = *searches->options;
  if (reply->answer)
    options_shorten(&options, options.time_limit - brief_seconds(&options));
  minclue_answer *answer = NULL;
  minclue_error error;
  const minclue_status status =
      search(searches, &searches->searcher, request, &options, &answer, &error);
  if (answer)
    keep_better(reply, answer);
  else
    reply_release(reply);
  if (!status)
    return true;
  reply->refusal = malloc(sizeof error);
  if (reply->refusal)
    *reply->refusal = error;
  return reply->refusal;
}
