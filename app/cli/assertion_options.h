#pragma once

#include "app/cli/arguments.h"

namespace catscope::cli {

void addRulesOption(Arguments &arguments);
/// Returns the text of the --rules file. Without that option, returns the assertion rules of the first project among
/// `inputPaths` that has any.
QString readCustomRules(const Arguments &arguments, const QStringList &inputPaths = {});

} // namespace catscope::cli
