#pragma once

#include "ui/model_widgets/type_combo_box.h"
#include "ui/session/session.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;

namespace catscope {

/// Assigns a new or existing semantic type to the selected concepts or to those that match a rule, after previewing
/// them.
class AssignTypeDialog : public QDialog {
    Q_OBJECT
public:
    /// If `selectedConcepts` is empty, the dialog shows the fields for a matching rule.
    AssignTypeDialog(Session &session, std::vector<ConceptId> selectedConcepts, QWidget *parent);

    void accept() override;

private:
    void addRuleRows(QFormLayout *form);
    void applyRule();
    void showPreview();
    void validateInput();

    Session &m_session;
    ModelPtr m_model;
    std::vector<ConceptId> m_concepts;
    bool m_isPreviewCurrent = true;

    QLineEdit *m_namePattern = nullptr;
    QLineEdit *m_cuiPattern = nullptr;
    QLineEdit *m_ancestor = nullptr;
    TypeComboBox *m_currentTypeFilter = nullptr;
    QCheckBox *m_inverted = nullptr;
    TypeComboBox *m_type = new TypeComboBox("assignedType", tr("A new type"));
    QLineEdit *m_newId = createLineEdit(tr("Id"), "newTypeId");
    QLineEdit *m_newName = createLineEdit(tr("Name"), "newTypeName");
    QComboBox *m_mode;
    Table *m_preview;
    LatestJob m_matchJob{m_session.jobRunner, this};
};

} // namespace catscope
