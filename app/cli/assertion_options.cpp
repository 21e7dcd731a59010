#include "app/cli/assertion_options.h"

#include "core/assertion/assertion_rules.h"
#include "core/project/project_export.h"

namespace catscope::cli {

void addRulesOption(Arguments &arguments)
{
    arguments.addInputOption({"rules"}, "FILE", Tr::tr("A rule file that extends the built-in assertion rules."));
}

QString readCustomRules(const Arguments &arguments, const QStringList &inputPaths)
{
    if (arguments.hasOption("rules"))
        return readRuleFile(arguments.getValue("rules"));
    for (const QString &path : inputPaths) {
        QString rules = isProjectFile(path) ? Project::openForReading(path)->loadSettings().assertionRules : QString();
        if (!rules.isEmpty())
            return rules;
    }
    return {};
}

} // namespace catscope::cli
