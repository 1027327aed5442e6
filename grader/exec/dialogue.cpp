#include "grader/exec/dialogue.h"

#include "common/parallel.h"
#include "grader/exec/machine_share.h"

namespace prejudge {
namespace {

constexpr size_t kTranscriptBytes = 64 * kKiB;
/// After the guest fails, the host gets this long to react to its last words.
constexpr Duration kGrace = 100ms;

class Transcript {
 public:
  void add(char speaker, std::string_view bytes) {
    const std::lock_guard lock(mutex_);
    for (const char byte : bytes) {
      if (text_.size() >= kTranscriptBytes) drop_middle();
      if (!text_.empty() && text_.back() != '\n' && speaker != last_speaker_) text_ += '\n';
      if (text_.empty() || text_.back() == '\n') text_ += {speaker, ' '};
      text_ += byte;
      last_speaker_ = speaker;
    }
  }
  const std::string& text() const { return text_; }

 private:
  /// The fault is most likely in the last exchanges.
  void drop_middle() {
    constexpr size_t kEachEnd = kTranscriptBytes / 4;
    const size_t start = std::min(text_.rfind('\n', kEachEnd), kEachEnd);
    const size_t end = std::min(text_.find('\n', text_.size() - kEachEnd), text_.size() - kEachEnd / 2);
    text_.replace(start, end - start, "\n...");
  }

  std::mutex mutex_;
  std::string text_;
  char last_speaker_ = 0;
};

/// One direction of the talk: a plain pipe, or two with a recording relay between them.
class Channel {
 public:
  Channel(Transcript* transcript, char speaker) : ends_(make_pipe()) {
    if (transcript == nullptr) return;
    Pipe onward = make_pipe();
    std::swap(ends_.read, onward.read);
    relay_.emplace([transcript, speaker, middle = std::make_shared<Pipe>(std::move(onward))] {
      std::array<char, 4096> buffer{};
      for (ssize_t size = 0; (size = read(middle->read.get(), buffer.data(), buffer.size())) > 0;) {
        transcript->add(speaker, {buffer.data(), static_cast<size_t>(size)});
        if (write(middle->write.get(), buffer.data(), static_cast<size_t>(size)) < 0) break;
      }
      *middle = {};
    });
  }
  Channel(const Channel&) = delete;
  ~Channel() { ends_ = {}; }

  Fd& reader() { return ends_.read; }
  Fd& writer() { return ends_.write; }

 private:
  Pipe ends_;
  std::optional<Background> relay_;
};

void talk(const Speaker& guest, const Speaker& host, Transcript* transcript,
          const std::function<bool(const RunResult&)>& is_final, Dialogue& result) {
  Channel to_host(transcript, '>');
  Channel to_guest(transcript, '<');
  Pipe host_alive = make_pipe();
  std::atomic<bool> guest_end_shown = false;
  std::atomic<bool> guest_dismissed = false;
  std::atomic<bool> guest_closed_output = false;
  CancelToken guest_token;
  const auto run = [&](const Speaker& speaker, Channel& input, Channel& output) {
    RunRequest request = speaker.request;
    request.on_output_closed = [&] {
      if (&speaker == &guest) guest_closed_output = true;
      output.writer().close();
    };
    return speaker.sandbox.run_connected(request, input.reader().get(), output.writer().get());
  };

  Background hosting([&] {
    const auto show_end = [&](bool dismiss) {
      guest_dismissed = dismiss;
      if (dismiss) guest_token.cancel();
      to_guest.writer().close();
      host_alive.write.close();
    };
    try {
      result.host = run(host, to_host, to_guest);
    } catch (...) {
      show_end(true);
      throw;
    }
    result.host_ended_first = !guest_end_shown;
    result.guest_closed_output = guest_closed_output;
    show_end(result.host_ended_first && !result.guest_closed_output && is_final(result.host));
  });

  try {
    const CancelToken::Scope scope(guest_token);
    result.guest = run(guest, to_guest, to_host);
  } catch (const Cancelled&) {
    if (!guest_dismissed) throw;
  }
  if (!result.guest.succeeded()) wait_readable(host_alive.read.get(), kGrace);
  guest_end_shown = true;
  to_host.writer().close();
  // A broken pipe would crash the host, so what it still says is read and dropped.
  for (std::array<char, 4096> unheard{}; wait_readable(to_guest.reader().get());) {
    if (read(to_guest.reader().get(), unheard.data(), unheard.size()) <= 0) break;
  }
  hosting.finish();
}

}  // namespace

Dialogue converse(const Speaker& guest, const Speaker& host, bool record,
                  const std::function<bool(const RunResult&)>& is_final) {
  return surviving_lost_launchers([&] {
    const MachineShare share(MachineShare::kShared);
    for (const int file : host.request.extra_files) lseek(file, 0, SEEK_SET);
    Dialogue result;
    Transcript transcript;
    talk(guest, host, record ? &transcript : nullptr, is_final, result);
    result.transcript = transcript.text();
    return result;
  });
}

}  // namespace prejudge
