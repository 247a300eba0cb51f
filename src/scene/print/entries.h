#pragma once

#include "scene/keys/value.h"
#include "scene/print/print.h"

namespace sward {

// Every key of a scene with its value, in the table's order, then its tracks. A list is one array of tables.
Assignments entriesOf(const Scene& scene, const PrintOptions& options);

// One of them, with a file's path as the scene holds it. An unknown key is an InputError.
Value entryOf(const Scene& scene, std::string_view key);

}  // namespace sward
