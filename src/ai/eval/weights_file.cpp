#include "ai/eval/weights_file.h"

#include <optional>
#include <vector>

#include "ai/eval/first_weights.h"
#include "ai/games.h"
#include "base/text.h"

namespace lele {
namespace {

constexpr std::string_view kWeightsMark = "lele-weights ";

NetworkKind first_network_of(const Rules& rules) {
  return with_eval(rules, []<class Eval>(Eval) { return FirstWeights<Eval>::kind(); });
}

// The networks differ in size, which is all that tells files with no header apart.
std::optional<NetworkKind> network_of_size(std::size_t bytes) {
  for (const Rules* rules : all_rules()) {
    if (const NetworkKind kind = first_network_of(*rules); kind.bytes == bytes) return kind;
  }
  return std::nullopt;
}

Result<NetworkKind> network_in(std::string_view file) {
  if (!file.starts_with(kWeightsMark)) {
    if (const auto kind = network_of_size(file.size())) return *kind;
    return Error{"it is not a weights file"};
  }
  if (file.size() < kWeightsHeaderBytes) return Error{"its header is cut short"};
  const std::vector<std::string_view> fields = words(file.substr(0, kWeightsHeaderBytes));
  const auto version = fields.size() >= 3 ? parse_number(fields[2], 1, 1'000'000) : std::nullopt;
  if (!version) return Error{"its header is damaged"};
  return NetworkKind{fields[1], *version, file.size() - kWeightsHeaderBytes};
}

}  // namespace

NetworkKind network_of(const Rules& rules) {
  return with_eval(rules, []<class Eval>(Eval) { return Weights<Eval>::kind(); });
}

std::string weights_file(const NetworkKind& kind, std::string_view weights) {
  std::string file =
      std::string(kWeightsMark) + std::string(kind.name) + ' ' + std::to_string(kind.version);
  file.resize(kWeightsHeaderBytes - 1, ' ');
  return file + '\n' + std::string(weights);
}

Result<std::string_view> weights_in(std::string_view file, const NetworkKind& kind) {
  const Result<NetworkKind> found = network_in(file);
  if (!found) return found.error();
  if (found->name != kind.name) {
    return Error{"it is for the network " + in_quotes(found->name) + ", not " +
                 in_quotes(kind.name)};
  }
  if (found->version != kind.version) {
    return Error{"it is for version " + std::to_string(found->version) + " of the network " +
                 in_quotes(kind.name) + ", not version " + std::to_string(kind.version)};
  }
  if (found->bytes != kind.bytes) {
    return Error{"it has " + counted(found->bytes, "byte") + " of weights, not " +
                 std::to_string(kind.bytes)};
  }
  return file.substr(file.size() - kind.bytes);
}

Result<std::string> evaluation_in(std::string_view file, const Rules& rules) {
  const Result<NetworkKind> found = network_in(file);
  const bool is_first = found && found->version == 1;
  const auto weights = weights_in(file, is_first ? first_network_of(rules) : network_of(rules));
  if (!weights) return weights.error();
  if (!is_first) return std::string(*weights);
  return with_eval(rules, [&]<class Eval>(Eval) { return FirstWeights<Eval>::upgraded(*weights); });
}

}  // namespace lele
