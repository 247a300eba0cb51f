#include "scene/print/schema.h"

#include <fmt/format.h>

#include <memory>

#include "commands.h"
#include "scene/print/reference.h"

namespace sward::cli {

Command schemaCommand() {
  const auto markdown = std::make_shared<bool>(false);
  return {
      .name = "schema",
      .summary = "Print a JSON Schema of the scene file, for editors",
      .options = {{.names = "--markdown", .target = markdown.get(), .help = "Print the reference of all keys instead"}},
      .examples = {"sward schema > scene.schema.json"},
      .run = [markdown] {
        fmt::print("{}", *markdown ? keyReference() : sceneSchema());
        return kExitSuccess;
      }};
}

}  // namespace sward::cli
