#include "ui/terminal/display_style.h"

namespace lele {
namespace {

constexpr Ink kRed = 1;

// Each character, followed by what stands in for it.
constexpr std::u32string_view kForConsole = U"ōoŌOūuāaʻ'◂<‹<›>▸>┏┌┓┐┗└┛┘┃│╭(╮)╰(╯)★*×x….↖\\↘\\↗/↙/";
constexpr std::u32string_view kForAscii =
    U"ōoŌOūuāaʻ'◂<‹<›>▸>►>◄<↖\\↘\\↗/↙/★*×x….·.•*─-│|┌+┐+└+┘+←<→>↑^↓v█#▄_▀\"░.’'‘'“\"”\"–-—-";

}  // namespace

char32_t stand_in(char32_t character, Glyphs glyphs) {
  if (character < 0x80 || glyphs == Glyphs::Unicode) return character;
  const std::u32string_view pairs = glyphs == Glyphs::Ascii ? kForAscii : kForConsole;
  if (const std::size_t found = pairs.find(character); found != pairs.npos && found % 2 == 0) {
    return pairs[found + 1];
  }
  if (glyphs == Glyphs::Console) return character;
  constexpr std::u32string_view kFrom0xC0 =
      U"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYTsaaaaaaaceeeeiiiidnooooo/ouuuuyty";
  return character >= 0xC0 && character <= 0xFF ? kFrom0xC0[character - 0xC0] : U'?';
}

Style DisplayStyle::accent() const {
  if (colours < 256 || theme == Theme::Contrast) return kBold;
  return {.fore = Ink(theme == Theme::Dark    ? 214
                      : theme == Theme::Light ? 130
                                              : 172),
          .bold = true};
}

Style DisplayStyle::banner() const {
  if (colours < 256 || theme == Theme::Contrast) return kSelected;
  return {.fore = 16, .back = 114, .bold = true};
}

Style DisplayStyle::quiet() const {
  if (colours < 256 || theme == Theme::Contrast) return {};
  return {.fore = Ink(theme == Theme::Dark ? 247 : theme == Theme::Light ? 241 : 244)};
}

Style DisplayStyle::warning() const {
  if (colours == 0 || theme == Theme::Contrast) return kBold;
  return {.fore = colours < 256 ? kRed : Ink(theme == Theme::Light ? 160 : 167), .bold = true};
}

}  // namespace lele
