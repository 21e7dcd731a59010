#pragma once

#include "core/study/concept_counts.h"
#include "ui/workspaces/study/study_page.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace catscope {

class ConceptSetTree;

/// Step 1: defines a set of concepts for each condition.
class ConceptSetsPage : public StudyPage {
    Q_OBJECT
public:
    explicit ConceptSetsPage(StudySession &study);

    std::optional<StudyStep> findMissingStep() const override { return std::nullopt; }
    StudyStepStatus getStatus() const override;
    void refresh() override;

private:
    using Entries = QList<ConceptSetEntry>;

    QWidget *createSetPane();
    QWidget *createEntryPane();
    bool hasHierarchy() const;
    const ConceptSet *getCurrentSet() const;
    void updateCounts();
    void showSets();
    void showCurrentSet();

    void addSet();
    void renameSet();
    void removeSet();
    /// Applies `change` to the current set. If there is none, it first creates one called `defaultName`.
    void changeEntries(const std::function<void(Entries &)> &change, const QString &defaultName = {});
    void toggleBranch(const QString &cui, bool isIncluded);
    void importCuis();
    void exportCuis();

    Table *m_setTable;
    Table *m_entryTable;
    Table *m_relatedTable;
    ConceptSetTree *m_tree;
    QLineEdit *m_searchEdit;
    QLabel *m_treeLabel;
    QLabel *m_countsLabel;
    QCheckBox *m_filterCheckBox;
    QList<QWidget *> m_setControls; ///< Enabled while there is a current set.

    qsizetype m_setIndex = 0;
    ModelPtr m_countedModel;
    std::shared_ptr<const ConceptCounts> m_counts;
    std::vector<RelatedConcept> m_relatedConcepts;
    LatestJob m_countingJob{getSession().jobRunner, this};
    LatestJob m_relatedJob{getSession().jobRunner, this};
};

} // namespace catscope
