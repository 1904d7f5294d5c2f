/* minclue merge: the joint answer of a sharded search. */
#include "cli/answers.h"

enum { MOST_NAMED = 64 };

ExitStatus command_merge(const Arguments *arguments) {
  minclue_answer *answer;
  minclue_error error;
  const minclue_status merged = minclue_merge_timed(arguments->files, arguments->file_count,
                                                    arguments->options, &answer, &error);
  if (merged)
    return report_failure(NULL, merged, &error);
  const minclue_record record = {.line = 1, .board = answer->board};
  const ExitStatus status = answer_print(arguments, arguments->files[0], &record, answer);
  /* A proof that rests on a cited bound needs no more of them. */
  const int missing =
      answer->shard_count > 1 && answer->ending != MINCLUE_FINISHED ? answer->missing_count : 0;
  for (int i = 0; i < missing && i < MOST_NAMED; i++)
    report_note("shard %d/%d is missing or unfinished", answer->missing[i], answer->shard_count);
  if (missing > MOST_NAMED)
    report_note("so are %d more, which --json lists", missing - MOST_NAMED);
  minclue_answer_free(answer);
  return status;
}
