/* The minclue program: parse, run one command, and make sure that its output was written. */
#include "cli/arguments.h"

static bool cancelled(void *context) {
  (void)context;
  return signals_interrupted();
}

static ExitStatus run_command(const Invocation *invocation) {
  const ExitStatus status = input_regions(&invocation->arguments);
  return status ? status : invocation->command->run(&invocation->arguments);
}

static ExitStatus carry_out(const Invocation *invocation) {
  switch (invocation->request) {
  case REQUEST_RUN:
    signals_catch();
    minclue_options_on_cancel(invocation->arguments.options, cancelled, NULL);
    return run_command(invocation);
  case REQUEST_HELP:
    if (invocation->command_named)
      help_command(invocation->command);
    else
      help_overview();
    break;
  case REQUEST_VERSION: printf("minclue %s\n", minclue_version()); break;
  case REQUEST_MANUAL: manual_print(); break;
  case REQUEST_COMPLETION: completion_print(); break;
  }
  return EXIT_YES;
}

int main(int count, char **words) {
  if (count < 1)
    return EXIT_TROUBLE;
  report_start();
  Invocation invocation;
  const bool understood = invocation_parse(&invocation, (size_t)count - 1, words + 1);
  const ExitStatus status = understood ? carry_out(&invocation) : EXIT_TROUBLE;
  report_progress_end();
  invocation_release(&invocation);
  return (int)exit_worst(status, output_finish());
}
