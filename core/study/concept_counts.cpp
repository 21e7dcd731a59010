#include "core/study/concept_counts.h"

#include "core/linking/annotator.h"
#include "core/math/random.h"

#include <QRegularExpression>

#include <cmath>

namespace catscope {
namespace {

/// Returns the relation in the hierarchy of other ids to `cuis`. The closest relation of each id is kept.
QHash<QString, RelatedConcept::Reason> findHierarchyRelatives(const Hierarchy &hierarchy, const QStringList &cuis)
{
    using enum RelatedConcept::Reason;
    QHash<QString, RelatedConcept::Reason> reasons;
    const auto addRelative = [&](Hierarchy::Node node, RelatedConcept::Reason reason) {
        const QString id = toQString(hierarchy.getId(node));
        reasons.insert(id, std::min(reason, reasons.value(id, reason)));
    };
    std::set<Hierarchy::Node> parents;
    std::set<Hierarchy::Node> descendants;
    for (const QString &cui : cuis) {
        const Hierarchy::Node node = hierarchy.find(cui.toStdString());
        if (node == noId)
            continue;
        parents.insert(hierarchy.getParents(node).begin(), hierarchy.getParents(node).end());
        if (!descendants.contains(node))
            std::ranges::copy(hierarchy.findDescendants(node), std::inserter(descendants, descendants.end()));
    }
    for (const Hierarchy::Node node : descendants)
        addRelative(node, Descendant);
    // A parent with many children is a category, whose members have little in common.
    constexpr std::size_t maxSiblingCount = 12;
    for (const Hierarchy::Node parent : parents) {
        addRelative(parent, Parent);
        const auto siblings = hierarchy.getChildren(parent);
        for (const Hierarchy::Node sibling : siblings.first(siblings.size() <= maxSiblingCount ? siblings.size() : 0))
            addRelative(sibling, Sibling);
    }
    return reasons;
}

/// Returns the lowercase prefixes of the long words of the concept's name, so that "diabetic" matches "diabetes".
QSet<QString> listNameStems(const Model &model, const QString &cui)
{
    constexpr qsizetype stemLength = 6;
    static const QRegularExpression wordPattern(u"\\p{L}{%1,}"_s.arg(stemLength));
    QSet<QString> stems;
    const QString name = getConceptName(&model, cui).toLower();
    for (const QRegularExpressionMatch &match : wordPattern.globalMatch(name))
        stems.insert(match.captured().left(stemLength));
    return stems;
}

/// Returns the stems that at least a third of the names of `cuis` have.
QSet<QString> findTypicalStems(const Model &model, const QStringList &cuis)
{
    QHash<QString, qsizetype> nameCounts;
    QSet<QString> typicalStems;
    for (const QString &cui : cuis) {
        for (const QString &stem : listNameStems(model, cui)) {
            if (3 * ++nameCounts[stem] >= cuis.size())
                typicalStems.insert(stem);
        }
    }
    static const QSet<QString> genericStems{"diseas", "disord", "syndro", "chroni", "findin", "proced"};
    return typicalStems - genericStems;
}

} // namespace

QString getReasonLabel(RelatedConcept::Reason reason)
{
    switch (reason) {
    case RelatedConcept::Reason::Descendant: return Tr::tr("Narrower concept");
    case RelatedConcept::Reason::Parent: return Tr::tr("Broader concept");
    case RelatedConcept::Reason::Sibling: return Tr::tr("Same parent");
    case RelatedConcept::Reason::SharedName: return Tr::tr("Similar name");
    case RelatedConcept::Reason::Cooccurrence: break;
    }
    return Tr::tr("Often in the same notes");
}

ConceptCounts::ConceptCounts(const Project &project, ModelPtr model, const Progress &progress)
    : m_model(std::move(model))
{
    std::vector<DocumentSummary> summaries = project.loadDocumentSummaries();
    m_documentCount = std::min(summaries.size(), maxLinkedDocumentCount);
    if (summaries.size() > m_documentCount) {
        m_scale = double(summaries.size()) / double(m_documentCount);
        Random(0).shuffle(summaries);
    }
    Annotator annotator(*m_model, resolveLinkerOptions(m_model->getConfig()), progress.createCancelOnly());
    for (std::size_t index = 0; index < m_documentCount; ++index) {
        progress.report(index, m_documentCount);
        const std::string text = project.loadText(summaries[index].id);
        for (const LinkedEntity &entity : annotator.annotate(text)) {
            Postings &postings = m_postingsByCui[toQString(m_model->getCui(entity.conceptId))];
            ++postings.mentionCount;
            if (postings.documentIndices.empty() || postings.documentIndices.back() != index)
                postings.documentIndices.push_back(index);
        }
    }
}

std::vector<bool> ConceptCounts::findDocuments(const QStringList &cuis) const
{
    std::vector<bool> hasMention(m_documentCount);
    for (const QString &cui : cuis) {
        if (const auto postings = m_postingsByCui.find(cui); postings != m_postingsByCui.end()) {
            for (const std::size_t index : postings->second.documentIndices)
                hasMention[index] = true;
        }
    }
    return hasMention;
}

MentionCounts ConceptCounts::countMentions(const QStringList &cuis) const
{
    qint64 mentionCount = 0;
    for (const QString &cui : cuis) {
        if (const auto postings = m_postingsByCui.find(cui); postings != m_postingsByCui.end())
            mentionCount += postings->second.mentionCount;
    }
    return {std::llround(m_scale * double(mentionCount)),
            std::llround(m_scale * double(std::ranges::count(findDocuments(cuis), true)))};
}

std::vector<RelatedConcept> ConceptCounts::findRelatedConcepts(const QStringList &cuis, const QStringList &excludedCuis,
                                                               std::size_t maxCount) const
{
    const QHash<QString, RelatedConcept::Reason> relatives = findHierarchyRelatives(m_model->getHierarchy(), cuis);
    const QSet<QString> stems = findTypicalStems(*m_model, cuis);
    const std::vector<bool> hasSetMention = findDocuments(cuis);
    const double setFraction =
        double(std::ranges::count(hasSetMention, true)) / double(std::max<std::size_t>(1, m_documentCount));
    // Whether the set is in most of the concept's documents, and in far more of them than of the others.
    const auto isCooccurring = [&](const std::vector<std::size_t> &documentIndices) {
        const auto sharedCount =
            std::ranges::count_if(documentIndices, [&](std::size_t index) { return bool(hasSetMention[index]); });
        const double fraction = double(sharedCount) / double(documentIndices.size());
        return sharedCount >= 3 && fraction >= 0.5 && fraction * (1 - setFraction) >= 10 * setFraction * (1 - fraction);
    };
    const QSet<QString> skippedCuis =
        QSet<QString>(cuis.begin(), cuis.end()) + QSet<QString>(excludedCuis.begin(), excludedCuis.end());

    std::vector<RelatedConcept> concepts;
    for (const auto &[cui, postings] : m_postingsByCui) {
        if (skippedCuis.contains(cui))
            continue;
        if (relatives.contains(cui))
            concepts.push_back({cui, relatives[cui], countMentions({cui})});
        else if (!stems.isEmpty() && listNameStems(*m_model, cui).contains(stems))
            concepts.push_back({cui, RelatedConcept::Reason::SharedName, countMentions({cui})});
        else if (isCooccurring(postings.documentIndices))
            concepts.push_back({cui, RelatedConcept::Reason::Cooccurrence, countMentions({cui})});
    }
    std::ranges::stable_sort(concepts, {}, [](const RelatedConcept &related) {
        return std::pair(related.reason, -related.counts.mentionCount);
    });
    concepts.resize(std::min(concepts.size(), maxCount));
    return concepts;
}

} // namespace catscope
