#include "format/read/ruled.h"

bool ruled_check(Source *source, minclue_status status, Cell place, Draft *draft) {
  draft->ruled = true;
  if (!status)
    return true;
  if (status == MINCLUE_NO_MEMORY)
    source_fail_memory(source);
  draft->side = draft->count = 0;
  draft->fault.line = place.line;
  draft->fault.column = place.column;
  return false;
}

static void take_sheet(const Sheet *sheet, Cell place, Draft *draft) {
  draft->side = sheet->book->side;
  draft->count = draft->side * draft->side;
  draft->counted = true;
  draft->stated = sheet->stated;
  for (int cell = 0; cell < draft->count; cell++) {
    draft->cells[cell] = (Cell){place.line, place.column, glyph_of_digit(sheet->givens[cell])};
    draft->solution[cell] = glyph_of_digit(sheet->solution[cell]);
  }
}

/* Markdown and HTML may show a link as its own text. */
static bool has_other_link(Text text, const Link *link) {
  const Text payload = {text.bytes + link->payload, link->end - link->payload};
  for (size_t at = link->end;; at += payload.length) {
    const Link next = link_find((Text){text.bytes + at, text.length - at});
    if (next.kind != LINK_PAYLOAD)
      return false;
    at += next.payload;
    if (text.length - at < payload.length ||
        text_compare(payload, (Text){text.bytes + at, payload.length}))
      return true;
  }
}

void ruled_read_link(Source *source, Text text, Link *link, Cell place, Draft *draft) {
  Sheet sheet = {.book = &draft->book};
  minclue_status status = link_read(text, link, &sheet, &draft->fault);
  if (!status && has_other_link(text, link))
    status = FAIL(&draft->fault, MINCLUE_BAD_INPUT, "there are two links here; give each a line");
  for (size_t at = 0; at < link->start; place.column++)
    at += utf8_get(text.bytes + at, link->start - at, &place.glyph);
  if (ruled_check(source, status, place, draft))
    take_sheet(&sheet, place, draft);
}

bool ruled_read_object(const Tree *tree, const Node *object, Draft *draft) {
  if (object->cut || !source_holds(tree->source, object->span) || !fpuzzles_resembles(tree, object))
    return false;
  const Cell place = {object->line, object->column, 0};
  Sheet sheet = {.book = &draft->book};
  const minclue_status status =
      span_length(object->span) > MAX_TEXT_BYTES
          ? FAIL(&draft->fault, MINCLUE_BAD_INPUT, "this record is over the limit of 1 MiB")
          : fpuzzles_read(source_text(tree->source, object->span), &sheet, &draft->fault);
  if (ruled_check(tree->source, status, place, draft))
    take_sheet(&sheet, place, draft);
  return true;
}
