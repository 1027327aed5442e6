#include "tests/support/random_formats.h"

namespace prejudge::testing {
namespace {

class FormatMaker {
 public:
  explicit FormatMaker(Random& random) : random_(random), is_free_(random.one_in(6)) {}

  std::string make() {
    Strings parts{"lines: [" + block(0) + "]"};
    parts.push_back("vars: {" + join(variables_, ", ") + "}");
    const std::string cases =
        any({"single", "single", "eof", "{count: 1..3}", "{count: 2..4}", "{until: '0'}", "{until: 0 0}"});
    parts.push_back("cases: " + cases);
    if (is_free_) parts.emplace_back("layout: free");
    if (!keywords_.empty()) parts.push_back("keywords: [" + join(keywords_, ", ") + "]");
    if (!conditions_.empty()) parts.push_back("require: ['" + join(conditions_, "', '") + "']");
    if (!summable_.empty() && random_.one_in(4)) parts.push_back("sum: {" + any(summable_) + ": 40}");
    for (const char* key : {"before", "between", "after"}) {
      if (random_.one_in(5))
        parts.push_back(fmt::format("{}: {}", key, any({"''", "''", "'-1'", "the end"})));
    }
    if (random_.one_in(4)) parts.emplace_back("max_cases: 4");
    return "{" + join(parts, ", ") + "}";
  }

 private:
  /// What the part that is being made can refer to.
  struct Known {
    Strings sizes;
    Strings numbers;
    Strings series;
  };

  std::string any(const Strings& choices) { return choices[random_.below(choices.size())]; }
  std::string size() {
    return known_.sizes.empty() || random_.one_in(6) ? any({"1", "2", "3"}) : any(known_.sizes);
  }
  std::string declare(const std::string& rules) {
    const std::string name = fmt::format("v{}", variables_.size());
    variables_.push_back(name + ": {" + rules + "}");
    return name;
  }
  void maybe_require(const Strings& conditions) {
    if (random_.one_in(4)) conditions_.push_back(any(conditions));
  }

  std::string new_size() {
    const std::string name =
        declare(fmt::format("min: {}, max: {}", any({"0", "1", "1", "2"}), any({"3", "5", "9"})));
    known_.sizes.push_back(name);
    known_.numbers.push_back(name);
    summable_.push_back(name);
    return name;
  }

  std::string number_rules() {
    const std::string bound = size();
    return any({"min: 0, max: 1", "min: -3, max: 9", "min: -1e9, max: 1e9", "min: 0, max: 2^64-1",
                "min: -2^63, max: 2^63-1", "min: 1, max: 99, step: 7", "min: 0, max: '" + bound + "'",
                "min: '" + bound + "', max: 20"});
  }

  std::string order() {
    return any({"", "", "", ", distinct: true", ", sorted: ascending", ", sorted: descending"});
  }

  std::string new_number() {
    const std::string name = declare(number_rules());
    if (!known_.numbers.empty()) {
      const std::string other = any(known_.numbers);
      maybe_require({name + " != " + other, other + " <= " + name, name + " % 2 == 0 or " + other + " > 1",
                     "not " + name + " + " + other + " == 3"});
    }
    known_.numbers.push_back(name);
    return name;
  }

  std::string new_array(const std::string& length) {
    std::string name;
    const uint64_t kind = random_.below(7);
    if (kind == 0) name = declare("permutation: true");
    if (kind == 1) name = declare("min: 0, max: j, index: j");
    if (kind == 2) name = declare("chars: a-c, length: 1..3" + any({"", ", distinct: true"}));
    if (kind > 2) {
      const std::string rules = number_rules();
      name = declare(rules + order());
      maybe_require(
          {name + " != 1", "sum(" + name + ") <= 50", "max(" + name + ") >= 1", "len(" + name + ") != 2"});
    }
    known_.series.push_back(name);

    if (random_.one_in(3)) known_.sizes.push_back("len(" + name + ")");
    return name + "[" + length + "]";
  }

  /// One word, whatever its value.
  std::string new_word() {
    switch (random_.below(9)) {
      case 0:
        return declare("words: [left, right, '7']");
      case 1:
        return declare("digits: 1..25" + any({"", ", signed: true"}));
      case 2:
        return declare("chars: 0-1a, length: 1..4");
      case 3:
        return declare("min: -1.5, max: 2, decimals: 2");
      case 4:
        return known_.series.empty() ? new_size() : declare("from: " + any(known_.series));
      case 5:
        return new_size();
      default:
        return new_number();
    }
  }

  /// What can only end a line.
  std::string new_ending() {
    const uint64_t kind = random_.below(3);
    if (kind == 0) return new_array(any({"0..3", "1..4"}));
    const std::string name =
        declare(fmt::format("chars: '{}', length: {}", kind == 1 ? "a-b 0" : "a0", any({"0..4", "1..4"})));
    if (random_.one_in(2)) known_.sizes.push_back("len(" + name + ")");
    return name;
  }

  std::string line() {
    const bool has_ending = !is_free_ && random_.one_in(5);
    Strings items;
    for (uint64_t left = random_.below(3) + (has_ending ? 0 : 1); left > 0; --left)
      items.push_back(random_.one_in(4) ? new_array(size()) : new_word());
    if (has_ending) items.push_back(new_ending());
    return "'" + join(items, " ") + "'";
  }

  std::string either() {
    const Known outside = known_;
    const std::string shared = random_.one_in(2) ? " " + declare(number_rules()) : "";
    Strings branches;
    for (uint64_t left = 2 + random_.below(2); left > 0; --left) {
      std::string text = std::to_string(left);
      if (random_.one_in(2)) text = keywords_.emplace_back(fmt::format("op{}", keywords_.size()));
      if (left <= 2) text += shared;
      if (random_.one_in(2)) text += " " + (random_.one_in(4) ? new_array(size()) : new_word());
      branches.push_back("'" + text + "'");
      known_ = outside;
    }
    return "either: [" + join(branches, ", ") + "]";
  }

  std::string graph() {
    const std::string n = declare("min: 1, max: " + any({"3", "7"}));
    const std::string rules = any({"tree", "simple", "connected", "[simple, connected]", "dag",
                                   "[dag, simple]", "reachable", "[reachable, simple]", "[dag, reachable]",
                                   "[tree, reachable]", "dag, distinct: true", "connected, distinct: true"});
    const std::string m = declare("min: 0, max: 12");
    const std::string from = declare("min: 1, max: " + n);
    const std::string to = declare(fmt::format("min: {}, max: {}", any({"1", "1", "1", from}), n));
    maybe_require({from + " != " + to});
    const std::string weight = random_.one_in(2) ? " " + declare("min: 1, max: 100") : "";
    return fmt::format("{} {}, {{repeat: {}, line: {} {}{}, graph: {}}}", n, m, m, from, to, weight, rules);
  }

  std::string grid() {
    const std::string rows = size();
    const std::string width = size();
    return fmt::format("{{repeat: '{}+1', line: {}}}", rows,
                       declare("chars: '.#', length: '" + width + "+1', once: " + any({"S", "AB"})));
  }

  std::string rows(int depth) {
    const Known outside = known_;
    std::string text = "repeat: '" + size() + "'";
    if (random_.one_in(3))
      text = fmt::format("until: {}, rows: {}", any({"'0'", "0 0", "quit"}), any({"0..3", "1..4"}));
    if (!is_free_ && random_.one_in(6)) text = "until: '', rows: 1..4";
    if (random_.one_in(4)) {
      known_.sizes.push_back(fmt::format("i{}", depth));
      text += ", index: " + known_.sizes.back();
    }
    if (random_.one_in(5)) text += ", distinct: true";
    std::string column;
    const uint64_t kind = random_.below(5);
    if (kind == 0) {
      text += ", lines: [" + block(depth + 1) + "]";
    } else if (kind == 1) {
      text += ", " + either();
    } else if (kind == 2) {
      column = declare("min: 0, max: 30" + order());
      maybe_require({"sum(" + column + ") <= 40"});
      text += ", line: " + column;
    } else {
      text += ", line: " + line();
    }
    known_ = outside;
    if (!column.empty()) known_.series.push_back(column);
    return "{" + text + "}";
  }

  std::string block(int depth) {
    Strings nodes{random_.one_in(2) ? new_size() : line()};
    for (uint64_t left = random_.below(depth == 0 ? 4 : 3); left > 0; --left) {
      const uint64_t kind = random_.below(depth < 2 ? 10 : 4);
      if (kind == 0) nodes.push_back("{text: " + any({"''", "BEGIN", "0 x"}) + "}");
      if (kind == 1) nodes.push_back("{" + either() + "}");
      if (kind == 2 || kind == 3) nodes.push_back(line());
      if (kind == 4) nodes.push_back(graph());
      if (kind == 5) nodes.push_back(grid());
      if (kind > 5) nodes.push_back(rows(depth));
    }
    return join(nodes, ", ");
  }

  Random& random_;
  bool is_free_;
  Known known_;
  Strings variables_;
  Strings keywords_;
  Strings conditions_;
  Strings summable_;
};

}  // namespace

std::string random_format(Random& random) {
  return FormatMaker(random).make();
}

}  // namespace prejudge::testing
