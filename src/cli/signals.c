/* The first SIGINT or SIGTERM asks the run to stop; a later one ends the program.
 *
 * System calls are restarted, since an interrupted write would make stdio drop part of an answer.
 * To end a read that waits on a pipe or a terminal, the handler puts a descriptor that cannot be
 * read in the input's place: the restarted read then fails at once. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "cli/cli.h"

/* timeout(1) signals the process and then its group; that is one request, not two. */
enum { ECHO_MILLISECONDS = 100 };

static atomic_llong first_signal_time; /* in milliseconds; 0 until then */
static atomic_int waiting_input = -1;

static void cut_input(void) {
  const int input = waiting_input;
  const int unreadable = input < 0 ? -1 : open("/dev/null", O_WRONLY);
  if (unreadable < 0)
    return;
  dup2(unreadable, input);
  close(unreadable);
}

static void on_signal(int number) {
  const int saved_errno = errno;
  struct timespec clock;
  clock_gettime(CLOCK_MONOTONIC, &clock);
  const long long now = clock.tv_sec * 1000LL + clock.tv_nsec / 1000000 + 1;
  long long first = 0;
  if (atomic_compare_exchange_strong(&first_signal_time, &first, now)) {
    cut_input();
  } else if (now - first > ECHO_MILLISECONDS) {
    signal(number, SIG_DFL);
    raise(number);
  }
  errno = saved_errno;
}

static void set_handler(int number, void (*handler)(int)) {
  struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
  sigemptyset(&action.sa_mask);
  sigaction(number, &action, NULL);
}

/* A shell has a background job ignore SIGINT, so that Ctrl-C for another command spares it. */
static void catch_unless_ignored(int number) {
  struct sigaction inherited;
  if (sigaction(number, NULL, &inherited) || inherited.sa_handler != SIG_IGN)
    set_handler(number, on_signal);
}

void signals_catch(void) {
  catch_unless_ignored(SIGINT);
  catch_unless_ignored(SIGTERM);
  /* A closed pipe ends the run at once and quietly, even if our parent ignores that signal. */
  set_handler(SIGPIPE, SIG_DFL);
  /* A limit on file size is then a failed write, like a full disk. */
  set_handler(SIGXFSZ, SIG_IGN);
}

void signals_watch_input(int descriptor) {
  struct stat status;
  if (fstat(descriptor, &status) != 0 || S_ISREG(status.st_mode))
    return;
  waiting_input = descriptor;
  if (signals_interrupted())
    cut_input();
}

void signals_forget_input(int descriptor) {
  atomic_compare_exchange_strong(&waiting_input, &descriptor, -1);
}

bool signals_interrupted(void) {
  return atomic_load_explicit(&first_signal_time, memory_order_relaxed) != 0;
}
