#include <gumbo.h>

#include "testgen/statement/page/page.h"

namespace prejudge::statement {
namespace {

constexpr size_t kDeepestElement = 400;

std::span<GumboNode*> children_of(const GumboNode& node) {
  if (node.type != GUMBO_NODE_ELEMENT) return {};
  const GumboVector& children = node.v.element.children;
  return {reinterpret_cast<GumboNode**>(children.data), children.length};
}

std::string attribute_of(const GumboNode& element, const char* name) {
  const GumboAttribute* attribute = gumbo_get_attribute(&element.v.element.attributes, name);
  return attribute == nullptr ? "" : attribute->value;
}

std::string tag_of(const GumboNode& element) {
  if (element.v.element.tag != GUMBO_TAG_UNKNOWN) return gumbo_normalized_tagname(element.v.element.tag);
  GumboStringPiece name = element.v.element.original_tag;
  gumbo_tag_from_original_text(&name);
  return lower_case({name.data, name.length});
}

enum class Role { kInline, kHidden, kBlock, kHeading, kPre, kBreak, kMath, kCode, kSuperscript, kSubscript };

/// MathJax and KaTeX draw a formula in several ways at once. Only its TeX, or else its MathML, is kept.
std::optional<Role> role_of_class(const std::string& name) {
  static const std::map<std::string, Role> roles{{"MathJax", Role::kHidden},
                                                 {"MathJax_CHTML", Role::kHidden},
                                                 {"MathJax_Preview", Role::kHidden},
                                                 {"MathJax_SVG", Role::kHidden},
                                                 {"katex-html", Role::kHidden},
                                                 {"lang-ja", Role::kHidden},
                                                 {"btn-copy", Role::kHidden},
                                                 {"input-output-copier", Role::kHidden},
                                                 {"math", Role::kMath},
                                                 {"tex-span", Role::kMath},
                                                 {"tex-font-style-tt", Role::kCode},
                                                 {"ttfamily", Role::kCode}};
  const auto found = roles.find(name);
  return found == roles.end() ? std::nullopt : std::optional(found->second);
}

Role role_of(const GumboNode& element) {
  static const std::vector<std::pair<Role, Strings>> roles{
      {Role::kHidden,
       split_words("head script style nav button select textarea svg noscript s del mjx-math")},
      {Role::kBlock, split_words("p div li ul ol table tr td th section article blockquote center dd dt hr")},
      {Role::kHeading, split_words("h1 h2 h3 h4 h5 h6")},
      {Role::kPre, {"pre"}},
      {Role::kBreak, {"br"}},
      {Role::kMath, {"var", "math"}},
      {Role::kCode, {"code", "tt", "kbd", "samp"}},
      {Role::kSuperscript, {"sup"}},
      {Role::kSubscript, {"sub"}}};
  for (const std::string& name : split_words(attribute_of(element, "class"))) {
    if (const std::optional<Role> role = role_of_class(name)) return *role;
  }
  const std::string tag = tag_of(element);
  if (tag == "script" && attribute_of(element, "type").starts_with("math/tex")) return Role::kMath;
  for (const auto& [role, tags] : roles) {
    if (is_among(tag, tags)) return role;
  }
  return Role::kInline;
}

class HtmlReader {
 public:
  Page read(const GumboNode& root) {
    visit(root, 0);
    end_passage(Passage::Kind::kParagraph);
    return std::move(page_);
  }

 private:
  void visit(const GumboNode& node, size_t depth) {
    if (depth > kDeepestElement)
      throw UsageError("its elements are nested more than {} deep", kDeepestElement);
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) text_ += node.v.text.text;
    if (node.type != GUMBO_NODE_ELEMENT) return;
    switch (role_of(node)) {
      case Role::kHidden:
        return;
      case Role::kInline:
        return visit_inline(node, depth);
      case Role::kBlock:
        return visit_block(node, depth, Passage::Kind::kParagraph);
      case Role::kHeading:
        return visit_block(node, depth, Passage::Kind::kHeading);
      case Role::kPre:
        return visit_block(node, depth, Passage::Kind::kPreformatted);
      case Role::kBreak:
        return break_line();
      case Role::kMath:
        return visit_marked(node, depth, "$", is_in_math_);
      case Role::kCode:
        return visit_marked(node, depth, is_in_pre_ ? "" : "`", is_in_code_);
      case Role::kSuperscript:
        return visit_between(node, depth, "^{", "}");
      case Role::kSubscript:
        return visit_between(node, depth, "_{", "}");
    }
  }

  void visit_between(const GumboNode& node, size_t depth, std::string_view before, std::string_view after) {
    text_ += before;
    for (const GumboNode* child : children_of(node)) visit(*child, depth + 1);
    text_ += after;
  }

  void visit_marked(const GumboNode& node, size_t depth, std::string_view mark, bool& is_inside) {
    const bool was_inside = std::exchange(is_inside, true);
    visit_between(node, depth, was_inside ? "" : mark, was_inside ? "" : mark);
    is_inside = was_inside;
  }

  /// MathML's elements are among these.
  void visit_inline(const GumboNode& node, size_t depth) {
    static const std::map<std::string, std::string> joints{{"msup", "^"}, {"msub", "_"}, {"mfrac", "/"}};
    const std::string tag = tag_of(node);
    std::vector<const GumboNode*> parts;
    for (const GumboNode* child : children_of(node)) {
      if (child->type == GUMBO_NODE_ELEMENT) parts.push_back(child);
    }
    if (tag == "semantics" && !parts.empty()) return visit(*parts.back(), depth + 1);
    if (!joints.contains(tag) || parts.size() != 2) return visit_between(node, depth, "", "");
    visit(*parts[0], depth + 1);
    visit_between(*parts[1], depth + 1, joints.at(tag) + "{", "}");
  }

  void visit_block(const GumboNode& node, size_t depth, Passage::Kind kind) {
    if (is_in_pre_) {
      visit_between(node, depth, "", "");
      if (!text_.ends_with('\n')) text_ += '\n';
      return;
    }
    end_passage(Passage::Kind::kParagraph);
    is_in_pre_ = kind == Passage::Kind::kPreformatted;
    visit_between(node, depth, "", "");
    is_in_pre_ = false;
    end_passage(kind);
  }

  void break_line() {
    if (is_in_pre_) {
      text_ += '\n';
    } else {
      end_passage(Passage::Kind::kParagraph);
    }
  }

  void end_passage(Passage::Kind kind) {
    const std::string text = std::exchange(text_, "");
    if (kind == Passage::Kind::kPreformatted) {
      page_.push_back({kind, text});
    } else if (!trim(text).empty()) {
      page_.push_back({kind, join(split_words(text), " ")});
    }
  }

  Page page_;
  std::string text_;
  bool is_in_pre_ = false;
  bool is_in_math_ = false;
  bool is_in_code_ = false;
};

/// The parser's time grows with the square of the depth, so that is estimated first.
void refuse_unclosed_tags(std::string_view html) {
  constexpr int kMostUnclosed = 2000;
  int unclosed = 0;
  for (size_t at = html.find('<'); at < html.size() - 1; at = html.find('<', at + 1)) {
    if (is_letter(html[at + 1])) ++unclosed;
    if (html[at + 1] == '/' && unclosed > 0) --unclosed;
    if (unclosed > kMostUnclosed)
      throw UsageError("more than {} of its tags are open at once", kMostUnclosed);
  }
}

}  // namespace

Page page_of_html(const std::string& html) {
  if (html.empty()) return {};
  refuse_unclosed_tags(html);
  GumboOptions options = kGumboDefaultOptions;
  options.max_errors = 0;
  const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
  const std::unique_ptr<GumboOutput, decltype(destroy)> parsed(
      gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
  return HtmlReader().read(*parsed->root);
}

}  // namespace prejudge::statement
