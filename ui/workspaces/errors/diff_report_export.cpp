#include "ui/workspaces/errors/diff_report_export.h"

#include "core/io/output_file.h"
#include "core/services/output_guard.h"
#include "ui/widgets/prompts.h"

#include <QJsonDocument>
#include <QWidget>

namespace catscope {

void exportJsonReport(Session &session, QWidget *parent, const QString &defaultFileName, const QStringList &inputPaths,
                      const std::function<QJsonObject()> &createReport)
{
    const QString path = askForOutputPath(parent, Tr::tr("Export the report"), defaultFileName, u"JSON (*.json)"_s);
    if (path.isEmpty())
        return;
    session.jobRunner.start(
        {Tr::tr("Exporting"), parent},
        [path, inputPaths, createReport](const Progress &) {
            checkOutputPath(path, inputPaths);
            writeFile(path, QJsonDocument(createReport()).toJson());
            return true;
        },
        [&session, path](bool) { session.notifier.postStatus(Tr::tr("Saved %1.").arg(path)); });
}

} // namespace catscope
