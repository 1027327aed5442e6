#pragma once

#include "common/base.h"

namespace prejudge {

/// A node of a YAML document that is known to be small, finite and free of duplicate keys. Every
/// accessor throws UsageError with file:line:column and a caret when the node is not what it asks for.
class Yaml {
 public:
  static constexpr uint64_t kMaxBytes = kMiB;
  static constexpr size_t kMaxDepth = 32;
  static constexpr size_t kMaxNodes = 50'000;

  static Yaml load(const fs::path& file);
  static Yaml parse(const std::string& text, const std::string& file_name);
  /// Any text as one scalar, on one line.
  static std::string quoted(const std::string& text);

  bool is_null() const { return kind_ == Kind::kNull; }
  bool is_scalar() const { return kind_ == Kind::kScalar; }
  bool is_list() const { return kind_ == Kind::kList; }
  bool is_map() const { return kind_ == Kind::kMap; }

  const std::string& text() const;
  bool flag() const;
  Duration duration() const;
  uint64_t size() const;
  double real() const;
  double positive_real() const;
  /// Zero or more.
  double points() const;
  /// The index of this word among `choices`, in any letter case.
  size_t choice(const Strings& choices) const;
  /// What this word stands for.
  template <class Meaning>
  Meaning choice(const std::vector<std::pair<std::string, Meaning>>& meanings) const {
    Strings words;
    for (const auto& [word, meaning] : meanings) words.push_back(word);
    return meanings[choice(words)].second;
  }
  const std::vector<Yaml>& items() const;
  /// A list of scalars, or one scalar as a list of one.
  Strings texts() const;

  /// The values of a map in the order written; each knows its key().
  const std::vector<Yaml>& entries() const;
  const std::string& key() const { return key_; }
  const Yaml* find(std::string_view key) const;
  /// Also null where the key has no value.
  const Yaml* find_filled(std::string_view key) const;
  const Yaml& at(std::string_view key) const;
  void allow_keys(const Strings& keys) const;
  /// For the top of one of our own files, which must have `version: 1`.
  void require_version_and_allow_keys(const Strings& keys) const;

  /// A map of these keys and values, which stands where this node does. It is for a shorthand.
  Yaml spelled_out(const std::vector<std::pair<std::string, std::string_view>>& values) const;

  /// "file:line:column".
  std::string place() const;
  [[noreturn]] void fail(std::string_view message, std::string_view hint = "") const;
  [[noreturn]] void fail_at_key(std::string_view message, std::string_view hint = "") const;

 private:
  friend class YamlBuilder;
  enum class Kind { kNull, kScalar, kList, kMap };
  struct Source {
    std::string name;
    std::string text;
  };
  struct Position {
    size_t line = 0;
    size_t column = 0;
  };
  [[noreturn]] void fail_at(Position position, std::string_view message, std::string_view hint) const;
  std::string subject() const;

  Kind kind_ = Kind::kNull;
  std::string text_;
  std::string key_;
  std::vector<Yaml> children_;
  std::shared_ptr<const Source> source_;
  Position position_;
  Position key_position_;
};

}  // namespace prejudge
