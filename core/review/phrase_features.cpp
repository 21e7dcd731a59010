#include "core/review/phrase_features.h"

#include <cmath>
#include <ranges>

namespace catscope::review {
namespace {

float toIndicator(bool condition)
{
    return condition ? 1 : 0;
}

float computeLogCount(auto count)
{
    return std::log1p(float(count)) / 2;
}

float computeClampedLogit(float probability)
{
    const float clamped = std::clamp(probability, 0.01F, 0.99F);
    return std::log(clamped / (1 - clamped));
}

/// Returns up to 64 evenly spaced mentions, without those inside a longer link unless there are no others.
std::vector<GroupMention> selectTypicalMentions(const SampleCorpus &corpus, const PhraseGroup &group, int &freeCount)
{
    constexpr std::size_t maxMentionCount = 64;
    std::vector<GroupMention> mentions;
    std::ranges::copy_if(group.mentions, std::back_inserter(mentions), [&corpus](const GroupMention &mention) {
        const SampleDocument &document = corpus.documents[std::size_t(mention.documentIndex)];
        const int length = document.tokens.toCharacterSpan(mention.tokenSpan).getLength();
        return document.modelCoverage.findExactIndex(mention.tokenSpan) >= 0 ||
               document.modelCoverage.countShorterSpans(mention.tokenSpan, length) >= 0;
    });
    if (mentions.empty())
        mentions = group.mentions;
    freeCount = int(mentions.size());
    const std::size_t keptCount = std::min(mentions.size(), maxMentionCount);
    for (std::size_t index = 0; index < keptCount; ++index)
        mentions[index] = mentions[index * mentions.size() / keptCount];
    mentions.resize(keptCount);
    return mentions;
}

int countGroupDocuments(const PhraseGroup &group)
{
    int count = 0;
    int previousIndex = -1;
    for (const GroupMention &mention : group.mentions)
        count += std::exchange(previousIndex, mention.documentIndex) != mention.documentIndex ? 1 : 0;
    return count;
}

/// Returns the share of the other elements of `hashes` that equal its most frequent element. 0 is not counted.
float computeDominance(std::vector<std::uint64_t> &hashes)
{
    std::ranges::sort(hashes);
    int runLength = 0;
    int maxRunLength = 0;
    for (std::size_t index = 1; index < hashes.size(); ++index) {
        runLength = hashes[index] != 0 && hashes[index] == hashes[index - 1] ? runLength + 1 : 0;
        maxRunLength = std::max(maxRunLength, runLength);
    }
    return float(maxRunLength) / float(hashes.size());
}

} // namespace

FeatureExtractor::FeatureExtractor(const SampleCorpus &corpus, const WordStatistics &statistics, const Model &model)
    : m_corpus(corpus), m_statistics(statistics), m_model(model)
{
    for (const SampleDocument &document : corpus.documents) {
        for (const Suggestion &suggestion : document.modelSuggestions)
            ++m_linkCountByCui[suggestion.cui];
    }
}

/// Returns the logarithm of the number of further documents, as if the sample had a fixed size.
float FeatureExtractor::computeDocumentShare(int documentCount) const
{
    constexpr float referenceTextSize = 700'000;
    const float sizeRatio = std::max(1.0F, float(m_corpus.textSize) / referenceTextSize);
    return computeLogCount(float(documentCount - 1) / sizeRatio);
}

GroupFeatures FeatureExtractor::extractFeatures(const PhraseGroup &group) const
{
    int freeCount = 0;
    const std::vector<GroupMention> mentions = selectTypicalMentions(m_corpus, group, freeCount);
    GroupFeatures features;
    for (const GroupMention &mention : mentions) {
        addShapeFeatures(mention, features);
        addContextFeatures(mention, features);
    }
    for (float &value : features.values)
        value /= float(mentions.size());
    const int documentCount = countGroupDocuments(group);
    features[Feature::Bias] = 1;
    features[Feature::Burstiness] = std::log(float(group.mentions.size()) / float(documentCount));
    features[Feature::DocumentShare] = computeDocumentShare(documentCount);
    features[Feature::IsSingleton] = toIndicator(freeCount == 1);
    features[Feature::ContextEvidence] = (features[Feature::LeftContext] + features[Feature::LeftBigramContext] +
                                          features[Feature::RightContext] + features[Feature::RightBigramContext]) *
                                         computeLogCount(std::min(freeCount - 1, 20));
    setDominanceFeatures(mentions, features);
    setWordFeatures(group, mentions.front(), features);
    setLinkerFeatures(group, mentions, features);
    const bool overlapsLink =
        features[Feature::EndsWithLink] + features[Feature::StartsWithLink] + features[Feature::SplitsLink] > 0.5F;
    if (features.candidate || features[Feature::LinkedShare] > 0)
        features.groupClass = GroupClass::Candidate;
    else if (overlapsLink)
        features.groupClass = GroupClass::Extension;
    return features;
}

void FeatureExtractor::addShapeFeatures(const GroupMention &mention, GroupFeatures &sums) const
{
    constexpr int openingTokenCount = 15;
    const PhraseTokens &tokens = getDocument(mention).tokens;
    const SpanCoverage &links = getDocument(mention).modelCoverage;
    const Span span = mention.tokenSpan;
    bool hasStopWord = false;
    bool hasDigit = false;
    bool hasInnerUppercase = false;
    bool splitsLink = false;
    const bool isLinked = links.findExactIndex(span) >= 0;
    for (int token = span.start; token < span.end; ++token) {
        hasStopWord |= !m_statistics.isContentWord(mention.documentIndex, token) && !tokens[token].hasDigit;
        hasDigit |= tokens[token].hasDigit;
        hasInnerUppercase |= tokens[token].hasInnerUppercase;
        const int link = links.findIndex(token);
        splitsLink |=
            link >= 0 && (!span.contains(links.getTokenSpan(link)) ||
                          (links.getTokenSpan(link).start > span.start && links.getTokenSpan(link).end < span.end));
    }
    const auto isLongForm = [span](const PhraseDefinition &definition) { return definition.longForm == span; };
    sums[Feature::HasTwoTokens] += toIndicator(span.getLength() == 2);
    sums[Feature::HasMoreTokens] += toIndicator(span.getLength() > 2);
    sums[Feature::HasStopWord] += toIndicator(hasStopWord);
    sums[Feature::HasDigit] += toIndicator(hasDigit);
    sums[Feature::InnerUppercase] += toIndicator(hasInnerUppercase);
    sums[Feature::Capitalized] += toIndicator(tokens[span.start].startsUppercase && !hasInnerUppercase);
    sums[Feature::IsShort] += toIndicator(tokens.toCharacterSpan(span).getLength() <= 3);
    sums[Feature::IsInOpening] += toIndicator(span.start < openingTokenCount);
    sums[Feature::IsLongForm] +=
        toIndicator(span.end + 1 < tokens.size() && !tokens[span.end].isWord && tokens[span.end + 1].isWord &&
                    std::ranges::any_of(tokens.getDefinitions() | std::views::take(100), isLongForm));
    sums[Feature::LinkedShare] += toIndicator(isLinked);
    sums[Feature::EndsWithLink] += toIndicator(!isLinked && links.findIndex(span.end - 1) >= 0);
    sums[Feature::StartsWithLink] += toIndicator(!isLinked && links.findIndex(span.start) >= 0);
    sums[Feature::SplitsLink] += toIndicator(splitsLink);
}

void FeatureExtractor::addContextFeatures(const GroupMention &mention, GroupFeatures &sums) const
{
    const SampleDocument &document = getDocument(mention);
    const Span span = mention.tokenSpan;
    const ContextScores scores = m_statistics.computeContextScores(mention.documentIndex, span);
    sums[Feature::LeftContext] += scores[0];
    sums[Feature::LeftBigramContext] += scores[1];
    sums[Feature::RightContext] += scores[2];
    sums[Feature::RightBigramContext] += scores[3];
    sums[Feature::LeftIsHyphen] += toIndicator(document.tokens[span.start].isAfterHyphen);
    if (m_statistics.isContentWord(mention.documentIndex, span.start - 1)) {
        const WordRecord &word = m_statistics.getWord(mention.documentIndex, span.start - 1);
        ++sums[Feature::LeftIsWord];
        sums[Feature::LeftNeighborInNames] += computeLogCount(word.nameCount - word.nameEndCount);
        sums[Feature::LeftIsLink] += toIndicator(document.modelCoverage.findIndex(span.start - 1) >= 0);
    }
    if (span.end < document.tokens.size())
        sums[Feature::RightIsHyphen] += toIndicator(document.tokens[span.end].isAfterHyphen);
    if (m_statistics.isContentWord(mention.documentIndex, span.end)) {
        ++sums[Feature::RightIsWord];
        sums[Feature::RightNeighborInNames] +=
            computeLogCount(m_statistics.getWord(mention.documentIndex, span.end).nameEndCount);
        sums[Feature::RightIsLink] += toIndicator(document.modelCoverage.findIndex(span.end) >= 0);
    }
}

void FeatureExtractor::setDominanceFeatures(std::span<const GroupMention> mentions, GroupFeatures &features) const
{
    if (mentions.size() < 2)
        return;
    std::vector<std::uint64_t> leftHashes;
    std::vector<std::uint64_t> rightHashes;
    for (const GroupMention &mention : mentions) {
        const auto getHash = [&](int token) {
            return m_statistics.isContentWord(mention.documentIndex, token) ? getDocument(mention).tokens[token].hash
                                                                            : 0;
        };
        leftHashes.push_back(getHash(mention.tokenSpan.start - 1));
        rightHashes.push_back(getHash(mention.tokenSpan.end));
    }
    features[Feature::LeftDominance] = computeDominance(leftHashes);
    features[Feature::RightDominance] = computeDominance(rightHashes);
}

void FeatureExtractor::setWordFeatures(const PhraseGroup &group, GroupMention mention, GroupFeatures &features) const
{
    const SampleDocument &document = getDocument(mention);
    const PhraseDefinition *definition = document.tokens.findDefinition(group.key);
    const Span span = definition ? definition->longForm : mention.tokenSpan;
    if (definition) {
        features[Feature::IsDefinedShortForm] = 1;
        features[Feature::LongFormIsLinked] = toIndicator(document.modelCoverage.findExactIndex(span) >= 0);
        features[Feature::LongFormEndsWithLink] = toIndicator(document.modelCoverage.findIndex(span.end - 1) >= 0);
        features[Feature::LongFormIsOneWord] = toIndicator(span.getLength() == 1);
    }
    const WordRecord &first = m_statistics.getWord(mention.documentIndex, span.start);
    const WordRecord &last = m_statistics.getWord(mention.documentIndex, span.end - 1);
    // The group's own mentions are left out of the rates.
    const float ownCount = definition ? 0 : float(group.mentions.size());
    const auto computeLinkRate = [&](int linkCount, int count, Feature ownShare) {
        const float ownLinkCount = ownCount * (features[Feature::LinkedShare] + features[ownShare]);
        return std::min(1.0F, std::max(0.0F, float(linkCount) - ownLinkCount) /
                                  (std::max(0.0F, float(count) - ownCount) + 1));
    };
    features[Feature::LastLinkRate] = computeLinkRate(last.linkEndCount, last.count, Feature::EndsWithLink);
    features[Feature::FirstLinkRate] = computeLinkRate(first.linkStartCount, first.count, Feature::StartsWithLink);
    features[Feature::LastNameEnds] = computeLogCount(last.nameEndCount);
    features[Feature::LastNameEndShare] = float(last.nameEndCount) / float(last.nameCount + 1);
    features[Feature::FirstNameStarts] = computeLogCount(first.nameStartCount);
    features[Feature::LastSpelling] = last.spellingScore;
    features[Feature::LastSuffix] = last.suffixScore / 2;
    features[Feature::FirstSpelling] = first.spellingScore;
    features[Feature::FirstSuffix] = first.suffixScore / 2;
    features[Feature::LastVector] = last.vectorScore;
    features[Feature::FirstVector] = first.vectorScore;
    features[Feature::LastIsUnknown] = toIndicator(!last.hasVector);
    features[Feature::FirstIsUnknown] = toIndicator(!first.hasVector);
    features[Feature::LastGeneralFrequency] = last.generalFrequency / 3;
    features[Feature::FirstGeneralFrequency] = first.generalFrequency / 3;
    features[Feature::LastDocumentShare] = computeDocumentShare(last.documentCount);
    features[Feature::FirstDocumentShare] = computeDocumentShare(first.documentCount);
    features[Feature::MaxCohesion] = std::min(1.0F, ownCount / float(std::min(first.count, last.count) + 1));
    features[Feature::MinCohesion] = std::min(1.0F, ownCount / float(std::max(first.count, last.count) + 1));
    int minNameCount = last.nameCount;
    float maxSpellingScore = last.spellingScore;
    for (int token = span.start; token < span.end; ++token) {
        minNameCount = std::min(minNameCount, m_statistics.getWord(mention.documentIndex, token).nameCount);
        maxSpellingScore = std::max(maxSpellingScore, m_statistics.getWord(mention.documentIndex, token).spellingScore);
    }
    features[Feature::MinNameCount] = computeLogCount(minNameCount);
    features[Feature::MaxSpelling] = maxSpellingScore;
    const std::string_view lastWord = last.lowercase;
    features.categories[0] = hashBytes(lastWord, 1);
    features.categories[1] = span.getLength() > 1 ? hashBytes(first.lowercase, 2) : 0;
    features.categories[2] = hashBytes(lastWord.substr(lastWord.size() - std::min<std::size_t>(3, lastWord.size())), 3);
}

void FeatureExtractor::setLinkerFeatures(const PhraseGroup &group, std::span<const GroupMention> mentions,
                                         GroupFeatures &features) const
{
    float mentionProbability = 0;
    float conceptProbability = 0;
    float candidateCount = 0;
    for (const GroupMention &mention : mentions) {
        const LinkerCandidate *candidate = getDocument(mention).findCandidate(mention.tokenSpan);
        if (!candidate)
            continue;
        mentionProbability += candidate->mentionProbability;
        conceptProbability += candidate->conceptProbability;
        ++candidateCount;
        if (!features.candidate || candidate->mentionProbability > features.candidate->mentionProbability)
            features.candidate = candidate;
    }
    const LinkerCandidate *best = features.candidate;
    if (!best)
        return;
    features[Feature::MentionLogit] = computeClampedLogit(mentionProbability / candidateCount) / 2;
    features[Feature::ConceptLogit] = computeClampedLogit(conceptProbability / candidateCount) / 2;
    features[Feature::IsPrimaryName] = toIndicator(best->isPrimaryName);
    if (best->name != noId) {
        const PhraseTokens nameTokens(m_model.getReadableName(best->name).toStdString());
        const GroupMention &mention = mentions.front();
        bool isExact = nameTokens.size() == mention.tokenSpan.getLength();
        for (int token = 0; isExact && token < nameTokens.size(); ++token)
            isExact = nameTokens[token].hash == getDocument(mention).tokens[mention.tokenSpan.start + token].hash;
        features[Feature::IsExactName] = toIndicator(isExact);
        features[Feature::NameTrainCount] =
            computeLogCount(std::clamp<std::int64_t>(m_model.getNameTrainCount(best->name), 0, 100));
    }
    features[Feature::ConceptTrainCount] =
        computeLogCount(std::clamp<std::int64_t>(m_model.getTraining(best->conceptId).trainCount, 0, 100));
    const std::string_view cui = m_model.getCui(best->conceptId);
    const float ownLinkCount = features[Feature::LinkedShare] * float(group.mentions.size());
    features[Feature::ConceptShare] =
        computeLogCount(std::clamp(float(m_linkCountByCui.value(toQString(cui))) - ownLinkCount, 0.0F, 20.0F));
    features.categories[3] = hashBytes(cui, 4);
    if (const std::span<const TypeId> types = m_model.getConceptTypes(best->conceptId); !types.empty())
        features.categories[4] = appendHash(5, types.front());
}

} // namespace catscope::review
