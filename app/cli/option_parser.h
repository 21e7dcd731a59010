#pragma once

#include "core/base/error.h"

#include <QMap>
#include <QStringList>

#include <span>

namespace catscope::cli {

/// Invalid command-line usage, as opposed to invalid input data.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Thrown once the help has been printed.
class HelpShown : public std::exception {};

struct OptionSpec {
    enum Syntax : std::uint8_t {
        Flag,
        Value,     ///< One value per occurrence.
        List,      ///< All arguments up to the next option.
        Positional ///< All arguments that belong to no option.
    };

    Syntax syntax = Flag;
    QStringList names; ///< Without dashes. The last one is the key in OptionValues.
    QString valueName;
    QString help;
};

/// The values of each option that is given, in command-line order.
using OptionValues = QMap<QString, QStringList>;

/// Parses `argumentList`, whose first element is the command's name. For --help, prints the help and throws HelpShown.
/// Only this function's source file includes CLI11, which is slow to compile.
OptionValues parseOptions(const QStringList &argumentList, const QString &description,
                          std::span<const OptionSpec> specs);

} // namespace catscope::cli
