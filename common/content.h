#pragma once

#include "common/base.h"
#include "common/fd.h"

namespace prejudge {

/// An immutable run of bytes of any size: an input, an answer or an output. Cheap to copy.
class Content {
 public:
  Content() = default;
  explicit Content(std::string bytes);
  /// The bytes of an open file, exactly.
  explicit Content(Fd file);
  /// The bytes of a file that is opened only while it is read. A temporary file needs its `keeper`: whatever
  /// keeps it on disk, which then lives as long as any copy of this does.
  static Content of_file(const fs::path& path, std::shared_ptr<const void> keeper = nullptr);
  /// A file as a user saved it: it reads as UTF-8 where it is UTF-16, without a BOM, with LF for CRLF or CR,
  /// and with a final newline.
  static Content of_user_file(const fs::path& path);
  /// The same for a pipe or terminal, which is read to its end now.
  static Content of_user_stream(int fd);

  /// The stored size. A user's file may read a little shorter or one byte longer.
  uint64_t size() const { return size_; }
  std::string text(uint64_t limit = kUnbounded) const { return slice(0, limit); }
  std::string slice(uint64_t offset, uint64_t limit) const;
  void for_each_block(const std::function<void(std::string_view)>& use) const;
  /// A sealed in-memory copy, positioned at its start.
  Fd to_memory_file() const;
  void save(const fs::path& path) const;
  /// The same bytes with their file held open, so that they outlast its removal or replacement.
  Content held_open() const;

 private:
  friend class Reader;
  Content as_from_user() const;
  std::shared_ptr<const std::string> bytes_;
  std::shared_ptr<const Fd> file_;
  std::shared_ptr<const void> keeper_;
  std::string path_;
  uint64_t size_ = 0;
  bool from_user_ = false;
};

/// Reads a Content once, a block at a time, in constant memory.
class Reader {
 public:
  explicit Reader(const Content& content);
  /// The next block, valid until the next call; empty at the end.
  std::string_view next();

 private:
  std::string_view next_stored();
  std::string_view cleaned(std::string_view block);

  Content content_;
  std::vector<char> buffer_;
  uint64_t offset_ = 0;
  char last_ = '\n';
};

/// Reads a Content byte by byte, keeping count of the position.
class Scanner {
 public:
  static constexpr int kEnd = -1;
  explicit Scanner(const Content& content) : reader_(content) {}

  int peek() {
    if (block_.empty()) {
      block_ = reader_.next();
      if (block_.empty()) return kEnd;
    }
    return static_cast<unsigned char>(block_.front());
  }
  /// Passes the byte that peek() just returned.
  void advance() {
    if (block_.front() == '\n') ++line_;
    block_.remove_prefix(1);
    ++offset_;
  }
  uint64_t offset() const { return offset_; }
  uint64_t line() const { return line_; }

 private:
  Reader reader_;
  std::string_view block_;
  uint64_t offset_ = 0;
  uint64_t line_ = 1;
};

}  // namespace prejudge
