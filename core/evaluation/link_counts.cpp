#include "core/evaluation/link_counts.h"

#include "core/linking/annotator.h"

namespace catscope {
namespace {

std::map<QString, qint64> countLinks(const ConfiguredModel &configuredModel, const AnnotatedSets &sets,
                                     const Progress &progress)
{
    const Model &model = *configuredModel.model;
    Annotator annotator(model, configuredModel.options);
    std::map<QString, qint64> counts;
    const std::size_t documentCount = listDocuments(sets).size();
    std::size_t completedCount = 0;
    for (const AnnotatedSet &set : sets) {
        const QSet<QString> allowedCuis(set.allowedCuis.begin(), set.allowedCuis.end());
        for (const Document *document : set.documents) {
            progress.report(completedCount++, documentCount);
            for (const LinkedEntity &entity : annotator.annotate(document->text)) {
                if (const QString cui = toQString(model.getCui(entity.conceptId));
                    allowedCuis.isEmpty() || allowedCuis.contains(cui))
                    ++counts[cui];
            }
        }
    }
    return counts;
}

} // namespace

QString LinkCountComparison::formatSummary(const Model &model, std::size_t maxConceptCount) const
{
    if (documentCount == 0)
        return {};
    const QString totals = Tr::tr("On %Ln unlabelled document(s), %L1 links become %L2.", nullptr, int(documentCount))
                               .arg(totalBefore)
                               .arg(totalAfter);
    if (changes.empty())
        return totals + ' ' + Tr::tr("No concept’s link count collapses or explodes.");
    QStringList concepts;
    for (const LinkCountChange &change : std::span(changes).first(std::min(changes.size(), maxConceptCount)))
        concepts.append(getConceptName(&model, change.cui) +
                        u" %L1 → %L2"_s.arg(change.countBefore).arg(change.countAfter));
    if (changes.size() > maxConceptCount)
        concepts.append(u"…"_s);
    return totals + ' ' +
           Tr::tr("The link count of %Ln concept(s) collapses or explodes: %1", nullptr, int(changes.size()))
               .arg(concepts.join("; "));
}

LinkCountComparison compareLinkCounts(const ConfiguredModel &before, const ConfiguredModel &after,
                                      const AnnotatedSets &sets, const Progress &progress)
{
    constexpr qint64 minCount = 5;
    constexpr qint64 minRatio = 4;
    LinkCountComparison comparison{std::ssize(listDocuments(sets))};
    if (comparison.documentCount == 0)
        return comparison;
    std::map<QString, std::pair<qint64, qint64>> countsByCui;
    for (const auto &[cui, count] : countLinks(before, sets, progress.createStep(0, 2)))
        comparison.totalBefore += countsByCui[cui].first = count;
    for (const auto &[cui, count] : countLinks(after, sets, progress.createStep(1, 2)))
        comparison.totalAfter += countsByCui[cui].second = count;
    for (const auto &[cui, counts] : countsByCui) {
        if (const auto [smaller, larger] = std::minmax(counts.first, counts.second);
            larger >= minCount && larger >= minRatio * smaller)
            comparison.changes.push_back({cui, counts.first, counts.second});
    }
    std::ranges::stable_sort(comparison.changes, std::greater(), [](const LinkCountChange &change) {
        return std::abs(change.countAfter - change.countBefore);
    });
    return comparison;
}

} // namespace catscope
