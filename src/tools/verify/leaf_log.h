// The leaves that are proven so far, so that a long check can be killed and run again. Each has a
// line: its position, the milliseconds that it took, and the method, with tabs between.
#pragma once

#include <fstream>
#include <map>

#include "base/files.h"
#include "base/text.h"
#include "base/time.h"
#include "engine/konane/konane.h"

namespace lele {

class LeafLog {
 public:
  // Only what `method` has proven counts.
  static Result<LeafLog> open(const fs::path& path, std::string_view method) {
    LeafLog log;
    log.path_ = path;
    log.method_ = method;
    std::ifstream in(path);
    bool is_cut_short = false;
    for (std::string line; std::getline(in, line); is_cut_short = in.eof()) {
      const auto rows = table_rows(line);
      if (rows.size() != 1 || rows[0].size() != 3 || rows[0][2] != method) continue;
      if (const auto time = parse_number(rows[0][1], 0, INT32_MAX))
        log.times_.emplace(rows[0][0], Milliseconds{*time});
    }
    log.out_.open(path, std::ios::app);
    if (!(log.out_ << (is_cut_short ? "\n" : ""))) return file_error(path);
    return log;
  }

  // Nothing if it is not proven yet.
  std::optional<Milliseconds> time_of(const Position& leaf) const {
    const auto found = times_.find(konane().position_text(leaf));
    return found == times_.end() ? std::nullopt : std::optional(found->second);
  }

  Failure add(const Position& leaf, Milliseconds time) {
    const std::string text = konane().position_text(leaf);
    times_[text] = time;
    if (!(out_ << text << '\t' << time.count() << '\t' << method_ << std::endl))
      return file_error(path_);
    return std::nullopt;
  }

 private:
  fs::path path_;
  std::string method_;
  std::map<std::string, Milliseconds> times_;
  std::ofstream out_;
};

}  // namespace lele
