#include "platform/paths.h"

#include <algorithm>

#include "core/handle.h"
#include "core/path.h"

#ifdef _WIN32
#include <windows.h>
#endif

namespace sward {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32

// For the calls that return the length that they need. Empty if the call fails.
template <typename Call>
std::wstring textFrom(const Call& call) {
  std::wstring text(call(nullptr, 0), L'\0');
  text.resize(text.empty() ? 0 : std::min<size_t>(call(text.data(), DWORD(text.size())), text.size()));
  return text;
}

// Empty unless the path exists.
std::wstring finalPathOf(const std::wstring& path) {
  const HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                                  OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (file == INVALID_HANDLE_VALUE) return {};
  const Handle<void, CloseHandle> owner(file);
  std::wstring name = textFrom([&](wchar_t* to, DWORD size) { return GetFinalPathNameByHandleW(file, to, size, 0); });
  if (name.starts_with(LR"(\\?\UNC\)")) return name.replace(0, 8, LR"(\\)");
  return name.starts_with(LR"(\\?\)") ? name.substr(4) : name;
}

// C: or //server/share
std::string volumeOf(const fs::path& resolved) {
  const std::string text = identityOfResolved(resolved);
  return text.substr(0, text.find('/', text.starts_with("//") ? text.find('/', 2) + 1 : 0));
}

void appendMatches(const std::wstring& pattern, size_t from, std::vector<std::string>& matches) {
  const size_t wildcard = pattern.find_first_of(L"*?", from);
  if (wildcard == std::wstring::npos) {
    if (GetFileAttributesW(pattern.c_str()) != INVALID_FILE_ATTRIBUTES) matches.push_back(utf8(pattern));
    return;
  }
  const size_t start = pattern.find_last_of(L"\\/:", wildcard) + 1;
  const size_t end = std::min(pattern.find_first_of(L"\\/", wildcard), pattern.size());
  WIN32_FIND_DATAW found{};
  const HANDLE search = FindFirstFileW(pattern.substr(0, end).c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return;
  const Handle<void, FindClose> owner(search);
  do {
    const std::wstring name = found.cFileName;
    if (name.starts_with(L'.') && pattern[start] != L'.') continue;
    appendMatches(std::wstring(pattern).replace(start, end - start, name), start + name.size(), matches);
  } while (FindNextFileW(search, &found) != 0);
}

#endif

}  // namespace

#ifdef _WIN32

fs::path resolvedPath(const fs::path& path) {
  const std::wstring given = path.empty() ? L"." : path.native();
  const std::wstring full =
      textFrom([&](wchar_t* to, DWORD size) { return GetFullPathNameW(given.c_str(), size, to, nullptr); });
  for (size_t end = full.size(); end != std::wstring::npos && end > 2; end = full.rfind(L'\\', end - 1)) {
    std::wstring existing = finalPathOf(full.substr(0, end));
    if (existing.empty()) continue;
    if (existing.ends_with(L'\\') && end < full.size()) existing.pop_back();
    return existing + full.substr(end);
  }
  return full.empty() ? path : fs::path(full);
}

std::string identityOfResolved(const fs::path& path) {
  std::wstring text = path.native();
  LCMapStringW(LOCALE_INVARIANT, LCMAP_LOWERCASE, text.data(), int(text.size()), text.data(), int(text.size()));
  return genericUtf8(text);
}

fs::path pathFrom(const fs::path& folder, const fs::path& file) {
  return volumeOf(folder) == volumeOf(file) ? file.lexically_proximate(folder) : file;
}

std::string genericUtf8(const fs::path& path) {
  std::string text = utf8(path);
  std::ranges::replace(text, '\\', '/');
  return text;
}

std::vector<fs::directory_entry> entriesIn(const fs::path& folder, std::error_code& error) {
  std::vector<fs::directory_entry> entries;
  WIN32_FIND_DATAW found{};
  const HANDLE search = FindFirstFileW((folder / "*").c_str(), &found);
  error.assign(search == INVALID_HANDLE_VALUE ? int(GetLastError()) : 0, std::system_category());
  if (error) return entries;
  const Handle<void, FindClose> owner(search);
  do {
    const std::wstring_view name = found.cFileName;
    std::error_code unknownKind;
    if (name != L"." && name != L"..") entries.emplace_back().assign(folder / name, unknownKind);
  } while (FindNextFileW(search, &found) != 0);
  return entries;
}

std::vector<std::string> withWildcardsExpanded(const std::vector<std::string>& arguments) {
  std::vector<std::string> expanded;
  for (const std::string& argument : arguments) {
    std::vector<std::string> matches;
    const size_t afterPrefix = argument.starts_with(R"(\\?\)") ? 4 : 0;
    appendMatches(pathFromUtf8(argument).native(), afterPrefix, matches);
    if (matches.empty()) matches.push_back(argument);
    std::ranges::sort(matches);
    expanded.insert(expanded.end(), matches.begin(), matches.end());
  }
  return expanded;
}

#else

fs::path resolvedPath(const fs::path& path) {
  constexpr int kMostLinks = 40;
  fs::path resolved = fs::absolute(path.empty() ? "." : path);
  // weakly_canonical stops at a link to a file that does not exist yet, though writing goes through it.
  for (int links = 0; links < kMostLinks; ++links) {
    std::error_code error;
    fs::path canonical = fs::weakly_canonical(resolved, error);
    if (error) break;
    if (!fs::is_symlink(canonical, error)) return canonical;
    resolved = canonical.parent_path() / fs::read_symlink(canonical, error);
  }
  return resolved.lexically_normal();
}

std::string identityOfResolved(const fs::path& path) { return utf8(path); }

std::vector<fs::directory_entry> entriesIn(const fs::path& folder, std::error_code& error) {
  return {fs::directory_iterator(folder, error), fs::directory_iterator()};
}

fs::path pathFrom(const fs::path& folder, const fs::path& file) { return file.lexically_proximate(folder); }

std::string genericUtf8(const fs::path& path) { return utf8(path); }

std::vector<std::string> withWildcardsExpanded(const std::vector<std::string>& arguments) { return arguments; }

#endif

std::string identityOf(const fs::path& path) {
  std::string identity = identityOfResolved(resolvedPath(path));
  if (identity.ends_with('/')) identity.pop_back();
  return identity;
}

bool isWithin(const std::string& identity, const std::string& folderIdentity) {
  return (identity + '/').starts_with(folderIdentity + '/');
}

}  // namespace sward
