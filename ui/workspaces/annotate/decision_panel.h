#pragma once

#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/annotate/review_actions.h"

namespace catscope {

/// Shows the selected annotation and its verdict, with controls for verdicts, meta-annotations and relations.
class DecisionPanel : public QWidget {
    Q_OBJECT
public:
    DecisionPanel(Session &session, DocumentViewModel &document, MetaAnnotationModel &metaAnnotations,
                  ReviewActions &actions);

private:
    QWidget *createVerdictButtons();

    void refresh();
    void showAnnotation(const ReviewAnnotation &annotation);
    void showStatusLines(const QStringList &lines);
    /// Explains why a phrase decision has removed the model's link at the selected text.
    QStringList formatRemovedLink() const;
    QStringList formatReferences() const;
    QStringList formatDecisionState(const ReviewAnnotation &annotation) const;
    void showRelations(const ReviewAnnotation &annotation);

    Session &m_session;
    DocumentViewModel &m_document;
    MetaAnnotationModel &m_metaAnnotations;
    ReviewActions &m_actions;

    QLabel *m_spanTextLabel = createLabel({}, TextStyle::Muted, "words");
    QLabel *m_conceptNameLabel = createLabel({}, TextStyle::Heading, "conceptName");
    QLabel *m_conceptSummaryLabel = createLabel({}, TextStyle::Muted, "conceptLine");
    QLabel *m_statusLabel = createLabel({}, TextStyle::Plain, "state");
    QWidget *m_verdictPanel;
    QToolButton *m_addLinkButton;
    QWidget *m_taskPanel;
    Table *m_relationTable;
    std::vector<qint64> m_relationIds;
    QPushButton *m_removeRelationButton;
};

} // namespace catscope
