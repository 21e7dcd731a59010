#pragma once

#include <QDialog>

class QListWidget;
class QTextBrowser;

namespace catscope {

/// Displays the manual, which is embedded as a Qt resource.
class ManualWindow : public QDialog {
    Q_OBJECT
public:
    explicit ManualWindow(QWidget *parent);

private:
    void showPage();
    void followLink(const QUrl &url);
    void findNext(const QString &query);

    QListWidget *m_pages;
    QTextBrowser *m_browser;
};

} // namespace catscope
