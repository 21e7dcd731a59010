#include "ui/model_widgets/type_list.h"

#include "ui/widgets/widgets.h"

namespace catscope {

TypeList::TypeList(const Model &model, const QString &accessibleName, const QString &objectName)
{
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(ExtendedSelection);
    setSpacing(2);
    setToolTip(formatPlainToolTip(tr("Select several with Shift to tick them at once.")));
    for (const SemanticType &type : model.getTypes()) {
        if (type.isRemoved)
            continue;
        auto *listItem = new QListWidgetItem(toQString(type.id + "  " + type.name), this);
        listItem->setData(Qt::UserRole, toQString(type.id));
        listItem->setCheckState(Qt::Unchecked);
    }
    sortItems();
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem *changedItem) {
        QSignalBlocker signalBlocker(this);
        for (QListWidgetItem *listItem : changedItem->isSelected() ? selectedItems() : QList<QListWidgetItem *>())
            listItem->setCheckState(changedItem->checkState());
        signalBlocker.unblock();
        emit checkedIdsChanged();
    });
}

QStringList TypeList::getCheckedIds() const
{
    QStringList ids;
    for (int i = 0; i < count(); ++i) {
        if (item(i)->checkState() == Qt::Checked)
            ids.append(item(i)->data(Qt::UserRole).toString());
    }
    return ids;
}

void TypeList::setCheckedIds(const QStringList &ids)
{
    const QSignalBlocker signalBlocker(this);
    const QSet<QString> checkedIds(ids.begin(), ids.end());
    for (int i = 0; i < count(); ++i)
        item(i)->setCheckState(checkedIds.contains(item(i)->data(Qt::UserRole).toString()) ? Qt::Checked
                                                                                           : Qt::Unchecked);
}

QLayout *TypeList::createLayoutWithHeading()
{
    return createVBox({createCaption(accessibleName(), TextStyle::Bold), ExpandingWidget{this}});
}

} // namespace catscope
