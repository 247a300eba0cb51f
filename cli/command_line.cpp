#include "command_line.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "core/error.h"

namespace sward::cli {
namespace {

CLI::Option* addTarget(CLI::App& app, const Option& option, bool* flag) {
  return app.add_flag_callback(option.names, [flag] { *flag = true; });
}

template <typename Text>
CLI::Option* addTarget(CLI::App& app, const Option& option, Text* text) {
  return app.add_option(option.names, [text, &option](const CLI::results_t& values) {
    // Most likely a shell variable that is not set. An empty --report would be the working directory.
    if (values.back().empty()) throw InputError(fmt::format("{} is empty", option.names));
    *text = values.back();
    return true;
  });
}

CLI::Option* addTarget(CLI::App& app, const Option& option, std::vector<std::string>* list) {
  CLI::Option* added = app.add_option(option.names, [list](const CLI::results_t& values) {
    *list = values;
    return true;
  });
  // Each use of a named option takes one value, so that a scene may follow it.
  return added->expected(1, -1)->take_all()->allow_extra_args(added->get_positional());
}

// Replaces a value with the choice that it spells.
CLI::Validator oneOf(const std::vector<std::string>& choices) {
  return {[choices](std::string& value) {
            const auto match = std::find(choices.begin(), choices.end(), CLI::detail::to_lower(value));
            if (match == choices.end()) return fmt::format("'{}' is not one of {}", value, fmt::join(choices, ", "));
            value = *match;
            return std::string();
          },
          ""};
}

void addOption(CLI::App& app, const Option& option) {
  CLI::Option* added = std::visit([&](auto* target) { return addTarget(app, option, target); }, option.target);
  added->description(option.help)->required(option.required)->type_name(option.valueName);
  if (option.choices.empty()) return;
  added->transform(oneOf(option.choices))->type_name(fmt::format("{}", fmt::join(option.choices, "|")));
}

std::string examplesText(const std::vector<std::string>& examples) {
  return examples.empty() ? "" : fmt::format("Examples:\n  {}", fmt::join(examples, "\n  "));
}

void checkCommandName(const std::vector<Command>& commands, const std::string& word) {
  std::vector<std::string> names;
  names.reserve(commands.size());
  for (const Command& command : commands) names.push_back(command.name);
  if (word.starts_with('-') || std::find(names.begin(), names.end(), word) != names.end()) return;
  throw InputError(fmt::format("unknown command '{}'; the commands are {}", word, fmt::join(names, ", ")));
}

}  // namespace

const Command* parseCommandLine(const std::vector<Command>& commands, const std::vector<std::string>& arguments) {
  CLI::App app("Renders grass to videos and pictures.", "sward");
  app.allow_windows_style_options(false);
  app.require_subcommand(0, 1);
  app.set_version_flag("--version", "sward " SWARD_VERSION);
  app.get_formatter()->column_width(36);

  std::vector<std::string> firstExamples;
  for (const Command& command : commands) {
    CLI::App* subcommand = app.add_subcommand(command.name, command.summary);
    for (const Option& option : command.options) addOption(*subcommand, option);
    subcommand->footer(examplesText(command.examples));
    if (!command.examples.empty()) firstExamples.push_back(command.examples.front());
  }
  app.footer(examplesText(firstExamples) + "\n\n'sward COMMAND --help' lists a command's options.");

  if (!arguments.empty()) checkCommandName(commands, arguments.front());
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::Success& request) {
    app.exit(request);
    return nullptr;
  } catch (const CLI::ParseError& error) {
    throw InputError(fmt::format("{}\nRun with --help for the options.", error.what()));
  }
  for (const Command& command : commands) {
    if (app.got_subcommand(command.name)) return &command;
  }
  throw InputError("a command is needed\n\n" + app.help());
}

}  // namespace sward::cli
