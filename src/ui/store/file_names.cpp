#include "ui/store/file_names.h"

#include <algorithm>

#include "base/text.h"

namespace lele {

fs::path typed_path(std::string_view text, const fs::path& home) {
  text = trimmed(text);
  if (text.size() > 1 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0])
    text = text.substr(1, text.size() - 2);
  return !home.empty() && text.starts_with("~/") ? home / text.substr(2) : fs::path(text);
}

std::string short_name(const fs::path& path, const fs::path& home) {
  const std::string whole = path.string();
  const std::string prefix = (home / "").string();
  return !home.empty() && whole.starts_with(prefix) ? "~/" + whole.substr(prefix.size()) : whole;
}

std::vector<std::string> names_starting(std::string_view text, const fs::path& home) {
  if (text == "~" || text == "..") return {std::string(text) + '/'};
  const std::string folder(text.substr(0, text.rfind('/') + 1));
  const std::string start = lower_case(text.substr(folder.size()));
  std::vector<std::string> likely;
  std::vector<std::string> others;
  std::error_code error;
  for (fs::directory_iterator entry(typed_path(folder + '.', home), error); entry != fs::end(entry);
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    const std::string lower = lower_case(name);
    if (!lower.starts_with(start) || (name.starts_with('.') && start.empty())) continue;
    const bool is_folder = entry->is_directory(error);
    const bool is_likely = is_folder || lower.ends_with(".pdn") || lower.ends_with(".txt");
    (is_likely ? likely : others).push_back(folder + name + (is_folder ? "/" : ""));
  }
  if (likely.empty()) likely = std::move(others);
  std::ranges::sort(likely);
  return likely;
}

}  // namespace lele
