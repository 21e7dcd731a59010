#include "ui/model_widgets/type_combo_box.h"

#include "ui/model_widgets/concept_text.h"

namespace catscope {

TypeComboBox::TypeComboBox(const QString &objectName, QString anyText, QString noneText)
    : m_anyText(std::move(anyText)), m_noneText(std::move(noneText))
{
    setObjectName(objectName);
    setAccessibleName(tr("Type"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
    setMaxVisibleItems(20);
    loadTypes(nullptr);
}

void TypeComboBox::loadTypes(const Model *model)
{
    const std::optional<TypeId> previousType = getSelectedType();
    {
        const QSignalBlocker signalBlocker(this);
        clear();
        if (!m_anyText.isEmpty())
            addItem(m_anyText);
        if (!m_noneText.isEmpty())
            addItem(m_noneText, uint(noId));
        for (const TypeId typeId : model ? getTypesSortedByName(*model) : std::vector<TypeId>())
            addItem(toQString(model->getTypes()[typeId].name), uint(typeId));
        selectType(previousType);
    }
    if (getSelectedType() != previousType)
        emit currentIndexChanged(currentIndex());
}

std::optional<TypeId> TypeComboBox::getSelectedType() const
{
    return currentData().isValid() ? std::optional(currentData().toUInt()) : std::nullopt;
}

void TypeComboBox::selectType(std::optional<TypeId> type)
{
    setCurrentIndex(type ? std::max(0, findData(uint(*type))) : 0);
}

} // namespace catscope
