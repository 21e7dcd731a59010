#include "core/project/phrase_rules.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace catscope {

/// Applies the rules to one document.
class PhraseRules::DocumentPass {
public:
    DocumentPass(const PhraseRules &rules, DocumentId documentId, const PhraseTokens &tokens)
        : m_rules(rules), m_documentId(documentId), m_tokens(tokens)
    {
    }

    void judgeSuggestions(std::vector<Suggestion> &suggestions)
    {
        for (Suggestion &suggestion : suggestions) {
            m_modelSpans.insert(suggestion.span);
            if (const PhraseDecision *decision = findDecision(m_tokens.toTokenSpan(suggestion.span), suggestion.cui))
                suggestion = {suggestion.span, decision->cui, 1, 1, decision->getOrigin()};
        }
        std::erase_if(suggestions, [](const Suggestion &suggestion) { return suggestion.cui.isEmpty(); });
    }

    void addSuggestions(std::vector<Suggestion> &suggestions, std::span<const Span> confirmedSpans) const
    {
        constexpr int addedLength = std::numeric_limits<int>::max();
        const std::vector<Suggestion> additions = findAdditions();
        if (additions.empty())
            return;
        // For each token, the length that an addition must exceed to cover it.
        std::vector<int> coverLengths(std::size_t(m_tokens.size()));
        const auto getLengths = [&](Span span) {
            const Span tokenSpan = m_tokens.toTokenSpan(span);
            return std::span(coverLengths).subspan(std::size_t(tokenSpan.start), std::size_t(tokenSpan.getLength()));
        };
        const auto coverSpan = [&](Span span, int length) {
            for (int &coverLength : getLengths(span))
                coverLength = std::max(coverLength, length);
        };
        for (const Suggestion &suggestion : suggestions)
            coverSpan(suggestion.span, suggestion.span.getLength());
        const std::set<Span> confirmed(confirmedSpans.begin(), confirmedSpans.end());
        for (const Span span : confirmed)
            coverSpan(span, addedLength - 1);

        std::vector<Suggestion> result;
        for (const Suggestion &addition : additions) {
            const int length = confirmed.contains(addition.span) ? addedLength : addition.span.getLength();
            if (std::ranges::max(getLengths(addition.span)) < length) {
                coverSpan(addition.span, addedLength);
                result.push_back(addition);
            }
        }
        std::ranges::copy_if(suggestions, std::back_inserter(result), [&](const Suggestion &suggestion) {
            return std::ranges::count(getLengths(suggestion.span), addedLength) == 0;
        });
        suggestions = std::move(result);
    }

    void suggestValues(Suggestion &suggestion) const
    {
        const Span tokenSpan = m_tokens.toTokenSpan(suggestion.span);
        for (const Rule &rule : findRules(m_tokens.computeKey(tokenSpan))) {
            const PhraseDecision &decision = m_rules.m_decisions[rule.decisionIndex];
            if (decision.task.isEmpty() || suggestion.metaAnnotations.contains(decision.task) ||
                decision.cueKey != computeCueKey(m_tokens, tokenSpan))
                continue;
            suggestion.metaAnnotations[decision.task] = decision.value;
            if (suggestion.origin.isEmpty())
                suggestion.origin = decision.getOrigin();
        }
    }

private:
    std::span<const Rule> findRules(PhraseKey key) const
    {
        const auto entry = m_rules.m_rulesByKey.find(key);
        return entry == m_rules.m_rulesByKey.end() ? std::span<const Rule>() : entry->second;
    }

    bool matchesRule(const Rule &rule, Span tokenSpan, const QString &modelCui, PhraseKey longFormKey) const
    {
        const PhraseDecision &decision = m_rules.m_decisions[rule.decisionIndex];
        if (!decision.task.isEmpty() || (!decision.suggestedCui.isEmpty() && decision.suggestedCui != modelCui))
            return false;
        if (decision.isInferred)
            return decision.isLocal ? decision.source.documentId == m_documentId : rule.longFormKey == longFormKey;
        return decision.sense.profiles.empty() || findNearestProfile(computeContextProfile(m_tokens, tokenSpan),
                                                                     decision.sense.profiles) == decision.sense.index;
    }

    /// `modelCui` is empty for an unlinked occurrence. A short form without a rule follows its long form.
    const PhraseDecision *findDecision(Span tokenSpan, const QString &modelCui) const
    {
        if (tokenSpan.isEmpty())
            return nullptr;
        const PhraseKey key = m_tokens.computeKey(tokenSpan);
        const PhraseDefinition *definition = m_tokens.findDefinition(key);
        const auto findFirstMatch = [&](PhraseKey ruleKey, PhraseKey longFormKey) -> const PhraseDecision * {
            for (const Rule &rule : findRules(ruleKey)) {
                if (matchesRule(rule, tokenSpan, modelCui, longFormKey))
                    return &m_rules.m_decisions[rule.decisionIndex];
            }
            return nullptr;
        };
        const PhraseDecision *decision = findFirstMatch(key, definition ? definition->longFormKey : 0);
        if (!decision && definition)
            decision = findFirstMatch(definition->longFormKey, 0);
        const auto isException = [&](const DocumentLocation &exception) {
            return exception.documentId == m_documentId && exception.span.overlaps(m_tokens.toCharacterSpan(tokenSpan));
        };
        return decision && std::ranges::none_of(decision->exceptions, isException) ? decision : nullptr;
    }

    /// Returns the suggestions for occurrences that the model has not linked, longest first.
    std::vector<Suggestion> findAdditions() const
    {
        PhraseMatcher shortForms;
        for (const PhraseDefinition &definition : m_tokens.getDefinitions()) {
            if (!findRules(definition.longFormKey).empty())
                shortForms.addPhrase(m_tokens, definition.shortForm);
        }
        std::vector<Suggestion> additions;
        for (const PhraseMatcher *matcher : {&m_rules.m_addedPhrases, &std::as_const(shortForms)}) {
            for (const Span tokenSpan : matcher->findOccurrences(m_tokens)) {
                const Span span = m_tokens.toCharacterSpan(tokenSpan);
                const PhraseDecision *decision = m_modelSpans.contains(span) ? nullptr : findDecision(tokenSpan, {});
                if (decision && !decision->isRejection())
                    additions.push_back({span, decision->cui, 1, 1, decision->getOrigin()});
            }
        }
        std::ranges::stable_sort(additions, std::greater(),
                                 [](const Suggestion &addition) { return addition.span.getLength(); });
        return additions;
    }

    const PhraseRules &m_rules;
    DocumentId m_documentId;
    const PhraseTokens &m_tokens;
    std::set<Span> m_modelSpans;
};

PhraseRules::PhraseRules(std::vector<PhraseDecision> decisions) : m_decisions(std::move(decisions))
{
    // A person's phrase decision precedes an answer in the same document, which precedes answers elsewhere.
    std::vector<std::size_t> indices(m_decisions.size());
    std::iota(indices.rbegin(), indices.rend(), 0);
    std::ranges::stable_sort(indices, {}, [this](std::size_t index) {
        return std::pair(m_decisions[index].isInferred, !m_decisions[index].isLocal);
    });
    for (const std::size_t index : indices) {
        const PhraseDecision &decision = m_decisions[index];
        const PhraseTokens tokens(decision.phrase.toStdString());
        m_rulesByKey[tokens.computeKey({0, tokens.size()})].push_back(
            {index, computePhraseKey(decision.longForm.toStdString())});
        if (!decision.cui.isEmpty() && decision.suggestedCui.isEmpty())
            m_addedPhrases.addPhrase(tokens, {0, tokens.size()});
    }
}

std::vector<const PhraseDecision *> PhraseRules::findDecisions(PhraseKey key) const
{
    std::vector<const PhraseDecision *> decisions;
    if (const auto entry = m_rulesByKey.find(key); entry != m_rulesByKey.end()) {
        for (const Rule &rule : entry->second)
            decisions.push_back(&m_decisions[rule.decisionIndex]);
    }
    return decisions;
}

const PhraseDecision *PhraseRules::findCorpusDecision(PhraseKey key, const QString &suggestedCui) const
{
    for (const PhraseDecision *decision : findDecisions(key)) {
        if (decision->task.isEmpty() && !decision->isLocal && decision->longForm.isEmpty() &&
            decision->sense.profiles.empty() &&
            (decision->suggestedCui.isEmpty() || decision->suggestedCui == suggestedCui))
            return decision;
    }
    return nullptr;
}

std::vector<Suggestion> PhraseRules::deriveSuggestions(DocumentId documentId, const PhraseTokens &tokens,
                                                       std::vector<Suggestion> modelSuggestions,
                                                       std::span<const Span> confirmedSpans) const
{
    if (isEmpty())
        return modelSuggestions;
    DocumentPass pass(*this, documentId, tokens);
    pass.judgeSuggestions(modelSuggestions);
    pass.addSuggestions(modelSuggestions, confirmedSpans);
    for (Suggestion &suggestion : modelSuggestions)
        pass.suggestValues(suggestion);
    std::ranges::sort(modelSuggestions, {}, &Suggestion::span);
    return modelSuggestions;
}

std::vector<Span> listConfirmedSpans(const std::vector<ReviewAnnotation> &decisions)
{
    std::vector<Span> spans;
    for (const ReviewAnnotation &decision : decisions) {
        if (!decision.isOpen() && isPositiveVerdict(decision.verdict))
            spans.push_back(decision.span);
    }
    return spans;
}

ContextProfile computeContextProfile(const PhraseTokens &tokens, Span tokenSpan)
{
    constexpr int windowSize = 12;
    ContextProfile profile;
    for (int index = std::max(0, tokenSpan.start - windowSize);
         index < std::min(tokens.size(), tokenSpan.end + windowSize); ++index) {
        if (tokens[index].hasLetter && !tokenSpan.overlaps({index, index + 1}))
            profile.emplace(tokens[index].hash, 0);
    }
    for (auto &entry : profile)
        entry.second = 1 / std::sqrt(float(profile.size()));
    return profile;
}

float computeSimilarity(const ContextProfile &context, const ContextProfile &profile)
{
    float similarity = 0;
    for (const auto &[word, weight] : context) {
        if (const auto entry = profile.find(word); entry != profile.end())
            similarity += weight * entry->second;
    }
    return similarity;
}

int findNearestProfile(const ContextProfile &context, std::span<const ContextProfile> profiles)
{
    const auto getSimilarity = [&context](const ContextProfile &profile) {
        return computeSimilarity(context, profile);
    };
    return int(std::ranges::max_element(profiles, {}, getSimilarity) - profiles.begin());
}

std::uint64_t computeCueKey(const PhraseTokens &tokens, Span tokenSpan)
{
    return appendHash(tokens.computeKey({std::max(0, tokenSpan.start - 4), tokenSpan.start}),
                      tokens.computeKey({tokenSpan.end, std::min(tokens.size(), tokenSpan.end + 2)}));
}

} // namespace catscope
