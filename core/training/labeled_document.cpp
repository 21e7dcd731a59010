#include "core/training/labeled_document.h"

#include "core/text/unicode.h"

namespace catscope {

namespace {

quint64 sumReviewedHashes(const LabeledDocument &labeledDocument, std::span<const quint64> annotationHashes)
{
    quint64 sum = 0;
    for (std::size_t i = 0; i < annotationHashes.size(); ++i)
        sum += labeledDocument.document.annotations[i].verdict == Verdict::Unreviewed ? 0 : annotationHashes[i];
    return sum;
}

} // namespace

quint64 LabeledDocument::computeDecisionsHash() const
{
    // Completing a document adds negative examples even if it adds no decision.
    return id + sumReviewedHashes(*this, decisionFingerprints) + (document.isComplete ? 1 : 0);
}

quint64 LabeledDocument::computeLegacyDecisionsHash() const
{
    return textHash + sumReviewedHashes(*this, legacyDecisionHashes);
}

std::vector<DetectedMention> WeakLabeler::findUnambiguousMentions(std::string_view text)
{
    constexpr std::size_t minNameLength = 4;
    m_tokens.tokenize(text);
    const std::vector<DetectedMention> &detectedMentions = m_detector.detectMentions();
    std::vector<Span> spans;
    std::ranges::transform(detectedMentions, std::back_inserter(spans), &DetectedMention::tokenSpan);
    std::vector<DetectedMention> unambiguousMentions;
    for (const std::size_t index : selectLongestSpans(spans)) {
        const auto candidates = m_model.getCandidates(detectedMentions[index].name);
        if (candidates.size() == 1 && !requiresDisambiguation(candidates[0].status) &&
            m_model.getName(detectedMentions[index].name).size() >= minNameLength)
            unambiguousMentions.push_back(detectedMentions[index]);
    }
    return unambiguousMentions;
}

LabeledDocument WeakLabeler::createWeakLabels(TrainingDocument unlabeledDocument)
{
    Document &document = unlabeledDocument.document;
    for (const DetectedMention &mention : findUnambiguousMentions(document.text))
        document.annotations.push_back(
            {.span = m_tokens.toCharacterSpan(mention.tokenSpan),
             .cui = toQString(m_model.getCui(m_model.getCandidates(mention.name)[0].conceptId)),
             .verdict = Verdict::Correct});
    return {std::move(unlabeledDocument), false, true, true};
}

void WeakLabeler::countAnnotatedNames(const Document &document, CoverageCounts &counts)
{
    const std::vector<DetectedMention> mentions = findUnambiguousMentions(document.text);
    std::vector<bool> isAnnotated(std::size_t(m_tokens.getOffsets().getLength()));
    for (const Annotation &annotation : document.annotations)
        std::fill_n(isAnnotated.begin() + annotation.span.start, annotation.span.getLength(), true);
    for (const DetectedMention &mention : mentions) {
        ++counts.totalCount;
        counts.coveredCount += isAnnotated[std::size_t(m_tokens.toCharacterSpan(mention.tokenSpan).start)] ? 1 : 0;
    }
}

void WeakLabeler::countKnownGoldNames(const Document &document, CoverageCounts &counts)
{
    const OffsetMap text(document.text);
    for (const Annotation &annotation : document.annotations) {
        const std::vector<PreparedName> forms = isGoldAnnotation(annotation)
                                                    ? m_tokens.prepareNames(text.slice(annotation.span))
                                                    : std::vector<PreparedName>();
        const std::string name = forms.empty() ? "" : forms[0].joinTokens(m_model.getConfig().separator);
        // Short names are skipped, because a terminology lists every concept that they can refer to.
        if (name.size() <= 4)
            continue;
        ++counts.totalCount;
        const auto candidates = m_model.getCandidates(m_model.findName(name));
        counts.coveredCount +=
            std::ranges::count(candidates, m_model.findConcept(annotation.cui), &Candidate::conceptId) > 0 ? 1 : 0;
    }
}

std::vector<LabeledDocument> WeakLabeler::createGoldLabels(std::span<const TrainingDocument> documents)
{
    std::vector<LabeledDocument> labeledDocuments;
    CoverageCounts annotatedNames;
    CoverageCounts knownGoldNames;
    for (const TrainingDocument &trainingDocument : documents) {
        const Document &document = trainingDocument.document;
        if (document.isComplete)
            countAnnotatedNames(document, annotatedNames);
        countKnownGoldNames(document, knownGoldNames);
        bool isLearned = false;
        for (std::size_t i = 0; i < document.annotations.size(); ++i)
            isLearned |= trainingDocument.isDecisionLearned(m_model, i);
        const bool isReviewed = document.isComplete && std::ranges::count(document.annotations, Verdict::Unreviewed,
                                                                          &Annotation::verdict) == 0;
        labeledDocuments.push_back({trainingDocument, isReviewed, isLearned});
    }
    // Annotations always include some names that no terminology has, so a pack that has nearly all of them was trained
    // on them.
    const bool isInTrainingSet =
        knownGoldNames.totalCount >= 500 && knownGoldNames.coveredCount > 0.98 * knownGoldNames.totalCount;
    for (LabeledDocument &labeledDocument : labeledDocuments) {
        labeledDocument.isFullyAnnotated &= annotatedNames.coveredCount >= annotatedNames.totalCount / 3;
        labeledDocument.isInTrainingSet |= isInTrainingSet;
    }
    return labeledDocuments;
}

NameId WeakLabeler::selectAmbiguousName(ConceptId id, Span tokenSpan, Random &random) const
{
    std::string initials;
    for (const int word : m_tokens.getUnskippedTokens(tokenSpan))
        initials += m_tokens.getLowercase(word).front();
    std::vector<NameId> ambiguousNames;
    for (const NameId name : m_model.getConceptNames(id)) {
        if (m_model.getCandidates(name).size() < 2)
            continue;
        if (m_model.getName(name) == initials)
            return name;
        ambiguousNames.push_back(name);
    }
    // A name is abbreviated to its initials more often than to any other short form.
    constexpr double otherNameProbability = 0.25;
    return ambiguousNames.empty() || random.drawUniform() >= otherNameProbability
               ? noId
               : ambiguousNames[random.drawIndex(ambiguousNames.size())];
}

std::optional<LabeledDocument> WeakLabeler::augmentWithAmbiguousNames(const LabeledDocument &labeledDocument,
                                                                      Random &random)
{
    std::vector<Annotation> goldAnnotations = labeledDocument.document.annotations;
    std::erase_if(goldAnnotations, std::not_fn(isGoldAnnotation));
    std::ranges::sort(goldAnnotations, {}, &Annotation::span);
    m_tokens.tokenize(labeledDocument.document.text);
    const OffsetMap &text = m_tokens.getOffsets();

    LabeledDocument augmentedDocument{
        {.fingerprint = labeledDocument.fingerprint, .id = labeledDocument.id, .textHash = labeledDocument.textHash},
        false,
        labeledDocument.isInTrainingSet,
        labeledDocument.isWeaklyLabeled,
        true};
    QHash<QString, NameId> replacements; // The same surface and CUI get the same replacement throughout a document.
    int copiedEnd = 0;
    int shift = 0;
    for (Annotation &goldAnnotation : goldAnnotations) {
        const ConceptId id = m_model.findConcept(goldAnnotation.cui);
        const QString key =
            goldAnnotation.cui + '\n' + toQString(unicode::toLowerCase(text.slice(goldAnnotation.span)));
        if (!replacements.contains(key))
            replacements[key] =
                id == noId ? noId : selectAmbiguousName(id, m_tokens.toTokenSpan(goldAnnotation.span), random);
        const NameId name = replacements[key];
        if (name == noId || goldAnnotation.span.start < copiedEnd)
            continue;
        const bool isUppercase = m_model.getNameFlags(name).isUpper || unicode::countCodePoints(m_model.getName(name)) <
                                                                           m_model.getConfig().upperCaseLengthLimit;
        const std::string replacementText =
            (isUppercase ? m_model.getReadableName(name).toUpper() : m_model.getReadableName(name)).toStdString();
        augmentedDocument.document.text
            .append(text.slice({std::exchange(copiedEnd, goldAnnotation.span.end), goldAnnotation.span.start}))
            .append(replacementText);
        const int start = goldAnnotation.span.start + shift;
        shift += unicode::countCodePoints(replacementText) - goldAnnotation.span.getLength();
        goldAnnotation.span = {start, goldAnnotation.span.end + shift};
        augmentedDocument.document.annotations.push_back(goldAnnotation);
    }
    augmentedDocument.document.text += text.slice({copiedEnd, text.getLength()});
    return augmentedDocument.document.annotations.empty() ? std::nullopt : std::optional(std::move(augmentedDocument));
}

} // namespace catscope
