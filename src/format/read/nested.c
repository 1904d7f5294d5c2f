#include "format/read/nested.h"

#include <string.h>

#include "text/vocabulary.h"

static Source *source_of(const Nested *nested) { return &nested->lines->source; }

void nested_release(Nested *nested) {
  json_release(&nested->json);
  xml_release(&nested->xml);
}

bool nested_is_busy(const Nested *nested) {
  return nested->stage || nested->faulty ||
         nested->harvest->delivered < nested->harvest->find_count;
}

static Place parser_place(const Nested *nested) {
  switch (nested->stage) {
  case STAGE_JSON: return nested->json.place;
  case STAGE_LISTS: return nested->lists.tokens.characters.place;
  case STAGE_XML: return nested->xml.place;
  default: return nested->place;
  }
}

uint64_t nested_keep(const Nested *nested) {
  const Tree *tree = &nested->harvest->tree;
  const uint64_t now =
      parser_place(nested).offset - (nested->stage == STAGE_JSON && nested->json.place.offset);
  if (nested->stage >= STAGE_DAMAGED)
    return nested->faulty && nested->fault_text.end ? nested->fault_text.start : now;
  const Node *cut = tree->nodes;
  for (int level = 1; level < tree->depth && tree_open_node(tree, level)->cut; level++)
    cut = tree_open_node(tree, level);
  if (!cut->cut)
    return cut->span.start;
  return cut + 1 < tree->nodes + tree->node_count ? cut[1].span.start - cut[1].lead
         : tree->named                            ? tree->name_offset
                                                  : now;
}

static void open_value(Nested *nested) {
  Tree *tree = &nested->harvest->tree;
  const char opener = *source_at(source_of(nested), nested->place.offset);
  nested->stage = opener == '[' || opener == '{' ? STAGE_JSON : STAGE_LISTS;
  if (nested->stage == STAGE_JSON)
    json_begin(&nested->json, tree, nested->place);
  else
    lists_begin(&nested->lists, tree, nested->place);
  nested->strict &= nested->stage == STAGE_JSON;
}

void nested_begin(Nested *nested, const Line *line) {
  Source *source = source_of(nested);
  const bool xml = line->kind == LINE_MARKUP;
  nested->place = (Place){line->text.start, line->number, 1, 0};
  nested->line_start = line->text.start;
  nested->stream = (Stream){0};
  nested->harvest->notation = xml ? NOTATION_XML : NOTATION_LISTS;
  if (!tree_begin(&nested->harvest->tree, source, nested->place))
    return;
  source_advance(source, &nested->place, line->opening);
  nested->start = nested->place;
  nested->code = false;
  for (uint64_t at = line->text.start; at < line->opening; at++)
    nested->code |= (uint8_t)*source_at(source, at) > ' ';
  const Text text = source_text(source, (Span){line->opening, line->text.end});
  size_t length = 1;
  while (length < text.length && length + 1 < OPENING_BYTES &&
         (xml                    ? !strchr(" />", text.bytes[length])
          : text.bytes[0] == '{' ? text.bytes[length - 1] != ':'
                                 : text.bytes[length - 1] == '['))
    length++;
  length -= !xml && text.bytes[0] == '[' && length > 2;
  snprintf(nested->opening, OPENING_BYTES, "%.*s", (int)length, text.bytes);
  lines_seek(nested->lines, line->text.start, line->number);
  if (!xml)
    open_value(nested);
  else if (xml_begin(&nested->xml, &nested->harvest->tree, nested->place))
    nested->stage = STAGE_XML;
}

static bool opens_alike(const Nested *nested, Span line) {
  const size_t length = strlen(nested->opening);
  return length > 1 && span_length(line) >= length &&
         !memcmp(source_at(source_of(nested), line.start), nested->opening, length);
}

/* ---- Damage ---- */

/* In JSON Lines, a line that is cut off shows only by the next one, which is a record again. */
static bool resume_at_second_line(Nested *nested) {
  const Source *source = source_of(nested);
  Span first = {nested->start.offset, 0}, second;
  if (nested->harvest->tree.nodes->cut || nested->fault.line == nested->start.line ||
      nested->stage == STAGE_XML || !source_find_line(source, &first, &second.start))
    return false;
  second.end = source->held.end;
  const bool at_opener = nested->fault.line == nested->start.line + 1 &&
                         nested->fault.column == 1 && nested->opening[0] == '{' &&
                         second.start < second.end && *source_at(source, second.start) == '{';
  if (!at_opener && !opens_alike(nested, second))
    return false;
  error_describe(&nested->fault, nested->start.line, nested->start.column,
                 "this list or object is not closed");
  nested->fault_text = (Span){nested->line_start, first.end};
  lines_seek(nested->lines, second.start, nested->start.line + 1);
  return true;
}

static void give_up(Nested *nested, const minclue_error *fault) {
  Harvest *harvest = nested->harvest;
  nested->fault = *fault;
  nested->place = parser_place(nested);
  nested->faulty = !source_of(nested)->status;
  const bool resumed = nested->faulty && resume_at_second_line(nested);
  nested->stage = nested->faulty && !resumed ? STAGE_DAMAGED : STAGE_IDLE;
  if (resumed || source_of(nested)->status == MINCLUE_NO_MEMORY)
    return;
  stream_take(&nested->stream, harvest, true);
  const bool whole = !harvest->find_count && !harvest->tree.nodes->cut;
  nested->fault_text = whole ? (Span){nested->line_start, nested->place.offset} : (Span){0, 0};
  if (!nested->faulty)
    lines_abandon(nested->lines);
}

void nested_refuse(Nested *nested, const char *cause) {
  minclue_error fault;
  error_describe(&fault, nested->start.line, 1, "%s", cause);
  if (nested->stage)
    give_up(nested, &fault);
}

/* The line may be of any length. */
static void skip_line(Nested *nested) {
  Source *source = source_of(nested);
  Span line = {nested->place.offset, 0};
  uint64_t next = source->held.end;
  const bool found = source_find_line(source, &line, &next);
  if (nested->faulty && nested->fault_text.end)
    nested->fault_text = line.end - nested->line_start > MAX_TEXT_BYTES
                             ? (Span){0, 0}
                             : (Span){nested->line_start, line.end};
  nested->place.offset = line.end;
  nested->lines->starved = !found && !source->ended;
  if (nested->lines->starved)
    return;
  nested->place = (Place){next, nested->place.line + 1, 1, 0};
  nested->stage = STAGE_SKIPPING;
}

/* The rest of a damaged value must not be read as free text, where a solution is a board. It lasts
 * until a line opens as the value did, or does not look like its inside. */
static void skip_remains(Nested *nested) {
  Source *source = source_of(nested);
  const bool xml = nested->harvest->notation == NOTATION_XML;
  Span line = {nested->place.offset, 0};
  uint64_t next;
  if (!source_find_line(source, &line, &next) && !source->ended &&
      span_length(line) < OPENING_BYTES + nested->start.column) {
    nested->lines->starved = true;
    return;
  }
  const Text text = source_text(source, line);
  size_t indent = 0;
  while (indent < text.length && indent + 1 < nested->start.column &&
         strchr(" \t", text.bytes[indent]))
    indent++;
  const char first = indent < text.length ? text.bytes[indent] : '\0';
  const bool opens = xml ? opens_alike(nested, (Span){line.start + indent, line.end})
                         : first == nested->opening[0];
  const bool inside =
      first ? (xml && nested->strict) || strchr(" \t\"'[]{}(),<", first) : nested->strict;
  nested->stage = inside && !opens && line.start < source->held.end ? STAGE_DAMAGED : STAGE_IDLE;
  lines_seek(nested->lines, line.start, nested->place.line);
}

/* ---- Values ---- */

static void take_records(Nested *nested) {
  Harvest *harvest = nested->harvest;
  Source *source = source_of(nested);
  const bool full =
      stream_memory(harvest) > nested->memory &&
      parser_place(nested).offset - nested_keep(nested) > MAX_TEXT_BYTES + BYTES_CHUNK;
  const minclue_status before = source->status;
  if (full)
    nested->stream.retry_at = 0;
  stream_take(&nested->stream, harvest, false);
  if (full && !nested->stream.taken_levels && source->status == before)
    (void)SOURCE_FAIL(
        source, nested->start.line, nested->start.column,
        "this document must be held whole, which takes more than the %zu MiB of --memory",
        nested->memory >> 20);
  if (source->status == before)
    return;
  harvest->find_count = 0;
  nested->stage = STAGE_IDLE;
  lines_abandon(nested->lines);
}

static void parse(Nested *nested) {
  Tree *tree = &nested->harvest->tree;
  Source *source = source_of(nested);
  const Stage stage = nested->stage;
  const Parse parse = stage == STAGE_JSON    ? json_step(&nested->json)
                      : stage == STAGE_LISTS ? lists_step(&nested->lists)
                                             : xml_step(&nested->xml);
  if (stage == STAGE_XML && tree->node_count > 1 &&
      vocabulary_has("ksudoku ", node_name(tree, tree->nodes + 1))) {
    (void)SOURCE_FAIL(source, tree->nodes[1].line, tree->nodes[1].column,
                      "this is a game of KSudoku, whose format is not read");
    nested->stage = STAGE_IDLE;
    lines_abandon(nested->lines);
  } else if (parse == PARSE_DAMAGED && stage == STAGE_JSON && !source->status) {
    lists_begin(&nested->lists, tree, nested->json.place);
    nested->stage = STAGE_LISTS;
  } else if (parse == PARSE_DAMAGED) {
    const bool as_json =
        !nested->lists.progressed && nested->json.fault.line == nested->lists.fault.line;
    give_up(nested, stage == STAGE_XML ? &nested->xml.fault
                    : as_json          ? &nested->json.fault
                                       : &nested->lists.fault);
  } else if (parse == PARSE_DONE) {
    nested->place = parser_place(nested);
    nested->code |= stage == STAGE_LISTS;
    nested->strict &= stage != STAGE_LISTS || nested->opening[1] == '"';
    nested->stage = STAGE_BETWEEN;
  } else {
    /* Lists are starved within the step that parsed all there was. */
    if (parse == PARSE_MORE || stage == STAGE_LISTS)
      take_records(nested);
    nested->lines->starved = parse == PARSE_STARVED;
  }
}

/* What follows a value on its line: another, or the code and comments around it. */
static void read_between(Nested *nested) {
  Lines *lines = nested->lines;
  Source *source = &lines->source;
  Tree *tree = &nested->harvest->tree;
  const bool xml = nested->harvest->notation == NOTATION_XML;
  uint64_t at = nested->place.offset;
  while (at < source->held.end && *source_at(source, at) && strchr(" \t,;", *source_at(source, at)))
    at++;
  source_advance(source, &nested->place, at);
  const char next = at < source->held.end ? *source_at(source, at) : '\0';
  lines_seek(lines, at, nested->place.line);
  const Line *rest =
      next == '{' || next == '[' || (xml && next == '<') ? NULL : lines_peek(lines, 0);
  if (!xml && (next == '{' || next == '[' || (rest && rest->kind == LINE_LIST))) {
    source_advance(source, &nested->place, rest ? rest->opening : at);
    open_value(nested);
    take_records(nested);
    return;
  }
  if (lines->starved)
    return;
  tree_close(tree, rest ? rest->text.end : at);
  nested->stage = STAGE_CLOSED;
  if (!rest || (xml && rest->kind != LINE_BLANK))
    return;
  const bool grid = tree->node_count > 1 && tree->nodes[1].kind == NODE_LIST && !tree->nodes->cut &&
                    tree->nodes[tree->node_count - 1].length <= MAX_SIDE;
  nested->strict &= !grid;
  nested->faulty = rest->kind == LINE_BOARD || (nested->strict && rest->kind > LINE_COMMENT);
  nested->fault_text = (Span){0, 0};
  if (nested->faulty)
    error_describe(&nested->fault, rest->number, nested->place.column,
                   "unexpected text after the list or object");
  lines_drop(lines, 1);
}

/* ["puzzle", "solution"] is a row of a table if more follow, but alone it is two boards. */
static void close_values(Nested *nested, bool first) {
  Harvest *harvest = nested->harvest;
  const Node *root = harvest->tree.nodes;
  const bool row = harvest->notation == NOTATION_LISTS &&
                   span_length(root->span) <= MAX_TEXT_BYTES && !root->cut;
  const Habit habit = harvest->habit;
  harvest_all(harvest, first || !row);
  if (first && row && harvest->find_count > 1) {
    const size_t count = harvest->find_count;
    const Line *next = NULL;
    harvest->habit = habit;
    harvest_all(harvest, false);
    for (size_t i = 0; harvest->find_count != count && (next = lines_peek(nested->lines, i)) &&
                       next->kind == LINE_BLANK && i < MAX_SIDE;)
      i++;
    if (!next || next->kind != LINE_LIST) {
      harvest->habit = habit;
      harvest_all(harvest, true);
    }
    harvest->habit = nested->lines->starved ? habit : harvest->habit;
  }
  /* Other data in a text, or a document without boards, is no record. */
  const Find *find = harvest->finds;
  if (nested->lines->starved ||
      (harvest->find_count == 1 && find->content < HOLDS_PUZZLE && !find->whole && !root->cut &&
       (harvest->notation == NOTATION_XML || (nested->start.column > 1 && !nested->strict))))
    harvest->find_count = 0;
  nested->strict &= root->count || root->cut || !first;
  nested->stage = nested->lines->starved ? STAGE_CLOSED : STAGE_IDLE;
}

bool nested_step(Nested *nested, bool first, Draft *draft) {
  if (harvest_next(nested->harvest, draft))
    return true;
  stream_forget(&nested->stream, &nested->harvest->tree);
  if (nested->faulty && nested->stage != STAGE_CLOSED &&
      (nested->stage != STAGE_DAMAGED || !nested->fault_text.end)) {
    nested->faulty = false;
    draft_begin(draft, nested->fault_text.end ? nested->start.line : nested->fault.line,
                nested->fault_text);
    draft->fault = nested->fault;
    return true;
  }
  switch (nested->stage) {
  case STAGE_IDLE: break;
  case STAGE_BETWEEN: read_between(nested); break;
  case STAGE_CLOSED: close_values(nested, first); break;
  case STAGE_DAMAGED: skip_line(nested); break;
  case STAGE_SKIPPING: skip_remains(nested); break;
  default: parse(nested);
  }
  return harvest_next(nested->harvest, draft);
}
