#include "tests/faults/sweep.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/random.h"
#include "tests/faults/faults.h"

minclue_status scene_parse(Scene *scene, const char *text) {
  return minclue_board_parse(text, scene->options, &scene->board, &scene->error);
}

minclue_status scene_open_text(Scene *scene, const char *text) {
  return minclue_reader_from_text(text, strlen(text), scene->options, &scene->reader,
                                  &scene->error);
}

void scene_set(Scene *scene, minclue_option option, uint64_t value) {
  assert_int_equal(minclue_options_set(scene->options, option, value), MINCLUE_OK);
}

minclue_status without_message(Scene *scene, minclue_status status) {
  if (status != MINCLUE_OK)
    snprintf(scene->error.message, sizeof scene->error.message, "%s", minclue_status_name(status));
  return status;
}

static void empty_this_directory(void) {
  DIR *directory = opendir(".");
  assert_non_null(directory);
  for (const struct dirent *entry; (entry = readdir(directory));) {
    const char *name = entry->d_name;
    if (!strcmp(name, ".") || !strcmp(name, "..") || remove(name) == 0)
      continue;
    assert_int_equal(chdir(name), 0);
    empty_this_directory();
    assert_int_equal(chdir("..") || rmdir(name), 0);
  }
  closedir(directory);
}

static void release(Scene *scene) {
  minclue_answer_free(scene->answer);
  minclue_searcher_free(scene->searcher);
  minclue_explanation_free(scene->explanation);
  minclue_formula_free(scene->formula);
  minclue_catalog_free(scene->catalog);
  minclue_reader_free(scene->reader);
  minclue_board_free(scene->board);
  minclue_board_free(scene->other_board);
  minclue_options_free(scene->options);
  for (size_t i = 0; i < SCENE_STREAMS; i++)
    if (scene->streams[i])
      fclose(scene->streams[i]);
}

static minclue_status play(Scenario *scenario, Scene *scene) {
  TRY(without_message(scene, minclue_options_new(&scene->options)));
  scene_set(scene, MINCLUE_OPTION_THREADS, 1);
  return scenario(scene);
}

static uint64_t hash_streams(const Scene *scene) {
  uint64_t hash = 0;
  for (size_t i = 0; i < SCENE_STREAMS; i++) {
    if (!scene->streams[i])
      continue;
    assert_int_equal(fseek(scene->streams[i], 0, SEEK_SET), 0);
    for (int byte; (byte = getc(scene->streams[i])) != EOF;)
      hash = hash_mix(hash + (uint64_t)byte);
  }
  return hash;
}

/* Returns the number of requests that were made. A run that succeeds sets the hash. */
static size_t run_once(Scenario *scenario, size_t index, bool lasting, uint64_t *hash) {
  Scene scene = {0};
  faults_begin(index, lasting);
  const minclue_status status = play(scenario, &scene);
  if (status == MINCLUE_OK)
    *hash = hash_streams(&scene);
  release(&scene);
  const FaultReport report = faults_end();
  empty_this_directory();
  const bool refused = status == MINCLUE_NO_MEMORY || status == MINCLUE_SYSTEM_ERROR;
  const bool clean =
      status == MINCLUE_OK || (report.requests > index && refused && scene.error.message[0]);
  if (!clean || report.leaked_blocks)
    fail_msg("refusing request %zu%s: %s (\"%s\"), %zu blocks leaked", index,
             lasting ? " and all after it" : "", minclue_status_name(status), scene.error.message,
             report.leaked_blocks);
  return report.requests;
}

void sweep_test(void **state) {
  const Sweep *sweep = *state;
  const size_t stride = getenv("MINCLUE_THOROUGH") ? 1 : sweep->stride;
  char directory[] = "/tmp/minclue-faults-XXXXXX";
  assert_non_null(mkdtemp(directory));
  assert_int_equal(chdir(directory), 0);
  uint64_t usual = 0;
  size_t requests = run_once(sweep->scenario, SIZE_MAX, false, &usual);
  for (size_t index = 0; requests > index; index += stride) {
    uint64_t once = usual, lasting = usual;
    const size_t made = run_once(sweep->scenario, index, false, &once);
    if (made > index + 1)
      run_once(sweep->scenario, index, true, &lasting);
    if (once != usual || lasting != usual)
      fail_msg("refusing request %zu changed the output", index);
    /* Threads may make more requests in one run than in another. */
    requests = made > requests ? made : requests;
  }
  assert_int_equal(chdir("/") || rmdir(directory), 0);
  /* The options are one request, so more show that the scenario's own were reached. */
  assert_true(requests > 1);
}
