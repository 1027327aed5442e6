// The layout is that of chapter 4 of the Java Virtual Machine Specification.
#include "grader/toolchain/java.h"

namespace prejudge {
namespace {

constexpr uint32_t kJava25 = 69;
constexpr uint32_t kPublic = 1;
constexpr uint32_t kPrivate = 2;
constexpr uint32_t kStatic = 8;

/// Past the end, it reads nothing and zeros.
class Bytes {
 public:
  explicit Bytes(std::string_view bytes) : rest_(bytes) {}

  std::string_view take(size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  uint32_t number(size_t width) {
    uint32_t value = 0;
    for (const char byte : take(width)) value = value << 8 | static_cast<unsigned char>(byte);
    return value;
  }

 private:
  std::string_view rest_;
};

/// The texts among the constants, by index.
std::map<uint32_t, std::string_view> read_constants(Bytes& bytes) {
  constexpr uint32_t kText = 1;
  // The size of each other kind of constant, by its tag.
  constexpr std::array<size_t, 21> kSizes{0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
  std::map<uint32_t, std::string_view> texts;
  const uint32_t count = bytes.number(2);
  for (uint32_t index = 1; index < count; ++index) {
    const uint32_t tag = bytes.number(1);
    if (tag >= kSizes.size()) break;
    if (tag == kText) texts[index] = bytes.take(bytes.number(2));
    bytes.take(kSizes[tag]);
    if (kSizes[tag] == 8) ++index;  // A long or a double takes two places.
  }
  return texts;
}

/// A field or a method.
struct Member {
  uint32_t flags;
  uint32_t name;
  uint32_t type;
};

std::vector<Member> read_members(Bytes& bytes) {
  std::vector<Member> members(bytes.number(2));
  for (Member& member : members) {
    member = {.flags = bytes.number(2), .name = bytes.number(2), .type = bytes.number(2)};
    for (uint32_t attributes = bytes.number(2); attributes > 0; --attributes) {
      bytes.take(2);
      bytes.take(bytes.number(4));
    }
  }
  return members;
}

}  // namespace

MainMethod find_main_method(std::string_view class_file) {
  Bytes bytes(class_file);
  bytes.take(6);  // The magic number and the minor version.
  const uint32_t version = bytes.number(2);
  std::map<uint32_t, std::string_view> texts = read_constants(bytes);
  bytes.take(6);  // The class's flags, name and superclass.
  const size_t interfaces = bytes.number(2);
  bytes.take(2 * interfaces);
  read_members(bytes);  // The fields.

  MainMethod found = MainMethod::kNone;
  for (const Member& method : read_members(bytes)) {
    if (texts[method.name] != "main" || (method.flags & kPrivate) != 0) continue;
    const bool takes_arguments = texts[method.type] == "([Ljava/lang/String;)V";
    if (takes_arguments && (method.flags & kPublic) != 0 && (method.flags & kStatic) != 0)
      return MainMethod::kClassic;
    // An older JVM says itself what a main(String[]) lacks.
    if (takes_arguments || (version >= kJava25 && texts[method.type] == "()V")) found = MainMethod::kRelaxed;
  }
  return found;
}

}  // namespace prejudge
