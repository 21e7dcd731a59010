#pragma once

#include "core/study/concept_counts.h"
#include "core/study/concept_set.h"
#include "ui/session/session.h"

#include <QTreeWidget>

namespace catscope {

/// The concepts that match a search, or the roots of the hierarchy, with their descendants, mention counts and a check
/// box for their membership in a set.
class ConceptSetTree : public QTreeWidget {
    Q_OBJECT
public:
    explicit ConceptSetTree(Session &session);

    void setSearchText(const QString &text);
    /// `counts` is null while they are being computed.
    void setSource(const ModelPtr &model, const std::shared_ptr<const ConceptCounts> &counts);
    void setEntries(const QList<ConceptSetEntry> &entries);

signals:
    void branchToggled(const QString &cui, bool isIncluded);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    struct Branch {
        QString cui;
        QString name;
        std::optional<MentionCounts> counts;
    };

    static std::vector<Branch> describeBranches(const Model &model, const ConceptCounts *counts,
                                                const QStringList &cuis, const Progress &progress);
    void loadTopLevel();
    void loadChildren(QTreeWidgetItem *item);
    void addItems(QTreeWidgetItem *parentItem, const std::vector<Branch> &branches);
    void showMembership(QTreeWidgetItem *item);

    Session &m_session;
    ModelPtr m_model;
    std::shared_ptr<const ConceptCounts> m_counts;
    QList<ConceptSetEntry> m_entries;
    QString m_searchText;
    bool m_isUpdatingItems = false;
    LatestJob m_searchJob{m_session.jobRunner, this};
};

} // namespace catscope
