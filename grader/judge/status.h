#pragma once

#include "common/base.h"

namespace prejudge {

struct Record;

/// Where a command says how it is getting on, from any thread. This base shows nothing.
class Status {
 public:
  static Status& silent() {
    static Status nowhere;
    return nowhere;
  }

  virtual ~Status() = default;
  /// `done` is a fraction, where that is known.
  virtual void show_progress(const std::string& /*activity*/, std::optional<double> /*done*/) {}
  virtual void show_note(const std::string& /*text*/) {}
  /// As soon as it is final, ahead of its explanation.
  virtual void show_verdict(const Record& /*record*/) {}

  void show(const std::string& activity) { show_progress(activity, std::nullopt); }
  void show(const std::string& activity, uint64_t done, uint64_t total) {
    show_progress(activity, static_cast<double>(done) / static_cast<double>(total));
  }
};

}  // namespace prejudge
