#pragma once

#include "app/cli/arguments.h"

namespace catscope::cli {

struct Command {
    QString name;
    QString description;
    void (*run)(Arguments &);
};

std::vector<Command> getCommands();

} // namespace catscope::cli
