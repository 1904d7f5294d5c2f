/* The measures of a booklet's pages. */
#ifndef MINCLUE_FORMAT_WRITE_BOOKLET_STYLE_H
#define MINCLUE_FORMAT_WRITE_BOOKLET_STYLE_H

/* The room for notes beside a board, in average letters and in lines. */
typedef struct {
  int per_page, width, lines;
} PageLayout;

/* NULL unless so many puzzles can share a page. */
const PageLayout *page_layout(int per_page);

/* All that comes before the first page. A page's class is "by" and its number of boards. */
extern const char BOOKLET_OPENING[];

#endif
