/* `minclue verify`: checks a certificate. */
#include "cli/cli.h"
#include "text/json_writer.h"

static const struct {
  const char *name, *meaning;
  ExitStatus status;
} OUTCOMES[] = {
    [MINCLUE_VERIFIED_MINIMUM] = {"minimum", "the hints leave one solution, and no fewer do",
                                  EXIT_YES},
    [MINCLUE_VERIFIED_UNIQUE] = {"unique", "the hints leave one solution", EXIT_STOPPED},
    [MINCLUE_VERIFIED_FALSE] = {"false", "the certificate does not hold", EXIT_NO}};

ExitStatus command_verify(const Arguments *arguments) {
  const char *directory = arguments->files[0];
  minclue_verification verification;
  minclue_error error;
  const minclue_status status =
      minclue_certificate_verify(directory, arguments->options, &verification, &error);
  if (status != MINCLUE_OK)
    return report_failure(directory, status, &error);
  const bool has_reason = verification != MINCLUE_VERIFIED_MINIMUM;
  if (arguments->json) {
    JsonWriter *json = output_json_source(directory);
    json_put_string(json, "result", OUTCOMES[verification].name);
    if (has_reason)
      json_put_string(json, "reason", error.message);
    json_finish(json);
  } else {
    printf("%s: %s\n", OUTCOMES[verification].name, OUTCOMES[verification].meaning);
  }
  if (has_reason)
    report_error(directory, &error);
  return OUTCOMES[verification].status;
}
