#include "core/training/training_document.h"

#include "core/privacy/fingerprint.h"

namespace catscope {

bool TrainingDocument::hasDecisions() const
{
    return std::ranges::any_of(document.annotations,
                               [](const Annotation &annotation) { return annotation.verdict != Verdict::Unreviewed; });
}

bool TrainingDocument::isDecisionLearned(const Model &model, std::size_t annotationIndex) const
{
    return model.getTrainedDecisionHashes().contains(decisionFingerprints[annotationIndex]) ||
           model.getLegacyDecisionHashes().contains(legacyDecisionHashes[annotationIndex]);
}

DocumentPreparer::DocumentPreparer(const Model &model, bool isPublicCorpus)
    : m_vocabulary(PublicVocabulary::loadFromModel(model)), m_isPublicCorpus(isPublicCorpus), m_redactor(m_vocabulary),
      m_tokens(model), m_detector(m_tokens)
{
}

void DocumentPreparer::countWords(std::span<const Document *const> documents)
{
    for (const Document *document : documents.first(m_isPublicCorpus ? 0 : documents.size()))
        m_redactor.countWords(*document);
}

Document DocumentPreparer::redactDocument(const Document &document)
{
    if (m_isPublicCorpus)
        return {.text = document.text, .annotations = document.annotations, .isComplete = document.isComplete};
    m_redactor.countWords(document);
    m_tokens.tokenize(document.text);
    std::vector<Span> mentions;
    for (const DetectedMention &mention : m_detector.detectMentions())
        mentions.push_back(m_tokens.toCharacterSpan(mention.tokenSpan));
    return m_redactor.redactDocument(document, mentions);
}

TrainingDocument DocumentPreparer::prepareDocument(const Document &document)
{
    const std::vector<TextWord> words = splitIntoTextWords(document.text);
    TrainingDocument prepared{.document = redactDocument(document),
                              .fingerprint = computeDocumentFingerprint(*m_vocabulary, words),
                              .sourceId = computeSourceId(document),
                              .textHash = hashBytes(document.text)};
    QHash<quint64, qsizetype> &textIndices = m_textIndices[{prepared.fingerprint, !document.annotations.empty()}];
    const qsizetype textIndex = textIndices.value(prepared.textHash, textIndices.size());
    textIndices.insert(prepared.textHash, textIndex);
    prepared.id = hashBytes(std::to_string(textIndex), prepared.fingerprint);

    for (const Annotation &annotation : document.annotations) {
        prepared.decisionFingerprints.push_back(computeDecisionFingerprint(prepared.id, words, annotation));
        prepared.legacyDecisionHashes.push_back(computeLegacyDecisionHash(prepared.textHash, annotation));
    }
    for (Annotation &annotation : prepared.document.annotations)
        annotation.verdict = annotation.isPropagated ? Verdict::Unreviewed : annotation.verdict;
    return prepared;
}

std::vector<TrainingDocument> DocumentPreparer::prepareDocuments(std::span<const Document *const> documents,
                                                                 const Progress &progress)
{
    countWords(documents);
    std::vector<TrainingDocument> preparedDocuments;
    preparedDocuments.reserve(documents.size());
    for (const Document *document : documents) {
        progress.report(preparedDocuments.size(), documents.size());
        preparedDocuments.push_back(prepareDocument(*document));
    }
    return preparedDocuments;
}

} // namespace catscope
