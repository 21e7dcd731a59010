#pragma once

#include "core/medication/visit_source.h"
#include "ui/session/session.h"
#include "ui/widgets/widgets.h"

#include <QDialog>

class QCheckBox;
class QSpinBox;
class QStackedWidget;

namespace catscope {

class ReadOptionsForm;
class Table;
class TypeList;

/// Asks where visits come from, which columns hold what, and which hierarchies to use.
class VisitsDialog : public QDialog {
    Q_OBJECT
public:
    enum class SourceType : std::uint8_t { Directory, Table, Project };

    /// The result of exec() if the table must be previewed again, with the read options of getSource().
    static constexpr int previewOutdated = 2;

    /// The options are initialized from `previousSource`. For a table, `preview` holds its first rows.
    VisitsDialog(SourceType sourceType, const medication::VisitSource &previousSource,
                 const medication::VisitPreview &preview, const Model *model, QWidget *parent);

    medication::VisitSource getSource() const;
    void accept() override;

private:
    QWidget *makeColumnsPanel(const medication::VisitPreview &preview);
    QWidget *makeTypesPanel(const Model &model);
    QLayout *makeOptionsLayout();
    QComboBox *makeHierarchyComboBox(medication::CodeKind kind);

    medication::VisitSource m_source;
    bool m_hasModel;
    std::array<QComboBox *, medication::roleCount> m_columnComboBoxes{};
    std::array<TypeList *, 2> m_typeLists{};
    std::array<QComboBox *, 2> m_hierarchyComboBoxes{};
    QLineEdit *m_metadataTableEdit = nullptr;
    QLineEdit *m_drugMapEdit = createLineEdit(tr("Optional: a table with the columns ndc and atc"), "drugMap");
    QComboBox *m_dateOrderComboBox =
        createComboBox(tr("Dates"), "dateOrder", {tr("As the dates show"), tr("Day first"), tr("Month first")});
    ReadOptionsForm *m_readOptionsForm = nullptr;
    QSpinBox *m_minVisitCountSpinBox;
    QCheckBox *m_firstDayCheckBox;
};

} // namespace catscope
