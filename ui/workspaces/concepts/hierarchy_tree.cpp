#include "ui/workspaces/concepts/hierarchy_tree.h"

#include "ui/model_widgets/concept_text.h"
#include "ui/widgets/widgets.h"

#include <QKeyEvent>

#include <deque>

namespace catscope {

class HierarchyTree::ItemModel final : public QAbstractItemModel {
public:
    using QAbstractItemModel::QAbstractItemModel;

    void setSourceModel(const ModelPtr &model)
    {
        const bool isSameHierarchy = m_model && &m_model->getHierarchy() == &model->getHierarchy();
        if (isSameHierarchy) {
            m_model = model;
            return;
        }
        beginResetModel();
        m_model = model;
        m_items.assign(1, {});
        endResetModel();
    }

    QString getCui(const QModelIndex &index) const
    {
        return index.isValid() && index.internalId() != 0
                   ? toQString(m_model->getHierarchy().getId(m_items[index.internalId()].node))
                   : QString();
    }

    QModelIndex index(int row, int column, const QModelIndex &parent) const override
    {
        return hasIndex(row, column, parent)
                   ? createIndex(row, column,
                                 parent.isValid() ? getPopulatedItem(parent).firstChild + std::size_t(row) : 0)
                   : QModelIndex();
    }

    QModelIndex parent(const QModelIndex &index) const override
    {
        if (!index.isValid() || index.internalId() == 0)
            return {};
        const std::size_t parentItemIndex = m_items[index.internalId()].parent;
        return createIndex(
            parentItemIndex == 0 ? 0 : int(parentItemIndex - m_items[m_items[parentItemIndex].parent].firstChild), 0,
            parentItemIndex);
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? getPopulatedItem(parent).childCount : int(!m_items.empty());
    }
    int columnCount(const QModelIndex &) const override { return 1; }

    bool hasChildren(const QModelIndex &parent) const override
    {
        return parent.isValid() && parent.internalId() != 0
                   ? !m_model->getHierarchy().getChildren(m_items[parent.internalId()].node).empty()
                   : rowCount(parent) > 0;
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        const QString name =
            index.internalId() == 0 ? HierarchyTree::tr("All concepts") : getConceptName(m_model.get(), getCui(index));
        return role == Qt::DisplayRole ? name : formatPlainToolTip((name + '\n' + getCui(index)).trimmed());
    }

private:
    struct Item {
        Hierarchy::Node node = noId;
        std::size_t parent = 0;
        std::size_t firstChild = 0; ///< 0 until the children have been loaded.
        int childCount = 0;
    };

    const Item &getPopulatedItem(const QModelIndex &index) const
    {
        Item &item = m_items[index.internalId()];
        if (item.firstChild != 0)
            return item;
        const Hierarchy &hierarchy = m_model->getHierarchy();
        const std::vector<Hierarchy::Node> roots =
            item.node == noId ? hierarchy.findRoots() : std::vector<Hierarchy::Node>();
        std::vector<std::pair<QString, Hierarchy::Node>> sortedChildren;
        for (const Hierarchy::Node node : item.node == noId ? std::span(roots) : hierarchy.getChildren(item.node))
            sortedChildren.emplace_back(getConceptName(m_model.get(), toQString(hierarchy.getId(node))).toCaseFolded(),
                                        node);
        std::ranges::sort(sortedChildren);
        item.firstChild = m_items.size();
        item.childCount = int(sortedChildren.size());
        for (const auto &child : sortedChildren)
            m_items.push_back({child.second, index.internalId()});
        return item;
    }

    ModelPtr m_model;
    mutable std::deque<Item> m_items; ///< Index 0 is the root ("All concepts").
};

HierarchyTree::HierarchyTree() : m_itemModel(new ItemModel(this))
{
    setObjectName("hierarchy");
    setAccessibleName(tr("Hierarchy"));
    setModel(m_itemModel);
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, &HierarchyTree::ancestorSelected);
}

void HierarchyTree::showModel(const ModelPtr &model)
{
    m_itemModel->setSourceModel(model);
    if (!currentIndex().isValid())
        selectRoot();
}

QString HierarchyTree::getSelectedAncestor() const
{
    return m_itemModel->getCui(currentIndex());
}

void HierarchyTree::selectRoot()
{
    setCurrentIndex(m_itemModel->index(0, 0, {}));
    expand(currentIndex());
}

void HierarchyTree::keyPressEvent(QKeyEvent *event)
{
    // The asterisk key expands the subtree recursively, which never terminates if the hierarchy has a cycle.
    if (event->key() != Qt::Key_Asterisk)
        QTreeView::keyPressEvent(event);
}

} // namespace catscope
