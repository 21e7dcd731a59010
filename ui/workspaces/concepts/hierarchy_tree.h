#pragma once

#include "core/model/model.h"

#include <QTreeView>

namespace catscope {

/// Lazily populated tree view of the model's is-a hierarchy. A concept with several parents appears under each.
class HierarchyTree : public QTreeView {
    Q_OBJECT

public:
    HierarchyTree();

    void showModel(const ModelPtr &model);
    /// Returns the CUI of the selected node, or an empty string if the root ("All concepts") is selected.
    QString getSelectedAncestor() const;
    void selectRoot();

signals:
    void ancestorSelected();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    class ItemModel;

    ItemModel *m_itemModel;
};

} // namespace catscope
