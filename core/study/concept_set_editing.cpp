#include "core/study/concept_set_editing.h"

#include <QSet>

namespace catscope {
namespace {

QSet<QString> collectAncestorCuis(const Hierarchy &hierarchy, const QString &cui)
{
    QSet<QString> ancestorCuis;
    std::vector<Hierarchy::Node> pendingNodes;
    if (const Hierarchy::Node node = hierarchy.find(cui.toStdString()); node != noId)
        pendingNodes.push_back(node);
    while (!pendingNodes.empty()) {
        const Hierarchy::Node node = pendingNodes.back();
        pendingNodes.pop_back();
        for (const Hierarchy::Node parent : hierarchy.getParents(node)) {
            if (const QString parentCui = toQString(hierarchy.getId(parent)); !ancestorCuis.contains(parentCui)) {
                ancestorCuis.insert(parentCui);
                pendingNodes.push_back(parent);
            }
        }
    }
    return ancestorCuis;
}

/// Returns the entry that determines the membership of `cui`, or null.
const ConceptSetEntry *findDecidingEntry(const Model &model, const QList<ConceptSetEntry> &entries, const QString &cui)
{
    const QSet<QString> ancestorCuis = collectAncestorCuis(model.getHierarchy(), cui);
    const ConceptSetEntry *inclusion = nullptr;
    for (const ConceptSetEntry &entry : entries) {
        if (entry.cui != cui && !(entry.includesDescendants && ancestorCuis.contains(entry.cui)))
            continue;
        if (entry.isExcluded)
            return &entry;
        inclusion = &entry;
    }
    return inclusion;
}

} // namespace

ConceptMembership getConceptMembership(const Model &model, const QList<ConceptSetEntry> &entries, const QString &cui)
{
    const ConceptSetEntry *entry = findDecidingEntry(model, entries, cui);
    return !entry              ? ConceptMembership::None
           : entry->isExcluded ? ConceptMembership::Excluded
                               : ConceptMembership::Included;
}

QList<ConceptSetEntry> setBranchIncluded(const Model &model, QList<ConceptSetEntry> entries, const QString &cui,
                                         bool isIncluded)
{
    entries.removeIf([&](const ConceptSetEntry &entry) { return entry.cui == cui; });
    const ConceptSetEntry *ancestorEntry = findDecidingEntry(model, entries, cui);
    if (isIncluded && ancestorEntry && ancestorEntry->isExcluded)
        throw Error(Tr::tr("“%1” is below “%2”, which this set excludes. Tick that first, then untick its other "
                           "branches.")
                        .arg(getConceptName(&model, cui), getConceptName(&model, ancestorEntry->cui)));
    if (isIncluded != (ancestorEntry && !ancestorEntry->isExcluded))
        entries.append({cui, true, !isIncluded});
    return entries;
}

void appendNewEntries(QList<ConceptSetEntry> &entries, const QList<ConceptSetEntry> &addedEntries)
{
    QSet<QString> listedCuis;
    for (const ConceptSetEntry &entry : std::as_const(entries))
        listedCuis.insert(entry.cui);
    for (const ConceptSetEntry &entry : addedEntries) {
        if (!listedCuis.contains(entry.cui))
            entries.append(entry);
        listedCuis.insert(entry.cui);
    }
}

QStringList listExcludedCuis(const Model &model, const QList<ConceptSetEntry> &entries)
{
    QList<ConceptSetEntry> exclusions;
    for (const ConceptSetEntry &entry : entries) {
        if (entry.isExcluded)
            exclusions.append({entry.cui, entry.includesDescendants, false});
    }
    return resolveConceptSet(model, exclusions);
}

} // namespace catscope
