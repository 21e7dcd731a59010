#include "core/review/sample_corpus.h"

#include "core/linking/linker_registry.h"
#include "core/project/review_digests.h"
#include "core/project/suggestion_store.h"
#include "core/project/suggestions.h"

namespace catscope::review {
namespace {

std::vector<Span> listSuggestionSpans(const std::vector<Suggestion> &suggestions)
{
    std::vector<Span> spans;
    std::ranges::transform(suggestions, std::back_inserter(spans), &Suggestion::span);
    return spans;
}

std::vector<DocumentId> listIdsInSampleOrder(const Project &project)
{
    std::set<DocumentId> answeredIds;
    for (const PhraseDecision &decision : loadPhraseDecisions(project))
        answeredIds.insert(decision.source.documentId);
    const std::set<DocumentId> lockedIds = project.loadLockedDocumentIds();
    std::vector<std::tuple<bool, std::uint64_t, DocumentId>> sortKeys;
    for (const DocumentId id : listDocumentIds(project)) {
        if (!lockedIds.contains(id))
            sortKeys.emplace_back(!answeredIds.contains(id), hashBytes({}, std::uint64_t(id)), id);
    }
    std::ranges::sort(sortKeys);
    std::vector<DocumentId> ids;
    ids.reserve(sortKeys.size());
    for (const auto &sortKey : sortKeys)
        ids.push_back(std::get<2>(sortKey));
    return ids;
}

class SampleLinker {
public:
    SampleLinker(const ModelPtr &model, const ConceptFilter &filter, const Progress &progress)
        : m_generator(model, filter), m_options(resolveLinkerOptions(model->getConfig())), m_tokens(*model),
          m_detector(m_tokens), m_linker(createEntityLinker(m_tokens, m_options))
    {
        m_linker->setProgress(progress);
    }

    void linkDocument(const Project &project, SampleDocument &document)
    {
        if (m_generator.isStale(project, document.id)) {
            Annotator &annotator = m_annotator ? *m_annotator : m_annotator.emplace(m_tokens.getModel(), m_options);
            document.modelSuggestions = m_generator.createSuggestions(annotator.annotate(document.text));
        } else {
            document.modelSuggestions = loadStoredSuggestions(project.getDatabase(), document.id);
        }
        document.modelCoverage = SpanCoverage(document.tokens, document.modelSuggestions);
        m_tokens.tokenize(document.text);
        for (const LinkingResult &result : m_linker->linkMentions(m_detector.detectMentions(), nullptr)) {
            const auto tokenSpan = document.tokens.findExactTokenSpan(m_tokens.toCharacterSpan(result.tokenSpan));
            if (tokenSpan && !result.explanation.candidates.empty())
                document.candidates.push_back(createCandidate(*tokenSpan, result.explanation));
        }
        std::ranges::stable_sort(document.candidates, {}, &LinkerCandidate::tokenSpan);
    }

private:
    LinkerCandidate createCandidate(Span tokenSpan, const MentionExplanation &record) const
    {
        // A similarity is no probability, so MedCAT's linkers get a fixed one for each outcome.
        constexpr double linkedProbability = 0.85;
        constexpr double unlinkedProbability = 0.3;
        constexpr double ambiguousProbability = 0.7;
        constexpr double minProbability = 1e-6;
        const CandidateScore &best = record.candidates[std::size_t(std::max(0, record.bestIndex))];
        const bool isLinked = record.status == LinkStatus::Linked;
        const double mentionProbability =
            1 - record.noMentionProbability.value_or(1 - (isLinked ? linkedProbability : unlinkedProbability));
        const double fixedConceptProbability = record.candidates.size() > 1 ? ambiguousProbability : 1;
        const double conceptProbability = record.noMentionProbability
                                              ? best.score / std::max(minProbability, mentionProbability)
                                              : fixedConceptProbability;
        return {tokenSpan,
                best.conceptId,
                record.name,
                float(mentionProbability),
                float(conceptProbability),
                isPrimary(best.status),
                record.status == LinkStatus::Filtered ||
                    !m_generator.isAllowed(toQString(m_tokens.getModel().getCui(best.conceptId)))};
    }

    SuggestionGenerator m_generator;
    LinkerOptions m_options;
    TokenStream m_tokens;
    NameDetector m_detector;
    std::unique_ptr<EntityLinker> m_linker;
    std::optional<Annotator> m_annotator;
};

} // namespace

SpanCoverage::SpanCoverage(const PhraseTokens &tokens, const std::vector<Span> &spans)
    : m_indexByToken(spans.empty() ? 0 : std::size_t(tokens.size()), -1)
{
    for (const Span span : spans) {
        const Span tokenSpan = tokens.toTokenSpan(span);
        for (int token = tokenSpan.start; token < tokenSpan.end; ++token) {
            int &index = m_indexByToken[std::size_t(token)];
            if (index < 0 || m_lengths[std::size_t(index)] < span.getLength())
                index = int(m_lengths.size());
        }
        m_tokenSpans.push_back(tokenSpan);
        m_lengths.push_back(span.getLength());
    }
}

SpanCoverage::SpanCoverage(const PhraseTokens &tokens, const std::vector<Suggestion> &suggestions)
    : SpanCoverage(tokens, listSuggestionSpans(suggestions))
{
}

int SpanCoverage::findExactIndex(Span tokenSpan) const
{
    const int index = findIndex(tokenSpan.start);
    return index >= 0 && getTokenSpan(index) == tokenSpan ? index : -1;
}

int SpanCoverage::countShorterSpans(Span tokenSpan, int length) const
{
    int count = 0;
    int previousIndex = -1;
    for (int token = tokenSpan.start; token < tokenSpan.end; ++token) {
        const int index = findIndex(token);
        if (index < 0 || std::exchange(previousIndex, index) == index)
            continue;
        if (m_lengths[std::size_t(index)] >= length)
            return -1;
        ++count;
    }
    return count;
}

const LinkerCandidate *SampleDocument::findCandidate(Span tokenSpan) const
{
    const auto candidate = std::ranges::lower_bound(candidates, tokenSpan, {}, &LinkerCandidate::tokenSpan);
    return candidate != candidates.end() && candidate->tokenSpan == tokenSpan ? &*candidate : nullptr;
}

QString SampleDocument::getText(Span span) const
{
    return toQString(OffsetMap(text).slice(span));
}

int SampleCorpus::findDocumentIndex(DocumentId id) const
{
    const auto document = std::ranges::lower_bound(documents, id, {}, &SampleDocument::id);
    return document != documents.end() && document->id == id ? int(document - documents.begin()) : -1;
}

SampleCorpus loadSampleCorpus(const Project &project, const ModelPtr &model, qint64 maxTextSize,
                              const Progress &progress)
{
    const ConceptFilter filter = project.loadSettings().filter;
    SampleCorpus corpus;
    corpus.hasConceptFilter = !filter.isEmpty() || !model->getConfig().allowedCuis.isEmpty();
    SampleLinker linker(model, filter, progress);
    const std::vector<DocumentId> ids = listIdsInSampleOrder(project);
    for (const DocumentId id : ids) {
        progress.report(corpus.textSize, maxTextSize);
        std::string text = project.loadText(id);
        if (std::ssize(text) > maxTextSize)
            continue;
        if (corpus.textSize + std::ssize(text) > maxTextSize)
            break;
        corpus.textSize += std::ssize(text);
        PhraseTokens tokens(text);
        linker.linkDocument(project,
                            corpus.documents.emplace_back(SampleDocument{id, std::move(text), std::move(tokens)}));
    }
    std::ranges::sort(corpus.documents, {}, &SampleDocument::id);
    corpus.isSample = corpus.documents.size() < ids.size();
    corpus.scale = corpus.documents.empty() ? 1 : double(ids.size()) / double(corpus.documents.size());
    return corpus;
}

} // namespace catscope::review
