#include "core/model/concept_search.h"

#include "core/base/map_entries.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <numeric>

namespace catscope {
namespace {

enum MatchCost : std::uint8_t { ExactWordMatch = 0, WordPrefixMatch = 1, FuzzyWordMatch = 8, NoWordMatch = 255 };

template <typename Visitor>
void forEachWord(std::string_view text, Visitor visitor)
{
    const auto isWordByte = [](char c) {
        return std::uint8_t(c) >= 0x80 || unicode::isAsciiAlphanumeric(std::uint8_t(c));
    };
    for (auto start = text.begin(); (start = std::find_if(start, text.end(), isWordByte)) !=
                                    text.end();) { // NOLINT(readability-qualified-auto): not a pointer everywhere
        const auto end = std::find_if_not(start, text.end(), isWordByte); // NOLINT(readability-qualified-auto)
        visitor(std::string_view(start, end));
        start = end;
    }
}

struct NameSearchHit {
    int cost = 0;
    std::size_t length = 0;
    NameId name = noId;
    auto operator<=>(const NameSearchHit &) const = default;
};

/// Whether one insertion, deletion, substitution or adjacent transposition turns `first` into `second`.
bool isOneEditApart(std::string_view first, std::string_view second)
{
    if (first.size() > second.size() + 1 || second.size() > first.size() + 1)
        return false;
    const auto commonPrefixLength = std::size_t(std::ranges::mismatch(first, second).in1 - first.begin());
    first.remove_prefix(commonPrefixLength);
    second.remove_prefix(commonPrefixLength);
    if (first.size() != second.size())
        return first.size() > second.size() ? first.substr(1) == second : second.substr(1) == first;
    return !first.empty() &&
           (first.substr(1) == second.substr(1) || (first.size() > 1 && first[0] == second[1] &&
                                                    first[1] == second[0] && first.substr(2) == second.substr(2)));
}

} // namespace

/// An inverted index from words to names. Each posting list is sorted by name length, so a search can stop early
/// without losing the best hits.
class ConceptSearch::Index {
public:
    Index(const Model &model, std::vector<NameId> names, const Progress &progress) : m_names(std::move(names))
    {
        std::vector<std::uint32_t> words;
        std::vector<std::pair<std::uint32_t, NameId>> namesByLength;
        namesByLength.reserve(m_names.size());
        for (const NameId name : m_names)
            namesByLength.emplace_back(std::uint32_t(model.getName(name).size()), name);
        std::ranges::sort(namesByLength);
        std::ranges::transform(namesByLength, m_names.begin(), &std::pair<std::uint32_t, NameId>::second);
        for (const NameId name : m_names) {
            progress.report(m_wordsByName.size(), m_names.size());
            words.clear();
            forEachWord(model.getName(name), [&](std::string_view word) { words.push_back(m_words.intern(word)); });
            m_wordsByName.append(words);
        }

        m_postingOffsets.assign(std::size_t(m_words.size()) + 2, 0);
        for (std::uint32_t nameIndex = 0; nameIndex < m_wordsByName.size(); ++nameIndex) {
            for (const std::uint32_t word : m_wordsByName[nameIndex])
                ++m_postingOffsets[word + 2];
        }
        std::partial_sum(m_postingOffsets.begin(), m_postingOffsets.end(), m_postingOffsets.begin());
        m_postings.resize(m_postingOffsets.back());
        for (std::uint32_t nameIndex = 0; nameIndex < m_wordsByName.size(); ++nameIndex) {
            for (const std::uint32_t word : m_wordsByName[nameIndex])
                m_postings[m_postingOffsets[word + 1]++] = nameIndex;
        }
    }

    void collectHits(const Model &model, const std::vector<std::string> &terms, std::size_t maxResults,
                     const std::function<bool(NameId)> &hasAllowedConcept, std::vector<NameSearchHit> &hits) const
    {
        std::vector<std::vector<MatchCost>> costs;
        std::pair rarestTerm(std::numeric_limits<std::size_t>::max(), std::size_t(0));
        for (const std::string &term : terms) {
            std::size_t postingCount = 0;
            auto &termCosts = costs.emplace_back(m_words.size());
            for (std::uint32_t word = 0; word < m_words.size(); ++word) {
                termCosts[word] = computeMatchCost(term, m_words[word]);
                postingCount +=
                    termCosts[word] == NoWordMatch ? 0 : m_postingOffsets[word + 1] - m_postingOffsets[word];
            }
            rarestTerm = std::min(rarestTerm, std::pair(postingCount, costs.size() - 1));
        }

        // The best hits so far, as a max-heap with the worst hit on top.
        std::vector<NameSearchHit> bestHits;
        for (std::uint32_t word = 0; word < m_words.size(); ++word) {
            const MatchCost costLowerBound = costs[rarestTerm.second][word];
            for (std::uint32_t postingIndex = m_postingOffsets[word];
                 costLowerBound != NoWordMatch && postingIndex < m_postingOffsets[word + 1]; ++postingIndex) {
                const std::uint32_t nameIndex = m_postings[postingIndex];
                if (bestHits.size() == maxResults && !(NameSearchHit{costLowerBound, nameIndex, 0} < bestHits.front()))
                    break;
                const NameSearchHit hit{computeTotalCost(costs, nameIndex), nameIndex, m_names[nameIndex]};
                if (hit.cost >= NoWordMatch || (bestHits.size() == maxResults && !(hit < bestHits.front())) ||
                    !hasAllowedConcept(hit.name))
                    continue;
                if (bestHits.size() == maxResults) {
                    std::ranges::pop_heap(bestHits);
                    bestHits.pop_back();
                }
                bestHits.push_back(hit);
                std::ranges::push_heap(bestHits);
            }
        }
        for (const NameSearchHit &hit : bestHits)
            hits.push_back({hit.cost, model.getName(hit.name).size(), hit.name});
    }

private:
    static MatchCost computeMatchCost(std::string_view term, std::string_view word)
    {
        constexpr std::size_t minFuzzyTermLength = 4;
        if (word.starts_with(term))
            return word.size() == term.size() ? ExactWordMatch : WordPrefixMatch;
        const bool isFuzzyMatch = term.size() >= minFuzzyTermLength &&
                                  (isOneEditApart(term, word) || (term.size() > minFuzzyTermLength &&
                                                                  isOneEditApart(term, word.substr(0, term.size()))));
        return isFuzzyMatch ? FuzzyWordMatch : NoWordMatch;
    }

    int computeTotalCost(const std::vector<std::vector<MatchCost>> &costs, std::uint32_t nameIndex) const
    {
        int total = 0;
        for (const auto &termCosts : costs) {
            MatchCost minCost = NoWordMatch;
            for (const std::uint32_t word : m_wordsByName[nameIndex])
                minCost = std::min(minCost, termCosts[word]);
            total += minCost;
        }
        return total;
    }

    std::vector<NameId> m_names; ///< Sorted by length; m_postings holds indices into it.
    StringTable m_words;
    FlatLists<std::uint32_t> m_wordsByName;
    std::vector<std::uint32_t> m_postingOffsets;
    std::vector<std::uint32_t> m_postings;
};

ConceptSearch::ConceptSearch(ModelPtr model, const ConceptSearch *previousSearch, const Progress &progress)
    : m_model(std::move(model))
{
    const NameId storedNameCount = m_model->getTables().candidates.size();
    if (previousSearch && &previousSearch->getModel().getTables() == &m_model->getTables()) {
        m_storedNameIndex = previousSearch->m_storedNameIndex;
    } else {
        std::vector<NameId> names(storedNameCount);
        std::iota(names.begin(), names.end(), 0);
        m_storedNameIndex = std::make_shared<const Index>(*m_model, std::move(names), progress);
    }
    std::vector<NameId> addedNameIds;
    for (const auto &[name, record] : MapEntries(m_model->getDelta().names)) {
        if (name >= storedNameCount && record.flags.isName)
            addedNameIds.push_back(name);
    }
    m_addedNameIndex = std::make_shared<const Index>(*m_model, std::move(addedNameIds), progress);
}

std::vector<ConceptMatch> ConceptSearch::find(const QString &query, std::size_t maxResults,
                                              const std::function<bool(ConceptId)> &isAllowed) const
{
    constexpr std::size_t maxTerms = 12;
    const Model &model = *m_model;
    std::vector<ConceptMatch> matches;
    QSet<ConceptId> matchedConcepts;
    const auto isEligible = [&](ConceptId id) {
        return id != noId && !model.isTypeEntry(id) && (!isAllowed || isAllowed(id));
    };
    const auto addMatch = [&](ConceptId id, NameId name) {
        if (matches.size() < maxResults && isEligible(id) && !matchedConcepts.contains(id)) {
            matchedConcepts.insert(id);
            matches.push_back({id, name});
        }
    };
    const auto addConceptsOfName = [&](NameId name) {
        for (const bool isPrimaryPass : {true, false}) {
            for (const Candidate &candidate : model.getCandidates(name)) {
                if (isPrimary(candidate.status) == isPrimaryPass)
                    addMatch(candidate.conceptId, name);
            }
        }
    };

    const std::string queryText = query.trimmed().toStdString();
    const std::string uppercaseQuery = query.trimmed().toUpper().toStdString();
    addMatch(model.findConcept(queryText), noId);
    addMatch(model.findConcept(uppercaseQuery), noId);

    std::vector<std::string> terms;
    std::string exactName;
    forEachWord(unicode::toLowerCase(queryText), [&](std::string_view word) {
        if (terms.size() < maxTerms)
            terms.emplace_back(word);
        exactName.append(exactName.empty() ? "" : model.getConfig().separator).append(word);
    });
    if (terms.empty() || maxResults == 0)
        return matches;
    addConceptsOfName(model.findName(exactName));

    // Several names can map to one concept, so more than `maxResults` names are collected.
    std::vector<NameSearchHit> hits;
    const auto hasAllowedConcept = [&](NameId name) {
        return std::ranges::any_of(model.getCandidates(name), isEligible, &Candidate::conceptId);
    };
    for (const auto &index : {m_storedNameIndex, m_addedNameIndex})
        index->collectHits(model, terms, 6 * maxResults, hasAllowedConcept, hits);
    std::ranges::sort(hits);
    for (const NameSearchHit &hit : hits)
        addConceptsOfName(hit.name);

    for (ConceptId conceptId = 0; queryText.size() >= 3 && terms.size() <= 2 && matches.size() < maxResults &&
                                  conceptId < model.getConceptIdLimit();
         ++conceptId) {
        if (const std::string_view cui = model.getCui(conceptId);
            cui.starts_with(queryText) || cui.starts_with(uppercaseQuery))
            addMatch(conceptId, noId);
    }
    return matches;
}

} // namespace catscope
