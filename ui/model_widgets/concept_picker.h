#pragma once

#include "core/linking/explanation.h"
#include "core/study/study_definition.h"
#include "ui/model_widgets/semantic_search.h"
#include "ui/session/session.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

#include <QDialog>

class QCheckBox;
class QPlainTextEdit;

namespace catscope {

struct ConceptSelection {
    QString cui;
    bool addsSynonym = false;
    bool isNew = false;
    QString name{};
    QString description{};
    TypeId type = noId;
};

/// Returns the CUIs of the candidates of `mention` except `excludedCui`, sorted by descending score.
QStringList getAlternativeCandidates(const Model *model, const MentionExplanation *mention, const QString &excludedCui);

/// Dialog that lists the model's alternative candidates and searches concepts as the user types.
class ConceptPicker : public QDialog {
    Q_OBJECT
public:
    ConceptPicker(Session &session, DocumentLocation location, QString spanText, QStringList candidateCuis,
                  QWidget *parent);

    const ConceptSelection &getSelection() const { return m_selection; }
    void accept() override;

private:
    struct SearchResult {
        QString cui;
        QString matchDescription;
    };
    void updateResults();
    void showDetails();
    void createConcept();

    Session &m_session;
    QString m_spanText;
    QStringList m_candidateCuis;
    StudyDefinition m_study; ///< The concepts of its sets are listed first.
    SemanticSearch m_semanticSearch;
    std::vector<SearchResult> m_results;
    ConceptSelection m_selection;
    QLineEdit *m_queryEdit;
    Table *m_table;
    QPlainTextEdit *m_details;
    QCheckBox *m_synonymCheckBox;
};

/// Runs a ConceptPicker, and adds the new concept or synonym that the user asked for to the model. Returns the CUI, or
/// std::nullopt if cancelled.
std::optional<QString> askForConcept(Session &session, DocumentLocation location, const QString &spanText,
                                     const QStringList &candidateCuis, QWidget *parent);

} // namespace catscope
