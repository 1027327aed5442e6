// Builds a Yaml tree from yaml-cpp's events. Its own Node tree is not used: that one accepts duplicate
// keys and cannot be stopped while aliases or documents multiply.
#include <yaml-cpp/emitter.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>

#include "common/files.h"
#include "common/yaml.h"

namespace prejudge {

class YamlBuilder : public YAML::EventHandler {
 public:
  YamlBuilder(const std::string& text, const std::string& name)
      : source_(std::make_shared<const Yaml::Source>(Yaml::Source{name, text})),
        root_(make(Kind::kNull, {})) {}

  Yaml build() {
    // yaml-cpp queues every token of an open [ or { before its first event, at 200 bytes each.
    const auto opened =
        std::ranges::count_if(source_->text, [](char c) { return c == '[' || c == '{' || c == ','; });
    if (static_cast<size_t>(opened) > Yaml::kMaxNodes) fail_as_too_large(root_);
    std::istringstream stream(source_->text);
    try {
      YAML::Parser parser(stream);
      while (parser.HandleNextDocument(*this)) {
      }
    } catch (const YAML::Exception& error) {
      make(Kind::kNull, error.mark).fail("bad YAML: " + error.msg, syntax_hint(error.mark));
    }
    return std::move(root_);
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (std::exchange(started_, true))
      make(Kind::kNull, mark).fail("the file must hold one YAML document only");
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(make(Kind::kNull, mark), anchor, 1);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                const std::string& value) override {
    Yaml node = make(Kind::kScalar, mark);
    node.text_ = value;
    add(std::move(node), anchor, 1 + value.size() / 64);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) make(Kind::kNull, mark).fail("this alias refers to the value that holds it");
    if (open_.size() + depth(found->second.node) > Yaml::kMaxDepth) fail_as_too_deep(mark);
    add(found->second.node, YAML::NullAnchor, found->second.weight);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    open(Kind::kList, mark, anchor);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    open(Kind::kMap, mark, anchor);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  using Kind = Yaml::Kind;
  struct Open {
    Yaml node;
    YAML::anchor_t anchor;
    size_t weight_before;
    std::optional<Yaml> key;
    std::set<std::string> keys;
  };
  struct Anchored {
    Yaml node;
    size_t weight;
  };

  static size_t depth(const Yaml& node) {
    size_t deepest = 0;
    for (const Yaml& child : node.children_) deepest = std::max(deepest, 1 + depth(child));
    return deepest;
  }

  Yaml make(Kind kind, const YAML::Mark& mark) const {
    Yaml node;
    node.kind_ = kind;
    node.source_ = source_;
    node.position_ = {static_cast<size_t>(std::max(mark.line, 0)),
                      static_cast<size_t>(std::max(mark.column, 0))};
    return node;
  }

  [[noreturn]] static void fail_as_too_large(const Yaml& node) {
    node.fail(fmt::format("the document holds more than {} values", with_commas(Yaml::kMaxNodes)));
  }

  [[noreturn]] void fail_as_too_deep(const YAML::Mark& mark) const {
    make(Kind::kNull, mark)
        .fail(fmt::format("the document is nested more than {} levels deep", Yaml::kMaxDepth));
  }

  std::string syntax_hint(const YAML::Mark& mark) const {
    const Strings lines = split(source_->text, '\n');
    const auto index = static_cast<size_t>(mark.line);
    if (index >= lines.size()) return "";
    if (contains(lines[index], "\t")) return "YAML is indented with spaces, and this line holds a tab";
    return contains(lines[index], "[") ? "inside { } or [ ], a value such as a[n] needs quotes" : "";
  }

  void open(Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
    if (open_.size() >= Yaml::kMaxDepth) fail_as_too_deep(mark);
    open_.push_back({make(kind, mark), anchor, weight_, std::nullopt, {}});
  }

  void close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    const size_t weight = 1 + weight_ - done.weight_before;
    weight_ = done.weight_before;
    add(std::move(done.node), done.anchor, weight);
  }

  void add(Yaml node, YAML::anchor_t anchor, size_t weight) {
    weight_ += weight;
    if (weight_ > Yaml::kMaxNodes) fail_as_too_large(node);
    if (anchor != YAML::NullAnchor) anchors_.insert_or_assign(anchor, Anchored{node, weight});
    if (open_.empty()) {
      root_ = std::move(node);
      return;
    }
    Open& parent = open_.back();
    if (parent.node.is_map() && !parent.key) {
      if (!node.is_scalar()) node.fail("a key must be a plain word");
      if (!parent.keys.insert(node.text_).second) node.fail(fmt::format("duplicate key '{}'", node.text_));
      parent.key = std::move(node);
      return;
    }
    if (parent.key) {
      node.key_ = parent.key->text_;
      node.key_position_ = parent.key->position_;
      parent.key.reset();
    }
    parent.node.children_.push_back(std::move(node));
  }

  std::shared_ptr<const Yaml::Source> source_;
  Yaml root_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Anchored> anchors_;
  size_t weight_ = 0;
  bool started_ = false;
};

std::string Yaml::quoted(const std::string& text) {
  YAML::Emitter emitter;
  emitter << YAML::DoubleQuoted << text;
  return emitter.c_str();
}

Yaml Yaml::load(const fs::path& file) {
  return parse(read_file(file, kMaxBytes), file.string());
}

Yaml Yaml::parse(const std::string& text, const std::string& file_name) {
  // YAML allows CR alone as a line break, and yaml-cpp does not.
  return YamlBuilder(with_line_feeds(text), file_name).build();
}

}  // namespace prejudge
