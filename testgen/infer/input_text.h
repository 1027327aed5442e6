// A spec's `input` as text that can be edited.
#pragma once

#include "common/yaml.h"
#include "testgen/format/format.h"

namespace prejudge::infer {

/// For a value within { } or [ ].
std::string flow_scalar(const std::string& text);
std::string flow_list(Strings items);
/// With a-z for a run of letters or digits, and a plain '-' last.
std::string spell_chars(const std::string& sorted);
/// Any node, on one line.
std::string flow_text(const Yaml& node);

/// An edit replaces one entry. The others keep their lines and their comments.
class InputText {
 public:
  /// `spec` has the key `input` at its top. Throws UsageError.
  explicit InputText(const std::string& spec);
  explicit InputText(const Format& format);

  /// `value` is YAML on one line.
  void set(const std::string& key, const std::string& value);
  void erase(const std::string& key);
  void set_variable(const std::string& name, const std::string& value);

  std::string text() const { return join(lines_, "\n") + "\n"; }

 private:
  /// A key's line, and those of its value.
  struct Entry {
    size_t begin;
    size_t end;
  };

  void spell_out(const Yaml& input);
  std::optional<Entry> find(const Strings& path) const;
  std::optional<Entry> find_among(Entry lines, const std::string& key) const;
  void replace(Entry entry, const std::string& key, const std::string& value);

  Strings lines_;
};

/// Of a text with the key `input` at its top. Throws UsageError.
Format read_input(const std::string& spec);

}  // namespace prejudge::infer
