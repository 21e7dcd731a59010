#pragma once

#include "core/project/document_search.h"
#include "ui/session/session.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

class QPlainTextEdit;
class QTabWidget;

namespace catscope {

/// Detail view of one concept: its editable names, parents, nearest neighbors and mentions.
class ConceptDetails : public QWidget {
    Q_OBJECT
public:
    explicit ConceptDetails(Session &session);

    void showConcept(const QString &cui);

private:
    QLayout *createNameControls();
    void showNames();
    void showParents();
    void showMentions();
    void loadCurrentTab();
    void editName(const QString &summary, const std::function<void(ModelEditor &, ConceptId, NameId)> &applyEdit);
    void addName();
    void renameConcept();

    Session &m_session;
    ModelPtr m_model;
    ConceptId m_conceptId = noId;
    QLabel *m_title = createLabel({}, TextStyle::Heading, "detailsTitle");
    QLabel *m_subtitle = createLabel({}, TextStyle::Muted, "detailsLine");
    Table *m_parents = new Table("parents", tr("Parents"), {{tr("Is a kind of")}});
    QStringList m_parentCuis;
    Table *m_names;
    QComboBox *m_status;
    QTabWidget *m_tabs;
    QPlainTextEdit *m_description;
    Table *m_sharedNameConcepts;
    Table *m_nearestConcepts;
    Table *m_nearestWords;
    Table *m_mentions;
    QStringList m_sharedNameCuis;
    QStringList m_nearestCuis;
    std::vector<Occurrence> m_occurrences;
    LatestJob m_searchJob{m_session.jobRunner, this};
};

} // namespace catscope
