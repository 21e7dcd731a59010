#pragma once

#include "core/terminology/model_builder.h"
#include "ui/session/session.h"
#include "ui/widgets/read_options_form.h"
#include "ui/widgets/widgets.h"

#include <QDialog>
#include <QTimer>

class QFormLayout;
class QPlainTextEdit;
class QProgressBar;
class QStackedWidget;

namespace catscope {

/// Builds a model pack from a terminology and documents, or from the open model, and reports what was included and what
/// was skipped.
class NewModelDialog : public QDialog {
    Q_OBJECT

public:
    /// If `conceptSubset` is set, the new pack is the open model restricted to those concepts.
    NewModelDialog(Session &session, std::optional<std::vector<ConceptId>> conceptSubset, QWidget *parent);

    /// Fills in the form for a model of the terminology files `paths`, without documents.
    void setTerminology(const QStringList &paths);
    /// Starts the build; after a finished build, closes the dialog and emits packRequested().
    void accept() override;
    /// During a build, cancels it and returns to the form; otherwise closes the dialog.
    void reject() override;

signals:
    void packRequested(const QString &path);

private:
    enum Stage : std::uint8_t { Configuring, Building, Built };

    void addFormRows();
    void loadSheetNames();
    ReadOptions getReadOptions() const;
    void updateVisibleRows();
    QString findInputError(const BuildRequest &request) const;
    void validateInput();
    bool hasBaseModel() const { return m_conceptSubset || m_baseModelBox->currentIndex() == 1; }
    BuildRequest getRequest() const;
    void startBuild();
    void setStage(Stage stage);

    Session &m_session;
    ModelPtr m_baseModel;
    std::optional<std::vector<ConceptId>> m_conceptSubset;
    Stage m_stage = Configuring;
    QFormLayout *m_form;
    QComboBox *m_baseModelBox;
    QLineEdit *m_terminology = createLineEdit(tr("CSV, XLSX, OBO, MRCONSO.RRF or sct2_Description…"), "terminology");
    QLineEdit *m_columns = createLineEdit(tr("Optional: other headings, such as cui=code, name=str"), "buildColumns");
    LatestJob m_sheetJob;
    QStringList m_sheetNames;
    QLineEdit *m_language = createLineEdit(tr("Language code"), "releaseLanguage", "en");
    QLineEdit *m_sources = createLineEdit(tr("All, or such as SNOMEDCT_US, MSH"), "releaseSources");
    QLineEdit *m_codeMapPath = createLineEdit(tr("Optional: a table of cui and code, or a SNOMED CT map"), "codeMap");
    QLineEdit *m_codeMapName = createLineEdit(tr("Such as icd10 or opcs4"), "codeMapName", "icd10");
    QLineEdit *m_referenceSetId = createLineEdit(tr("Optional: its id, if the file holds several"), "codeMapRefset");
    QComboBox *m_documentSourceBox;
    QLineEdit *m_documentPaths = createLineEdit(tr("Files or a folder"), "buildNotes");
    QLineEdit *m_vectorsPath = createLineEdit(tr("Optional: else they are learned from the notes"), "wordVectors");
    QLineEdit *m_spacyModelPath = createLineEdit(tr("Optional: matches plurals and misspellings"), "spacyFolder");
    QLineEdit *m_outputPath = createLineEdit(tr("A new zip file"), "builtPack");
    QLabel *m_hintLabel = createLabel({}, TextStyle::Muted, "buildAdvice");
    QLabel *m_stepLabel = createLabel({}, TextStyle::Heading, "buildStep");
    QProgressBar *m_progressBar;
    QPlainTextEdit *m_log;
    QStackedWidget *m_pages;
    Progress m_progress;
    QTimer m_progressTimer;
    ReadOptionsForm *m_readOptionsForm = new ReadOptionsForm;
};

} // namespace catscope
