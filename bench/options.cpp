#include "options.h"

#include <fmt/format.h>

#include <charconv>

namespace sward::bench {

const char* const kUsage = R"(Times sward and its rivals side by side. docs/performance.md gives the method.

  scripts/bench [OPTION...] [GROUP...]       groups: classic worst random features outputs commands scaling
  scripts/bench --publish PAGE RESULTS...    writes the targets and the chart into the page, and every row beside it

  --backend NAME    cpu (the default) or vulkan
  --device NAME     as sward takes it: avx2, say
  --filter TEXT     only the cases whose name holds this text
  --seed N          for the random group; a fresh one by default
  --scale X         multiplies every frame count
  --json FILE       keeps the results
  --list            prints the cases' commands, and times nothing
  --sward PATH, --baseline PATH    by default those beside this program
  --ffmpeg PATH                    by default the one on the PATH
)";

template <typename Number>
static Number numberIn(const std::string& option, const std::string& text, Number least, Number most) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error == std::errc{} && *end == '\0' && number >= least && number <= most) return number;
  throw std::runtime_error(
      fmt::format("{} is '{}', but must be a number between {} and {}", option, text, least, most));
}

Options parseOptions(const Words& arguments) {
  const std::filesystem::path home = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  Options options{.programs = {{"sward", home / "sward"}, {"baseline", home / "baseline"}, {"ffmpeg", "ffmpeg"}}};
  std::map<std::string, std::string*> texts{{"--backend", &options.backend},
                                            {"--device", &options.device},
                                            {"--filter", &options.filter},
                                            {"--json", &options.jsonFile},
                                            {"--publish", &options.page}};
  for (auto& [name, path] : options.programs) texts["--" + name] = &path;

  for (size_t index = 0; index < arguments.size(); ++index) {
    const std::string& word = arguments[index];
    const auto value = [&] {
      if (++index == arguments.size()) throw std::runtime_error(word + " needs a value");
      return arguments[index];
    };
    if (texts.contains(word)) {
      *texts[word] = value();
    } else if (word == "--seed") {
      options.seed = numberIn(word, value(), 0U, ~0U);
    } else if (word == "--scale") {
      options.scale = numberIn(word, value(), 0.0001, 20.0);
    } else if (word == "--list") {
      options.list = true;
    } else if (word == "--help" || word == "-h") {
      options.help = true;
    } else if (word.starts_with('-')) {
      throw std::runtime_error("unknown option " + word + "; see --help");
    } else {
      options.operands.push_back(word);
    }
  }
  if (options.backend == "auto") throw std::runtime_error("--backend must name one: cpu or vulkan");
  return options;
}

}  // namespace sward::bench
