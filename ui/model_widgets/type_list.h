#pragma once

#include "core/model/model.h"

#include <QListWidget>

namespace catscope {

/// Checkable list of a model's semantic types.
class TypeList : public QListWidget {
    Q_OBJECT
public:
    TypeList(const Model &model, const QString &accessibleName, const QString &objectName);

    QStringList getCheckedIds() const;
    /// Checks exactly the types in `ids`. Emits no signals.
    void setCheckedIds(const QStringList &ids);
    /// Returns a layout with the accessible name as a heading above the list.
    QLayout *createLayoutWithHeading();

signals:
    void checkedIdsChanged();
};

} // namespace catscope
