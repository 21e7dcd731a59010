#include "app/cli/annotation_input.h"
#include "core/io/output_file.h"
#include "core/study/agreement.h"

#include <QJsonDocument>

namespace catscope::cli {

void runAgreementCommand(Arguments &arguments)
{
    arguments.addInputs("FILE", Tr::tr("One annotation file or project per annotator, or a project with several."));
    addSkipBadSpansOption(arguments);
    arguments.addOutputOption("OUT", Tr::tr("The JSON report to write; standard output by default."));
    arguments.parse();
    const QStringList paths = arguments.getInputs();
    if (paths.isEmpty())
        throw UsageError(Tr::tr("give the annotation files of at least two annotators, or a project"));
    const Agreement agreement =
        measureFileAgreement(paths, [&arguments](const QString &path, const QStringList &validationErrors) {
            checkSpanErrors(arguments, path, validationErrors);
        });
    writeFile(arguments.getValue("output", "-"), QJsonDocument(agreement.toJson()).toJson());
}

} // namespace catscope::cli
