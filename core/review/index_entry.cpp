#include "core/review/index_entry.h"

#include "core/project/review_digests.h"
#include "core/project/suggestion_store.h"
#include "core/text/offset_map.h"

#include <bit>

namespace catscope::review {
namespace {

/// The stored form of an IndexedMention. Its phrase and CUI follow it.
struct MentionHeader {
    PhraseKey key = 0;
    Span span;
    float score = 0;
    std::uint32_t flags = 0;
    std::uint32_t phraseSize = 0;
    std::uint32_t cuiSize = 0;
};

template <typename T>
void appendBytes(QByteArray &bytes, const T &value)
{
    bytes.append(std::bit_cast<std::array<char, sizeof(T)>>(value).data(), sizeof(T));
}

template <typename T>
std::optional<T> takeValue(std::string_view &bytes)
{
    std::array<char, sizeof(T)> valueBytes{};
    if (bytes.copy(valueBytes.data(), sizeof(T)) < sizeof(T))
        return std::nullopt;
    bytes.remove_prefix(sizeof(T));
    return std::bit_cast<T>(valueBytes);
}

void appendBloomFilter(QByteArray &bytes, const PhraseTokens &tokens)
{
    constexpr std::size_t tokensPerWord = 12;
    std::vector<std::uint64_t> filter(std::bit_ceil(std::size_t(tokens.size()) / tokensPerWord + 1));
    for (int token = 0; token < tokens.size(); ++token)
        filter[tokens[token].hash & (filter.size() - 1)] |= computeBloomMask(tokens[token].hash);
    appendBytes(bytes, std::uint64_t(filter.size()));
    for (const std::uint64_t word : filter)
        appendBytes(bytes, word);
}

/// Returns the derived suggestions with the model's concepts and scores, and those that a rule has rejected.
std::vector<Suggestion> restoreModelLinks(std::vector<Suggestion> derivedLinks,
                                          const std::vector<Suggestion> &modelLinks)
{
    std::vector<Suggestion> rejectedLinks;
    for (const Suggestion &link : modelLinks) {
        const auto next = std::ranges::lower_bound(derivedLinks, link.span, {}, &Suggestion::span);
        if (next != derivedLinks.end() && next->span == link.span) {
            next->cui = link.cui;
            next->score = link.score;
        } else if ((next == derivedLinks.end() || !next->span.overlaps(link.span)) &&
                   (next == derivedLinks.begin() || !std::prev(next)->span.overlaps(link.span))) {
            rejectedLinks.push_back(link);
        }
    }
    derivedLinks.insert(derivedLinks.end(), rejectedLinks.begin(), rejectedLinks.end());
    return derivedLinks;
}

std::uint32_t computeAssertionFlags(const Annotation &annotation)
{
    const AssertionStatus status = getAssertionStatus(annotation);
    const auto toFlag = [](bool isSet, std::uint32_t flag) { return isSet ? flag : 0; };
    return toFlag(status.isNegated, IndexedMention::Negated) |
           toFlag(status.isOtherExperiencer, IndexedMention::OtherExperiencer) |
           toFlag(status.isHistorical, IndexedMention::Historical) |
           toFlag(status.isHypothetical, IndexedMention::Hypothetical) |
           toFlag(status.isUncertain, IndexedMention::Uncertain);
}

} // namespace

QByteArray createIndexEntry(const Project &project, DocumentId documentId, const PhraseRules &rules,
                            const MetaAnnotator &metaAnnotator)
{
    Document document;
    std::vector<ReviewAnnotation> decisions;
    std::vector<Suggestion> modelLinks;
    bool isLocked = false;
    bool isFinished = false;
    project.getDatabase().runReadTransaction([&] {
        isLocked = isDocumentLocked(project, documentId);
        isFinished = project.findCompletion(documentId, project.loadActiveAnnotatorId()).has_value();
        document.text = project.loadText(documentId);
        decisions = project.loadDecisions(documentId);
        modelLinks = loadStoredSuggestions(project.getDatabase(), documentId);
    });
    const PhraseTokens tokens(isLocked ? std::string_view() : document.text);
    QByteArray bytes;
    appendBloomFilter(bytes, tokens);
    if (isLocked)
        return bytes;
    const std::vector<ReviewAnnotation> annotations = mergeAnnotations(
        decisions, isFinished ? std::vector<Suggestion>()
                              : restoreModelLinks(rules.deriveSuggestions(documentId, tokens, modelLinks,
                                                                          listConfirmedSpans(decisions)),
                                                  modelLinks));
    const OffsetMap offsets(document.text);
    for (const ReviewAnnotation &annotation : annotations) {
        if (annotation.span.start < 0 || annotation.span.end < annotation.span.start ||
            annotation.span.end > offsets.getLength())
            project.getDatabase().throwDamaged(Tr::tr("a span lies outside its document"));
        document.annotations.push_back(static_cast<const Annotation &>(annotation));
    }
    metaAnnotator.suggestMissingValues(document);
    for (std::size_t index = 0; index < annotations.size(); ++index) {
        const Annotation &annotation = document.annotations[index];
        const std::string_view phrase = offsets.slice(annotation.span);
        const QByteArray cui = (annotation.replacedCui.isEmpty() ? annotation.cui : annotation.replacedCui).toUtf8();
        const std::uint32_t openFlag = annotations[index].isOpen() && !isFinished ? IndexedMention::Open : 0;
        appendBytes(bytes, MentionHeader{tokens.computeSpanKey(annotation.span), annotation.span,
                                         float(annotation.score), openFlag | computeAssertionFlags(annotation),
                                         std::uint32_t(phrase.size()), std::uint32_t(cui.size())});
        bytes.append(phrase.data(), qsizetype(phrase.size())).append(cui);
    }
    return bytes;
}

IndexEntryReader::IndexEntryReader(const QByteArray &data)
{
    std::string_view bytes = toStringView(data);
    const std::uint64_t wordCount = takeValue<std::uint64_t>(bytes).value_or(0);
    if (wordCount == 0 || wordCount > bytes.size() / sizeof(std::uint64_t))
        return;
    m_filter = bytes.data();
    m_filterWordCount = wordCount;
    m_remainingBytes = bytes.substr(wordCount * sizeof(std::uint64_t));
}

bool IndexEntryReader::readMention(IndexedMention &mention)
{
    const std::optional<MentionHeader> header = takeValue<MentionHeader>(m_remainingBytes);
    if (!header || std::size_t(header->phraseSize) + header->cuiSize > m_remainingBytes.size())
        return false;
    mention = {header->key,
               header->span,
               header->score,
               header->flags,
               m_remainingBytes.substr(0, header->phraseSize),
               m_remainingBytes.substr(header->phraseSize, header->cuiSize)};
    m_remainingBytes.remove_prefix(mention.phrase.size() + mention.cui.size());
    return true;
}

} // namespace catscope::review
