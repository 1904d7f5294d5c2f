#include "text/unicode.h"

size_t utf8_put(uint32_t character, char *text) {
  static const uint8_t LEADS[] = {0, 0xC0, 0xE0, 0xF0};
  const size_t extra = (size_t)(character > 0x7F) + (character > 0x7FF) + (character > 0xFFFF);
  for (size_t i = extra; i > 0; i--, character >>= 6)
    text[i] = (char)(0x80 | (character & 0x3F));
  text[0] = (char)(LEADS[extra] | character);
  return extra + 1;
}

size_t utf8_get(const char *text, size_t length, uint32_t *character) {
  static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
  const uint8_t lead = (uint8_t)text[0];
  const size_t extra = (size_t)(lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
  *character = lead;
  if (!extra || extra >= length || lead > 0xF4)
    return 1;
  uint32_t value = lead & (0x3FU >> extra);
  for (size_t i = 1; i <= extra; i++) {
    if (((uint8_t)text[i] & 0xC0) != 0x80)
      return 1;
    value = value << 6 | ((uint8_t)text[i] & 0x3F);
  }
  if (value < LEAST[extra] || value > 0x10FFFF || (value & ~0x7FFU) == 0xD800)
    return 1;
  *character = value;
  return extra + 1;
}

/* The first range that holds a character decides. Those that fold to 0 are invisible. */
static const struct {
  uint16_t first, last;
  char plain;
} FOLDS[] = {
    {0x2500, 0x2501, '='}, {0x2502, 0x2503, '|'}, {0x2504, 0x2505, '='},  {0x2506, 0x2507, '|'},
    {0x2508, 0x2509, '='}, {0x250A, 0x250B, '|'}, {0x254C, 0x254D, '='},  {0x254E, 0x254F, '|'},
    {0x2550, 0x2550, '='}, {0x2551, 0x2551, '|'}, {0x250C, 0x257F, '+'},  {0x000B, 0x000C, 0},
    {0x001A, 0x001A, 0},   {0x00A0, 0x00A0, ' '}, {0x00A6, 0x00A6, '|'},  {0x00B7, 0x00B7, '.'},
    {0x2000, 0x200A, ' '}, {0x200B, 0x200F, 0},   {0x2010, 0x2015, '-'},  {0x2018, 0x201B, '\''},
    {0x2022, 0x2022, '.'}, {0x202A, 0x202E, 0},   {0x201C, 0x201F, '"'},  {0x202F, 0x202F, ' '},
    {0x205F, 0x205F, ' '}, {0x2060, 0x2060, 0},   {0x2212, 0x2212, '-'},  {0x22C5, 0x22C5, '.'},
    {0x3000, 0x3000, ' '}, {0xFEFF, 0xFEFF, 0},   {0x0091, 0x0092, '\''}, {0x0093, 0x0094, '"'},
};

uint32_t unicode_narrow(uint32_t character) {
  return character >= 0xFF01 && character <= 0xFF5E ? character - 0xFF01 + '!' : character;
}

uint32_t unicode_fold(uint32_t character) {
  for (size_t i = 0; i < sizeof FOLDS / sizeof *FOLDS; i++)
    if (character >= FOLDS[i].first && character <= FOLDS[i].last)
      return FOLDS[i].plain ? (uint32_t)FOLDS[i].plain : UNICODE_INVISIBLE;
  return unicode_narrow(character);
}

bool unicode_is_safe_to_show(uint32_t character, size_t length) {
  if (character < 0x7F)
    return character >= ' ';
  return length > 1 && character > 0x9F && !(character >= 0x2028 && character <= 0x202E) &&
         !(character >= 0x2066 && character <= 0x2069);
}
