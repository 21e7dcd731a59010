#include "core/linking/phrase_overrides.h"

#include "core/base/cbor.h"

namespace catscope {
namespace {

const QString phraseOverridesName = u"phrase-decisions"_s;
constexpr int phraseOverridesFormatVersion = 1;

/// Gives the candidate `index`, or "no mention" if it is -1, all the probability.
void forceCandidate(MentionExplanation &record, int index)
{
    for (CandidateScore &candidate : record.candidates) {
        candidate.score = &candidate - record.candidates.data() == index ? 1 : 0;
        candidate.contributions = {
            {u"phrase_decision"_s, Tr::tr("A person’s decision on this phrase"), index < 0 ? -1.0 : 1.0}};
    }
    if (record.noMentionProbability)
        record.noMentionProbability = index < 0 ? 1 : 0;
    record.bestIndex = index < 0 ? record.bestIndex : index;
    if (index < 0)
        record.status = LinkStatus::BelowThreshold;
    else
        record.status = record.getBestCandidate()->passesFilter ? LinkStatus::Linked : LinkStatus::Filtered;
}

} // namespace

std::shared_ptr<const PhraseOverrides> PhraseOverrides::findStored(const Model &model)
{
    const LinkerState *state = model.findLinkerState(phraseOverridesName);
    const auto decode = [](const QByteArray &bytes) {
        PhraseOverrides overrides;
        for (const QCborValue entry : decodeVersionedMap(bytes, phraseOverridesFormatVersion)["overrides"].toArray())
            overrides.setOverride(PhraseKey(decodeStoredInteger(entry[0], "phrase")), entry[1].toString(),
                                  entry[2].toString());
        return overrides;
    };
    return state ? withErrorContext(model.getSource().path, [&] { return state->getDecoded<PhraseOverrides>(decode); })
                 : nullptr;
}

void PhraseOverrides::storeInModel(ModelEditor &editor) const
{
    QCborArray entries;
    for (const auto &[selector, cui] : m_cuis)
        entries.append(QCborArray{qint64(selector.first), toQString(selector.second), toQString(cui)});
    editor.setLinkerState(
        phraseOverridesName,
        QCborMap{{"format", phraseOverridesFormatVersion}, {"overrides", entries}}.toCborValue().toCbor());
}

void PhraseOverrides::setOverride(PhraseKey key, const QString &suggestedCui, const QString &cui)
{
    if (suggestedCui.isEmpty())
        std::erase_if(m_cuis, [key](const auto &entry) { return entry.first.first == key; });
    m_cuis[{key, suggestedCui.toStdString()}] = cui.toStdString();
}

void PhraseOverrides::applyToResults(const TokenStream &tokens, std::span<LinkingResult> results) const
{
    const Model &model = tokens.getModel();
    for (LinkingResult &result : results) {
        MentionExplanation &record = result.explanation;
        if (!record.getBestCandidate())
            continue;
        const PhraseKey key = computePhraseKey(tokens.getOffsets().slice(tokens.toCharacterSpan(result.tokenSpan)));
        auto entry = m_cuis.find({key, std::string(model.getCui(record.getBestCandidate()->conceptId))});
        // A decision on the model's links says nothing about the occurrences that it left unlinked.
        if (entry == m_cuis.end() || record.status != LinkStatus::Linked)
            entry = m_cuis.find({key, {}});
        if (entry == m_cuis.end())
            continue;
        if (!entry->second.empty()) {
            const auto candidate =
                std::ranges::find(record.candidates, model.findConcept(entry->second), &CandidateScore::conceptId);
            if (candidate != record.candidates.end())
                forceCandidate(record, int(candidate - record.candidates.begin()));
        } else if (record.name == noId || model.getNameFlags(record.name).isUpper ||
                   computePhraseKey(model.getReadableName(record.name).toStdString()) != key) {
            forceCandidate(record, -1);
        }
    }
}

} // namespace catscope
