#include "testgen/text/words.h"

#include "testgen/format/case.h"

namespace prejudge {

bool Words::read_more() {
  if (unread_.empty()) unread_ = reader_.next();
  const std::string_view piece = unread_.substr(0, kPiece);
  unread_.remove_prefix(piece.size());
  text_ += piece;
  return !piece.empty();
}

void Words::forget() {
  // Moving the rest down is paid for by the reading that came before it.
  if (place_.offset < kPiece || 2 * place_.offset < text_.size()) return;
  forgotten_ += place_.offset;
  text_.erase(0, place_.offset);
  place_.offset = 0;
}

void Words::skip_spaces() {
  while (peek() != '\n' && is_space(peek())) ++place_.offset;
}

bool Words::at_line_end() {
  const size_t start = place_.offset;
  skip_spaces();
  const bool ends = peek() == '\n' || peek() == kEnd;
  place_.offset = start;
  return ends;
}

bool Words::at_empty_line() {
  const size_t start = place_.offset;
  const bool is_empty = rest_of_line().empty();
  place_.offset = start;
  return is_empty;
}

void Words::pass_line_end() {
  skip_spaces();
  if (peek() != '\n') return;
  ++place_.offset;
  ++place_.line;
}

void Words::pass_one_space() {
  if (peek() == ' ' || peek() == '\t') ++place_.offset;
}

void Words::skip(BlankLines which) {
  if (which == BlankLines::kKept) return;
  while (!at_end() && (which == BlankLines::kSkipped ? at_line_end() : at_empty_line())) pass_line_end();
}

std::string_view Words::rest_of_line() {
  const size_t start = place_.offset;
  while (peek() != kEnd && peek() != '\n' && place_.offset - start <= kMaxValuesInCase) ++place_.offset;
  std::string_view rest = std::string_view(text_).substr(start, place_.offset - start);
  if (rest.ends_with('\r')) rest.remove_suffix(1);
  return rest;
}

std::string_view Words::next() {
  skip_spaces();
  const size_t start = place_.offset;
  // No value is longer, so a word that is cut off here is refused anyway.
  while (peek() != kEnd && !is_space(peek()) && place_.offset - start <= kMaxValuesInCase) ++place_.offset;
  return std::string_view(text_).substr(start, place_.offset - start);
}

bool Words::take(const Strings& words) {
  const Place start = place_;
  const auto comes_next = [&](const std::string& word) {
    if (has_free_layout_) skip(BlankLines::kSkipped);
    return next() == word;
  };
  if (!std::ranges::all_of(words, comes_next) || (!has_free_layout_ && !at_line_end())) {
    go_back(start);
    return false;
  }
  if (at_line_end()) pass_line_end();
  return true;
}

}  // namespace prejudge
