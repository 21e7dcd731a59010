#include "ui/commands/export_command.h"

#include "core/corpus/corpus_files.h"
#include "core/project/project_export.h"
#include "core/services/output_guard.h"
#include "ui/commands/export_dialog.h"
#include "ui/widgets/prompts.h"

namespace catscope {

void runExportCommand(Session &session, QWidget *window)
{
    ExportDialog dialog(session, window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const auto task = [request = dialog.getRequest(), model = session.model.getModel()](const Project &project,
                                                                                        const Progress &progress) {
        checkOutputPath(request.path, {project.getPath(), model ? model->getSource().path : QString()});
        const ProjectCorpus exported = exportProject(project, request.options, model.get(), progress);
        const Corpus &corpus = exported.corpus;
        if (corpus.getDocumentPointers().empty())
            throw Error(
                exported.messages.isEmpty()
                    ? Tr::tr("No note has a decision yet, so there is nothing to export.")
                    : Tr::tr("No note outside the locked sample has a decision. To export the sample, tick its box."));
        const QStringList losses = exported.messages + writeCorpus(corpus, request.path, *request.format, model.get());
        return std::pair(
            Tr::tr("Exported %Ln note(s) to %1.", nullptr, int(corpus.getDocumentPointers().size())).arg(request.path),
            losses);
    };
    session.jobRunner.start({Tr::tr("Exporting"), window}, session.project.bindProjectConnection(task),
                            [&session, window](const std::pair<QString, QStringList> &summaryAndLosses) {
                                session.notifier.postStatus(summaryAndLosses.first);
                                if (!summaryAndLosses.second.isEmpty())
                                    showWarnings(window, summaryAndLosses.first, summaryAndLosses.second);
                            });
}

} // namespace catscope
