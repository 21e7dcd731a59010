#pragma once

#include "core/corpus/corpus_files.h"
#include "core/project/project_export.h"
#include "ui/session/session.h"
#include "ui/widgets/widgets.h"

#include <QDialog>

class QCheckBox;

namespace catscope {

struct ExportRequest {
    QString path;
    const CorpusFormat *format = nullptr;
    ExportOptions options;
};

class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(const Session &session, QWidget *parent);

    ExportRequest getRequest() const;
    void accept() override;

private:
    const CorpusFormat &getFormat() const;
    /// Shows the description of the selected format, and gives the path its suffix.
    void applyFormat();

    QComboBox *m_format = createComboBox(tr("Format"), "exportFormat");
    QLabel *m_descriptionLabel = createLabel({}, TextStyle::Plain, "exportDescription");
    QString m_suffix; ///< That of the previously selected format, with its dot.
    QLineEdit *m_path = createLineEdit(tr("File"), "exportPath");
    QCheckBox *m_includeSuggestionsCheckBox;
    QCheckBox *m_includeUnreviewedCheckBox;
    QCheckBox *m_includeLockedCheckBox;
};

} // namespace catscope
