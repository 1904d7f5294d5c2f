/* Standard error: faults, notes and the progress line. */
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/cli.h"
#include "cli/escape.h"
#include "support/deadline.h"

enum { LONGEST_REPORT = 8192, LONGEST_PROGRESS = 256 };

static double next_progress_time;
static bool on_terminal;
static int progress_length; /* of the line now on the terminal */

ExitStatus exit_worst(ExitStatus a, ExitStatus b) {
  if (a == EXIT_TROUBLE || b == EXIT_TROUBLE)
    return EXIT_TROUBLE;
  return a > b ? a : b;
}

void report_start(void) {
  /* A report is written in pieces; buffered, it stays whole beside other programs' lines. */
  static char buffer[BUFSIZ];
  setvbuf(stderr, buffer, _IOLBF, sizeof buffer);
  on_terminal = isatty(STDERR_FILENO);
  /* Off a terminal progress was asked for, so it need not wait. */
  next_progress_time = on_terminal ? clock_seconds() + 1 : 0;
}

bool report_is_on_terminal(void) { return on_terminal; }

/* Flushing keeps answers and reports in order when both go to one place. */
static void begin_report(void) {
  report_progress_end();
  output_flush();
}

static void report_line(const char *prefix, const char *format, va_list values)
    __attribute__((format(printf, 2, 0)));

static void report_line(const char *prefix, const char *format, va_list values) {
  char text[LONGEST_REPORT];
  vsnprintf(text, sizeof text, format, values);
  begin_report();
  fputs(prefix, stderr);
  escape_visible(stderr, text);
  fputc('\n', stderr);
}

ExitStatus report_error(const char *name, const minclue_error *error) {
  /* That is how signals.c ends a waiting read; it is no fault of the input. */
  if (signals_interrupted() && strstr(error->message, strerror(EBADF)))
    return EXIT_STOPPED;
  begin_report();
  escape_visible(stderr, name ? name : "minclue");
  if (name && error->line)
    fprintf(stderr, ":%" PRIu64, error->line);
  if (name && error->line && error->column)
    fprintf(stderr, ":%" PRIu64, error->column);
  fputs(": ", stderr);
  escape_visible(stderr, error->message);
  fputc('\n', stderr);
  return EXIT_TROUBLE;
}

ExitStatus report_failure(const char *name, minclue_status status, const minclue_error *error) {
  const ExitStatus trouble = report_error(name, error);
  return status == MINCLUE_STOPPED ? EXIT_STOPPED : trouble;
}

ExitStatus report_trouble(const char *format, ...) {
  va_list values;
  va_start(values, format);
  report_line("minclue: ", format, values);
  va_end(values);
  return EXIT_TROUBLE;
}

void report_note(const char *format, ...) {
  va_list values;
  va_start(values, format);
  report_line("", format, values);
  va_end(values);
}

void report_warning(const char *name, const minclue_record *record) {
  if (record->warning)
    report_note("%s:%" PRIu64 ": warning: %s", name, record->line, record->warning);
}

/* A line that wrapped could not be taken back with a carriage return. */
static size_t progress_width(void) {
  struct winsize size;
  const bool known = on_terminal && ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col;
  return known && size.ws_col < LONGEST_PROGRESS ? size.ws_col : LONGEST_PROGRESS;
}

void report_progress(const Arguments *arguments, const char *format, ...) {
  if (!arguments->progress)
    return;
  const double now = clock_seconds();
  if (now < next_progress_time)
    return;
  next_progress_time = now + (on_terminal ? 0.25 : 0.9);
  char text[LONGEST_PROGRESS];
  va_list values;
  va_start(values, format);
  vsnprintf(text, progress_width(), format, values);
  va_end(values);
  begin_report();
  escape_visible(stderr, text);
  if (on_terminal)
    progress_length = (int)strlen(text);
  else
    fputc('\n', stderr);
  fflush(stderr);
}

void report_progress_end(void) {
  if (!progress_length)
    return;
  fprintf(stderr, "\r%*s\r", progress_length, "");
  fflush(stderr);
  progress_length = 0;
}
