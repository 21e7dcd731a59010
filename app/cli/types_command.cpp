#include "app/cli/arguments.h"
#include "app/cli/model_output.h"
#include "core/services/type_editing.h"
#include "core/terminology/readers.h"

namespace catscope::cli {
namespace {

QString assignToDescendants(ModelEditor &editor, const QString &rule)
{
    const QString ancestor = rule.section('=', 0, 0);
    const QString type = rule.section('=', 1).trimmed();
    if (ancestor.isEmpty() || type.isEmpty())
        throw UsageError(Tr::tr("--descendants takes CUI=TYPE"));
    return type_editing::assignTypeToDescendants(editor, type, ancestor);
}

} // namespace

void runTypesCommand(Arguments &arguments)
{
    arguments.addModelOptions();
    arguments.addInputOption(
        {"assign"}, "CSV",
        Tr::tr("Set types from a table of cui, type_id and type_name, from MRSTY.RRF or from semantic groups."));
    arguments.addInputOption({"hierarchy"}, "CSV", Tr::tr("Add is-a links from a table of cui and parent."));
    arguments.addValueOption({"descendants"}, "CUI=TYPE",
                             Tr::tr("Give a type to a concept and all below it, in place of theirs. May be repeated."));
    arguments.addFlag("derive", Tr::tr("Make each type’s vectors from its concepts’."));
    arguments.addLinkerOptions(Tr::tr("The linker that the saved pack will use."));
    arguments.addPackOutputOption();
    arguments.addReadOptions();
    arguments.parse();
    const QString outputPath = arguments.getRequiredValue("output");

    ModelEditor editor(*arguments.loadModel());
    QStringList steps;
    for (const QString &file : arguments.getValues("assign"))
        steps.append(type_editing::importTypeAssignments(editor, file, {}, arguments.getReadOptions()));
    for (const QString &file : arguments.getValues("hierarchy"))
        steps.append(loadHierarchy(editor, file, {}, arguments.getReadOptions()));
    for (const QString &rule : arguments.getValues("descendants"))
        steps.append(assignToDescendants(editor, rule));
    if (arguments.hasOption("derive"))
        steps.append(type_editing::deriveVectors(editor));
    if (arguments.hasLinkerOverrides()) {
        editor.setLinkerOptions(arguments.getLinkerOptions(editor.getWorkingCopy()));
        steps.append(Tr::tr("set the linker to %1")
                         .arg(getLinkerName(editor.getWorkingCopy().getConfig().linkerOptions.linker)));
    }
    const QString summary = steps.isEmpty() ? Tr::tr("saved unchanged") : steps.join("; ");
    saveModel(*editor.commit(summary), summary, outputPath);
}

} // namespace catscope::cli
