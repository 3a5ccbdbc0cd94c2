#include "ai/endgame/wdl_builder.h"

#include <unistd.h>

#include <algorithm>
#include <mutex>

#include "ai/endgame/wdl_solver.h"
#include "base/cpu.h"
#include "base/text.h"

namespace lele {
namespace {

constexpr std::uint64_t kMillion = 1'000'000;
// What all the tables cost, rounded up.
constexpr int kResultTableMegabytes = 90;
constexpr int kResultBuildMegabytes = 1200;  // Of memory.
constexpr int kResultBuildCoreMinutes = 6;
// With more on the board, a search seldom gets as far as the tables.
constexpr int kMostPiecesNearTables = kMostTablePieces + 4;
// More would gain little, as a layer has few large slices, and each takes memory.
constexpr int kMostBuildThreads = 4;

// A layer is the slices with the same pieces and men. No move leads from one of its pairs of slices
// to another, so they can be solved side by side.
std::pair<int, int> layer_of(const Slice& slice) { return {slice.pieces(), slice.men()}; }

class ResultBuilder {
 public:
  ResultBuilder(Endgames& endgames, fs::path folder, const std::function<bool(double)>& keep_going)
      : endgames_(endgames), folder_(std::move(folder)), keep_going_(keep_going) {
    known_.otherwise = [this](const Position& position) {
      return endgames_.verdict(position).value();
    };
  }

  Failure run(const std::vector<Slice>& wanted, int threads) {
    std::ranges::copy_if(wanted, std::back_inserter(missing_),
                         [&](const Slice& slice) { return !endgames_.has_whole_wdl(slice); });
    for (const Slice& slice : wanted) {
      total_ += static_cast<double>(slice.positions());
      if (!is_missing(slice)) done_ += static_cast<double>(slice.positions());
    }
    for (auto& [layer, slices] : plan()) {
      forget_unneeded(layer);
      solve_layer(slices, std::min(threads, kMostBuildThreads));
      if (stopped_) break;
    }
    return failure_;
  }

 private:
  bool is_missing(const Slice& slice) const { return std::ranges::count(missing_, slice) > 0; }

  // What captures lead to is solved even if it has its file, which is too slow to read so often.
  std::map<std::pair<int, int>, std::vector<Slice>> plan() const {
    std::map<std::pair<int, int>, std::vector<Slice>> layers;
    for (const Slice& slice : slices_up_to(kMostTablePieces)) {
      const auto needs_it = [&](const Slice& later) {
        return TableLayout(later).upright() == slice ||
               (slice.pieces() < later.pieces() && later.can_reach(slice));
      };
      if (TableLayout(slice).upright() == slice && std::ranges::any_of(missing_, needs_it))
        layers[layer_of(slice)].push_back(slice);
    }
    return layers;
  }

  // Of the largest slices, only the layer that crownings lead to is still of use.
  void forget_unneeded(std::pair<int, int> layer) {
    std::erase_if(solved_, [&](const auto& entry) {
      const Slice& slice = entry.first;
      if (slice.pieces() < kMostTablePieces || slice.men() + 1 >= layer.second) return false;
      known_.words[slice] = known_.words[slice.reply()] = nullptr;
      return true;
    });
  }

  void solve_layer(std::vector<Slice>& slices, int threads) {
    // With the largest first, the threads finish together.
    std::ranges::sort(slices, std::greater{}, &Slice::positions);
    std::atomic<std::size_t> next = 0;
    in_parallel(threads, [&](int /*thread*/) {
      try {
        for (std::size_t n = 0; !stopped_ && (n = next++) < slices.size();) solve(slices[n]);
      } catch (const std::bad_alloc&) {
        stop(Error{"there is too little memory: building the tables takes about " +
                   std::to_string(kResultBuildMegabytes) + " MB"});
      }
    });
    for (const auto& [slice, words] : solved_)
      known_.words[slice] = known_.words[slice.reply()] = &words;
    for (const Slice& slice : std::exchange(written_, {})) {
      if (Failure failure = endgames_.add_wdl_file(slice, path_of(slice))) stop(*failure);
    }
  }

  void solve(const Slice& slice) {
    std::vector<Slice> files{slice};
    if (slice.reply() != slice) files.push_back(slice.reply());
    std::erase_if(files, [&](const Slice& each) { return !is_missing(each); });
    const auto positions = static_cast<double>(files.size() * slice.positions());
    auto solved = solve_results(slice, known_, [&](double share) {
      const std::lock_guard lock(mutex_);
      done_ += share * positions;
      if (!keep_going_(std::min(done_ / total_, 1.0))) stopped_ = true;
      return !stopped_;
    });
    if (!solved) return;

    for (const Slice& each : files) {
      TableContents& contents = solved->contents[solved->results.layout.mover_in(each)];
      const std::string bytes = WdlTable::encode(each, std::move(contents));
      if (Failure failure = write_file(path_of(each), bytes)) return stop(*failure);
    }
    const std::lock_guard lock(mutex_);
    written_.insert(written_.end(), files.begin(), files.end());
    solved_.emplace(slice, std::move(solved->results));
  }

  fs::path path_of(const Slice& slice) const { return folder_ / Endgames::wdl_file_name(slice); }

  void stop(const Error& error) {
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = error;
    stopped_ = true;
  }

  Endgames& endgames_;
  fs::path folder_;
  const std::function<bool(double)>& keep_going_;
  std::vector<Slice> missing_;
  KnownResults known_;  // Like endgames_, it changes only between layers.
  std::atomic<bool> stopped_ = false;

  std::mutex mutex_;  // For the rest.
  std::map<Slice, ResultWords> solved_;
  std::vector<Slice> written_;
  double total_ = 0;
  double done_ = 0;
  Failure failure_;
};

}  // namespace

std::vector<Slice> result_slices() {
  std::vector<Slice> slices = slices_up_to(kMostTablePieces);
  std::erase_if(slices, [](const Slice& slice) { return slice.pieces() <= kBuiltInPieces; });
  return slices;
}

std::string result_build_cost(int threads) {
  const int used = std::min(threads, kMostBuildThreads);
  return "about " + counted((kResultBuildCoreMinutes + used - 1) / used, "minute") + " and " +
         std::to_string(kResultTableMegabytes) + " MB";
}

bool has_all_wdl_tables(const Endgames& endgames) {
  return std::ranges::all_of(
      result_slices(), [&](const Slice& slice) { return endgames.results(slice) != nullptr; });
}

bool would_use_missing_tables(const Position& position, const Endgames& endgames) {
  const int pieces = position.occupied().count();
  if (pieces > kMostPiecesNearTables) return false;
  const Slice start = Slice::of(position);
  return std::ranges::any_of(result_slices(), [&](const Slice& slice) {
    return start.can_reach(slice) && endgames.results(slice) == nullptr &&
           endgames.table(slice) == nullptr;
  });
}

Failure check_room(const fs::path& folder, std::uint64_t bytes) {
  if (folder.empty()) return no_home();
  if (Failure failure = make_folder(folder)) return failure;
  if (access(folder.c_str(), W_OK) != 0) return file_error(folder);
  // Tables are no secret, and their folder may be moved to where all users look.
  std::error_code ignored;
  fs::permissions(folder, fs::perms{0055}, fs::perm_options::add, ignored);
  std::error_code unknown;
  const std::uint64_t available = fs::space(folder, unknown).available;
  if (unknown || available >= bytes) return std::nullopt;
  return Error{printable(folder.string()) + ": the tables need " +
               std::to_string((bytes + kMillion - 1) / kMillion) + " MB more, and the disk has " +
               std::to_string(available / kMillion) + " MB free"};
}

Failure build_result_tables(const std::vector<Slice>& wanted, Endgames& endgames,
                            const fs::path& folder, int threads,
                            const std::function<bool(double)>& keep_going) {
  std::uint64_t kept = 0;
  bool complete = true;
  for (const Slice& slice : wanted) {
    if (endgames.has_whole_wdl(slice)) {
      kept += endgames.results(slice)->size();
    } else {
      complete = false;
    }
  }
  if (complete) return std::nullopt;
  const std::uint64_t all = kResultTableMegabytes * kMillion;
  if (Failure failure = check_room(folder, all - std::min(kept, all))) return failure;
  return ResultBuilder(endgames, folder, keep_going).run(wanted, threads);
}

}  // namespace lele
