#include "core/linking/annotator.h"

#include "core/linking/linker_registry.h"
#include "core/linking/phrase_overrides.h"
#include "core/linking/quirks.h"

#include <algorithm>
#include <set>

namespace catscope {
namespace {

double computeMargin(const MentionExplanation &record)
{
    if (record.scoringMethod == ScoringMethod::OnlyCandidate)
        return 1;
    if (record.scoringMethod == ScoringMethod::TypeSequence || record.scoringMethod == ScoringMethod::Ranker)
        // Maps the probability to [-1, 1], so that the review queue starts with the least probable entity.
        return 2 * record.getBestCandidate()->score - 1;
    const int runnerUpIndex = record.findRunnerUpIndex();
    return record.getBestCandidate()->score -
           (runnerUpIndex < 0 ? record.threshold
                              : std::max(record.threshold, record.candidates[std::size_t(runnerUpIndex)].score));
}

} // namespace

Annotator::Annotator(const Model &model, const LinkerOptions &options, const Progress &progress)
    : m_tokens(model), m_detector(m_tokens), m_linker(createEntityLinker(m_tokens, options)),
      m_isMedCatLinker(isMedCatLinker(options.linker))
{
    m_linker->setProgress(progress);
}

const std::vector<LinkedEntity> &Annotator::annotate(std::string_view text, Explanation *explanation)
{
    return runPipeline(text, explanation, explanation != nullptr);
}

const std::vector<LinkedEntity> &Annotator::annotateWithDecisions(std::string_view text, Explanation &explanation)
{
    return runPipeline(text, &explanation, false);
}

const std::vector<LinkedEntity> &Annotator::runPipeline(std::string_view text, Explanation *explanation,
                                                        bool isDetailed)
{
    if (explanation)
        *explanation = {};
    m_tokens.tokenize(text);
    m_linker->throwIfCanceled();
    m_entities.clear();
    runLinker(explanation, isDetailed);
    if (explanation)
        std::ranges::sort(explanation->mentions, {}, &MentionExplanation::span);
    if (!m_tokens.getModel().getConfig().showNestedEntities)
        removeOverlappingEntities(explanation);
    return m_entities;
}

void Annotator::appendEntity(const MentionExplanation &record, Span tokenSpan, int id)
{
    if (record.status == LinkStatus::Linked)
        m_entities.push_back({m_tokens.toCharacterSpan(tokenSpan), tokenSpan, id, record.name,
                              record.getBestCandidate()->conceptId, record.getBestCandidate()->score,
                              computeMargin(record)});
}

void Annotator::runLinker(Explanation *explanation, bool isDetailed)
{
    const std::span<LinkingResult> results =
        m_linker->linkMentions(m_detector.detectMentions(explanation), isDetailed ? explanation : nullptr);
    if (const auto overrides = m_isMedCatLinker ? nullptr : PhraseOverrides::findStored(m_tokens.getModel()))
        overrides->applyToResults(m_tokens, results);
    int id = 0;
    for (const LinkingResult &result : results)
        appendEntity(result.explanation, result.tokenSpan, id++);
    if (!explanation)
        return;
    // The linker may have accepted a mention that the detector rejected under MedCAT's config; replace that record.
    std::set<Span> spans;
    for (LinkingResult &result : results)
        spans.insert(result.explanation.span = m_tokens.toCharacterSpan(result.tokenSpan));
    std::erase_if(explanation->mentions, [&](const MentionExplanation &record) { return spans.contains(record.span); });
    for (const LinkingResult &result : results) {
        m_linker->throwIfCanceled();
        MentionExplanation &record = explanation->mentions.emplace_back(result.explanation);
        if (isDetailed && m_isMedCatLinker)
            record.normalizedWords = explainNormalization(record);
    }
}

std::vector<NormalizedWord> Annotator::explainNormalization(const MentionExplanation &record)
{
    const Span tokenSpan = m_tokens.toTokenSpan(record.span);
    const auto detectedMentions =
        std::ranges::equal_range(m_detector.getMentions(), tokenSpan, {}, &DetectedMention::tokenSpan);
    if (!m_tokens.hasNormalizer() || detectedMentions.empty() || detectedMentions.front().name != record.name)
        return {};
    std::vector<int> tokenIndices = m_tokens.getUnskippedTokens(tokenSpan);
    const QStringList nameWords =
        toQString(m_tokens.getModel().getName(record.name)).split(toQString(m_tokens.getModel().getConfig().separator));
    std::erase_if(tokenIndices,
                  [&](int tokenIndex) { return nameWords.contains(toQString(m_tokens.getLowercase(tokenIndex))); });
    std::vector<NormalizedWord> words;
    for (const Normalization &normalization : m_tokens.explainNormalization(tokenIndices)) {
        const int token = tokenIndices[words.size()];
        words.push_back({m_tokens.toCharacterSpan({token, token + 1}), normalization.tag, normalization.lemma,
                         normalization.correctedSpelling});
    }
    return words;
}

std::vector<MetaAnnotationInput>
Annotator::collectMetaAnnotationInputs(std::vector<std::size_t> &inputIndexByEntity) const
{
    std::vector<MetaAnnotationInput> inputs;
    for (const DetectedMention &mention :
         m_isMedCatLinker ? m_detector.getMentions() : std::span<const DetectedMention>())
        inputs.push_back({m_tokens.toCharacterSpan(mention.tokenSpan), false});
    inputIndexByEntity.clear();
    for (const LinkedEntity &entity : m_entities) {
        inputIndexByEntity.push_back(m_isMedCatLinker ? std::size_t(entity.id) : inputs.size());
        (m_isMedCatLinker ? inputs[inputIndexByEntity.back()] : inputs.emplace_back(MetaAnnotationInput{entity.span}))
            .isRequested = true;
    }
    return inputs;
}

std::vector<std::vector<MetaAnnotationPrediction>> Annotator::classifyEntities() const
{
    const MetaClassifiers &classifiers = m_tokens.getModel().getTables().metaClassifiers;
    if (classifiers.empty())
        return {};
    std::vector<std::size_t> inputIndexByEntity;
    const std::vector<MetaAnnotationInput> inputs = collectMetaAnnotationInputs(inputIndexByEntity);
    std::vector<std::vector<MetaAnnotationPrediction>> predictionsByTask;
    for (const auto &classifier : classifiers) {
        const std::vector<MetaAnnotationPrediction> predictions = classifier->classify({m_tokens.getText(), inputs});
        predictionsByTask.emplace_back();
        for (const std::size_t inputIndex : inputIndexByEntity)
            predictionsByTask.back().push_back(predictions[inputIndex]);
    }
    return predictionsByTask;
}

void Annotator::removeOverlappingEntities(Explanation *explanation)
{
    std::ranges::sort(m_entities, {},
                      [](const LinkedEntity &entity) { return std::pair(-entity.span.getLength(), entity.id); });
    m_tokenOwners.assign(std::size_t(m_tokens.size()), -1);
    std::size_t keptCount = 0;
    for (const LinkedEntity &entity : m_entities) {
        const Span coveredTokens = m_isMedCatLinker
                                       ? quirks::getEntityTokens(entity.tokenSpan, m_tokens.getModel().getConfig())
                                       : entity.tokenSpan;
        const std::span owners(m_tokenOwners.data() + coveredTokens.start, std::size_t(coveredTokens.getLength()));
        const auto overlap = std::ranges::find_if(owners, [](int owner) { return owner >= 0; });
        if (overlap == owners.end()) {
            std::ranges::fill(owners, int(keptCount));
            m_entities[keptCount++] = entity;
        } else if (explanation) {
            MentionExplanation &record =
                *std::ranges::lower_bound(explanation->mentions, entity.span, {}, &MentionExplanation::span);
            record.status = LinkStatus::Overlapped;
            record.overlappedBy = m_entities[std::size_t(*overlap)].span;
        }
    }
    m_entities.resize(keptCount);
    std::ranges::sort(m_entities, {},
                      [](const LinkedEntity &entity) { return std::pair(entity.span.start, -entity.span.end); });
}

} // namespace catscope
