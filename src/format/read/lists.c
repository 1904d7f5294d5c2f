#include "format/read/lists.h"

#include <stdlib.h>
#include <string.h>

Lists *lists_new(const Dialect *dialect) {
  Lists *lists = malloc(sizeof *lists);
  if (!lists)
    return NULL;
  /* The nodes are large, and most are never touched. */
  memset(lists, 0, offsetof(Lists, tree));
  lists->tree.dialect = dialect;
  lists->tree.depth = 0;
  lists->tree.queue = NULL;
  lists->tree.queue_count = lists->tree.queue_capacity = 0;
  lists->tree.out_of_memory = false;
  return lists;
}

void lists_free(Lists *lists) {
  if (lists)
    free(lists->tree.queue);
  free(lists);
}

static Extent extent_of(Lists *lists, const Lines *lines, int start, int end) {
  const uint64_t offset = scanner_offset(&lists->scanner, lines, start);
  return (Extent){scanner_place(&lists->scanner, start),
                  {offset, scanner_offset(&lists->scanner, lines, end)}};
}

/* Gives up the rest of the line, and what was opened on it. */
static void fail_line(Lists *lists, int at, const char *cause) {
  Scanner *scanner = &lists->scanner;
  int depth = lists->tree.depth;
  while (depth && lists->tree.nodes[depth].extent.place.line == scanner->line.number)
    depth--;
  tree_fail(&lists->tree, depth, scanner_place(scanner, at), scanner->line.text.end, cause);
  scanner->at = scanner->text.count;
  lists->previous = ',';
}

static void open_value(Lists *lists, Lines *lines) {
  Scanner *scanner = &lists->scanner;
  Tree *tree = &lists->tree;
  const Extent extent = extent_of(lists, lines, scanner->at, scanner->at + 1);
  /* Where a key should come, an object can only be the next record after a broken one. */
  if (extent.place.glyph == '{' && lists->previous != ':' &&
      tree->nodes[tree->depth].kind == NODE_OBJECT)
    tree_fail(tree, tree->depth - 1, tree->nodes[tree->depth].extent.place, extent.text.start,
              "this object is not closed");
  if (!old_open(tree, extent)) {
    lines->source.status = FAIL_AT(&lines->source.error, extent.place.line, extent.place.column,
                                   "nesting is over the limit of %d", MAX_NESTING);
    lines_abandon(lines);
    scanner->open = lists->inside = false;
  }
}

static void close_value(Lists *lists, const Lines *lines) {
  Scanner *scanner = &lists->scanner;
  const Glyph opener = lists->tree.nodes[lists->tree.depth].extent.place.glyph;
  const Glyph closer = scanner->text.items[scanner->at];
  if (closer == (opener == '(' ? ')' : opener == '[' ? ']' : '}'))
    old_close(&lists->tree, scanner_offset(scanner, lines, scanner->at + 1));
  else
    fail_line(lists, scanner->at, "this bracket closes nothing");
}

static int token_end(Glyphs text, int start) {
  const Glyph quote = text.items[start];
  int end = start + 1;
  if (quote == '"' || quote == '\'') {
    while (end < text.count && text.items[end] != quote)
      end += text.items[end] == '\\' ? 2 : 1;
    return end + 1;
  }
  while (end < text.count && !glyph_in(text.items[end], ", ]\t;:[{}()"))
    end++;
  return end;
}

static void read_token(Lists *lists, const Lines *lines) {
  Scanner *scanner = &lists->scanner;
  const Glyphs text = scanner->text;
  const int start = scanner->at, end = token_end(text, start);
  if (end > text.count) {
    fail_line(lists, start, "this string is not closed");
    return;
  }
  const bool quoted = glyph_in(text.items[start], "\"'");
  const Glyphs token = glyphs_slice(text, start + quoted, end - quoted);
  scanner->at = end;
  while (glyph_in(glyphs_at(text, scanner->at), " \t"))
    scanner->at++;
  const Glyph after = glyphs_at(text, scanner->at);
  lists->previous = '"';
  if (after == ':' && lists->tree.nodes[lists->tree.depth].extent.place.glyph == '{')
    tree_key(&lists->tree, token);
  else if (quoted || after != '(') /* and so no call, such as array(...) */
    tree_value(&lists->tree, token, quoted, extent_of(lists, lines, start, end));
}

static void step(Lists *lists, Lines *lines) {
  Scanner *scanner = &lists->scanner;
  Tree *tree = &lists->tree;
  const int at = scanner->at;
  const Glyph glyph = scanner->text.items[at];
  const bool symbol = glyph_class(&lines->dialect, glyph) & CLASS_SYMBOL;
  if (glyph == ' ' || glyph == '\t') {
    scanner->at++;
  } else if (!symbol && glyph_in(glyph, "#%/") &&
             glyph_in(glyphs_at(scanner->text, at + 1), " /")) {
    scanner->at = scanner->text.count;
  } else if (symbol || !glyph_in(glyph, ",;:[]{}()")) {
    read_token(lists, lines);
  } else {
    if (glyph_in(glyph, "[{("))
      open_value(lists, lines);
    else if (glyph_in(glyph, "]})"))
      close_value(lists, lines);
    else if (glyph != ':' && glyph_in(lists->previous, "[{(,;") &&
             tree->nodes[tree->depth].kind == NODE_LIST)
      tree_value(tree, glyphs_slice(scanner->text, at, at), false, extent_of(lists, lines, at, at));
    lists->previous = scanner->at == at ? glyph : lists->previous;
    scanner->at++;
  }
}

/* The brackets that open a line, and the first key or the first character after them. */
static Glyphs opening_of(Glyphs text) {
  int end = 0;
  while (glyph_in(glyphs_at(text, end), "[{"))
    end++;
  if (end && glyphs_at(text, end - 1) == '{')
    end = glyphs_find(text, end, ':') + 1;
  return glyphs_slice(text, 0, end < text.count && end <= OPENING_GLYPHS ? end : 0);
}

/* With a value on each line, a line that starts as the last one did shows that to be cut off. */
static bool starts_anew(const Lists *lists) {
  const Tree *tree = &lists->tree;
  const Glyphs opening = opening_of(lists->scanner.text);
  const bool element =
      tree->nodes[tree->depth].kind == NODE_LIST && glyph_in(lists->previous, "[,");
  if (opening.count < 2 || opening.count != lists->opening_length ||
      (element && opening.items[0] == '{' && !tree->nodes[1].held))
    return false;
  return !memcmp(opening.items, lists->opening, (size_t)opening.count * sizeof(Glyph));
}

static void fail_unclosed(Lists *lists, uint64_t end, const char *cause) {
  tree_fail(&lists->tree, 0, lists->tree.nodes[1].extent.place, end, cause);
  lists->inside = false;
}

static bool begin_line(Lists *lists, Lines *lines) {
  Scanner *scanner = &lists->scanner;
  const uint64_t last_end = scanner->line.text.end;
  if (!scanner_take_line(scanner, lines)) {
    if (lists->inside && !lines->starved && !lines->source.status)
      fail_unclosed(lists, last_end, "the input ends before this list or object does");
    lists->inside &= lines->starved;
    return false;
  }
  if (lists->inside && starts_anew(lists))
    fail_unclosed(lists, last_end, "this list or object is not closed");
  if (lists->inside)
    return true;
  const Glyphs opening = opening_of(scanner->text);
  memcpy(lists->opening, opening.items, (size_t)opening.count * sizeof(Glyph));
  lists->opening_length = opening.count;
  lists->inside = true;
  tree_begin_line(&lists->tree, extent_of(lists, lines, 0, 0));
  return true;
}

static void scan(Lists *lists, Lines *lines) {
  Scanner *scanner = &lists->scanner;
  Tree *tree = &lists->tree;
  while (scanner->open && !tree->queue_count && !tree->out_of_memory) {
    if (!tree->depth)
      scanner->at = line_find_list(&lines->dialect, scanner->text, scanner->at);
    if (scanner->at < scanner->text.count) {
      step(lists, lines);
      continue;
    }
    scanner->open = false;
    lists->inside = tree->depth > 0;
    if (!lists->inside)
      tree_end_line(tree, scanner->line.text.end);
  }
}

Draft *lists_read(Lists *lists, Lines *lines) {
  Tree *tree = &lists->tree;
  if (lists->taken == tree->queue_count) {
    lists->taken = tree->queue_count = 0;
    if (lists->scanner.open || begin_line(lists, lines))
      scan(lists, lines);
  }
  if (tree->out_of_memory)
    source_fail_memory(&lines->source);
  return lists->taken < tree->queue_count ? &tree->queue[lists->taken++] : NULL;
}
