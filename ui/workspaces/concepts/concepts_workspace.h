#pragma once

#include "core/model/concept_list.h"
#include "ui/model_widgets/type_combo_box.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/base/model_workspace.h"

class QCheckBox;

namespace catscope {

class ConceptDetails;
class HierarchyTree;
class ModelInfoPages;

/// Workspace with the concept table, the details of the selected concept, the model card and the model config.
class ConceptsWorkspace : public ModelWorkspace {
    Q_OBJECT
public:
    ConceptsWorkspace(Session &session, FileCommands &fileCommands);

    void showConcept(const QString &cui);
    /// Lists the concepts of `type`; `noId` lists the concepts without a semantic type.
    void showType(TypeId type);

protected:
    void refresh() override;

private:
    void refreshConceptList();
    Cell getCell(int row, int column) const;
    void assignTypeToSelection();
    void importHierarchy();

    QLineEdit *m_searchField = createLineEdit(tr("Search by name or id"), "conceptSearch");
    TypeComboBox *m_typeFilter = new TypeComboBox("conceptType", tr("Any type"), tr("Without a type"));
    QCheckBox *m_trainedOnlyCheckBox;
    HierarchyTree *m_tree;
    Table *m_table;
    QLabel *m_countLabel = createCaption({}, TextStyle::Muted, "conceptCount");
    ConceptDetails *m_details;
    ModelInfoPages *m_modelInfo;

    ConceptQuery m_query;
    ModelPtr m_listedModel;
    std::vector<ConceptId> m_listedConcepts;
    QString m_selectedCui;
    LatestJob m_queryJob{getSession().jobRunner, this};
};

} // namespace catscope
