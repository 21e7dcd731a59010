#pragma once

#include "core/model/model.h"

#include <QComboBox>

namespace catscope {

/// Combo box of a model's semantic types. The selection is preserved when a new model version is loaded.
class TypeComboBox : public QComboBox {
    Q_OBJECT
public:
    /// A non-empty `anyText` adds an item that matches any type; a non-empty `noneText` adds an item for having no
    /// type.
    TypeComboBox(const QString &objectName, QString anyText = {}, QString noneText = {});

    void loadTypes(const Model *model);
    /// Returns std::nullopt for the `anyText` item and noId for the `noneText` item.
    std::optional<TypeId> getSelectedType() const;
    void selectType(std::optional<TypeId> type);

private:
    QString m_anyText;
    QString m_noneText;
};

} // namespace catscope
