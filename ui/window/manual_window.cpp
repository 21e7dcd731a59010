#include "ui/window/manual_window.h"

#include "core/base/error.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/widgets.h"

#include <QDir>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace catscope {
namespace {

constexpr int pageRole = Qt::UserRole;
constexpr int manualImageWidth = 760;

QString readManualPage(const QString &fileName)
{
    QFile page(":/docs/" + fileName);
    return page.open(QIODevice::ReadOnly) ? QString::fromUtf8(page.readAll()) : QString();
}

/// Adds margins and sets the image width: Qt's Markdown rendering has no spacing between elements and shows images at
/// full size.
void formatManualPage(QTextDocument &document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(format.headingLevel() > 1 ? 20 : format.topMargin());
        format.setBottomMargin(format.headingLevel() > 0 ? 8 : format.bottomMargin());
        format.setNonBreakableLines(false);
        if (format.hasProperty(QTextFormat::BlockCodeLanguage))
            format.setBackground(QPalette().window());
        cursor.setBlockFormat(format);
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        if (QTextImageFormat imageFormat = cursor.charFormat().toImageFormat(); imageFormat.isValid()) {
            imageFormat.setWidth(manualImageWidth);
            cursor.setCharFormat(imageFormat);
        }
    }
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(theme::getBorderColor());
            format.setCellPadding(5);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            table->setFormat(format);
        }
    }
}

} // namespace

ManualWindow::ManualWindow(QWidget *parent) : QDialog(parent), m_pages(new QListWidget), m_browser(new QTextBrowser)
{
    setWindowTitle(tr("Catscope manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_pages->setObjectName("manualPages");
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setSpacing(2);
    m_browser->setObjectName("manualText");
    m_browser->setAccessibleName(tr("Page"));
    m_browser->setOpenLinks(false);
    m_browser->setSearchPaths({":/docs"});
    m_browser->document()->setDocumentMargin(20);

    // The README lists the pages in their order.
    static const QRegularExpression entryPattern(R"(\| \[(.+)\]\(docs/(.+\.md)\))");
    for (const QRegularExpressionMatch &match : entryPattern.globalMatch(readManualPage("../README.md")))
        (new QListWidgetItem(match.captured(1), m_pages))->setData(pageRole, match.captured(2));
    QLineEdit *searchField = createLineEdit(tr("Search the manual"), "manualSearch");
    connect(searchField, &QLineEdit::returnPressed, this,
            [this, searchField] { findNext(searchField->text().trimmed()); });
    connect(m_pages, &QListWidget::currentRowChanged, this, &ManualWindow::showPage);
    connect(m_browser, &QTextBrowser::anchorClicked, this, &ManualWindow::followLink);
    m_pages->setCurrentRow(0);
    setContentLayout(this, createVBox({createSplitter({createPanel(createVBox({searchField, m_pages}), 8), m_browser},
                                                      {26 * fontMetrics().horizontalAdvance('0'), 0})}));
    resize(1080, 700);
}

void ManualWindow::showPage()
{
    m_browser->setMarkdown(readManualPage(m_pages->currentItem()->data(pageRole).toString()));
    formatManualPage(*m_browser->document());
}

void ManualWindow::followLink(const QUrl &url)
{
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(pageRole) == url.path())
            m_pages->setCurrentRow(row);
    }
    for (QTextBlock block = m_browser->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && block.text().toLower().replace(' ', '-') == url.fragment()) {
            // Scroll from the end so that the heading is at the top of the viewport.
            m_browser->moveCursor(QTextCursor::End);
            m_browser->setTextCursor(QTextCursor(block));
        }
    }
}

void ManualWindow::findNext(const QString &query)
{
    for (int searchedPageCount = 0; !query.isEmpty() && !m_browser->find(query) && searchedPageCount < m_pages->count();
         ++searchedPageCount) {
        m_pages->setCurrentRow((m_pages->currentRow() + 1) % m_pages->count());
        m_browser->moveCursor(QTextCursor::Start);
    }
}

} // namespace catscope
