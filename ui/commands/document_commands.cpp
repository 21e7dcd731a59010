#include "ui/commands/document_commands.h"

#include "ui/commands/import_preview_dialog.h"
#include "ui/commands/recent_paths.h"
#include "ui/widgets/prompts.h"

#include <QRegularExpression>

namespace catscope {
namespace {

/// Whether `errorMessage` names an option that the import preview offers as its remedy.
bool hasPreviewRemedy(const QString &errorMessage)
{
    static const QRegularExpression optionPattern(R"( --(encoding|skip-invalid|sheet|quotes|dates|\w+-column)\b)");
    return errorMessage.contains(optionPattern);
}

} // namespace

DocumentCommands::DocumentCommands(Session &session, QWidget *window) : m_session(session), m_window(window)
{
    connect(&session.project, &ProjectSession::projectChanged, this, [this] { m_hasExampleDocuments = false; });
}

void DocumentCommands::addDocuments(const QStringList &paths, bool alwaysPromptsForColumns)
{
    if (paths.isEmpty())
        return;
    promptForColumns(paths, alwaysPromptsForColumns,
                     [this, paths, replacesExample = m_hasExampleDocuments](const QList<ImportSource> &sources) {
                         if (replacesExample && std::exchange(m_hasExampleDocuments, false))
                             m_session.project.applyEdit(
                                 [this] { return removeFirstImport(m_session.project.getProject()); });
                         for (const QString &path : paths.mid(0, 3))
                             addRecentPath(path);
                         startImport(sources);
                     });
}

void DocumentCommands::promptForColumns(const QStringList &paths, bool alwaysPrompts,
                                        const std::function<void(const QList<ImportSource> &)> &continuation)
{
    const auto readPreviews = [paths](const Progress &progress) {
        QList<ColumnPreview> previews;
        for (const QString &path : paths) {
            progress.report(previews.size(), paths.size());
            previews.append(previewColumns(path));
        }
        return previews;
    };
    m_session.jobRunner.start(
        {tr("Adding notes"), this}, readPreviews, [=, this](const QList<ColumnPreview> &previews) {
            QList<ImportSource> sources;
            QHash<QStringList, DocumentOptions> optionsByHeader; // Prompt only once for files with identical headers.
            for (const ColumnPreview &preview : previews) {
                const QString &path = paths[sources.size()];
                const bool needsPrompt =
                    hasPreviewRemedy(preview.error) ||
                    (!preview.columnNames.isEmpty() && (alwaysPrompts || preview.columns.text < 0));
                if (needsPrompt && !optionsByHeader.contains(preview.columnNames)) {
                    ImportPreviewDialog dialog(m_session.jobRunner, path, {}, preview, m_window);
                    if (dialog.exec() != QDialog::Accepted)
                        return;
                    optionsByHeader[preview.columnNames] = dialog.getOptions();
                }
                sources.append({path, optionsByHeader.value(preview.columnNames)});
            }
            continuation(sources);
        });
}

void DocumentCommands::startImport(const QList<ImportSource> &sources)
{
    QList<ImportSource> newSources = sources;
    for (ImportSource &source : newSources)
        source.options.read = source.options.read.withNewReport();
    const auto errorMessage = std::make_shared<QString>();
    const auto task = [newSources, errorMessage](const Project &project, const Progress &progress) {
        try {
            return importDocuments(project, newSources, progress);
        } catch (const Error &error) {
            if (!hasPreviewRemedy(error.getMessage()))
                throw;
            *errorMessage = error.getMessage();
            return ImportResult();
        }
    };
    m_session.project.runImport(tr("Adding notes"), task, [this, newSources, errorMessage](const ImportResult &result) {
        if (errorMessage->isEmpty())
            showImportResult(newSources, result);
        else
            promptAfterImportError(newSources, *errorMessage);
    });
}

void DocumentCommands::promptAfterImportError(const QList<ImportSource> &sources, const QString &errorMessage)
{
    // An error message starts with the path of its file.
    const auto failedSource = std::ranges::max_element(sources, {}, [&](const ImportSource &source) {
        return errorMessage.startsWith(source.path) ? source.path.size() : 0;
    });
    m_session.jobRunner.start(
        {tr("Adding notes"), this},
        [source = *failedSource](const Progress &) {
            return previewColumns(source.path, {.read = source.options.read});
        },
        [this, sources, errorMessage, index = failedSource - sources.begin()](const ColumnPreview &preview) {
            ImportPreviewDialog dialog(m_session.jobRunner, sources[index].path, sources[index].options, preview,
                                       m_window);
            dialog.showImportError(errorMessage);
            if (dialog.exec() != QDialog::Accepted)
                return;
            QList<ImportSource> newSources = sources;
            newSources[index].options = dialog.getOptions();
            for (ImportSource &source : newSources) // The policy for invalid input applies to the whole import.
                source.options.read.report = newSources.at(index).options.read.report;
            startImport(newSources);
        });
}

void DocumentCommands::showImportResult(const QList<ImportSource> &sources, const ImportResult &result)
{
    const QString summary = result.decisionCount == 0
                                ? tr("Added %Ln note(s).", nullptr, int(result.documentCount))
                                : tr("Added %Ln note(s) with %L1 annotations.", nullptr, int(result.documentCount))
                                      .arg(result.decisionCount);
    m_session.notifier.postStatus(summary);
    if (result.firstDocumentId != 0)
        m_session.navigator.showLocation({result.firstDocumentId, {}});
    ImportReport report;
    for (const ImportSource &source : sources)
        report.merge(*source.options.read.report);
    if (report.hasEntries() || !result.warnings.isEmpty())
        showWarnings(m_window, summary, report.formatLines() + result.warnings);
}

} // namespace catscope
