#include "app/cli/model_output.h"

#include "app/cli/arguments.h"
#include "core/pack/pack_writer.h"
#include "core/pack/unpacked_directory.h"

namespace catscope::cli {

void printAddedNames(const std::vector<AddedName> &addedNames)
{
    if (addedNames.empty())
        return;
    QStringList lines{Tr::tr("The pack will hold %Ln name(s) learned from marked spans. Read them before you share it:",
                             nullptr, int(addedNames.size()))};
    for (const AddedName &addedName : addedNames)
        lines.append("  " + addedName.name + '\t' + addedName.cui);
    printMessage(lines.join('\n'));
}

void saveModel(const Model &model, const QString &summary, const QString &outputPath)
{
    writePack(model, outputPath);
    finishPackOutput(model, {summary}, outputPath);
}

void finishPackOutput(const Model &model, const QStringList &summary, const QString &outputPath)
{
    for (const QString &line : summary)
        printMessage(outputPath + ": " + line);
    if (const QString warning = getCompatibilityWarning(model); !warning.isEmpty())
        printMessage(warning);
    if (const QString directory = findUnpackedDirectory(outputPath); !directory.isEmpty())
        printMessage(Tr::tr("Renamed %1 to %2, so that MedCAT loads %3.")
                         .arg(directory, moveUnpackedDirectory(directory), outputPath));
}

} // namespace catscope::cli
