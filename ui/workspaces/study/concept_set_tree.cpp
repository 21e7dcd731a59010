#include "ui/workspaces/study/concept_set_tree.h"

#include "core/study/concept_set_editing.h"
#include "ui/widgets/table.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

#include <algorithm>

namespace catscope {
namespace {

enum BranchColumn : std::uint8_t { BranchNameColumn, BranchCuiColumn, BranchMentionsColumn, BranchNotesColumn };
constexpr int branchNameRole = Qt::UserRole;
constexpr std::size_t maxSearchResultCount = 100;

QStringList getNodeCuis(const Hierarchy &hierarchy, std::span<const Hierarchy::Node> nodes)
{
    QStringList cuis;
    for (const Hierarchy::Node node : nodes)
        cuis.append(toQString(hierarchy.getId(node)));
    return cuis;
}

std::span<const Hierarchy::Node> getChildNodes(const Hierarchy &hierarchy, const QString &cui)
{
    const Hierarchy::Node node = hierarchy.find(cui.toStdString());
    return node == noId ? std::span<const Hierarchy::Node>() : hierarchy.getChildren(node);
}

} // namespace

ConceptSetTree::ConceptSetTree(Session &session) : m_session(session)
{
    setObjectName("conceptSetTree");
    setAccessibleName(tr("Concepts to tick"));
    setHeaderLabels({tr("Concept"), tr("Id"), tr("Mentions"), tr("Notes")});
    setUniformRowHeights(true);
    setIndentation(16);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(BranchNameColumn, QHeaderView::Stretch);
    const int digitWidth = fontMetrics().horizontalAdvance('0');
    setColumnWidth(BranchCuiColumn, 10 * digitWidth);
    for (const int column : {BranchMentionsColumn, BranchNotesColumn}) {
        setColumnWidth(column,
                       std::max(7 * digitWidth, fontMetrics().horizontalAdvance(headerItem()->text(column)) + 16));
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        headerItem()->setToolTip(column, tr("Of the concept and its descendants, negated mentions included"));
    }
    connect(this, &QTreeWidget::itemExpanded, this, &ConceptSetTree::loadChildren);
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem *item) {
        if (!m_isUpdatingItems)
            emit branchToggled(item->text(BranchCuiColumn), item->checkState(BranchNameColumn) == Qt::Checked);
    });
    connect(&session.model, &ModelSession::conceptSearchChanged, this, [this] {
        if (!m_searchText.isEmpty() && topLevelItemCount() == 0)
            loadTopLevel();
    });
}

void ConceptSetTree::setSearchText(const QString &text)
{
    m_searchText = text.trimmed();
    loadTopLevel();
}

void ConceptSetTree::setSource(const ModelPtr &model, const std::shared_ptr<const ConceptCounts> &counts)
{
    if (model == m_model && counts == m_counts)
        return;
    if (std::exchange(m_model, model) != model)
        clear();
    m_counts = counts;
    loadTopLevel();
}

void ConceptSetTree::setEntries(const QList<ConceptSetEntry> &entries)
{
    m_entries = entries;
    for (QTreeWidgetItemIterator iterator(this); *iterator; ++iterator)
        showMembership(*iterator);
}

std::vector<ConceptSetTree::Branch> ConceptSetTree::describeBranches(const Model &model, const ConceptCounts *counts,
                                                                     const QStringList &cuis, const Progress &progress)
{
    std::vector<Branch> branches;
    for (const QString &cui : cuis) {
        progress.throwIfCanceled();
        branches.push_back({cui, getConceptName(&model, cui), std::nullopt});
        if (counts)
            branches.back().counts = counts->countMentions(resolveConceptSet(model, {{cui}}));
    }
    return branches;
}

void ConceptSetTree::loadTopLevel()
{
    m_searchJob.cancel();
    if (!m_model)
        return;
    const auto task = [model = m_model, counts = m_counts, search = m_session.model.getConceptSearch(),
                       searchText = m_searchText](const Progress &progress) {
        QStringList cuis;
        if (searchText.isEmpty()) {
            cuis = getNodeCuis(model->getHierarchy(), model->getHierarchy().findRoots());
        } else if (search) {
            for (const ConceptMatch &match : search->find(searchText, maxSearchResultCount))
                cuis.append(toQString(search->getModel().getCui(match.conceptId)));
        }
        std::vector<Branch> branches = describeBranches(*model, counts.get(), cuis, progress);
        // The best match stays first; the other concepts that the notes have come before those that they lack.
        const auto others = std::span(branches).subspan(searchText.isEmpty() || branches.empty() ? 0 : 1);
        std::ranges::stable_sort(others, std::greater(), [](const Branch &branch) {
            return branch.counts.value_or(MentionCounts()).mentionCount;
        });
        return branches;
    };
    m_searchJob.start({}, task, [this](const std::vector<Branch> &branches) {
        clear();
        addItems(invisibleRootItem(), branches);
        setCurrentItem(topLevelItem(0));
    });
}

void ConceptSetTree::loadChildren(QTreeWidgetItem *item)
{
    if (item->childCount() > 0)
        return;
    const auto task = [model = m_model, counts = m_counts,
                       cui = item->text(BranchCuiColumn)](const Progress &progress) {
        const Hierarchy &hierarchy = model->getHierarchy();
        std::vector<Branch> branches =
            describeBranches(*model, counts.get(), getNodeCuis(hierarchy, getChildNodes(hierarchy, cui)), progress);
        std::ranges::sort(branches, {}, [](const Branch &branch) {
            return std::pair(-branch.counts.value_or(MentionCounts()).mentionCount, branch.name.toCaseFolded());
        });
        return branches;
    };
    m_session.jobRunner.start(
        {{}, this}, task,
        [this, index = QPersistentModelIndex(indexFromItem(item))](const std::vector<Branch> &branches) {
            if (QTreeWidgetItem *parentItem = itemFromIndex(index); parentItem && parentItem->childCount() == 0)
                addItems(parentItem, branches);
        });
}

void ConceptSetTree::addItems(QTreeWidgetItem *parentItem, const std::vector<Branch> &branches)
{
    QList<QTreeWidgetItem *> newItems;
    for (const Branch &branch : branches) {
        QTreeWidgetItem *item = newItems.emplace_back(new QTreeWidgetItem(QStringList{branch.name, branch.cui}));
        item->setData(BranchNameColumn, branchNameRole, branch.name);
        item->setToolTip(BranchNameColumn, formatPlainToolTip(branch.name));
        if (!getChildNodes(m_model->getHierarchy(), branch.cui).empty())
            item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        if (branch.counts) {
            item->setText(BranchMentionsColumn, Cell::fromCount(branch.counts->mentionCount).text);
            item->setText(BranchNotesColumn, Cell::fromCount(branch.counts->documentCount).text);
        }
        for (const int column : {BranchMentionsColumn, BranchNotesColumn})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        showMembership(item);
    }
    parentItem->addChildren(newItems);
}

void ConceptSetTree::showMembership(QTreeWidgetItem *item)
{
    const QScopedValueRollback updateGuard(m_isUpdatingItems, true);
    const ConceptMembership membership = getConceptMembership(*m_model, m_entries, item->text(BranchCuiColumn));
    const QString name = item->data(BranchNameColumn, branchNameRole).toString();
    item->setCheckState(BranchNameColumn, membership == ConceptMembership::Included ? Qt::Checked : Qt::Unchecked);
    item->setText(BranchNameColumn, membership == ConceptMembership::Excluded ? tr("%1 (excluded)").arg(name) : name);
}

void ConceptSetTree::keyPressEvent(QKeyEvent *event)
{
    QTreeWidgetItem *item = currentItem();
    if (item && (event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        item->setCheckState(BranchNameColumn,
                            item->checkState(BranchNameColumn) == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    else
        QTreeWidget::keyPressEvent(event);
}

void ConceptSetTree::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::getMutedColor());
    painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     !m_model                 ? tr("Open a model pack to choose concepts.")
                     : m_searchText.isEmpty() ? tr("Type the name of a condition above.")
                                              : tr("No concept matches. Try another name or fewer words."));
}

} // namespace catscope
