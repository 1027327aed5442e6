#include "grader/exec/launcher/processes.h"

#include <dirent.h>
#include <elf.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <array>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <string>

#include "grader/exec/launcher/seccomp.h"

namespace prejudge::launcher {
namespace {

pid_t left_out = -1;

std::string proc_path(pid_t process, const std::string& name) {
  return "/proc/" + std::to_string(process) + "/" + name;
}

std::string read_proc(pid_t process, const std::string& name) {
  const Fd file(open(proc_path(process, name).c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 4096> buffer;
  const ssize_t size = file ? read(file.get(), buffer.data(), buffer.size()) : 0;
  return {buffer.data(), size > 0 ? static_cast<size_t>(size) : 0};
}

/// The number that follows `spaces` spaces, counted from `from`.
int64_t field(const std::string& text, int spaces, size_t from = 0) {
  while (spaces-- > 0 && from != std::string::npos) from = text.find(' ', from + 1);
  return from < text.size() ? std::strtoll(text.c_str() + from, nullptr, 10) : 0;
}

int64_t labelled_number(const std::string& text, const std::string& label) {
  const size_t at = text.find(label);
  return at == std::string::npos ? 0 : field(text, 0, at + label.size());
}

uint64_t labelled_bytes(const std::string& text, const std::string& label) {
  return 1024 * static_cast<uint64_t>(labelled_number(text, label));
}

bool is_same_file(int folder, const char* name, const struct stat& wanted) {
  struct stat status {};
  return fstatat(folder, name, &status, 0) == 0 && status.st_ino == wanted.st_ino &&
         status.st_dev == wanted.st_dev;
}

/// True also where that cannot be told.
bool may_hold(pid_t process, const struct stat& file) {
  DIR* descriptors = opendir(proc_path(process, "fd").c_str());
  if (descriptors == nullptr) return true;
  bool holds = false;
  for (const dirent* entry = nullptr; !holds && (entry = readdir(descriptors)) != nullptr;)
    holds = is_same_file(dirfd(descriptors), entry->d_name, file);
  closedir(descriptors);
  return holds;
}

bool is_ending(pid_t process) {
  constexpr int64_t kExitingFlag = 4;
  const std::string stat = read_proc(process, "stat");
  return stat.empty() || (field(stat, 7, stat.rfind(')')) & kExitingFlag) != 0;
}

void add_children(pid_t process, pid_t thread, std::vector<pid_t>& found) {
  const std::string children = read_proc(process, "task/" + std::to_string(thread) + "/children");
  for (size_t at = 0, end = 0; (end = children.find(' ', at)) != std::string::npos; at = end + 1)
    found.push_back(static_cast<pid_t>(field(children, 0, at)));
}

}  // namespace

Descendants find_descendants() {
  Descendants found;
  add_children(getpid(), getpid(), found.processes);
  if (std::erase(found.processes, left_out) > 0) add_children(left_out, left_out, found.processes);
  for (size_t next = 0; next < found.processes.size(); ++next) {
    const pid_t process = found.processes[next];
    DIR* tasks = opendir(proc_path(process, "task").c_str());
    if (tasks == nullptr) continue;
    while (const dirent* entry = readdir(tasks)) {
      const auto thread = static_cast<pid_t>(field(entry->d_name, 0));
      if (thread <= 0) continue;
      found.threads.push_back(thread);
      add_children(process, thread, found.processes);
    }
    closedir(tasks);
  }
  return found;
}

void leave_out_of_descendants(pid_t server) {
  left_out = server;
}

bool is_own_child(pid_t thread) {
  const std::string status = read_proc(thread, "status");
  return labelled_number(status, "\nTgid:") == thread && labelled_number(status, "\nPPid:") == getpid();
}

bool has_closed(pid_t program, int pipe) {
  struct stat file {};
  if (fstat(pipe, &file) != 0 || is_same_file(AT_FDCWD, proc_path(program, "fd/1").c_str(), file))
    return false;
  const std::vector<pid_t> processes = find_descendants().processes;
  for (const pid_t process : processes) {
    if (!is_ending(process) && may_hold(process, file)) return false;
  }
  // Asked last: a child made meanwhile may hold the pipe, and a program that ends closes it without meaning
  // to.
  return find_descendants().processes == processes && !is_ending(program);
}

int64_t cpu_us(pid_t process) {
  clockid_t clock = 0;
  timespec time{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) return 0;
  return time.tv_sec * 1'000'000 + time.tv_nsec / 1000;
}

int64_t reaped_children_cpu_us(pid_t process) {
  const std::string stat = read_proc(process, "stat");
  const size_t name_end = stat.rfind(')');
  return (field(stat, 14, name_end) + field(stat, 15, name_end)) * 1'000'000 / sysconf(_SC_CLK_TCK);
}

int64_t queued_us(pid_t thread) {
  return field(read_proc(thread, "schedstat"), 1) / 1000;
}

uint64_t resident_bytes(pid_t process) {
  return static_cast<uint64_t>(field(read_proc(process, "statm"), 1) * getpagesize());
}

uint64_t proportional_bytes(pid_t process) {
  return labelled_bytes(read_proc(process, "smaps_rollup"), "\nPss:");
}

uint64_t stack_bytes(pid_t process) {
  return labelled_bytes(read_proc(process, "status"), "\nVmStk:");
}

bool can_allocate(uint64_t bytes, int protection, int flags) {
  const int kind = MAP_PRIVATE | MAP_ANONYMOUS | (flags & MAP_NORESERVE);
  const long address = own_call(SYS_mmap, 0, static_cast<long>(bytes), protection, kind, -1);
  if (address == -1) return false;
  own_call(SYS_munmap, address, static_cast<long>(bytes));
  return true;
}

bool is_too_large_to_load(const char* executable) {
  const Fd file(open(executable, O_RDONLY | O_CLOEXEC));
  Elf64_Ehdr header{};
  if (read(file.get(), &header, sizeof header) != sizeof header ||
      std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) {
    return false;
  }
  for (uint64_t i = 0; i < header.e_phnum; ++i) {
    Elf64_Phdr segment{};
    const auto offset = static_cast<off_t>(header.e_phoff + i * sizeof segment);
    if (pread(file.get(), &segment, sizeof segment, offset) != sizeof segment) return false;
    if (segment.p_type == PT_LOAD && segment.p_memsz > 0 &&
        !can_allocate(segment.p_memsz, PROT_READ | PROT_WRITE, 0)) {
      return true;
    }
  }
  return false;
}

}  // namespace prejudge::launcher
