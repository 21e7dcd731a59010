#include "ui/widgets/prompts.h"

#include "core/base/error.h"
#include "ui/widgets/widgets.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSettings>

namespace catscope {
namespace {

QStringList execFileDialog(QFileDialog &dialog)
{
    dialog.setDirectory(QSettings().value("folder", QDir::homePath()).toString());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QSettings().setValue("folder", QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles();
}

QStringList askForExistingPaths(QWidget *parent, const QString &title, const QString &filter,
                                QFileDialog::FileMode mode)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(mode);
    return execFileDialog(dialog);
}

} // namespace

void showError(QWidget *parent, const QString &message)
{
    auto *messageBox =
        new QMessageBox(QMessageBox::Warning, QCoreApplication::applicationName(), message, QMessageBox::Close, parent);
    messageBox->setTextFormat(Qt::PlainText);
    messageBox->setAttribute(Qt::WA_DeleteOnClose);
    messageBox->open();
}

void showWarnings(QWidget *parent, const QString &summary, const QStringList &warnings)
{
    auto *dialog = new QDialog(parent);
    dialog->setObjectName("remarks");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto *warningList = new QPlainTextEdit;
    warningList->setPlainText(warnings.join('\n'));
    warningList->setReadOnly(true);
    warningList->setFocusPolicy(Qt::ClickFocus);
    setContentLayout(
        dialog, createVBox({createLabel(summary), ExpandingWidget{warningList}, createDialogButtons(dialog, {})}), 16);
    dialog->resize(680,
                   120 + int(std::clamp<qsizetype>(warnings.size(), 3, 12)) * warningList->fontMetrics().lineSpacing());
    dialog->open();
}

bool askForConfirmation(QWidget *parent, const QString &question, const QString &acceptText)
{
    QMessageBox messageBox(QMessageBox::Question, QCoreApplication::applicationName(), question, QMessageBox::Cancel,
                           parent);
    messageBox.setTextFormat(Qt::PlainText);
    QPushButton *acceptButton = messageBox.addButton(acceptText, QMessageBox::AcceptRole);
    acceptButton->setObjectName("accept");
    messageBox.setDefaultButton(QMessageBox::Cancel);
    messageBox.exec();
    return messageBox.clickedButton() == acceptButton;
}

std::optional<QString> askForText(QWidget *parent, const QString &question, const QString &text,
                                  const QStringList &choices)
{
    QDialog dialog(parent);
    QLineEdit *field = createLineEdit({}, "answer");
    field->setAccessibleName(question);
    QWidget *input = field;
    if (!choices.isEmpty()) {
        QComboBox *comboBox = createComboBox(question, "choices", choices);
        comboBox->setLineEdit(field);
        comboBox->setInsertPolicy(QComboBox::NoInsert);
        input = comboBox;
    }
    field->setText(text);
    field->selectAll();
    setContentLayout(&dialog, createVBox({createLabel(question), input, createDialogButtons(&dialog, Tr::tr("OK"))}),
                     16);
    dialog.setMinimumWidth(440);
    return dialog.exec() == QDialog::Accepted ? std::optional(field->text().trimmed()) : std::nullopt;
}

void addPathRow(QFormLayout *form, const QString &text, QLineEdit *field, const std::function<QString()> &browse)
{
    auto *label = new QLabel(text);
    label->setBuddy(field);
    form->addRow(label, createHBox({field, createButton(Tr::tr("Browse…"), {}, field, [field, browse] {
                                        if (const QString path = browse(); !path.isEmpty())
                                            field->setText(path);
                                    })}));
}

QString joinPaths(const QStringList &paths)
{
    return paths.join(" | ");
}

QStringList splitPaths(const QString &text)
{
    return text.split(" | ", Qt::SkipEmptyParts);
}

QString getPackFileFilter()
{
    return Tr::tr("MedCAT model packs (*.zip *.dat)");
}

QString getDocumentFileFilter()
{
    return Tr::tr("Notes and annotations (*.txt *.docx *.csv *.tsv *.xlsx *.jsonl *.json *.xml *.pubtator *.ann *.gz "
                  "*.bz2 *.xz *.zst);;All files (*)");
}

QString askForFile(QWidget *parent, const QString &title, const QString &filter)
{
    return askForExistingPaths(parent, title, filter, QFileDialog::ExistingFile).value(0);
}

QStringList askForFiles(QWidget *parent, const QString &title, const QString &filter)
{
    return askForExistingPaths(parent, title, filter, QFileDialog::ExistingFiles);
}

QString askForTableFile(QWidget *parent, const QString &title)
{
    return askForFile(parent, title, Tr::tr("Tables (*.csv *.tsv *.xlsx *.txt *.gz);;All files (*)"));
}

QString askForDirectory(QWidget *parent, const QString &title)
{
    return askForExistingPaths(parent, title, {}, QFileDialog::Directory).value(0);
}

QString askForOutputPath(QWidget *parent, const QString &title, const QString &defaultFileName, const QString &filter)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(defaultFileName).suffix());
    dialog.selectFile(defaultFileName);
    return execFileDialog(dialog).value(0);
}

} // namespace catscope
