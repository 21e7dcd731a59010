#pragma once

#include "core/io/read_options.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;

namespace catscope {

/// One row of controls for the encoding, sheet, quoting and invalid-input policy of an input file.
class ReadOptionsForm : public QWidget {
    Q_OBJECT
public:
    explicit ReadOptionsForm(const ReadOptions &options = {});

    /// The sheet control is visible only if there are several names.
    void setSheetNames(const QStringList &sheetNames);
    /// Returns the constructor's options with the user's choices and a new report.
    ReadOptions getOptions() const;

signals:
    void changed();

private:
    ReadOptions m_options;
    QComboBox *m_encodingBox;
    QComboBox *m_quoteModeBox;
    QComboBox *m_sheetBox;
    QLabel *m_sheetLabel;
    QCheckBox *m_skipInvalidBox;
};

} // namespace catscope
