#include "ui/store/key_values.h"

#include <charconv>

#include "base/text.h"
#include "base/text_source.h"

namespace lele {
namespace {

constexpr std::size_t kLongestFile = 1 << 18;
constexpr std::string_view kFileUri = "file://";

}  // namespace

KeyValues::KeyValues(std::string_view text) {
  if (text.ends_with('\n')) text.remove_suffix(1);
  if (text.empty()) return;
  for (const std::string_view line : split(text, '\n')) lines_.emplace_back(line);
}

Result<KeyValues> KeyValues::load(const fs::path& path) {
  std::error_code ignored;
  if (!path.has_parent_path() || !fs::exists(path, ignored)) return KeyValues();
  const Result<std::string> bytes = read_file(path, kLongestFile);
  if (!bytes) return bytes.error();
  const auto text = whole_text(*bytes);
  if (!text) return Error{printable(path.string()) + ": this host can read it only as UTF-8"};
  return KeyValues(*text);
}

Failure KeyValues::update(const fs::path& path, const std::function<void(KeyValues&)>& change) {
  if (!path.is_absolute()) return no_home();
  if (Failure failure = make_folder(path.parent_path())) return failure;
  const Result<Descriptor> lock = lock_folder(path.parent_path());
  if (!lock) return lock.error();

  Result<KeyValues> file = load(path);
  if (!file) return file.error();
  if (file->get("format").empty()) file->set("format", "1");
  change(*file);
  const std::string text = file->text();
  if (text.size() > kLongestFile) return Error{printable(path.string()) + " has no room for more"};
  return write_file(path, text);
}

std::vector<KeyValues::Entry> KeyValues::entries() const {
  std::vector<Entry> found;
  for (int number = 0; const std::string& whole : lines_) {
    ++number;
    const std::string_view line = trimmed(whole);
    if (line.empty() || line.starts_with('#')) continue;
    const std::size_t equals = line.find('=');
    const std::string_view name = equals == line.npos ? "" : trimmed(line.substr(0, equals));
    found.push_back({number, lower_case(name), std::string(trimmed(line.substr(equals + 1)))});
  }
  return found;
}

std::string KeyValues::get(std::string_view name) const {
  std::string value;
  for (const Entry& entry : entries()) {
    if (entry.name == name) value = entry.value;
  }
  return value;
}

void KeyValues::set(std::string_view name, std::string_view value) {
  const std::string line(trimmed(std::string(name) + " = " + printable(value)));
  bool found = false;
  for (const Entry& entry : entries()) {
    if (entry.name != name) continue;
    lines_[entry.line - 1] = line;
    found = true;
  }
  if (!found) lines_.push_back(line);
}

fs::path KeyValues::get_path(std::string_view name) const {
  const std::string value = get(name);
  if (!value.starts_with(kFileUri)) return value;
  std::string path;
  for (std::size_t i = kFileUri.size(); i < value.size(); ++i) {
    unsigned char byte = value[i];
    if (byte == '%' && i + 2 < value.size()) {
      std::from_chars(&value[i + 1], &value[i + 3], byte, 16);
      i += 2;
    }
    path += static_cast<char>(byte);
  }
  return path;
}

void KeyValues::set_path(std::string_view name, const fs::path& path) {
  if (trimmed(printable(path.native())) == path.native()) return set(name, path.native());
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string uri(kFileUri);
  for (const char c : path.native()) {
    const bool is_plain = is_alphanumeric(c) || c == '/' || c == '.';
    uri += is_plain ? std::string{c} : std::string{'%', kHex[c >> 4 & 15], kHex[c & 15]};
  }
  set(name, uri);
}

std::string KeyValues::text() const {
  std::string text;
  for (const std::string& line : lines_) text += line + '\n';
  return text;
}

}  // namespace lele
