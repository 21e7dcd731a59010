#pragma once

#include "core/model/model.h"
#include "ui/widgets/table.h"
#include "ui/widgets/widgets.h"

class QPlainTextEdit;

namespace catscope {

/// Owns two pages: the model card, and a table of all config keys with their values and descriptions.
class ModelInfoPages : public QObject {
    Q_OBJECT
public:
    ModelInfoPages();

    QWidget *getCardPage() const;
    QWidget *getConfigPage() const { return m_configPage; }
    void showModel(const Model &model);

private:
    QPlainTextEdit *m_card;
    Table *m_configTable;
    QLabel *m_descriptionLabel = createLabel({}, TextStyle::Plain, "settingMeaning");
    QWidget *m_configPage;
    QStringList m_keys;
};

} // namespace catscope
