#include "ui/workspaces/annotate/link_legend.h"

#include "ui/model_widgets/concept_text.h"

#include <QEvent>
#include <QPainter>

namespace catscope {
namespace {

QIcon createSwatchIcon(const QColor &color)
{
    QPixmap image(32, 32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(QRectF(4, 4, 24, 24), 6, 6);
    painter.end();
    return {image};
}

} // namespace

LinkLegend::LinkLegend(Session &session) : m_session(session)
{
    setObjectName("legend");
    setAccessibleName(tr("Legend of this note"));
    setToolTip(tr("Click an entry to pick out its links; click it again to show all."));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setSelectionMode(NoSelection);
    setSpacing(2);
    setIconSize({14, 14});
    setFixedHeight((std::max(fontMetrics().height(), 16) + 6) * 2 + 2 * spacing());

    connect(this,
            style()->styleHint(QStyle::SH_ItemView_ActivateItemOnSingleClick) != 0 ? &QListWidget::itemActivated
                                                                                   : &QListWidget::itemClicked,
            this, [this](const QListWidgetItem *clickedItem) {
                const Category category = clickedItem->data(Qt::UserRole).toUInt();
                m_highlightedCategory = m_highlightedCategory == category ? std::nullopt : std::optional(category);
                emit changed();
            });
    connect(&session.model, &ModelSession::modelChanged, this, &LinkLegend::resetCategories);
    connect(&session.project, &ProjectSession::settingsChanged, this, [this] {
        m_session.notifier.runReportingErrors([this] {
            const StudyDefinition previousStudy =
                std::exchange(m_study, loadStudyDefinition(m_session.project.getProject()));
            if (previousStudy.conceptSets != m_study.conceptSets) {
                clearHighlight();
                resetCategories();
            }
        });
    });
}

void LinkLegend::changeEvent(QEvent *event)
{
    QListWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        resetCategories();
}

void LinkLegend::resetCategories()
{
    m_categoryByCui.clear();
    m_shownCounts.clear();
    emit changed();
}

LinkLegend::Category LinkLegend::getCategory(const QString &cui)
{
    if (const auto entry = m_categoryByCui.constFind(cui); entry != m_categoryByCui.cend())
        return *entry;
    const QList<qsizetype> setIndices = m_study.findSetIndices(cui);
    const Category category = m_study.conceptSets.isEmpty() ? getPrimaryType(m_session.model.getModel().get(), cui)
                              : setIndices.isEmpty()        ? Category(noId)
                                                            : Category(setIndices.first());
    m_categoryByCui.insert(cui, category);
    return category;
}

QString LinkLegend::getCategoryName(Category category) const
{
    if (!m_study.conceptSets.isEmpty())
        return category == noId ? tr("In no set") : m_study.conceptSets[qsizetype(category)].name;
    const Model *currentModel = m_session.model.getModel().get();
    return !currentModel || category >= currentModel->getTypes().size()
               ? tr("No type")
               : toQString(currentModel->getTypes()[category].name);
}

void LinkLegend::showCounts(const std::map<Category, int> &countsByCategory)
{
    if (countsByCategory != m_shownCounts || count() != int(countsByCategory.size())) {
        m_shownCounts = countsByCategory;
        clear();
        for (const auto &entry : countsByCategory)
            (new QListWidgetItem(createSwatchIcon(getTypeColor(entry.first)), {}, this))
                ->setData(Qt::UserRole, uint(entry.first));
    }
    int itemIndex = 0;
    for (const auto &[category, linkCount] : countsByCategory) {
        QListWidgetItem *legendItem = item(itemIndex++);
        legendItem->setText(u"%1 (%2) "_s.arg(getCategoryName(category), QString::number(linkCount)));
        legendItem->setBackground(m_highlightedCategory == category ? palette().highlight() : QBrush());
    }
}

} // namespace catscope
