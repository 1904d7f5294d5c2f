/* Files that are replaced whole: one writer at a time, through links, and synced in order. */
#include "support/owned_file.h"

#include <errno.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/support/scratch.h"
#include "tests/support/testing.h"

/* ---- A stand-in for the system's fsync ---- */

/* For each sync, `f` for a file or `d` for a folder; in capitals if `watched` exists by then. */
static char syncs[32];
static const char *watched;
static ino_t last_folder;
static int folder_failure;

int fsync(int descriptor) { /* NOLINT(readability-inconsistent-declaration-parameter-name) */
  struct stat entry;
  if (!watched || fstat(descriptor, &entry))
    return 0;
  const bool is_folder = S_ISDIR(entry.st_mode);
  syncs[strlen(syncs)] = (is_folder ? "Dd" : "Ff")[access(watched, F_OK) != 0];
  last_folder = is_folder ? entry.st_ino : last_folder;
  errno = is_folder ? folder_failure : 0;
  return errno ? -1 : 0;
}

static void watch(const char *path) {
  memset(syncs, 0, sizeof syncs);
  watched = path;
}

/* ---- Helpers ---- */

static struct stat entry_of(const char *path) {
  struct stat entry = {0};
  assert_int_equal(lstat(path, &entry), 0);
  return entry;
}

static int number_in(const char *path) {
  char text[16] = "";
  FILE *stream = fopen(path, "r");
  if (stream) {
    text[fread(text, 1, sizeof text - 1, stream)] = '\0';
    fclose(stream);
  }
  return (int)strtol(text, NULL, 10);
}

static void put_number(FILE *stream, const void *number) {
  fprintf(stream, "%d", *(const int *)number);
}

static minclue_status store(const char *path, int number) {
  OwnedFile file;
  minclue_status status = owned_file_open(&file, path, false, NULL);
  if (!status)
    status = owned_file_replace(&file, put_number, &number, NULL);
  owned_file_close(&file);
  return status;
}

static void expect_in_use(const char *path) {
  OwnedFile file;
  minclue_error error;
  assert_int_equal(owned_file_open(&file, path, false, &error), MINCLUE_SYSTEM_ERROR);
  assert_non_null(strstr(error.message, "in use"));
  owned_file_close(&file);
}

/* ---- Tests ---- */

static void a_file_has_one_owner_under_any_name(void **state) {
  (void)state;
  OwnedFile file;
  assert_int_equal(symlink("file", "link"), 0);
  assert_int_equal(owned_file_open(&file, "file", false, NULL), MINCLUE_OK);
  for (int number = 1; number <= 3; number++) {
    expect_in_use("file");
    expect_in_use("./link");
    assert_int_equal(owned_file_replace(&file, put_number, &number, NULL), MINCLUE_OK);
  }
  owned_file_close(&file);
  assert_int_equal(number_in("file"), 3);
  assert_int_equal(store("link", 4), MINCLUE_OK);
  assert_int_equal(unlink("link") | unlink("file"), 0);
}

static void a_removed_file_is_made_again_unless_another_has_taken_it(void **state) {
  (void)state;
  OwnedFile file;
  assert_int_equal(store("file", 1), MINCLUE_OK);
  assert_int_equal(owned_file_open(&file, "file", false, NULL), MINCLUE_OK);
  assert_int_equal(unlink("file"), 0);
  assert_int_equal(owned_file_replace(&file, put_number, &(int){2}, NULL), MINCLUE_OK);
  assert_int_equal(unlink("file"), 0);
  assert_int_equal(store("file", 3), MINCLUE_OK);
  assert_int_equal(owned_file_replace(&file, put_number, &(int){4}, NULL), MINCLUE_SYSTEM_ERROR);
  owned_file_close(&file);
  assert_int_equal(number_in("file"), 3);
  assert_int_equal(unlink("file"), 0);
}

enum { CONTENDERS = 4, TURNS = 200 };

/* An update would be lost if two ever owned the file at once. */
static void *count_up(void *failures) {
  for (int turn = 0; turn < TURNS;) {
    OwnedFile file;
    if (!owned_file_open(&file, "count", turn & 1, NULL)) {
      *(atomic_int *)failures +=
          owned_file_replace(&file, put_number, &(int){number_in("count") + 1}, NULL) != 0;
      turn++;
    }
    owned_file_close(&file);
  }
  return NULL;
}

static void contenders_take_turns(void **state) {
  (void)state;
  pthread_t threads[CONTENDERS];
  atomic_int failures = 0;
  for (int i = 0; i < CONTENDERS; i++)
    assert_int_equal(pthread_create(&threads[i], NULL, count_up, &failures), 0);
  for (int i = 0; i < CONTENDERS; i++)
    pthread_join(threads[i], NULL);
  assert_int_equal(failures, 0);
  assert_int_equal(number_in("count"), CONTENDERS * TURNS);
  assert_int_equal(unlink("count"), 0);
}

static void links_and_permissions_stay(void **state) {
  (void)state;
  assert_int_equal(
      mkdir("far", 0777) | symlink("far/middle", "link") | symlink("end", "far/middle"), 0);
  watch("far/end");
  assert_int_equal(store("link", 1), MINCLUE_OK);
  assert_string_equal(syncs, "fD");
  assert_int_equal(last_folder, entry_of("far").st_ino);
  watch(NULL);
  assert_int_equal(chmod("far/end", 0640), 0);
  assert_int_equal(store("link", 2), MINCLUE_OK);
  assert_true(S_ISLNK(entry_of("link").st_mode) && S_ISLNK(entry_of("far/middle").st_mode));
  assert_int_equal(entry_of("far/end").st_mode & 0777, 0640);
  assert_int_equal(number_in("far/end"), 2);

  /* A link in the partial file's place is the one that is not followed. */
  assert_int_equal(symlink("far/end", "file" PARTIAL_SUFFIX), 0);
  assert_int_equal(store("file", 3), MINCLUE_OK);
  assert_int_equal(number_in("far/end"), 2);

  assert_int_equal(symlink("loop", "loop") | mkfifo("pipe", 0666), 0);
  assert_int_equal(store("loop", 4), MINCLUE_SYSTEM_ERROR);
  assert_int_equal(store("pipe", 4), MINCLUE_SYSTEM_ERROR);
  assert_true(S_ISFIFO(entry_of("pipe").st_mode));
  static const char *const MADE[] = {"far/end", "far/middle", "far", "link",
                                     "file",    "loop",       "pipe"};
  for (size_t i = 0; i < COUNT_OF(MADE); i++)
    assert_int_equal(remove(MADE[i]), 0);
}

static void a_failed_sync_is_a_failed_write(void **state) {
  (void)state;
  watch("file");
  folder_failure = EIO;
  assert_int_equal(store("file", 1), MINCLUE_SYSTEM_ERROR);
  folder_failure = EINVAL; /* from a file system that has no such thing */
  assert_int_equal(store("file", 2), MINCLUE_OK);
  folder_failure = 0;
  watch(NULL);
  assert_int_equal(unlink("file"), 0);
}

static void all_that_the_library_stores_is_synced(void **state) {
  (void)state;
  minclue_options *options;
  minclue_board *board;
  minclue_answer *answer;
  minclue_catalog *catalog;
  assert_int_equal(minclue_options_new(&options), MINCLUE_OK);
  assert_int_equal(minclue_board_parse("12343412........", NULL, &board, NULL), MINCLUE_OK);
  minclue_options_set(options, MINCLUE_OPTION_EVIDENCE, 1);
  minclue_options_set_checkpoint(options, "state");
  watch("state");
  assert_int_equal(minclue_hints(board, options, &answer, NULL), MINCLUE_OK);
  assert_memory_equal(syncs, "fDFD", 4);

  assert_int_equal(symlink("proof/", "link"), 0);
  watch("proof/evidence.json");
  assert_int_equal(minclue_certificate_write("link/", answer, NULL), MINCLUE_OK);
  assert_string_equal(syncs, "fffdD");
  assert_int_equal(last_folder, entry_of(".").st_ino);
  watch("proof/evidence.json");
  assert_int_equal(minclue_certificate_write("link", answer, NULL), MINCLUE_OK);
  assert_string_equal(syncs, "FFFdddD");
  assert_int_equal(last_folder, entry_of("proof").st_ino);

  assert_int_equal(minclue_catalog_new(false, &catalog), MINCLUE_OK);
  watch("catalog");
  assert_int_equal(minclue_catalog_save(catalog, "catalog", NULL), MINCLUE_OK);
  assert_string_equal(syncs, "fD");
  watch(NULL);
  static const char *const MADE[] = {"proof/evidence.json",
                                     "proof/unique.cnf",
                                     "proof/minimal.cnf",
                                     "proof",
                                     "link",
                                     "state",
                                     "catalog"};
  for (size_t i = 0; i < COUNT_OF(MADE); i++)
    assert_int_equal(remove(MADE[i]), 0);
  minclue_catalog_free(catalog);
  minclue_answer_free(answer);
  minclue_board_free(board);
  minclue_options_free(options);
}

static int run_group(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_file_has_one_owner_under_any_name),
      cmocka_unit_test(a_removed_file_is_made_again_unless_another_has_taken_it),
      cmocka_unit_test(contenders_take_turns),
      cmocka_unit_test(links_and_permissions_stay),
      cmocka_unit_test(a_failed_sync_is_a_failed_write),
      cmocka_unit_test(all_that_the_library_stores_is_synced),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}

int main(void) { return run_in_scratch_folder(run_group); }
