#include "ui/workspaces/relations/passage_view.h"

#include "ui/widgets/theme.h"

namespace catscope {

PassageView::PassageView(Session &session) : m_session(session)
{
    setObjectName("passages");
    setAccessibleName(tr("Sentences"));
    setOpenLinks(false);
    document()->setDocumentMargin(10);
    connect(this, &QTextBrowser::anchorClicked, this, &PassageView::openLink);
}

void PassageView::showItem(const AnalysisPtr &analysis, const relations::ResultItem &item)
{
    m_loadJob.cancel();
    m_analysis = analysis;
    m_groups.clear();
    clear();
    if (!analysis)
        return;
    std::vector<PassageGroup> groups;
    if (item.prediction) {
        groups.push_back({{}, item.prediction->arc});
    } else {
        for (const auto &chain : item.hypothesis->chains) {
            for (const relations::Arc &arc : chain)
                groups.push_back({tr("Chain %1, link %2: %3")
                                      .arg(groups.size() / 2 + 1)
                                      .arg(groups.size() % 2 + 1)
                                      .arg(relations::formatTriple(*analysis, analysis->getGraph().getTriple(arc))),
                                  arc});
        }
    }
    const auto loadGroups = [analysis, groups, limit = item.prediction ? 60 : 3](const Project &project,
                                                                                 const Progress &progress) {
        std::vector<PassageGroup> loadedGroups = groups;
        for (PassageGroup &group : loadedGroups)
            group.passages = loadPassages(analysis->getGraph(), group.arc, project, limit, progress);
        return loadedGroups;
    };
    m_loadJob.start({}, m_session.project.bindProjectConnection(loadGroups),
                    [this](std::vector<PassageGroup> loadedGroups) {
                        m_groups = std::move(loadedGroups);
                        renderPassages();
                    });
}

// Inserts text through a QTextCursor, so that document text is never interpreted as HTML.
void PassageView::renderPassages()
{
    clear();
    QTextCursor cursor(document());
    QTextBlockFormat blockFormat;
    blockFormat.setBottomMargin(10);
    blockFormat.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
    const auto startBlock = [&] {
        cursor.atStart() ? cursor.setBlockFormat(blockFormat) : cursor.insertBlock(blockFormat);
    };
    QTextCharFormat boldFormat;
    boldFormat.setFontWeight(QFont::DemiBold);
    QTextCharFormat mentionFormat = boldFormat;
    mentionFormat.setBackground(theme::applyOpacity(theme::getAccentColor(), 0.18));
    QTextCharFormat linkFormat;
    linkFormat.setAnchor(true);
    linkFormat.setForeground(theme::getAccentColor());
    linkFormat.setFontUnderline(true);

    for (std::size_t groupIndex = 0; groupIndex < m_groups.size(); ++groupIndex) {
        if (!m_groups[groupIndex].heading.isEmpty()) {
            startBlock();
            cursor.insertText(m_groups[groupIndex].heading, boldFormat);
        }
        for (std::size_t index = 0; index < m_groups[groupIndex].passages.size(); ++index) {
            const relations::EvidencePassage &passage = m_groups[groupIndex].passages[index];
            startBlock();
            linkFormat.setAnchorHref(u"%1/%2"_s.arg(groupIndex).arg(index));
            const QString name = m_analysis->getCorpus().getDocuments()[passage.documentIndex].name.simplified();
            cursor.insertText(name.isEmpty() ? tr("Note") : fontMetrics().elidedText(name, Qt::ElideMiddle, 220),
                              linkFormat);
            cursor.insertText("  ", {});
            for (qsizetype partIndex = 0; partIndex < passage.parts.size(); ++partIndex)
                cursor.insertText(passage.parts[partIndex], partIndex % 2 == 1 ? mentionFormat : QTextCharFormat());
        }
    }
    moveCursor(QTextCursor::Start);
}

void PassageView::openLink(const QUrl &link)
{
    const QStringList indices = link.path().split('/');
    const relations::EvidencePassage &passage =
        m_groups.at(indices.value(0).toUInt()).passages.at(indices.value(1).toUInt());
    const relations::LinkedCorpus::DocumentRecord &record =
        m_analysis->getCorpus().getDocuments()[passage.documentIndex];
    if (record.id == 0)
        m_session.navigator.showText(toQString(record.text), passage.firstMention);
    else
        m_session.navigator.showLocation({record.id, passage.firstMention});
}

void PassageView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        renderPassages();
}

} // namespace catscope
