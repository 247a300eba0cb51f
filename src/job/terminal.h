#pragma once

#include <cstdio>

namespace sward {

bool isTerminal(std::FILE* stream);
// Of the terminal on standard error, or 80.
int terminalColumns();

}  // namespace sward
