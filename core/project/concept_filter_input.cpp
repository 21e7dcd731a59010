#include "core/project/concept_filter_input.h"

#include "core/linking/token_stream.h"
#include "core/model/concept_id_resolver.h"

#include <set>

namespace catscope {
namespace {

constexpr qsizetype maxListedItemCount = 10;

/// Returns the concepts that have `name`, or only those whose preferred name it is, if there are any.
std::set<ConceptId> findConceptsByName(TokenStream &tokens, const QString &name)
{
    const Model &model = tokens.getModel();
    std::set<ConceptId> conceptIds;
    std::set<ConceptId> preferredConceptIds;
    for (const NameId nameId : tokens.findKnownNames(name.toStdString())) {
        for (const Candidate &candidate : model.getCandidates(nameId)) {
            conceptIds.insert(candidate.conceptId);
            if (name.compare(toQString(model.getPreferredName(candidate.conceptId)), Qt::CaseInsensitive) == 0)
                preferredConceptIds.insert(candidate.conceptId);
        }
    }
    return preferredConceptIds.empty() ? conceptIds : preferredConceptIds;
}

QString formatUnresolvedEntry(const Model &model, const QString &entry, const std::set<ConceptId> &conceptIds)
{
    QStringList choices;
    for (const ConceptId id : conceptIds)
        choices.append(u"%1 (%2)"_s.arg(toQString(model.getCui(id)), toQString(model.getDisplayName(id))));
    return choices.isEmpty() ? Tr::tr("“%1” is neither a CUI nor a concept name in the model.").arg(entry)
                             : Tr::tr("“%1” names several concepts; enter one of these CUIs: %2.")
                                   .arg(entry, choices.mid(0, maxListedItemCount).join(", "));
}

} // namespace

QStringList resolveFilterEntries(const QStringList &entries, const QStringList &currentCuis, const Model *model)
{
    const QSet<QString> acceptedEntries(currentCuis.begin(), currentCuis.end());
    if (std::ranges::all_of(entries, [&](const QString &entry) { return acceptedEntries.contains(entry); }))
        return entries;
    if (!model)
        throw Error(Tr::tr("Open a model pack first, so that the concepts of the filter can be checked."));
    TokenStream tokens(*model);
    const ConceptIdResolver resolver(*model);
    QStringList cuis;
    QStringList problems;
    for (const QString &entry : entries) {
        if (acceptedEntries.contains(entry)) {
            cuis.append(entry);
            continue;
        }
        const ConceptId id = resolver.findConcept(entry);
        const std::set<ConceptId> conceptIds = id != noId ? std::set{id} : findConceptsByName(tokens, entry);
        if (conceptIds.size() == 1)
            cuis.append(toQString(model->getCui(*conceptIds.begin())));
        else if (problems.size() < maxListedItemCount)
            problems.append(formatUnresolvedEntry(*model, entry, conceptIds));
    }
    if (!problems.isEmpty())
        throw Error(problems.join('\n'));
    cuis.removeDuplicates();
    return cuis;
}

} // namespace catscope
