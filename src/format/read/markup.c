#include "format/read/markup.h"

#include <string.h>

static bool is_name(Glyph glyph) {
  return glyph_is_letter(glyph) || glyph_is_digit(glyph) || glyph_in(glyph, "_-:.");
}

static Glyphs take_name(Scanner *scanner) {
  const int start = scanner->at;
  while (is_name(glyphs_at(scanner->text, scanner->at)))
    scanner->at++;
  return glyphs_slice(scanner->text, start, scanner->at);
}

/* `depth` is that of the element whose attribute or text this is. */
static void take_value(Markup *markup, const Lines *lines, Glyphs value, Role role, int depth,
                       Draft *draft) {
  const Dialect *dialect = &lines->dialect;
  value = glyphs_trim(value, dialect, CLASS_SPACE);
  if (role == ROLE_SOLUTION && value.count) {
    markup->solution_length = value.count <= MAX_CELLS ? value.count : 0;
    memcpy(markup->solution, value.items, (size_t)markup->solution_length * sizeof(Glyph));
    return;
  }
  if (markup->found || (role != ROLE_BOARD && !((value.count > 40 || role == ROLE_PUZZLE) &&
                                                word_resembles_board(dialect, value))))
    return;
  markup->found = true;
  markup->found_depth = depth;
  draft_begin(draft, markup->tag.line, (Span){markup->tag_start, markup->tag_start});
  const Cell place =
      scanner_place(&markup->scanner, (int)(value.items - markup->scanner.text.items));
  if (glyphs_start_with(value, "version"))
    (void)DRAFT_FAIL(draft, place.line, place.column,
                     "a game in progress is not read; export the puzzle");
  else
    draft_read_word(draft, dialect, value, place);
}

static void write_footer(Markup *markup) {
  char *end = markup->footer;
  for (int depth = markup->depth - 1; depth >= 0; depth--)
    end += snprintf(end, ELEMENT_NAME_BYTES + 4, "</%s>\n", markup->names[depth]);
}

static void open_tag(Markup *markup, const Lines *lines) {
  Scanner *scanner = &markup->scanner;
  const Glyphs rest = glyphs_slice(scanner->text, scanner->at, scanner->text.count);
  markup->tag = scanner_place(scanner, scanner->at);
  markup->tag.glyph = glyphs_at(rest, 1);
  markup->tag_start = scanner_offset(scanner, lines, scanner->at);
  markup->state = glyphs_start_with(rest, "<!--") ? IN_COMMENT : IN_TAG;
  scanner->at += 1 + glyph_in(markup->tag.glyph, "/?!");
  const Glyphs name = take_name(scanner);
  markup->role = role_of_name(name);
  char *kept = markup->names[markup->depth];
  for (int i = 0; i < name.count && i < ELEMENT_NAME_BYTES - 1; i++)
    *kept++ = (char)name.items[i];
  *kept = '\0';
}

/* True when that ends the element that holds a board. */
static bool close_tag(Markup *markup, Lines *lines, Draft *draft) {
  Scanner *scanner = &markup->scanner;
  const bool empty = glyphs_at(scanner->text, scanner->at++ - 1) == '/';
  markup->state = IN_TEXT;
  if (markup->tag.glyph == '/') {
    /* Going by the name also closes HTML's elements that have no end. */
    for (int depth = markup->depth - 1, top = markup->depth; depth >= 0 && top == markup->depth;
         depth--)
      if (!strcmp(markup->names[depth], markup->names[top]))
        markup->depth = depth;
  } else if (!empty && !glyph_in(markup->tag.glyph, "?!") && ++markup->depth > MAX_ELEMENT_DEPTH) {
    lines->source.status = FAIL_AT(&lines->source.error, markup->tag.line, markup->tag.column,
                                   "nesting is over the limit of %d", MAX_ELEMENT_DEPTH);
    lines_abandon(lines);
    *markup = (Markup){0};
    return false;
  }
  if (!markup->found || markup->depth > markup->found_depth)
    return false;
  if (!markup->any_found)
    write_footer(markup);
  if (markup->solution_length >= 0)
    draft_state_solution(draft, (Glyphs){markup->solution, markup->solution_length});
  draft->text.end = scanner_offset(scanner, lines, scanner->at);
  markup->found = false;
  markup->any_found = true;
  return true;
}

static void read_attribute(Markup *markup, const Lines *lines, Draft *draft) {
  Scanner *scanner = &markup->scanner;
  const Glyphs name = take_name(scanner);
  while (glyph_in(glyphs_at(scanner->text, scanner->at), " \t="))
    scanner->at++;
  const Glyph quote = glyphs_at(scanner->text, scanner->at);
  if (!glyph_in(quote, "\"'")) {
    scanner->at += !name.count && !glyph_in(quote, "<>") && !is_name(quote);
    return;
  }
  const int start = scanner->at + 1, end = glyphs_find(scanner->text, start, quote);
  const bool data = glyphs_equal(name, "data");
  scanner->at = end + 1;
  take_value(markup, lines, glyphs_slice(scanner->text, start, end),
             data ? ROLE_BOARD : role_of_name(name), markup->depth, draft);
}

static bool fail_cut_off(Markup *markup, const char *what, Draft *draft) {
  draft_begin(draft, markup->tag.line, (Span){markup->tag_start, markup->tag_start});
  (void)DRAFT_FAIL(draft, markup->tag.line, markup->tag.column, "%s", what);
  markup->state = IN_TEXT;
  markup->found = false;
  return true;
}

static bool step(Markup *markup, Lines *lines, Draft *draft) {
  Scanner *scanner = &markup->scanner;
  const Glyphs text = scanner->text;
  const int at = scanner->at;
  if (markup->state == IN_COMMENT) {
    const bool closes = glyphs_start_with(glyphs_slice(text, at, text.count), "-->");
    markup->state = closes ? IN_TEXT : IN_COMMENT;
    scanner->at += closes ? 3 : 1;
  } else if (markup->state == IN_TAG) {
    if (text.items[at] == '<')
      return fail_cut_off(markup, "this tag is not closed", draft);
    if (text.items[at] == '>')
      return close_tag(markup, lines, draft);
    read_attribute(markup, lines, draft);
  } else if (text.items[at] == '<') {
    markup->solution_length = markup->found ? markup->solution_length : -1;
    open_tag(markup, lines);
  } else {
    scanner->at = glyphs_find(text, at, '<');
    const Role role = markup->role == ROLE_BOARD ? ROLE_PUZZLE : markup->role;
    if (markup->depth && markup->tag.glyph != '/')
      take_value(markup, lines, glyphs_slice(text, at, scanner->at), role, markup->depth - 1,
                 draft);
  }
  return false;
}

bool markup_read(Markup *markup, Lines *lines, Draft *draft) {
  Scanner *scanner = &markup->scanner;
  if (!scanner->open && !scanner_take_line(scanner, lines))
    return false;
  while (scanner->at < scanner->text.count)
    if (step(markup, lines, draft))
      return true;
  scanner->open = false;
  if (markup->found && scanner->line.next - draft->text.start > MAX_TEXT_BYTES)
    return fail_cut_off(markup, "a board's element is over the limit of 1 MiB", draft);
  return false;
}

bool markup_finish(Markup *markup, const Lines *lines, Draft *draft) {
  if (markup->state == IN_TEXT && !markup->found && !(markup->depth && markup->any_found))
    return false;
  markup->depth = 0;
  markup->tag = (Cell){lines->read, 0, 0};
  markup->tag_start = lines->offset;
  return fail_cut_off(markup, "the input ends inside an element", draft);
}
