#include "core/linkers/encoder/mention_dataset.h"

#include "core/linkers/encoder/input_sequences.h"

namespace catscope {
namespace {

constexpr int minWeakLabelLength = 4;

/// Hashes the concept and the surrounding tokens, to deduplicate mentions in sentences copied between documents.
quint64 hashMentionContext(const DatasetDocument &document, const DatasetMention &mention)
{
    constexpr int contextTokenCount = 32;
    const Span contextSpan = computeContextWindow(mention.tokenSpan.start, mention.tokenSpan, contextTokenCount,
                                                  int(document.tokenIds.size()));
    return hashBytes({reinterpret_cast<const char *>(document.tokenIds.data() + contextSpan.start),
                      std::size_t(contextSpan.getLength()) * sizeof(TokenId)},
                     mention.conceptId);
}

/// Replaces the pieces of each placeholder in `words` with one `unknownToken`.
TokenizedText collapsePlaceholders(const TokenizedText &tokenized, std::span<const TextWord> words,
                                   TokenId unknownToken)
{
    TokenizedText collapsed;
    auto word = words.begin();
    for (std::size_t token = 0; token < tokenized.ids.size(); ++token) {
        const Span span = tokenized.spans[token];
        word = std::find_if(word, words.end(), [&](const TextWord &next) { return next.span.end > span.start; });
        const bool isPlaceholder =
            word != words.end() && word->span.overlaps(span) && containsPlaceholder(word->lowercase);
        if (isPlaceholder && span.start > word->span.start)
            continue;
        collapsed.ids.push_back(isPlaceholder ? unknownToken : tokenized.ids[token]);
        collapsed.spans.push_back(isPlaceholder ? word->span : span);
    }
    return collapsed;
}

std::vector<bool> markWordContinuations(const TokenizedText &tokenized, std::span<const TextWord> words)
{
    std::vector<bool> continuesWord(tokenized.ids.size());
    for (const TextWord &word : words) {
        const Span tokenSpan = tokenized.findOverlappingTokens(word.span);
        for (int token = tokenSpan.start + 1; token < tokenSpan.end; ++token)
            continuesWord[std::size_t(token)] = true;
    }
    return continuesWord;
}

} // namespace

qint64 MentionDataset::getExampleCount() const
{
    qint64 total = 0;
    for (const auto &[id, conceptExamples] : concepts)
        total += std::ssize(conceptExamples.samples);
    return total;
}

MentionDatasetBuilder::MentionDatasetBuilder(const Model &model, const WordPieceTokenizer &tokenizer, quint64 seed)
    : m_model(model), m_tokenizer(tokenizer), m_tokens(model), m_detector(m_tokens), m_random(seed)
{
}

std::vector<MentionDatasetBuilder::SpanLabel> MentionDatasetBuilder::collectSpanLabels(const Document &document)
{
    std::vector<SpanLabel> spanLabels;
    for (const Annotation &annotation : document.annotations) {
        if (annotation.verdict != Verdict::Unreviewed)
            spanLabels.push_back({annotation.span,
                                  isPositiveVerdict(annotation.verdict) ? m_model.findConcept(annotation.cui) : noId,
                                  true});
    }
    m_tokens.tokenize(document.text);
    for (const DetectedMention &mention : m_detector.detectMentions()) {
        const Span span = m_tokens.toCharacterSpan(mention.tokenSpan);
        const std::span<const Candidate> candidates = m_model.getCandidates(mention.name);
        const bool isUnambiguous = candidates.size() == 1 && !requiresDisambiguation(candidates[0].status) &&
                                   span.getLength() >= minWeakLabelLength;
        spanLabels.push_back({span, isUnambiguous ? candidates[0].conceptId : noId});
    }
    // Priority for overlapping spans: manual labels first, positive before negative, then longer spans.
    std::ranges::stable_sort(spanLabels, std::greater(), [](const SpanLabel &spanLabel) {
        return std::tuple(spanLabel.isManual, spanLabel.isManual && spanLabel.conceptId != noId,
                          spanLabel.span.getLength());
    });
    return spanLabels;
}

void MentionDatasetBuilder::addDocument(const TrainingDocument &trainingDocument)
{
    const Document &document = trainingDocument.document;
    if (m_seenTextHashes.contains(trainingDocument.textHash))
        return;
    if (m_storedTokenCount >= maxTokenCount) {
        ++m_dataset.skippedDocumentCount;
        return;
    }
    m_seenTextHashes.insert(trainingDocument.textHash);
    const std::vector<TextWord> words = splitIntoTextWords(document.text);
    const TokenizedText tokenized =
        collapsePlaceholders(m_tokenizer.tokenize(document.text), words, m_tokenizer.getSpecialTokens().unk);
    std::vector<bool> isCovered(tokenized.ids.size());
    std::map<Span, SpanLabel> labels;
    for (const SpanLabel &spanLabel : collectSpanLabels(document)) {
        const Span tokenSpan = tokenized.findOverlappingTokens(spanLabel.span);
        const auto first = isCovered.begin() + tokenSpan.start;
        const auto last = isCovered.begin() + tokenSpan.end;
        if (first == last || std::find(first, last, true) != last)
            continue;
        std::fill(first, last, true);
        if (spanLabel.conceptId != noId && tokenSpan.getLength() <= maxMentionTokenCount)
            labels[tokenSpan] = spanLabel;
    }

    DatasetDocument datasetDocument{trainingDocument.fingerprint,
                                    trainingDocument.sourceId,
                                    tokenized.ids,
                                    {},
                                    markWordContinuations(tokenized, words)};
    bool hasNewExample = false;
    for (const auto &[tokenSpan, spanLabel] : labels) {
        const quint64 contextKey = hashMentionContext(
            datasetDocument, datasetDocument.mentions.emplace_back(DatasetMention{toTextWordSpan(words, spanLabel.span),
                                                                                  tokenSpan, spanLabel.conceptId}));
        if (m_seenContextHashes.contains(contextKey))
            continue;
        m_seenContextHashes.insert(contextKey);
        addToReservoir(spanLabel.conceptId, {std::uint32_t(m_dataset.documents.size()),
                                             std::uint32_t(datasetDocument.mentions.size() - 1), spanLabel.isManual});
        hasNewExample = true;
    }
    if (hasNewExample) {
        m_storedTokenCount += datasetDocument.tokenIds.size();
        m_dataset.documents.push_back(std::move(datasetDocument));
    }
}

void MentionDatasetBuilder::addToReservoir(ConceptId id, MentionIndex example)
{
    ConceptExamples &examples = m_dataset.concepts[id];
    ++examples.totalCount;
    if (examples.samples.size() < maxExamplesPerConcept) {
        examples.samples.push_back(example);
        return;
    }
    // Reservoir sampling, except that a manual label is always inserted and can only be replaced by another manual
    // label.
    const std::size_t reservoirIndex =
        m_random.drawIndex(example.isManual ? maxExamplesPerConcept : std::size_t(examples.totalCount));
    if (reservoirIndex < maxExamplesPerConcept && (example.isManual || !examples.samples[reservoirIndex].isManual))
        examples.samples[reservoirIndex] = example;
}

} // namespace catscope
