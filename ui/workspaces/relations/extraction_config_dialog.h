#pragma once

#include "core/relations/stored_extraction_config.h"
#include "ui/widgets/widgets.h"

#include <QDialog>

class QCheckBox;
class QSpinBox;

namespace catscope {

class Table;
class TypeList;

/// Such as "Medicine → treats → 3 types".
QString formatRelationType(const Model &model, const relations::RelationType &relationType);

/// Edits the relation types to extract, their allowed semantic types, and the file of training labels.
class ExtractionConfigDialog : public QDialog {
    Q_OBJECT

public:
    ExtractionConfigDialog(ModelPtr model, relations::StoredExtractionConfig storedConfig, QWidget *parent);
    const relations::StoredExtractionConfig &getConfig() const { return m_config; }
    void accept() override;

private:
    QLayout *createRelationTypeList();

    QLayout *createOptionsForm();
    void populateRelationTypes(int selectedRow);
    void showRelationType();
    void updateRelationTypeFromForm();

    ModelPtr m_model;
    relations::StoredExtractionConfig m_config;
    bool m_isUpdatingForm = false;
    Table *m_relationTypeTable;
    QPushButton *m_addButton = nullptr;
    QPushButton *m_removeButton = nullptr;
    QComboBox *m_nameComboBox =
        createComboBox(tr("Name of the relation"), "kindName", {"causes", "treats", "relieves"});
    QLineEdit *m_labelEdit = createLineEdit(tr("Its name, or a label such as CID"), "kindLabel");
    QCheckBox *m_inhibitoryCheckBox;
    TypeList *m_causeTypeList;
    TypeList *m_effectTypeList;
    QSpinBox *m_windowSizeSpinBox;
    QComboBox *m_poolingComboBox = createComboBox(tr("Word vectors"), "relationEncoder",
                                                  {tr("Mean"), tr("Mean, rare words weigh more"), tr("Maximum")});
    QLineEdit *m_labelFileEdit = createLineEdit(tr("Optional: PubTator, a trainer export or brat"), "labelFile");
};

} // namespace catscope
