#include "cli/unproven.h"

#include <inttypes.h>

#include "cli/advice.h"
#include "cli/duration.h"
#include "cli/installed.h"

static const char *reason_for(const Arguments *arguments, const minclue_answer *answer) {
  switch (answer->ending) {
  case MINCLUE_CANCELLED: return "interrupted";
  case MINCLUE_FAILED: return "the run failed";
  case MINCLUE_HOPELESS:
    return answer->short_of_memory ? "stopped early, as the next size would not fit in --memory"
                                   : "stopped early, as waiting would not help";
  case MINCLUE_LIMIT_REACHED:
    return advice_reached_limit(arguments, answer) ? "stopped at --limit"
                                                   : "more would not fit in --memory";
  case MINCLUE_SHARDS_MISSING:
    return answer->shard_count > 1 ? "shards are missing" : "the search is unfinished";
  default: return "time limit reached";
  }
}

/* Scripts search these lines for "not proven minimal: lower bound N", and the like. */
static void report_state(const Arguments *arguments, const char *name, uint64_t line,
                         const minclue_answer *answer) {
  const char *reason = reason_for(arguments, answer);
  const int count = answer->hint_count, spare = count - answer->lower_bound;
  const char *subject = arguments->shard        ? "this shard's best answer"
                        : answer->set_count > 1 ? "each of these answers"
                                                : "this answer";
  char works[96];
  snprintf(works, sizeof works, "%s works: %d added %s one solution", subject, count,
           count == 1 ? "clue leaves" : "clues leave");
  if (!answer->found)
    report_note("%s:%" PRIu64 ": no answer yet: %s", name, line, reason);
  else if (answer->proven)
    report_note("%s:%" PRIu64 ": %s; %d is the minimum, but the list of sets may be incomplete: %s",
                name, line, works, count, reason);
  else
    report_note("%s:%" PRIu64 ": %s, but %s%d might still be saved (not proven minimal: lower "
                "bound %d and upper bound %d; %s)",
                name, line, works, spare > 1 ? "up to " : "", spare, answer->lower_bound, count,
                reason);
}

static void report_trimmed(const Arguments *arguments, const char *name, uint64_t line,
                           const minclue_answer *answer) {
  const int count = answer->hint_count, spare = count - answer->lower_bound;
  if (!answer->found)
    report_state(arguments, name, line, answer);
  else
    report_note("%s:%" PRIu64 ": this puzzle is unique with %d givens, but %s%d more might go (not "
                "proven minimal: lower bound %d and upper bound %d; %s)",
                name, line, count, spare > 1 ? "up to " : "", spare, answer->lower_bound, count,
                reason_for(arguments, answer));
}

static const char *gain_of_time(const minclue_answer *answer) {
  if (answer->proven)
    return "complete the list";
  return answer->hint_count - answer->lower_bound == 1 ? "settle it" : "narrow the gap";
}

static void report_time(const Arguments *arguments, const minclue_answer *answer, Advice advice) {
  char limit[48] = "and let it finish";
  if (advice.time_limit > 0)
    snprintf(limit, sizeof limit, "with --time-limit %.0f", advice.time_limit);
  report_note("%s should %s in about %s: run it again %s%s.",
              arguments->checkpoint ? "Going on from the checkpoint" : "A longer run",
              gain_of_time(answer), duration_of(advice.seconds).text, limit,
              advice.step == ADVISE_CHECKPOINT ? ", and with --checkpoint FILE to keep its work"
                                               : "");
}

/* Local search needs about a minute, and may save clues even where no proof is possible. */
static const char *hope_of_shorter_answer(const minclue_answer *answer) {
  const bool by_limit =
      answer->ending == MINCLUE_OUT_OF_TIME || answer->ending == MINCLUE_CANCELLED;
  return by_limit && answer->seconds < 60 && !answer->proven
             ? " A run of a few minutes may still find a shorter answer."
             : "";
}

static void report_out_of_reach(const minclue_answer *answer, Advice advice) {
  const Duration duration = duration_of(advice.seconds);
  const char *extent = answer->hint_count - answer->lower_bound > 1 ? "more than " : "about ";
  report_note("No setting would bring %s within reach: it would take %s%s.%s",
              answer->proven ? "the whole list" : "a proof", duration.is_vast ? "" : extent,
              duration.text, hope_of_shorter_answer(answer));
}

static void report_advice(const Arguments *arguments, const minclue_answer *answer, Advice advice) {
  switch (advice.step) {
  case ADVISE_NOTHING: break;
  case ADVISE_INSTALL:
    report_note("The public list of all 49,158 17-clue puzzles can narrow or close this gap. Paste "
                "this line to install it, then run again:");
    installed_report_command();
    break;
  case ADVISE_DROP_FLAG:
    report_note("--%s holds the search back; try it without.", arguments->slowed_by);
    break;
  case ADVISE_RETRY: report_note("That was too short to tell; try a longer --time-limit."); break;
  case ADVISE_TIME:
  case ADVISE_CHECKPOINT: report_time(arguments, answer, advice); break;
  case ADVISE_SHARDS:
    report_note("It would take this machine about %s to %s. Several machines can share that work "
                "with --shard.",
                duration_of(advice.seconds).text, gain_of_time(answer));
    break;
  case ADVISE_RESUME:
    report_note("Its work is saved: run it again to go on, or use 'minclue merge' for the best "
                "answer so far.");
    break;
  case ADVISE_RESUME_PARTS:
    report_note(answer->shard_count > 1
                    ? "Run or resume the shards named below, then merge all of them again."
                    : "To go on, repeat the command that wrote this checkpoint.");
    break;
  case ADVISE_MEMORY:
    report_note("A larger --memory would let the proof go further.%s",
                hope_of_shorter_answer(answer));
    break;
  case ADVISE_OUT_OF_REACH: report_out_of_reach(answer, advice); break;
  }
}

void unproven_report(const Arguments *arguments, const char *name, uint64_t line,
                     const minclue_answer *answer) {
  if (answer->ending == MINCLUE_FINISHED && (answer->proven || !answer->found))
    return;
  report_state(arguments, name, line, answer);
  if (!arguments->quiet)
    report_advice(arguments, answer, advice_for(arguments, answer));
}

void unproven_report_trim(const Arguments *arguments, const char *name, uint64_t line,
                          const minclue_answer *answer) {
  report_trimmed(arguments, name, line, answer);
  Advice advice = advice_for(arguments, answer);
  /* Trimming has no checkpoints. */
  if (advice.step == ADVISE_CHECKPOINT || advice.step == ADVISE_SHARDS)
    advice.step = ADVISE_TIME;
  if (!arguments->quiet && !arguments->quick)
    report_advice(arguments, answer, advice);
}
