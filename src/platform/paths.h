#pragma once

#include <filesystem>
#include <string>
#include <vector>

// Use these in place of std::filesystem's own. MinGW's do not know that \\server\share is a root, and drop a slash.

namespace sward {

// Absolute, with links followed as far as the path exists.
std::filesystem::path resolvedPath(const std::filesystem::path& path);

// One spelling for all the paths that reach a file, whether or not it exists.
std::string identityOf(const std::filesystem::path& path);
// The same for a path whose folder is resolved already.
std::string identityOfResolved(const std::filesystem::path& path);

// Whether the first identity is the second, or lies below it.
bool isWithin(const std::string& identity, const std::string& folderIdentity);

// Both are resolved. Where they are on different drives or shares, the file's path stays absolute.
std::filesystem::path pathFrom(const std::filesystem::path& folder, const std::filesystem::path& file);

// With forward slashes, which every platform reads.
std::string genericUtf8(const std::filesystem::path& path);

// The entries of a folder, in no order. MinGW's directory_iterator cannot open a path of 260 characters.
std::vector<std::filesystem::directory_entry> entriesIn(const std::filesystem::path& folder, std::error_code& error);

// What a POSIX shell would make of these arguments: on Windows, whose shells leave * and ? to the program, each
// pattern becomes the names that match it, sorted. One that matches nothing stays.
std::vector<std::string> withWildcardsExpanded(const std::vector<std::string>& arguments);

}  // namespace sward
