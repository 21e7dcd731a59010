#pragma once

#include "core/training/type_vectors.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"
#include "ui/workspaces/base/model_workspace.h"

namespace catscope {

class TypePlots;

/// Workspace for creating, editing and assigning the model's semantic types, and for deriving their vectors.
class TypesWorkspace : public ModelWorkspace {
    Q_OBJECT
public:
    TypesWorkspace(Session &session, FileCommands &fileCommands);

signals:
    /// `type` is `noId` to request the concepts without a type.
    void conceptsRequested(catscope::TypeId type);

protected:
    void refresh() override;

private:
    QLayout *createEditButtons();
    void showTypes();
    Cell getCell(int row, int column) const;
    TypeId getCurrentType() const;
    /// Whether `model` is a version of the open pack. The table lags behind the session while a summary is computed.
    bool isFromOpenPack(const ModelPtr &model) const;
    /// Returns the selected type, or std::nullopt if there is none or the table still shows another pack.
    std::optional<SemanticType> findSelectedType() const;
    void updateSelection();
    void createType();
    void renameType();
    void mergeType();
    void removeType();
    void assignFromFile();
    void deriveVectors();

    Table *m_table;
    QLabel *m_hintLabel = createLabel({}, TextStyle::Muted, "typeAdvice");
    QPushButton *m_untypedButton;
    QList<QPushButton *> m_selectionButtons;
    TypePlots *m_plots;

    ModelPtr m_model;
    std::vector<TypeId> m_types;
    std::vector<TypeSummary> m_summaries;
    LatestJob m_summaryJob{getSession().jobRunner, this};
};

} // namespace catscope
