#include "format/rewrite/scan.h"

size_t text_find(Text text, size_t at, const char *set) {
  while (at < text.length && !text_has_at(text, at, set))
    at++;
  return at;
}

size_t text_skip(Text text, size_t at, const char *set) {
  while (text_has_at(text, at, set))
    at++;
  return at;
}

size_t text_skip_back(Text text, size_t end, const char *set) {
  while (end && text_has_at(text, end - 1, set))
    end--;
  return end;
}

size_t text_line_start(Text text, size_t at) {
  while (at && !text_has_at(text, at - 1, "\r\n"))
    at--;
  return at;
}

Source text_as_source(Text text) {
  return (Source){.window = (char *)text.bytes, .held = {0, text.length}, .ended = true};
}
