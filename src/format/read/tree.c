#include "format/read/tree.h"

#include <string.h>

#include "support/array.h"

/* What an object prefers. A named key that holds nothing like a board is an error of last resort.
 */
enum { RANK_MISNAMED = 1, RANK_UNNAMED, RANK_PUZZLE, RANK_BOARD };
enum { LONGEST_ROW = MAX_SIDE + 2, SMALL_BOARD = 16, MOST_COUNTED = 1 << 30 };

enum { OWN_KEY_COUNT = 3 };
static const char OWN_KEYS[OWN_KEY_COUNT][7] = {"source", "line", "board"};

static void emit(Tree *tree, const Draft *draft) {
  if (!ARRAY_RESERVE(tree->queue, tree->queue_capacity, tree->queue_count + 1)) {
    tree->out_of_memory = true;
    return;
  }
  draft_copy(&tree->queue[tree->queue_count++], draft);
}

/* Sends out what this node and those around it hold, in the input's order. */
static void spend(Tree *tree, int depth) {
  for (TreeNode *node = tree->nodes; node <= tree->nodes + depth; node++) {
    for (int i = 0; i < node->held && node->rank > RANK_MISNAMED; i++)
      emit(tree, &node->drafts[i]);
    node->held = 0;
    node->spent = true;
  }
}

static void offer_solution(TreeNode *node, const Draft *draft) {
  if (!node->stated && node->held < 2) {
    draft_copy(&node->drafts[1], draft);
    node->stated = true;
  }
}

static void offer(Tree *tree, const Draft *draft, bool resembles) {
  TreeNode *node = &tree->nodes[tree->depth];
  if (node->key == ROLE_SOLUTION) {
    offer_solution(node, draft);
    return;
  }
  const int named = node->key == ROLE_BOARD ? RANK_BOARD : RANK_PUZZLE;
  const int rank = !resembles ? RANK_MISNAMED : node->key ? named : RANK_UNNAMED;
  if (node->ignored || (node->held && (rank < node->rank || rank == RANK_MISNAMED)))
    return;
  if (node->held && rank > node->rank)
    node->held = 0;
  if (node->held + node->stated == 2 || (node->spent && node->kind == NODE_LIST)) {
    spend(tree, tree->depth);
    emit(tree, draft);
    return;
  }
  draft_copy(&node->drafts[node->held++], draft);
  node->rank = rank;
}

static void begin_node(TreeNode *node, NodeKind kind, Extent extent) {
  memset(node, 0, offsetof(TreeNode, drafts));
  node->kind = kind;
  node->extent = extent;
  draft_begin(&node->grid, extent.place.line, extent.text);
}

void tree_begin_line(Tree *tree, Extent extent) {
  tree->depth = 0;
  begin_node(tree->nodes, NODE_LINE, extent);
}

bool old_open(Tree *tree, Extent extent) {
  if (tree->depth == MAX_NESTING)
    return false;
  const TreeNode *parent = &tree->nodes[tree->depth];
  TreeNode *node = &tree->nodes[++tree->depth];
  begin_node(node, NODE_LIST, extent);
  node->ignored = parent->ignored;
  return true;
}

void tree_key(Tree *tree, Glyphs name) {
  TreeNode *node = &tree->nodes[tree->depth];
  node->kind = NODE_OBJECT;
  node->key = role_of_name(name);
  if (node->key_count < OWN_KEY_COUNT)
    node->own_keys += glyphs_equal(name, OWN_KEYS[node->key_count++]);
}

/* Whether several boards inside the innermost node would be no records of their own. */
static bool is_shadowed(const Tree *tree) {
  for (const TreeNode *node = tree->nodes; node < tree->nodes + tree->depth; node++)
    if (node->key == ROLE_SOLUTION || (node->held && node->rank >= RANK_PUZZLE))
      return true;
  return false;
}

static void offer_in_list(Tree *tree, const Draft *draft) {
  TreeNode *node = &tree->nodes[tree->depth];
  if (node->held && is_shadowed(tree)) {
    node->ignored = true;
    node->held = 0;
  }
  offer(tree, draft, true);
}

static bool is_low(const Dialect *dialect, const Cell *cells, int count, bool *repeats) {
  unsigned seen = 0;
  int highs = 0;
  for (int i = 0; i < count; i++) {
    const Glyph digit = cells[i].glyph - '0';
    seen = i % SMALL_BOARD ? seen : 0;
    if (digit >= 1 && digit <= 4) {
      *repeats |= seen >> digit & 1;
      seen |= 1U << digit;
    } else {
      highs += !glyph_is_blank(dialect, cells[i].glyph);
    }
  }
  return highs <= (*repeats ? count / SMALL_BOARD : 0);
}

/* Rows of sixteen cells turned out to be 4x4 boards. */
static void offer_small_boards(Tree *tree, TreeNode *node) {
  for (int row = 0; row < node->cell_count / SMALL_BOARD; row++) {
    const Cell *cells = node->grid.cells + row * SMALL_BOARD;
    draft_begin(&tree->scratch, cells->line, (Span){0, 0});
    tree->scratch.side = 4;
    memcpy(tree->scratch.cells, cells, SMALL_BOARD * sizeof *cells);
    offer_in_list(tree, &tree->scratch);
  }
  node->row_count = node->cell_count = 0;
}

static bool holds_small_boards(const Tree *tree, const TreeNode *node, bool *repeats) {
  *repeats = false;
  return !node->ragged && node->row_length == SMALL_BOARD && dialect_allows(tree->dialect, 4) &&
         (is_low(tree->dialect, node->grid.cells, node->cell_count, repeats) ||
          tree->dialect->side || node->spent);
}

/* When the first two rows differ, the one of the less likely length is at fault. */
static void add_row(Tree *tree, const Cell *cells, int count, Cell place) {
  TreeNode *node = &tree->nodes[tree->depth];
  bool repeats;
  if (node->row_count > SMALL_BOARD && holds_small_boards(tree, node, &repeats))
    offer_small_boards(tree, node);
  node->row_count += node->row_count < MOST_COUNTED;
  if (node->row_count == 1 && !node->spent) {
    node->ragged = node->cell_count > 0;
    node->row_length = count;
    (void)DRAFT_FAIL(&node->grid, place.line, place.column, "a list mixes cells and rows");
  }
  if (count != node->row_length && !node->ragged) {
    const bool first_is_odd = node->row_count == 2 && dialect_allows(tree->dialect, count) &&
                              (count == 9 || !dialect_allows(tree->dialect, node->row_length));
    const Cell odd = first_is_odd && node->cell_count ? node->grid.cells[0] : place;
    node->ragged = true;
    (void)DRAFT_FAIL(&node->grid, odd.line, odd.column, "row has %d cells, expected %d",
                     first_is_odd ? node->row_length : count,
                     first_is_odd ? count : node->row_length);
  }
  if (node->cell_count + count <= MAX_CELLS && !node->ragged) {
    memcpy(node->grid.cells + node->cell_count, cells, (size_t)count * sizeof *cells);
    node->cell_count += count;
  }
}

static void add_cell(TreeNode *node, Cell cell) {
  if (node->row_count && !node->ragged) {
    node->ragged = true;
    (void)DRAFT_FAIL(&node->grid, cell.line, cell.column, "a list mixes cells and rows");
  }
  if (node->cell_count < MAX_CELLS)
    node->grid.cells[node->cell_count] = cell;
  node->cell_count += node->cell_count < MOST_COUNTED && !node->row_count;
}

static void offer_word(Tree *tree, Glyphs word, Extent extent, bool resembles) {
  Draft *draft = &tree->scratch;
  draft_begin(draft, extent.place.line, extent.text);
  draft->counted = tree->nodes[tree->depth].own_keys == OWN_KEY_COUNT;
  if (resembles)
    draft_read_word(draft, tree->dialect, word, extent.place);
  else
    (void)DRAFT_FAIL(draft, extent.place.line, extent.place.column, "expected a board");
  if (tree->nodes[tree->depth].kind == NODE_OBJECT)
    offer(tree, draft, resembles);
  else
    offer_in_list(tree, draft);
}

/* A string may part its rows with spaces, or with "\n" as JSON writes a line end. */
static Glyphs close_up(const Dialect *dialect, Glyphs value, Glyph *items) {
  int count = 0, groups = 1;
  for (int i = 0; i < value.count && count <= MAX_CELLS; i++) {
    const bool escape = value.items[i] == '\\' && glyph_in(glyphs_at(value, i + 1), "nr");
    if (escape || glyph_class(dialect, value.items[i]) & (CLASS_SPACE | CLASS_DELIMITER))
      groups++;
    else
      items[count++] = value.items[i];
    i += escape;
  }
  const int side = dialect_side_for(dialect, count);
  return side && groups >= side ? (Glyphs){items, count} : value;
}

void tree_value(Tree *tree, Glyphs value, bool quoted, Extent extent) {
  const Dialect *dialect = tree->dialect;
  TreeNode *node = &tree->nodes[tree->depth];
  Glyph items[MAX_CELLS + 1];
  const Glyphs bare = glyphs_trim(value, dialect, CLASS_SPACE);
  const Glyph glyph = glyphs_as_cell(bare, dialect);
  extent.place.column += quoted;
  value = close_up(dialect, value, items);
  const bool resembles = word_resembles_board(dialect, value);
  const bool spelled_blank = glyph & GLYPH_EMPTY && bare.count;
  if (node->kind == NODE_OBJECT) {
    /* Sixteen digits under any other key are more likely an id. */
    const bool board = resembles && (node->key || (value.count > 40 && value.count != 64));
    if (board || (node->key && !(node->key == ROLE_SOLUTION && glyph & GLYPH_EMPTY)))
      offer_word(tree, value, extent, board);
  } else if (value.count > LONGEST_ROW ? resembles
                                       : (node->spent || node->held) && !node->row_length) {
    offer_word(tree, value, extent, resembles);
  } else if (quoted && value.count > 2 && value.count <= LONGEST_ROW && !spelled_blank) {
    Cell cells[LONGEST_ROW];
    for (int i = 0; i < value.count; i++)
      cells[i] = (Cell){extent.place.line, extent.place.column + (uint32_t)i,
                        value.items[i] == ' ' ? GLYPH_EMPTY : value.items[i]};
    node->row_strings = true;
    add_row(tree, cells, value.count, extent.place);
  } else {
    add_cell(node, (Cell){extent.place.line, extent.place.column, glyph});
  }
}

static bool resembles_cells(const Tree *tree, const TreeNode *node) {
  const int count = node->cell_count < MAX_CELLS ? node->cell_count : MAX_CELLS;
  int cells = 0;
  for (int i = 0; i < count; i++) {
    const Glyph glyph = node->grid.cells[i].glyph;
    cells += glyph & GLYPH_NUMBER ? (glyph & GLYPH_VALUE) <= 2 * MAX_SIDE
                                  : glyph_is_blank(tree->dialect, glyph) ||
                                        glyph_class(tree->dialect, glyph) & CLASS_SYMBOL;
  }
  return (node->row_length > 9 || node->cell_count > 90 ? 8 : 2) * cells >= count;
}

static void finish_rows(Tree *tree, TreeNode *node) {
  Draft *grid = &node->grid;
  const Cell place = node->extent.place;
  const int rows = node->row_count, length = node->row_length;
  bool repeats;
  if (holds_small_boards(tree, node, &repeats)) {
    if (rows != SMALL_BOARD || repeats || tree->dialect->side || node->spent) {
      offer_small_boards(tree, node);
      return;
    }
    node->ragged = node->row_strings;
    (void)DRAFT_FAIL(
        grid, place.line, place.column,
        "this could be sixteen 4x4 boards or one 16x16; --box 2x2 or --box 4x4 settles it");
  }
  /* Pairs and short lists of names are other data. */
  if (!node->spent && (!resembles_cells(tree, node) || (rows < 3 && length < 9) || length < 3))
    return;
  if (!node->ragged && rows == length && dialect_allows(tree->dialect, rows))
    grid->side = rows;
  else if (!node->ragged && rows == length)
    draft_fail_size(grid, tree->dialect, place, "grid", rows * rows);
  else if (!node->ragged)
    (void)DRAFT_FAIL(grid, place.line, place.column, "grid has %d rows of %d cells", rows, length);
  offer_in_list(tree, grid);
}

static void finish_cells(Tree *tree, TreeNode *node) {
  node->grid.side = dialect_side_for(tree->dialect, node->cell_count);
  if (!node->grid.side)
    draft_fail_size(&node->grid, tree->dialect, node->extent.place, "list", node->cell_count);
  if (resembles_cells(tree, node))
    offer_in_list(tree, &node->grid);
}

static void pair_up(const Tree *tree, TreeNode *node) {
  Draft *puzzle = &node->drafts[0];
  const Draft *solution = &node->drafts[1];
  const bool top_list = node->kind == NODE_LIST && node == tree->nodes + 1;
  if (node->stated && !node->held && !node->spent && solution->side) {
    draft_copy(puzzle, solution);
    node->held = 1;
    node->rank = RANK_UNNAMED;
  } else if ((node->stated && node->held) ||
             (node->held == 2 && !top_list && !node->has_objects &&
              puzzle->side == solution->side && draft_is_complete(solution, tree->dialect) &&
              !draft_is_complete(puzzle, tree->dialect))) {
    for (int i = 0; i < puzzle->side * puzzle->side; i++)
      puzzle->solution[i] = solution->side == puzzle->side ? solution->cells[i].glyph : GLYPH_EMPTY;
    puzzle->stated = true;
    node->held = 1;
  }
}

/* Returns the one record that the innermost node hands up, if there is one. */
static Draft *settle(Tree *tree, uint64_t end) {
  TreeNode *node = &tree->nodes[tree->depth];
  pair_up(tree, node);
  if (node->held == 1 && !node->spent) {
    node->drafts[0].line = node->extent.place.line;
    node->drafts[0].text = (Span){node->extent.text.start, end};
    return &node->drafts[0];
  }
  if (node->held && !is_shadowed(tree))
    spend(tree, tree->depth);
  return NULL;
}

/* A value at the top, or among boards, that has no board is reported and not passed over. */
static void offer_nothing(Tree *tree, TreeNode *node, uint64_t end) {
  const TreeNode *parent = &tree->nodes[tree->depth];
  const bool among_boards = parent->kind == NODE_LIST && (parent->spent || parent->held);
  const bool named = parent->key != ROLE_NONE;
  if (!among_boards && !named && !(parent->kind == NODE_LINE && node->extent.place.column == 1))
    return;
  const Cell place = node->extent.place;
  draft_begin(&node->grid, place.line, (Span){node->extent.text.start, end});
  (void)DRAFT_FAIL(&node->grid, place.line, place.column, "this %s holds no board%s",
                   node->kind == NODE_OBJECT ? "object" : "list",
                   node->has_objects ? "; cells must be numbers or strings, not objects" : "");
  offer(tree, &node->grid, !named);
}

void old_close(Tree *tree, uint64_t end) {
  TreeNode *node = &tree->nodes[tree->depth], *parent = node - 1;
  const bool flat = node->kind == NODE_LIST && !node->row_count && !node->held && !node->spent;
  const bool row = flat && node->cell_count <= LONGEST_ROW && parent->kind == NODE_LIST &&
                   !node->has_objects && ((!parent->held && !parent->spent) || parent->row_length);
  node->grid.text.end = end;
  if (node->row_count)
    finish_rows(tree, node);
  else if (flat && !row && node->cell_count >= SMALL_BOARD - 1 &&
           (parent->kind != NODE_OBJECT || parent->key ||
            (node->cell_count > LONGEST_ROW && dialect_side_for(tree->dialect, node->cell_count))))
    finish_cells(tree, node);
  const Draft *draft = settle(tree, end);
  tree->depth--;
  parent->has_objects |= node->kind == NODE_OBJECT;
  if (row)
    add_row(tree, node->grid.cells, node->cell_count, node->extent.place);
  else if (draft && parent->kind == NODE_OBJECT)
    offer(tree, draft, node->rank > RANK_MISNAMED);
  else if (draft)
    offer_in_list(tree, draft);
  else if (!node->spent && !node->ignored)
    offer_nothing(tree, node, end);
}

void tree_end_line(Tree *tree, uint64_t end) {
  const Draft *draft = settle(tree, end);
  if (draft)
    emit(tree, draft);
  tree->nodes[0].held = 0;
}

void tree_fail(Tree *tree, int depth, Cell place, uint64_t end, const char *cause) {
  const Extent lost =
      depth < tree->depth ? tree->nodes[depth + 1].extent : (Extent){place, {end, end}};
  /* Boards that were read whole in a list stay records. */
  int sound = depth;
  while (sound < tree->depth && tree->nodes[sound + 1].kind == NODE_LIST)
    sound++;
  const bool partly_out = depth < tree->depth && (tree->nodes[depth + 1].spent ||
                                                  (sound > depth && tree->nodes[sound].held));
  spend(tree, sound);
  tree->depth = depth;
  draft_begin(&tree->scratch, partly_out ? place.line : lost.place.line,
              (Span){partly_out ? end : lost.text.start, end});
  (void)DRAFT_FAIL(&tree->scratch, place.line, place.column, "%s", cause);
  emit(tree, &tree->scratch);
}

uint64_t tree_keep(Tree *tree, uint64_t now) {
  uint64_t keep = now;
  for (const TreeNode *node = tree->nodes; node <= tree->nodes + tree->depth; node++) {
    const uint64_t start = node->extent.text.start;
    if ((!node->spent || node->held) && start < keep && now - start <= MAX_TEXT_BYTES)
      keep = start;
  }
  return keep;
}
