#pragma once

#include "core/corpus/document_preview.h"
#include "ui/session/job_runner.h"

#include <QDialog>

#include <array>

class QBoxLayout;
class QComboBox;
class QDialogButtonBox;
class QLabel;

namespace catscope {

class ReadOptionsForm;
class Table;

/// Shows the first records of a file or directory, and lets the user choose how it is read and which columns are used.
class ImportPreviewDialog : public QDialog {
    Q_OBJECT
public:
    /// `preview` must have been read with `options`.
    ImportPreviewDialog(JobRunner &jobRunner, QString path, const DocumentOptions &options,
                        const ColumnPreview &preview, QWidget *parent);

    /// Shows the error of a failed import until the user changes an option.
    void showImportError(const QString &message);
    DocumentOptions getOptions() const;

private:
    enum Role : std::uint8_t { TextRole, NameRole, PatientRole, DateRole, RoleCount };

    void reloadPreview();
    void showPreview(const ColumnPreview &preview);
    void fillColumnBoxes(const ColumnPreview &preview);
    /// Returns the chosen heading, noColumnHeading, or an empty string if the choice is the reader's default.
    QString getChosenHeading(Role role) const;

    QString m_path;
    DocumentOptions m_options;
    LatestJob m_previewJob;
    QStringList m_headings;
    std::array<QComboBox *, RoleCount> m_columnBoxes{};
    std::array<int, RoleCount> m_detectedColumns{};
    int m_suggestedTextColumn = -1;
    QComboBox *m_dateOrderBox;
    ReadOptionsForm *m_readOptionsForm;
    QWidget *m_columnPanel = nullptr;
    QLabel *m_errorLabel;
    QBoxLayout *m_tableLayout;
    Table *m_table = nullptr;
    QDialogButtonBox *m_buttons;
};

} // namespace catscope
