#include "ui/commands/new_model_dialog.h"

#include "core/io/table_reader.h"
#include "core/linkers/combined/registration.h"
#include "core/pack/pack_writer.h"
#include "core/pack/unpacked_directory.h"
#include "core/services/annotated_data.h"
#include "ui/widgets/prompts.h"

#include <QFormLayout>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QStackedWidget>
#include <QStandardPaths>

namespace catscope {
namespace {

enum FormRow : std::uint8_t {
    BaseModelRow,
    TerminologyRow,
    ColumnsRow,
    LanguageRow,
    SourcesRow,
    CodeMapRow,
    CodeMapNameRow,
    ReferenceSetRow,
    DocumentSourceRow,
    DocumentsRow,
    VectorsRow,
    SpacyRow
};
enum BuildDocumentSource : std::uint8_t { FromDocumentFiles, NoDocuments, FromOpenDocuments };

} // namespace

NewModelDialog::NewModelDialog(Session &session, std::optional<std::vector<ConceptId>> conceptSubset, QWidget *parent)
    : QDialog(parent), m_session(session), m_baseModel(session.model.getModel()),
      m_conceptSubset(std::move(conceptSubset)), m_form(new QFormLayout),
      m_baseModelBox(createComboBox(tr("Start from"), "buildStart", {tr("Nothing")})),
      m_sheetJob(session.jobRunner, this),
      m_documentSourceBox(createComboBox(tr("Learn from"), "buildNotesFrom", {tr("Notes in files"), tr("No notes")})),
      m_progressBar(new QProgressBar), m_log(new QPlainTextEdit), m_pages(new QStackedWidget)
{
    setWindowTitle(m_conceptSubset ? tr("Save a smaller model") : tr("New model"));
    addFormRows();
    m_progressBar->setRange(0, 1000);
    m_progressBar->setTextVisible(false);
    m_log->setObjectName("buildLog");
    m_log->setAccessibleName(tr("What was built"));
    m_log->setReadOnly(true);
    m_log->setFocusPolicy(Qt::ClickFocus);
    const QString introText = m_conceptSubset
                                  ? tr("The new pack will have only the %Ln listed concept(s), with their training.",
                                       nullptr, int(m_conceptSubset->size()))
                                  : tr("Make a pack that MedCAT loads, from a list of concepts and your own notes.");
    m_pages->addWidget(createPanel(createVBox({createLabel(introText), m_form, m_hintLabel, Stretch()})));
    m_pages->addWidget(createPanel(createVBox({m_stepLabel, m_progressBar, ExpandingWidget{m_log}})));
    setContentLayout(this, createVBox({m_pages, createDialogButtons(this, tr("Build"))}), 16);
    resize(700, m_conceptSubset ? 240 : 440);

    for (QLineEdit *field : findChildren<QLineEdit *>())
        connect(field, &QLineEdit::textChanged, this, &NewModelDialog::validateInput);
    for (QComboBox *box : {m_baseModelBox, m_documentSourceBox})
        connect(box, &QComboBox::currentIndexChanged, this, &NewModelDialog::validateInput);
    connect(m_terminology, &QLineEdit::textChanged, this, &NewModelDialog::loadSheetNames);
    connect(&m_progressTimer, &QTimer::timeout, this,
            [this] { m_progressBar->setValue(int(m_progress.getFraction() * 1000)); });
    validateInput();
    (m_conceptSubset ? m_outputPath : m_terminology)->setFocus();
}

void NewModelDialog::setTerminology(const QStringList &paths)
{
    m_terminology->setText(joinPaths(paths));
    m_documentSourceBox->setCurrentIndex(NoDocuments);
    findChild<QPushButton *>("accept")->setFocus();
}

void NewModelDialog::addFormRows()
{
    if (m_baseModel)
        m_baseModelBox->addItem(tr("The open model, %1").arg(m_baseModel->getTitle()));
    if (!m_session.project.getDocuments().empty())
        m_documentSourceBox->addItem(tr("The %Ln open note(s)", nullptr, int(m_session.project.getDocuments().size())));
    m_documentSourceBox->setCurrentIndex(m_conceptSubset ? NoDocuments : FromDocumentFiles);
    m_form->addRow(tr("S&tart from"), m_baseModelBox);
    addPathRow(m_form, tr("&Concepts"), m_terminology, [this] {
        return joinPaths(
            askForFiles(this, tr("Choose a terminology"),
                        tr("Terminologies (*.csv *.tsv *.xlsx *.obo *.rrf *.RRF *.txt *.gz);;All files (*)")));
    });
    m_form->addRow(tr("C&olumns"), m_columns);
    m_form->addRow(tr("Lan&guage"), m_language);
    m_form->addRow(tr("&UMLS sources"), m_sources);
    addPathRow(m_form, tr("Code &map"), m_codeMapPath,
               [this] { return askForTableFile(this, tr("Choose a map from concepts to codes")); });
    m_form->addRow(tr("Code s&ystem"), m_codeMapName);
    m_form->addRow(tr("&Reference set"), m_referenceSetId);
    m_form->addRow(tr("&Learn from"), m_documentSourceBox);
    addPathRow(m_form, tr("&Notes"), m_documentPaths,
               [this] { return joinPaths(askForFiles(this, tr("Choose notes"), getDocumentFileFilter())); });
    addPathRow(m_form, tr("&Word vectors"), m_vectorsPath, [this] {
        return askForFile(this, tr("Choose word vectors"), tr("Word vectors (*.txt *.vec *.bin *.gz);;All files (*)"));
    });
    addPathRow(m_form, tr("s&paCy model"), m_spacyModelPath,
               [this] { return askForDirectory(this, tr("The folder of the spaCy model")); });
    addPathRow(m_form, tr("Save &as"), m_outputPath, [this] {
        return askForOutputPath(this, tr("Save the model as a pack"), "model.zip", getPackFileFilter());
    });
    m_form->addRow(m_readOptionsForm);
    m_form->setRowVisible(m_readOptionsForm, !m_conceptSubset);

    const QDir documentsDirectory(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QDir directory = documentsDirectory.exists() ? documentsDirectory : QDir::home();
    for (int number = 1; m_outputPath->text().isEmpty() || QFileInfo::exists(m_outputPath->text()); ++number)
        m_outputPath->setText(directory.filePath(u"model-%1.zip"_s.arg(number)));
}

void NewModelDialog::loadSheetNames()
{
    const auto task = [paths = splitPaths(m_terminology->text())](const Progress &) {
        QStringList sheetNames;
        try {
            for (const QString &path : paths) {
                if (QFileInfo(path).isFile() && isWorkbook(path))
                    sheetNames += TableReader(path, {}).getSheetNames();
            }
        } catch (const Error &) { // The build reports an unreadable file.
            sheetNames.clear();
        }
        sheetNames.removeDuplicates();
        return sheetNames;
    };
    m_sheetJob.start({}, task, [this](const QStringList &sheetNames) {
        m_sheetNames = sheetNames;
        m_readOptionsForm->setSheetNames(sheetNames);
    });
}

ReadOptions NewModelDialog::getReadOptions() const
{
    ReadOptions options = m_readOptionsForm->getOptions();
    if (!m_sheetNames.contains(options.sheet))
        options.sheet.clear();
    for (const QString &assignment : m_columns->text().split(',', Qt::SkipEmptyParts))
        options.columns.insert(assignment.section('=', 0, 0).trimmed(), assignment.section('=', 1).trimmed());
    return options;
}

void NewModelDialog::updateVisibleRows()
{
    static const QRegularExpression umlsPattern(R"(\.rrf\b)", QRegularExpression::CaseInsensitiveOption);
    const QStringList terminologyPaths = splitPaths(m_terminology->text());
    const bool isUmls = m_terminology->text().contains(umlsPattern) || QFileInfo(terminologyPaths.value(0)).isDir();
    const bool needsVectors = !hasBaseModel() || m_baseModel->getDimensionCount() == 0;
    const std::array isRowShown{m_baseModel && !m_conceptSubset,
                                !m_conceptSubset,
                                !m_conceptSubset && !isUmls,
                                isUmls || m_terminology->text().contains("sct2_"),
                                isUmls,
                                !m_conceptSubset,
                                !m_codeMapPath->text().isEmpty(),
                                m_codeMapPath->text().contains("Refset", Qt::CaseInsensitive),
                                !m_conceptSubset,
                                m_documentSourceBox->currentIndex() == FromDocumentFiles,
                                needsVectors && !m_conceptSubset,
                                !hasBaseModel()};
    for (std::size_t row = BaseModelRow; row <= SpacyRow; ++row)
        m_form->setRowVisible(int(row), isRowShown.at(row));
}

QString NewModelDialog::findInputError(const BuildRequest &request) const
{
    const bool needsDocuments = m_form->isRowVisible(DocumentsRow);
    const QStringList documentPaths = needsDocuments ? splitPaths(m_documentPaths->text()) : QStringList();
    if (request.terminologyPaths.isEmpty() && !m_conceptSubset && (!request.baseModel || request.codeMaps.empty()))
        return tr("Choose a terminology. A table needs the columns cui and name.");
    if (request.readOptions.columns.values().contains(QString()))
        return tr("Write each column as ROLE=HEADING, such as name=str.");
    if (needsDocuments && documentPaths.isEmpty())
        return tr("Choose some notes. The model learns from them what each concept’s context is like.");
    if (!m_outputPath->text().endsWith(".zip") || QFileInfo::exists(m_outputPath->text()))
        return tr("Save it under a new name that ends in .zip.");
    if (const QString directory = findUnpackedDirectory(m_outputPath->text()); !directory.isEmpty())
        return formatUnpackedDirectoryWarning(m_outputPath->text(), directory) + ' ' + tr("Choose another name.");
    for (const QString &path :
         request.terminologyPaths + documentPaths +
             QStringList{m_codeMapPath->text(), request.vectorsPath, request.spacyModelDirectory}) {
        if (!path.isEmpty() && !QFileInfo::exists(path))
            return tr("There is nothing at %1.").arg(path);
    }
    return {};
}

void NewModelDialog::validateInput()
{
    updateVisibleRows();
    const BuildRequest buildRequest = getRequest();
    const QString validationError = findInputError(buildRequest);
    const bool needsVectors = !hasBaseModel() || m_baseModel->getDimensionCount() == 0;
    const bool hasDocuments = m_documentSourceBox->currentIndex() != NoDocuments;
    m_hintLabel->setText(
        !validationError.isEmpty() || m_conceptSubset ? validationError
        : !hasDocuments && !hasBaseModel() ? tr("The model will use the combined linker, which needs no training.")
        : hasDocuments && needsVectors && buildRequest.vectorsPath.isEmpty()
            ? tr("The pack will hold single words that occur in %1 or more notes, but no text, name or number.")
                  .arg(buildRequest.vectorOptions.minDocumentCount)
            : QString());
    findChild<QPushButton *>("accept")->setEnabled(validationError.isEmpty());
}

BuildRequest NewModelDialog::getRequest() const
{
    static const QRegularExpression separators(R"([\s,;]+)");
    const ReadOptions readOptions = getReadOptions();
    std::vector<CodeMapSource> codeMaps;
    if (!m_codeMapPath->text().isEmpty())
        codeMaps.push_back({m_codeMapName->text().trimmed(),
                            {m_codeMapPath->text()},
                            m_form->isRowVisible(ReferenceSetRow) ? m_referenceSetId->text().trimmed() : QString()});
    return {.baseModel = hasBaseModel() ? m_baseModel : nullptr,
            .subsetConcepts = m_conceptSubset,
            .terminologyPaths = splitPaths(m_terminology->text()),
            .filter = {m_language->text().trimmed(), m_sources->text().split(separators, Qt::SkipEmptyParts)},
            .codeMaps = codeMaps,
            .readOptions = readOptions,
            .vectorsPath = m_form->isRowVisible(VectorsRow) ? m_vectorsPath->text() : QString(),
            .textSource = createFileDocumentSource(
                m_form->isRowVisible(DocumentsRow) ? splitPaths(m_documentPaths->text()) : QStringList(),
                {.read = {.encoding = readOptions.encoding, .report = readOptions.report}}),
            .spacyModelDirectory = hasBaseModel() ? QString() : m_spacyModelPath->text(),
            .linker = !hasBaseModel() && m_documentSourceBox->currentIndex() == NoDocuments
                          ? std::optional(combinedLinkerId)
                          : std::nullopt};
}

void NewModelDialog::startBuild()
{
    const auto onStopped = [this](const QString &errorMessage) {
        setStage(Configuring);
        if (!errorMessage.isEmpty())
            showError(this, errorMessage);
    };
    const JobRunner::Job job{tr("Building a model"), this, onStopped};
    const auto reportStep = m_session.jobRunner.makeProgressCallback<QString>(job, [this](const QString &step) {
        m_stepLabel->setText(step);
        m_log->appendPlainText(step);
    });
    const auto task = [reportStep, formRequest = getRequest(),
                       usesProject = m_documentSourceBox->currentIndex() == FromOpenDocuments,
                       path = m_outputPath->text()](const Project &project, const Progress &progress) {
        BuildRequest buildRequest = formRequest;
        buildRequest.onStepStarted = reportStep;
        if (usesProject)
            buildRequest.textSource = createProjectTextSource(project);
        BuildResult builtModel = buildModel(buildRequest, progress.createSubrange(0, 0.8));
        reportStep(tr("Saving"));
        writePack(*builtModel.model, std::move(builtModel.files), path, progress.createSubrange(0.8, 1));
        return builtModel.summary + buildRequest.readOptions.report->formatLines();
    };
    m_log->clear();
    setStage(Building);
    m_progress = m_session.jobRunner.start(
        job, m_session.project.bindProjectConnection(task), [this](const QStringList &summary) {
            m_stepLabel->setText(tr("Saved %1 and checked it.").arg(QFileInfo(m_outputPath->text()).fileName()));
            m_log->setPlainText(summary.join("\n\n"));
            setStage(Built);
        });
}

void NewModelDialog::setStage(Stage stage)
{
    m_stage = stage;
    m_pages->setCurrentIndex(stage == Configuring ? 0 : 1);
    m_progressBar->setVisible(stage == Building);
    stage == Building ? m_progressTimer.start(100) : m_progressTimer.stop();
    auto *acceptButton = findChild<QPushButton *>("accept");
    acceptButton->setText(stage == Built ? tr("Open the model") : tr("Build"));
    acceptButton->setEnabled(stage != Building);
    findChild<QDialogButtonBox *>()
        ->button(QDialogButtonBox::Cancel)
        ->setText(stage == Built ? tr("Close") : tr("Cancel"));
    if (stage == Built)
        acceptButton->setFocus();
}

void NewModelDialog::accept()
{
    if (m_stage == Configuring)
        return startBuild();
    QDialog::accept();
    emit packRequested(m_outputPath->text());
}

void NewModelDialog::reject()
{
    m_stage == Building ? m_progress.cancel() : QDialog::reject();
}

} // namespace catscope
