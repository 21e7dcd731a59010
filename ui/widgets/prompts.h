#pragma once

#include <QStringList>

#include <functional>
#include <optional>

class QFormLayout;
class QLineEdit;
class QWidget;

/// Message boxes and input dialogs. All text is displayed as plain text.
namespace catscope {

void showError(QWidget *parent, const QString &message);
/// Shows `summary` above a scrollable list of `warnings`.
void showWarnings(QWidget *parent, const QString &summary, const QStringList &warnings);
bool askForConfirmation(QWidget *parent, const QString &question, const QString &acceptText);
/// Prompts for one line of text, typed or selected from `choices`. Returns std::nullopt if cancelled.
std::optional<QString> askForText(QWidget *parent, const QString &question, const QString &text = {},
                                  const QStringList &choices = {});

/// Adds a form row for a path, with a button that sets `field` to the result of `browse`.
void addPathRow(QFormLayout *form, const QString &text, QLineEdit *field, const std::function<QString()> &browse);

/// Convert between a list of paths and the text of a single field.
QString joinPaths(const QStringList &paths);
QStringList splitPaths(const QString &text);

QString getPackFileFilter();
QString getDocumentFileFilter();

/// These dialogs start in the last used directory and return an empty result if cancelled.
QString askForFile(QWidget *parent, const QString &title, const QString &filter);
QStringList askForFiles(QWidget *parent, const QString &title, const QString &filter);
QString askForTableFile(QWidget *parent, const QString &title);
QString askForDirectory(QWidget *parent, const QString &title);
/// If the entered file name has no suffix, the suffix of `defaultFileName` is appended.
QString askForOutputPath(QWidget *parent, const QString &title, const QString &defaultFileName, const QString &filter);

} // namespace catscope
