/* A page is 184 by 250 mm, which lies within margins of 12 mm on both A4 and Letter. Breaks come
 * between pages and never after one, so no empty page follows. A board shrinks to leave its notes
 * their room, but for two on a page, where they stand beside it. Without `contain`,
 * Chromium lets a figure grow past its place when it prints. */
#include "format/write/booklet/style.h"

#include <stddef.h>

const PageLayout *page_layout(int per_page) {
  static const PageLayout LAYOUTS[] = {{1, 112, 22}, {2, 44, 28}, {4, 60, 12}, {6, 60, 4}};
  for (size_t i = 0; i < sizeof LAYOUTS / sizeof *LAYOUTS; i++)
    if (LAYOUTS[i].per_page == per_page)
      return &LAYOUTS[i];
  return NULL;
}

const char BOOKLET_OPENING[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<title>Sudoku</title>\n<style>\n"
    "@page { margin: 12mm }\n"
    "body { margin: 0; color: #000; font: 8pt/1.25 Helvetica, Arial, sans-serif }\n"
    "section { width: 184mm; margin: 0 auto; overflow-wrap: anywhere }\n"
    "section + section { break-before: page }\n"
    "h1 { grid-column: 1 / -1; margin: 0; font-size: 16pt }\n"
    "h2 { margin: 5mm 0 1mm; font-size: 11pt; break-after: avoid }\n"
    "p { margin: 0 }\n"
    "p svg { width: 1.5em; height: 1.2em; margin-right: .3em; vertical-align: top }\n"
    ".page { display: grid; height: 250mm; gap: 6mm 8mm; contain: size }\n"
    ".by1 { grid-template: 100% / 100% }\n"
    ".by2 { grid-template: 1fr 1fr / 100% }\n"
    ".by4 { grid-template: 1fr 1fr / 1fr 1fr }\n"
    ".by6 { grid-template: 1fr 1fr 1fr / 1fr 1fr }\n"
    ".answers { gap: 4mm 6mm }\n"
    ".answers.by6 { grid-template: auto 1fr 1fr 1fr / 1fr 1fr }\n"
    ".answers.by12 { grid-template: auto 1fr 1fr 1fr 1fr / 1fr 1fr 1fr }\n"
    "figure, .body { display: flex; flex-direction: column; min-width: 0; min-height: 0 }\n"
    "figure { margin: 0; contain: size }\n"
    "figcaption { flex: none; margin-bottom: 1.5mm; font-size: 11pt; text-align: center;\n"
    "  display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 2;"
    " overflow: hidden }\n"
    ".by { font-size: 85%; font-style: italic }\n"
    ".body > svg { width: 100%; height: auto; min-height: 0; max-height: calc(var(--side) * 24mm)"
    " }\n"
    ".notes { flex: none; margin-top: 2mm; overflow-x: clip }\n"
    ".quoted { white-space: pre-line }\n"
    ".quoted + p { margin-top: 1mm }\n"
    ".by1 figcaption { margin-bottom: 4mm; font-size: 16pt }\n"
    ".by1 .notes, .rules { font-size: 9pt }\n"
    ".by2 figure:has(.notes) figcaption { width: 111mm }\n"
    ".by2 .body { flex-direction: row; justify-content: center; gap: 5mm }\n"
    ".by2 .body > svg { flex: none; width: 111mm; max-height: min(100%, var(--side) * 24mm) }\n"
    ".by2 .notes { width: 68mm; margin: 0 }\n"
    ".by6 figcaption { font-size: 9pt }\n"
    ".by6 .notes { width: fit-content; margin: 1mm auto 0 }\n"
    ".answers figcaption { margin-bottom: .5mm; font-size: 9pt }\n"
    ".answers .body > svg { max-height: calc(var(--side) * 9mm) }\n"
    "@media screen { section { padding: 12mm; border-bottom: 1px dashed #999 } }\n"
    "</style>\n</head>\n<body>\n";
