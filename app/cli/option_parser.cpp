#include "app/cli/option_parser.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace catscope::cli {
namespace {

/// CLI11 splits an argument of the form [a,b] into a list, but here it is a file name. This prefix, which no argument
/// can contain, prevents that.
constexpr QChar bracketEscape = QChar::Null;

CLI::Option *addCli11Option(CLI::App &parser, const OptionSpec &spec)
{
    QStringList names;
    for (const QString &name : spec.names)
        names.append((name.size() == 1 ? "-" : "--") + name);
    const std::string declaration =
        (spec.syntax == OptionSpec::Positional ? spec.valueName : names.join(',')).toStdString();
    CLI::Option *option = spec.syntax == OptionSpec::Flag ? parser.add_flag(declaration)->disable_flag_override()
                                                          : parser.add_option(declaration);
    if (spec.syntax == OptionSpec::Value || spec.syntax == OptionSpec::List)
        option->type_name(spec.valueName.toStdString());
    if (spec.syntax == OptionSpec::List || spec.syntax == OptionSpec::Positional)
        option->expected(1, -1)->allow_extra_args();
    return option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)->description(spec.help.toStdString());
}

} // namespace

OptionValues parseOptions(const QStringList &argumentList, const QString &description,
                          std::span<const OptionSpec> specs)
{
    CLI::App parser(description.toStdString(), "catscope-cli " + argumentList.first().toStdString());
    parser.allow_windows_style_options(false);
    parser.set_help_flag("-h,--help", Tr::tr("Show this help.").toStdString());
    std::vector<const CLI::Option *> options;
    options.reserve(specs.size());
    for (const OptionSpec &spec : specs)
        options.push_back(addCli11Option(parser, spec));

    std::vector<std::string> reversedArguments;
    for (qsizetype i = argumentList.size() - 1; i > 0; --i) {
        const QString &argument = argumentList[i];
        reversedArguments.push_back((argument.startsWith('[') ? bracketEscape + argument : argument).toStdString());
    }
    try {
        parser.parse(reversedArguments);
    } catch (const CLI::CallForHelp &) {
        std::cout << parser.help() << std::flush;
        throw HelpShown();
    } catch (const CLI::ParseError &error) {
        throw UsageError(toQString(error.what()));
    }

    OptionValues values;
    for (std::size_t i = 0; i < specs.size(); ++i) {
        for (const std::string &value : options[i]->results())
            values[specs[i].names.last()].append(toQString(value).remove(bracketEscape));
    }
    return values;
}

} // namespace catscope::cli
