#include "common/content.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "common/cancel.h"
#include "common/files.h"
#include "common/unicode.h"

namespace prejudge {
namespace {
constexpr uint64_t kBlockSize = 64 * kKiB;
}

Content::Content(std::string bytes)
    : bytes_(std::make_shared<const std::string>(std::move(bytes))), size_(bytes_->size()) {}

Content::Content(Fd file) : file_(std::make_shared<const Fd>(std::move(file))) {
  struct stat status {};
  if (fstat(file_->get(), &status) != 0) throw_system_error("measure a file");
  size_ = static_cast<uint64_t>(status.st_size);
}

Content Content::of_file(const fs::path& path, std::shared_ptr<const void> keeper) {
  Content content(open_regular_file(path));
  if (content.size_ <= 4 * kKiB) content = Content(content.text());
  content.file_.reset();
  content.keeper_ = std::move(keeper);
  content.path_ = path;
  return content;
}

Content Content::of_user_file(const fs::path& path) {
  return of_file(path).as_from_user();
}

Content Content::as_from_user() const {
  Content content = *this;
  if (is_utf16(text(2))) {
    DecodedText decoded = decode_text(text());
    if (!decoded.encoding.starts_with("UTF-16"))
      throw UsageError("{} is damaged UTF-16; save it as UTF-8", path_);
    content = Content(std::move(decoded.text));
  }
  content.from_user_ = true;
  return content;
}

Content Content::of_user_stream(int fd) {
  Fd copy = make_memory_file();
  std::vector<char> buffer(kBlockSize);
  for (uint64_t total = 0;;) {
    wait_readable(fd);
    const ssize_t count = read(fd, buffer.data(), buffer.size());
    if (count == 0) break;
    if (count < 0) throw UsageError("cannot read the input: " + error_text());
    total += static_cast<uint64_t>(count);
    if (total > 2 * kGiB) throw UsageError("a piped input may hold at most 2 GiB");
    write_all(copy.get(), {buffer.data(), static_cast<size_t>(count)});
  }
  Content content(std::move(copy));
  content.path_ = "the input";
  return content.as_from_user();
}

std::string Content::slice(uint64_t offset, uint64_t limit) const {
  std::string result;
  Reader reader(*this);
  while (result.size() < limit) {
    std::string_view block = reader.next();
    if (block.empty()) break;
    const uint64_t skipped = std::min<uint64_t>(offset, block.size());
    offset -= skipped;
    result += block.substr(skipped, limit - result.size());
  }
  return result;
}

void Content::for_each_block(const std::function<void(std::string_view)>& use) const {
  Reader reader(*this);
  for (std::string_view block = reader.next(); !block.empty(); block = reader.next()) use(block);
}

Fd Content::to_memory_file() const {
  Fd file = make_memory_file();
  for_each_block([&](std::string_view block) { write_all(file.get(), block); });
  if (lseek(file.get(), 0, SEEK_SET) != 0 ||
      fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) != 0) {
    throw_system_error("seal an in-memory file");
  }
  return file;
}

void Content::save(const fs::path& path) const {
  AtomicFile file(path);
  for_each_block([&](std::string_view block) { file.write(block); });
  file.commit();
}

Content Content::held_open() const {
  Content held = *this;
  if (!bytes_ && !file_ && size_ > 0) held.file_ = std::make_shared<const Fd>(open_regular_file(path_));
  return held;
}

Reader::Reader(const Content& content) : content_(content.held_open()) {}

std::string_view Reader::next() {
  if (!content_.from_user_) return next_stored();
  while (offset_ < content_.size_) {
    const std::string_view block = cleaned(next_stored());
    if (block.empty()) continue;
    last_ = block.back();
    return block;
  }
  return std::exchange(last_, '\n') == '\n' ? "" : "\n";
}

std::string_view Reader::next_stored() {
  if (offset_ >= content_.size_) return {};
  if (content_.bytes_)
    return std::string_view(*content_.bytes_).substr(std::exchange(offset_, content_.size_));
  buffer_.resize(std::min(kBlockSize, content_.size_ - offset_));
  const ssize_t count =
      pread(content_.file_->get(), buffer_.data(), buffer_.size(), static_cast<off_t>(offset_));
  if (count < 0) throw_system_error("read " + content_.path_);
  if (count == 0) throw JudgeError(content_.path_ + " changed while it was being read");
  offset_ += static_cast<uint64_t>(count);
  return {buffer_.data(), static_cast<size_t>(count)};
}

std::string_view Reader::cleaned(std::string_view block) {
  if (offset_ == block.size()) block = without_bom(block);
  if (block.size() > 1 && block.back() == '\r' && offset_ < content_.size_) {
    block.remove_suffix(1);  // Read it again beside the byte that follows it.
    --offset_;
  }
  if (block.find('\r') == std::string_view::npos) return block;
  if (buffer_.size() < block.size()) buffer_.resize(block.size());
  size_t kept = 0;
  for (size_t i = 0; i < block.size(); ++i) {
    const bool is_return = block[i] == '\r';
    if (!is_return || !block.substr(i + 1).starts_with('\n')) buffer_[kept++] = is_return ? '\n' : block[i];
  }
  return {buffer_.data(), kept};
}

}  // namespace prejudge
