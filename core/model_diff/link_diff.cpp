#include "core/model_diff/link_diff.h"

#include <algorithm>

namespace catscope {

QString LinkDiff::formatSummary() const
{
    return Tr::tr("On %Ln document(s), %L1 links become %L2.", nullptr, int(documentCount))
               .arg(totalBefore)
               .arg(totalAfter) +
           ' ' + Tr::tr("%Ln mention(s) differ.", nullptr, int(changeCount));
}

LinkComparer::LinkComparer(const Model &before, const Model &after, const QStringList &allowedCuis,
                           const Progress &progress)
    : m_annotators{Annotator(before, resolveLinkerOptions(before.getConfig()), progress),
                   Annotator(after, resolveLinkerOptions(after.getConfig()), progress)},
      m_allowedCuis(allowedCuis.begin(), allowedCuis.end())
{
}

void LinkComparer::addDocument(qint64 documentId, std::string_view text)
{
    ++m_diff.documentCount;
    std::map<Span, std::array<QString, 2>> cuisBySpan;
    for (std::size_t side = 0; side < m_annotators.size(); ++side) {
        Annotator &annotator = m_annotators.at(side);
        for (const LinkedEntity &entity : annotator.annotate(text)) {
            const QString cui = toQString(annotator.getTokens().getModel().getCui(entity.conceptId));
            if (!m_allowedCuis.isEmpty() && !m_allowedCuis.contains(cui))
                continue;
            cuisBySpan[entity.span].at(side) = cui;
            ++m_countsByCui[cui].linkCounts.at(side);
        }
    }
    for (const auto &[span, cuis] : cuisBySpan) {
        if (cuis[0] == cuis[1])
            continue;
        ++m_diff.changeCount;
        for (const QString &cui : cuis)
            m_countsByCui[cui].hasChange = !cui.isEmpty();
        if (m_diff.changes.size() < LinkDiff::maxListedChangeCount)
            m_diff.changes.push_back({documentId, span, cuis[0], cuis[1]});
    }
}

LinkDiff LinkComparer::takeResult()
{
    for (const auto &[cui, counts] : std::exchange(m_countsByCui, {})) {
        m_diff.totalBefore += counts.linkCounts[0];
        m_diff.totalAfter += counts.linkCounts[1];
        if (counts.hasChange)
            m_diff.conceptCounts.push_back({cui, counts.linkCounts[0], counts.linkCounts[1]});
    }
    std::ranges::stable_sort(m_diff.conceptCounts, std::greater(), [](const LinkCountChange &change) {
        return std::abs(change.countAfter - change.countBefore);
    });
    return std::exchange(m_diff, {});
}

} // namespace catscope
