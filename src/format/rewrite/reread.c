#include "format/rewrite/reread.h"

#include <stdlib.h>

Context context_for_board(const Context *context, const minclue_board *board) {
  Context alone = {dialect_sized(&context->dialect, board->rules->side), FORMAT_ANY,
                   context->padded, context->from_zero, .failed = context->failed};
  alone.dialect.box = board->rules->box.rows > 1 ? board->rules->box : alone.dialect.box;
  alone.dialect.puzzle_field = alone.dialect.solution_field = NULL;
  return alone;
}

static Draft *next_draft(Document *document) {
  Draft *draft = NULL;
  for (bool over = false; !draft && !over && !document->lines.source.status;) {
    draft = document_step(document, &over);
    if (document->lines.starved)
      lines_wait(&document->lines, 0);
  }
  return draft;
}

Document *reread_open(const Context *context, Text text, Draft **draft) {
  Document *document = malloc(sizeof *document);
  if (!document) {
    *context->failed = true;
    return NULL;
  }
  document_open(document, &context->dialect, context->formats, text);
  document->free_text.padded = context->padded;
  *draft = next_draft(document);
  if (*draft && (*draft)->side && (*draft)->puzzle_text.end <= text.length)
    return document;
  reread_close(context, document);
  return NULL;
}

void reread_close(const Context *context, Document *document) {
  *context->failed |= document->lines.source.status == MINCLUE_NO_MEMORY;
  document_release(document);
  free(document);
}

/* A complete board beside itself states nothing new. */
static bool holds(const Context *context, Draft *draft, Wanted wanted) {
  minclue_board board = {0};
  uint8_t stated[MAX_CELLS];
  bool from_zero = context->from_zero;
  const size_t count = (size_t)wanted.side * (size_t)wanted.side;
  if (!draft_interpret(draft, &context->dialect, &from_zero, &board, stated) ||
      (wanted.cells &&
       (draft->side != wanted.side || memcmp(board.cells, wanted.cells, count) != 0)))
    return false;
  if (!wanted.cells || wanted.any_solution)
    return true;
  if (!draft->stated)
    return !wanted.solution;
  return wanted.solution ? !memcmp(stated, wanted.solution, count)
                         : !memcmp(stated, wanted.cells, count) && !memchr(stated, 0, count);
}

bool reads_as(const Context *context, Text text, Wanted wanted, Whereabouts *where) {
  const size_t shift = context->header.length;
  Buffer whole = {0};
  buffer_add(&whole, context->header);
  buffer_add(&whole, text);
  *context->failed |= whole.failed;
  Draft *draft;
  Document *document = reread_open(context, buffer_text(&whole), &draft);
  bool same = document && draft->puzzle_text.start >= shift && holds(context, draft, wanted);
  if (same && where)
    *where = (Whereabouts){{draft->puzzle_text.start - shift, draft->puzzle_text.end - shift},
                           layout_of_board(document, draft)};
  same = same && !next_draft(document);
  if (document)
    reread_close(context, document);
  free(whole.bytes);
  return same;
}
