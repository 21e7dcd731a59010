#pragma once

#include "core/io/read_options.h"
#include "ui/session/job_runner.h"

#include <QDialog>

class QBoxLayout;
class QComboBox;
class QLabel;

namespace catscope {

class ReadOptionsForm;
class Table;

/// Shows the first rows of a table, and lets the user choose its encoding, sheet and columns.
class TableImportDialog : public QDialog {
    Q_OBJECT
public:
    struct ColumnRole {
        QString heading; ///< The standard heading, such as "cui".
        QString title;
    };

    TableImportDialog(JobRunner &jobRunner, QString path, QList<ColumnRole> roles, QWidget *parent);

    ReadOptions getOptions() const;

private:
    struct Preview {
        QStringList headings;
        QStringList sheetNames;
        QList<QStringList> rows;
        QString error;
    };

    static Preview readPreview(const QString &path, const QStringList &knownHeadings, const ReadOptions &options);
    void reloadPreview();
    void showPreview(const Preview &preview);

    QString m_path;
    QList<ColumnRole> m_roles;
    LatestJob m_previewJob;
    QList<QComboBox *> m_columnBoxes; ///< One for each role.
    ReadOptionsForm *m_readOptionsForm;
    QLabel *m_errorLabel;
    QBoxLayout *m_tableLayout;
    Table *m_table = nullptr;
};

/// Runs a TableImportDialog. Returns std::nullopt if it is cancelled, or if `path` is empty.
std::optional<ReadOptions> askForTableOptions(JobRunner &jobRunner, const QString &path,
                                              const QList<TableImportDialog::ColumnRole> &roles, QWidget *parent);

} // namespace catscope
