/* A file with one character for each cell. It is decoded as boards are, but visible characters are
 * not folded into their look-alikes: a bullet is a mark here, and no blank. */
#include "format/read/glyphs.h"
#include "support/error.h"
#include "support/options.h"
#include "text/source.h"

enum { MAX_MAP_BYTES = 1 << 20, WAIT_MILLISECONDS = 100, ELLIPSIS = 0x2026 };

typedef struct {
  minclue_cell_map *map;
  uint64_t line;
  size_t row_cells;  /* in the first line that has any */
  uint64_t odd_line; /* the first with another number, or 0 */
  size_t odd_cells;
} MapReader;

/* Accents, and the selectors that follow an emoji, belong to the character before. */
static bool is_modifier(Glyph glyph) {
  return (glyph >= 0x300 && glyph <= 0x36F) || glyph == 0x20E3 ||
         (glyph >= 0xFE00 && glyph <= 0xFE0F) || (glyph >= 0x1F3FB && glyph <= 0x1F3FF);
}

static size_t cells_taken_by(Glyph glyph) {
  const Glyph folded = unicode_fold(glyph);
  if (folded == ' ' || folded == '\t' || folded == UNICODE_INVISIBLE || is_modifier(glyph))
    return 0;
  /* Word processors put it in place of three dots. */
  return glyph == ELLIPSIS ? 3 : 1;
}

static minclue_status add_cell(MapReader *reader, Glyph glyph, uint64_t column,
                               minclue_error *error) {
  minclue_cell_map *map = reader->map;
  char name[GLYPH_NAME_BYTES];
  if (glyph < ' ' || (glyph >= 0x7F && glyph < 0xA0))
    return FAIL_AT(error, reader->line, column, "%s cannot stand for a cell; save it as UTF-8 text",
                   glyph_name(glyph, name));
  if (map->count == MAX_CELLS)
    return FAIL_AT(error, reader->line, column,
                   "more than %d cells, which is the limit; every character but white space is one",
                   MAX_CELLS);
  const Glyph character = glyph == ELLIPSIS ? '.' : unicode_narrow(glyph);
  map->characters[map->count] = character;
  map->marked[map->count++] = character != '.' && character != '0';
  return MINCLUE_OK;
}

static minclue_status read_line(MapReader *reader, const char *text, size_t length,
                                minclue_error *error) {
  const size_t before = reader->map->count;
  minclue_status status = MINCLUE_OK;
  for (size_t at = 0, column = 1; at < length && !status; column++) {
    Glyph glyph;
    at += utf8_get(text + at, length - at, &glyph);
    for (size_t left = cells_taken_by(glyph); left && !status; left--)
      status = add_cell(reader, glyph, column, error);
  }
  const size_t cells = reader->map->count - before;
  if (!reader->row_cells)
    reader->row_cells = cells;
  if (cells && cells != reader->row_cells && !reader->odd_line) {
    reader->odd_line = reader->line;
    reader->odd_cells = cells;
  }
  return status;
}

static minclue_status check_count(const MapReader *reader, minclue_error *error) {
  const size_t count = reader->map->count;
  if (side_for_cells(count))
    return MINCLUE_OK;
  if (!count)
    return FAIL(error, MINCLUE_BAD_INPUT, "no cells found: the input is empty");
  char odd[80] = "";
  if (reader->odd_line)
    snprintf(odd, sizeof odd, " (%zu in this line, but %zu in the first)", reader->odd_cells,
             reader->row_cells);
  return FAIL_AT(error, reader->odd_line, 0,
                 "no board has %zu cell%s%s; every character but white space is a cell, so leave "
                 "out titles, frames and commas",
                 count, count == 1 ? "" : "s", odd);
}

static minclue_status read_map(Source *source, const minclue_options *options,
                               minclue_cell_map *map, minclue_error *error) {
  while (!source->ended && source->held.end <= MAX_MAP_BYTES) {
    if (options->cancel && options->cancel(options->cancel_context))
      return FAIL(error, MINCLUE_STOPPED, "stopped while reading");
    source_fill(source, 0, WAIT_MILLISECONDS);
  }
  if (source->status) {
    if (error)
      *error = source->error;
    return source->status;
  }
  /* What has come is judged first, since its faults say more than its length does. */
  source->ended = true;
  MapReader reader = {.map = map};
  Span line = {0};
  for (uint64_t next; source_find_line(source, &line, &next); line.start = next) {
    reader.line++;
    const minclue_status status =
        read_line(&reader, source_at(source, line.start), span_length(line), error);
    if (status)
      return status;
  }
  if (source->held.end > MAX_MAP_BYTES)
    return FAIL(error, MINCLUE_BAD_INPUT, "the input is over the limit of 1 MiB");
  return check_count(&reader, error);
}

static minclue_status read_and_release(Source *source, const minclue_options *options,
                                       minclue_cell_map *map, minclue_error *error) {
  *map = (minclue_cell_map){0};
  const minclue_status status = read_map(source, options_or_defaults(options), map, error);
  source_release(source);
  return status;
}

minclue_status minclue_cell_map_read(int descriptor, const minclue_options *options,
                                     minclue_cell_map *map, minclue_error *error) {
  if (descriptor < 0)
    return FAIL(error, MINCLUE_BAD_ARGUMENT, "the descriptor is negative");
  Source source = {.bytes.descriptor = descriptor};
  return read_and_release(&source, options, map, error);
}

minclue_status minclue_cell_map_parse(const char *text, size_t length, minclue_cell_map *map,
                                      minclue_error *error) {
  Source source = {.bytes = {.text = length ? text : "", .length = length}};
  return read_and_release(&source, NULL, map, error);
}
