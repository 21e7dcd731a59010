#include "core/training/trainer.h"

#include "core/math/vectors.h"
#include "core/text/unicode.h"

namespace catscope {
namespace {

QSet<QString> toCuiSet(const QStringList &list)
{
    return {list.begin(), list.end()};
}

bool isRedactedName(const PreparedName &name)
{
    return std::ranges::any_of(name.tokens, [](const std::string &token) { return containsPlaceholder(token); });
}

} // namespace

QString TrainingReport::formatSummary() const
{
    QStringList parts{Tr::tr("%L1 positive and %L2 negative examples from %Ln document(s)", nullptr, int(documentCount))
                          .arg(positiveCount)
                          .arg(negativeCount)};
    if (hasTrainedLinker)
        parts.append(Tr::tr("the linker fitted"));
    if (!addedCuis.isEmpty())
        parts.append(Tr::tr("%Ln concept(s) added", nullptr, int(addedCuis.size())));
    if (!addedNames.empty())
        parts.append(Tr::tr("%Ln name(s) added", nullptr, int(addedNames.size())));
    if (unlinkedNameCount > 0)
        parts.append(Tr::tr("%Ln name(s) unlinked", nullptr, int(unlinkedNameCount)));
    if (alreadyLearnedCount > 0)
        parts.append(Tr::tr("%Ln decision(s) skipped as already learned", nullptr, int(alreadyLearnedCount)));
    if (filteredCount > 0)
        parts.append(Tr::tr("%L1 outside the concept filter").arg(filteredCount));
    if (unusableCount > 0)
        parts.append(Tr::tr("%L1 without a single concept or a usable name").arg(unusableCount));
    return parts.join("; ");
}

Trainer::Trainer(ModelEditor &editor, const TrainingOptions &options)
    : m_editor(editor), m_model(editor.getWorkingCopy()), m_options(options),
      m_packAllowedCuis(toCuiSet(m_model.getConfig().allowedCuis)),
      m_packExcludedCuis(toCuiSet(m_model.getConfig().excludedCuis)), m_tokens(m_model), m_nameTokens(m_model),
      m_detector(m_tokens), m_context(m_tokens, options.isPublicCorpus), m_random(options.seed)
{
    resolveLinkerOptions(m_model.getConfig());
}

bool Trainer::isAllowed(const QString &cui) const
{
    return !m_options.usesFilters ||
           ((m_allowedCuis.isEmpty() || m_allowedCuis.contains(cui)) &&
            (m_packAllowedCuis.isEmpty() || m_packAllowedCuis.contains(cui)) && !m_packExcludedCuis.contains(cui));
}

DocumentPreparer &Trainer::getPreparer()
{
    return m_preparer ? *m_preparer : m_preparer.emplace(m_model, m_options.isPublicCorpus);
}

void Trainer::trainOnUnlabeledDocument(const Document &document)
{
    trainOnRedactedText(getPreparer().redactDocument({.text = document.text, .patientId = document.patientId}).text,
                        computeSourceId(document));
}

void Trainer::trainOnRedactedText(std::string_view text, SourceId source)
{
    const ModelConfig &config = m_model.getConfig();
    const bool hasFilter = !m_allowedCuis.isEmpty() || !m_packAllowedCuis.isEmpty() || !m_packExcludedCuis.isEmpty();
    m_tokens.tokenize(text);
    m_source = source;
    ++m_report.documentCount;
    m_editor.recordTraining({false, 1});
    std::vector<Candidate> candidates;
    for (const DetectedMention &mention : m_detector.detectMentions()) {
        if (unicode::countCodePoints(m_model.getName(mention.name)) < config.disambiguationLengthLimit)
            continue;
        const auto currentCandidates = m_model.getCandidates(mention.name);
        candidates.assign(currentCandidates.begin(), currentCandidates.end());
        for (const Candidate &candidate : candidates) {
            const bool isUnambiguous =
                candidates.size() == 1 ? candidate.status != NameStatus::Ambiguous : isPrimary(candidate.status);
            if (!isUnambiguous || (hasFilter && !isAllowed(toQString(m_model.getCui(candidate.conceptId)))))
                continue;
            applyPositiveUpdate(candidate.conceptId, mention.tokenSpan, mention.name, config.typeLearningRateFactor);
            sampleNegatives(candidate.conceptId, 1);
            for (const ConceptId entry : ensureTypeEntries(candidate.conceptId))
                sampleNegatives(entry, config.typeLearningRateFactor);
        }
    }
}

std::vector<Trainer::DocumentExamples> Trainer::collectExamples(std::span<const TrainingDocument> documents)
{
    std::vector<DocumentExamples> examplesByDocument;
    QSet<quint64> collectedFingerprints;
    for (const TrainingDocument &document : documents) {
        DocumentExamples examples{&document.document, document.sourceId, {}};
        for (std::size_t i = 0; i < document.document.annotations.size(); ++i) {
            const Annotation &decision = document.document.annotations[i];
            if (decision.verdict == Verdict::Unreviewed || decision.verdict == Verdict::Irrelevant)
                continue;
            if (!isSingleConcept(decision.cui) || !isAllowed(decision.cui)) {
                ++(isSingleConcept(decision.cui) ? m_report.filteredCount : m_report.unusableCount);
                continue;
            }
            const quint64 fingerprint = document.decisionFingerprints[i];
            const bool isLearned = document.isDecisionLearned(m_model, i);
            if (collectedFingerprints.contains(fingerprint) || (isLearned && !m_options.retrainsLearnedDecisions))
                ++m_report.alreadyLearnedCount;
            else
                examples.decisions.push_back(&decision);
            collectedFingerprints.insert(fingerprint);
            m_editor.addTrainedDecisionHash(fingerprint);
            m_editor.addTrainedDecisionHash(document.fingerprint);
        }
        if (!examples.decisions.empty())
            examplesByDocument.push_back(std::move(examples));
    }
    return examplesByDocument;
}

// Decisions that are already learned count too, so that training one more document does not start from no support.
void Trainer::countContextWords(std::span<const TrainingDocument> documents, const Progress &progress)
{
    for (const TrainingDocument &document : documents) {
        progress.throwIfCanceled();
        m_tokens.tokenize(document.document.text);
        for (const Annotation &decision : document.document.annotations) {
            const Span tokenSpan = m_tokens.toTokenSpan(decision.span);
            if (!tokenSpan.isEmpty() && (isPositiveVerdict(decision.verdict) || decision.verdict == Verdict::Incorrect))
                m_context.countContextWords(tokenSpan, decision.cui.toStdString(), document.sourceId);
        }
    }
}

void Trainer::trainOnAnnotatedDocuments(std::span<const Document *const> documents, const QStringList &allowedCuis,
                                        const Progress &progress)
{
    getPreparer().getVocabulary().storeInModel(m_editor);
    trainOnPreparedDocuments(getPreparer().prepareDocuments(documents, progress.createSubrange(0, 0.4)), allowedCuis,
                             progress.createSubrange(0.4, 1));
}

void Trainer::trainOnPreparedDocuments(std::span<const TrainingDocument> documents, const QStringList &allowedCuis,
                                       const Progress &progress)
{
    setAllowedCuis(allowedCuis);
    const std::vector<DocumentExamples> examplesByDocument = collectExamples(documents);
    m_report.documentCount += std::ssize(examplesByDocument);
    if (examplesByDocument.empty())
        return;
    m_editor.recordTraining({true, std::ssize(examplesByDocument), m_options.epochCount});
    if (m_context.usesGroups())
        countContextWords(documents, progress);
    if (m_options.resetsCounts)
        std::ranges::for_each(examplesByDocument, [this](const DocumentExamples &examples) { resetCounts(examples); });

    std::size_t completedCount = 0;
    for (int epoch = 0; epoch < m_options.epochCount; ++epoch) {
        for (const DocumentExamples &examples : examplesByDocument) {
            progress.report(completedCount++, examplesByDocument.size() * std::size_t(m_options.epochCount));
            m_tokens.tokenize(examples.document->text);
            m_source = examples.source;
            for (const Annotation *decision : examples.decisions)
                trainOnAnnotation(*decision);
            if (m_options.trainsOnFalsePositives && examples.document->isComplete)
                trainOnFalsePositives(*examples.document);
        }
    }
    // Done last, so that a later document cannot add a terminated name again.
    std::ranges::for_each(examplesByDocument,
                          [this](const DocumentExamples &examples) { unlinkTerminatedNames(examples); });
}

void Trainer::resetCounts(const DocumentExamples &examples)
{
    constexpr std::int64_t resetCount = 100;
    for (const Annotation *decision : examples.decisions) {
        if (const ConceptId id = m_model.findConcept(decision->cui); m_model.getTraining(id).trainCount != 0)
            m_editor.getMutableTraining(id).trainCount = resetCount;
    }
}

void Trainer::unlinkTerminatedNames(const DocumentExamples &examples)
{
    std::optional<OffsetMap> text;
    for (const Annotation *decision : examples.decisions) {
        if (decision->verdict != Verdict::Terminated)
            continue;
        if (!text)
            text.emplace(examples.document->text);
        const ConceptId terminatedId = m_model.findConcept(decision->cui);
        for (const NameId name : m_nameTokens.findKnownNames(text->slice(decision->span))) {
            const auto currentCandidates = m_model.getCandidates(name);
            for (const Candidate &candidate : std::vector(currentCandidates.begin(), currentCandidates.end())) {
                if (candidate.conceptId == terminatedId || m_model.getConfig().fullUnlink) {
                    m_editor.removeName(candidate.conceptId, name);
                    ++m_report.unlinkedNameCount;
                }
            }
        }
    }
}

void Trainer::trainOnAnnotation(const Annotation &decision)
{
    if (decision.verdict == Verdict::Terminated)
        return;
    // The gaps of a discontinuous mention are no part of its name, but MedCAT's own training includes them.
    const bool omitsGaps = !decision.fragments.empty() && !isMedCatLinker(m_model.getConfig().linkerOptions.linker);
    std::string mentionText;
    for (const Span fragment : omitsGaps ? std::span(decision.fragments) : std::span(&decision.span, 1))
        mentionText.append(mentionText.empty() ? "" : " ").append(m_tokens.getOffsets().slice(fragment));
    const Span tokenSpan = m_tokens.toTokenSpan(decision.span);
    const std::vector<PreparedName> forms = m_nameTokens.prepareNames(mentionText);
    // The gap in a discontinuous mention may have been redacted.
    if (tokenSpan.isEmpty() || forms.empty() || isRedactedName(forms.front())) {
        ++m_report.unusableCount;
        return;
    }

    const bool isPositive = isPositiveVerdict(decision.verdict);
    if (const ConceptId incorrectId = m_model.findConcept(isPositive ? decision.replacedCui : decision.cui);
        incorrectId != noId && decision.replacedCui != decision.cui)
        applyNegativeUpdate(incorrectId, tokenSpan, m_nameTokens.findKnownNames(mentionText));
    if (!isPositive)
        return;

    const ConceptId id = addConcept(decision.cui);
    std::vector<NameId> names;
    names.reserve(forms.size());
    for (const PreparedName &form : forms)
        names.push_back(addName(id, form));
    applyPositiveUpdate(id, tokenSpan, names.front(), 1);
    if (m_options.penalizesCompetingConcepts) {
        for (const ConceptId competingId : findCompetingConcepts(id, names))
            applyNegativeUpdate(competingId, tokenSpan, {});
    }
}

ConceptId Trainer::addConcept(const QString &cui)
{
    if (m_model.findConcept(cui) == noId)
        m_report.addedCuis.append(cui);
    return m_editor.addConcept(cui.toStdString());
}

NameId Trainer::addName(ConceptId id, const PreparedName &name)
{
    const std::size_t previousNameCount = m_model.getConceptNames(id).size();
    const NameId nameId = m_editor.addName(id, name, NameStatus::Automatic);
    if (m_model.getConceptNames(id).size() > previousNameCount)
        m_report.addedNames.push_back({m_model.getReadableName(nameId), toQString(m_model.getCui(id))});
    return nameId;
}

void Trainer::trainOnFalsePositives(const Document &document)
{
    if (!m_annotator)
        m_annotator.emplace(
            m_model, m_model.getConfig().linkerOptions.withLinker(m_model.getConfig().linkerOptions.getMedCatLinker()));
    std::vector<Span> annotatedSpans;
    annotatedSpans.reserve(document.annotations.size());
    for (const Annotation &annotation : document.annotations)
        annotatedSpans.push_back(annotation.span);
    std::ranges::sort(annotatedSpans);
    for (const LinkedEntity &entity : m_annotator->annotate(document.text)) {
        if (std::ranges::binary_search(annotatedSpans, entity.span) ||
            !isAllowed(toQString(m_model.getCui(entity.conceptId))))
            continue;
        applyNegativeUpdate(entity.conceptId, entity.tokenSpan, {entity.name});
    }
}

std::set<ConceptId> Trainer::findCompetingConcepts(ConceptId id, std::span<const NameId> names) const
{
    std::set<ConceptId> competingConcepts;
    for (const NameId name : names) {
        for (const Candidate &candidate : m_model.getCandidates(name))
            competingConcepts.insert(candidate.conceptId);
    }
    competingConcepts.erase(id);
    return competingConcepts;
}

std::vector<ConceptId> Trainer::ensureTypeEntries(ConceptId id)
{
    std::vector<ConceptId> entries;
    if (m_model.getConfig().linkerOptions.getMedCatLinker() == twoStepLinkerId) {
        for (const TypeId type : m_model.getConceptTypes(id)) {
            entries.push_back(m_editor.addTypeEntry(type));
            m_editor.setTypeDerived(type, false);
        }
    }
    return entries;
}

const ContextVectors &Trainer::computeContext(ConceptId id, Span mentionTokens)
{
    return m_context.computeVectors(mentionTokens, m_model.getCui(id), m_source);
}

void Trainer::applyPositiveUpdate(ConceptId id, Span mentionTokens, NameId name, double typeRateFactor)
{
    const ContextVectors &context = computeContext(id, mentionTokens);
    for (const ConceptId entry : ensureTypeEntries(id)) {
        updateVectors(entry, context.getVectors(), computeLearningRate(entry) * typeRateFactor, false);
        ++m_editor.getMutableTraining(entry).trainCount;
    }
    const double rate = computeLearningRate(id);
    updateVectors(id, context.getVectors(), rate, false);
    TrainingRecord &record = m_editor.getMutableTraining(id);
    ++record.trainCount;
    if (m_model.getConfig().calculateDynamicThreshold) {
        const double similarity = record.windowMask != 0 && record.trainCount >= m_model.getConfig().trainCountThreshold
                                      ? context.computeSimilarity(record.toView())
                                      : untrainedSimilarity;
        record.confidence =
            (record.confidence * double(record.trainCount) + similarity) / double(record.trainCount + 1);
    }
    m_editor.incrementNameTrainCount(name);
    if (m_model.getConfig().devalueLinkedConcepts) {
        for (const ConceptId competingId : findCompetingConcepts(id, m_model.getConceptNames(id)))
            updateVectors(competingId, computeContext(competingId, mentionTokens).getVectors(), rate, true);
    }
    ++m_report.positiveCount;
}

void Trainer::applyNegativeUpdate(ConceptId id, Span mentionTokens, const std::vector<NameId> &names)
{
    const ContextVectors &context = computeContext(id, mentionTokens);
    for (const ConceptId entry : ensureTypeEntries(id))
        updateVectors(entry, context.getVectors(), computeLearningRate(entry), true);
    updateVectors(id, context.getVectors(), computeLearningRate(id), true);
    for (const NameId name : names) {
        const auto candidates = m_model.getCandidates(name);
        if (const auto candidate = std::ranges::find(candidates, id, &Candidate::conceptId);
            candidate != candidates.end())
            m_editor.setNameStatus(id, name, toAmbiguousStatus(candidate->status));
    }
    ++m_report.negativeCount;
}

void Trainer::sampleNegatives(ConceptId id, double rateFactor)
{
    const ModelConfig &config = m_model.getConfig();
    const ModelTables &tables = m_model.getTables();
    if (m_random.drawUniform() >= m_options.negativeProbability.value_or(config.negativeProbability) ||
        m_model.getTraining(id).windowMask == 0 || tables.wordCounts.empty())
        return;
    if (!m_sampler)
        m_sampler.emplace(m_model);
    const std::size_t dimensionCount = m_model.getDimensionCount();
    m_negativeVectors.assign(config.windows.size() * dimensionCount, 0);
    TrainingView negativeSample{.vectors = m_negativeVectors.data()};
    for (std::size_t window = 0; window < config.windows.size(); ++window) {
        m_terms.clear();
        for (int i = 0; i < config.windows[window].size; ++i) {
            if (const WordId word = m_sampler->sampleWord(m_random.drawUniform()); word != noId)
                m_terms.push_back({m_model.getWordVector(word)});
        }
        for (WeightedVector &term : m_terms)
            term.weight = 1 / float(m_terms.size());
        addWeightedVectors(m_terms, {m_negativeVectors.data() + window * dimensionCount, dimensionCount});
        negativeSample.windowMask |= m_terms.empty() ? 0 : 1U << window;
    }
    updateVectors(id, negativeSample, computeLearningRate(id) * rateFactor, true);
}

double Trainer::computeLearningRate(ConceptId id) const
{
    const ModelConfig &config = m_model.getConfig();
    return config.fixedLearningRate.value_or(
        std::max(config.baseLearningRate / double(m_model.getTraining(id).trainCount + 1), config.minLearningRate));
}

void Trainer::updateVectors(ConceptId id, const TrainingView &contextVectors, double rate, bool isNegative)
{
    TrainingRecord &record = m_editor.getMutableTraining(id);
    const float sign = isNegative ? -1 : 1;
    for (std::size_t window = 0; window < m_model.getConfig().windows.size(); ++window) {
        if (!contextVectors.hasWindow(window))
            continue;
        auto conceptVector = mapMutableVector(record.vectors.data(), m_model.getDimensionCount(), window);
        const auto contextVector = mapVector(contextVectors.vectors, m_model.getDimensionCount(), window);
        if (record.toView().hasWindow(window)) {
            const double similarity = std::max(0.0, computeCosine(conceptVector, contextVector));
            const auto step = float((isNegative ? similarity : 1 - similarity) * rate);
            conceptVector = conceptVector * (1 - step) + contextVector * (sign * step);
        } else {
            conceptVector = contextVector * sign;
            record.windowMask |= 1U << window;
        }
    }
}

} // namespace catscope
