#include "core/review/phrase_index.h"

#include "core/project/phrase_index_store.h"
#include "core/project/review_digests.h"
#include "core/review/index_entry.h"

#include <deque>
#include <numeric>

namespace catscope {
namespace review {
namespace {

/// Computes a key for all that a document's entry depends on, without reading the document.
class EntryKeys {
public:
    EntryKeys(const Project &project, const PhraseRules &rules)
        : m_reviewDigests(loadReviewDigests(project)),
          m_seed(hashBytes(project.loadSettings().assertionRules.toStdString(),
                           appendHash(indexEntryVersion, std::uint64_t(project.loadActiveAnnotatorId()))))
    {
        for (const PhraseDecision &rule : rules.getDecisions()) {
            // Accepting or relinking the model's links leaves them in their row.
            if (!rule.suggestedCui.isEmpty() && !rule.isRejection())
                continue;
            const std::uint64_t hash = hashBytes((rule.cui + '\n' + rule.value).toStdString(), std::uint64_t(rule.id));
            if (rule.isLocal) {
                m_localHashes[rule.source.documentId] += hash;
                continue;
            }
            const PhraseTokens tokens(rule.phrase.toStdString());
            CorpusRule &corpusRule = m_corpusRules.emplace_back(CorpusRule{hash, {}});
            for (int token = 0; token < tokens.size(); ++token)
                corpusRule.wordHashes.push_back(tokens[token].hash);
        }
    }

    /// The key also covers the entry's bytes, so that a damaged entry is rebuilt.
    quint64 computeKey(const PhraseIndexEntry &entry) const
    {
        const auto digest = m_reviewDigests.find(entry.documentId);
        const auto localHash = m_localHashes.find(entry.documentId);
        std::uint64_t key = appendHash(m_seed, entry.suggestionsKey);
        key = appendHash(key, digest == m_reviewDigests.end() ? 0 : std::uint64_t(digest->second));
        key = appendHash(key, localHash == m_localHashes.end() ? 0 : localHash->second);
        const IndexEntryReader reader(entry.data);
        for (const CorpusRule &rule : m_corpusRules) {
            if (std::ranges::all_of(rule.wordHashes,
                                    [&reader](std::uint64_t hash) { return reader.mayContainWord(hash); }))
                key += rule.hash;
        }
        return hashBytes(toStringView(entry.data), key);
    }

private:
    struct CorpusRule {
        std::uint64_t hash = 0;
        std::vector<std::uint64_t> wordHashes;
    };

    std::map<DocumentId, qint64> m_reviewDigests;
    std::uint64_t m_seed;
    std::unordered_map<DocumentId, std::uint64_t> m_localHashes;
    std::vector<CorpusRule> m_corpusRules;
};

class RowAccumulator {
public:
    void addEntry(const PhraseIndexEntry &entry)
    {
        IndexEntryReader reader(entry.data);
        for (IndexedMention mention; reader.readMention(mention);) {
            const auto [rowEntry, isNew] =
                m_indexByRowKey.try_emplace(hashBytes(mention.cui, mention.key), rows.size());
            const std::size_t rowIndex = rowEntry->second;
            if (isNew) {
                rows.push_back(
                    {mention.key, toQString(mention.phrase).simplified(), toQString(mention.cui), 0, 0, 0, 0, {}});
                m_lastDocumentIds.push_back(0);
            }
            PhraseRow &row = rows[rowIndex];
            const auto countFlag = [&mention](IndexedMention::Flag flag) {
                return (mention.flags & flag) != 0 ? 1 : 0;
            };
            ++row.mentionCount;
            row.documentCount +=
                std::exchange(m_lastDocumentIds[rowIndex], entry.documentId) != entry.documentId ? 1 : 0;
            row.openCount += countFlag(IndexedMention::Open);
            row.meanScore += (double(mention.score) - row.meanScore) / row.mentionCount;
            row.assertionCounts.negated += countFlag(IndexedMention::Negated);
            row.assertionCounts.otherExperiencer += countFlag(IndexedMention::OtherExperiencer);
            row.assertionCounts.historical += countFlag(IndexedMention::Historical);
            row.assertionCounts.hypothetical += countFlag(IndexedMention::Hypothetical);
            row.assertionCounts.uncertain += countFlag(IndexedMention::Uncertain);
            mentions.emplace_back(rowIndex, DocumentLocation{entry.documentId, mention.span});
        }
    }

    void markAmbiguousRows()
    {
        constexpr qsizetype maxShortFormLength = 4;
        std::unordered_map<PhraseKey, int> rowCounts;
        for (const PhraseRow &row : rows)
            ++rowCounts[row.key];
        for (PhraseRow &row : rows)
            row.isAmbiguous = rowCounts[row.key] > 1 || row.phrase.size() <= maxShortFormLength;
    }

    std::vector<PhraseRow> rows;
    std::deque<std::pair<std::size_t, DocumentLocation>> mentions; ///< With their row indices.

private:
    std::unordered_map<std::uint64_t, std::size_t> m_indexByRowKey;
    std::vector<DocumentId> m_lastDocumentIds;
};

void storeUpdatedEntries(const Project &project, std::vector<PhraseIndexEntry> &entries,
                         const PhraseIndex::DocumentCallback &onUpdated)
{
    if (entries.empty())
        return;
    storePhraseIndexEntries(project, entries);
    std::vector<DocumentId> documentIds;
    std::ranges::transform(std::exchange(entries, {}), std::back_inserter(documentIds), &PhraseIndexEntry::documentId);
    if (onUpdated)
        onUpdated(documentIds);
}

} // namespace
} // namespace review

PhraseIndex::PhraseIndex(const Project &project, const Model *model, const DocumentCallback &onUpdated,
                         const Progress &progress)
{
    // Small pages and batches keep each transaction short, so that the UI thread never waits long for the database.
    constexpr int entriesPerPage = 1000;
    constexpr std::size_t entriesPerTransaction = 50;
    const ProjectSettings settings = project.loadSettings();
    const std::vector<DocumentId> documentIds = settings.isBlind ? std::vector<DocumentId>() : listDocumentIds(project);
    const std::shared_ptr<const PhraseRules> rules = loadPhraseRules(project);
    const review::EntryKeys keys(project, *rules);
    const MetaAnnotator metaAnnotator(model, settings.assertionRules);
    review::RowAccumulator accumulator;
    std::vector<PhraseIndexEntry> updatedEntries;
    for (std::size_t first = 0; first < documentIds.size(); first += entriesPerPage) {
        const DocumentId lastId = documentIds[std::min(documentIds.size(), first + entriesPerPage) - 1];
        for (PhraseIndexEntry &entry : loadPhraseIndexEntries(project, documentIds[first], lastId)) {
            progress.report(entry.documentId, documentIds.back());
            if (entry.data.isEmpty() || entry.cacheKey != keys.computeKey(entry)) {
                entry.data = review::createIndexEntry(project, entry.documentId, *rules, metaAnnotator);
                entry.cacheKey = keys.computeKey(entry);
                updatedEntries.push_back(entry);
            }
            accumulator.addEntry(entry);
            if (updatedEntries.size() == entriesPerTransaction)
                review::storeUpdatedEntries(project, updatedEntries, onUpdated);
        }
    }
    review::storeUpdatedEntries(project, updatedEntries, onUpdated);
    accumulator.markAmbiguousRows();

    std::vector<std::size_t> order(accumulator.rows.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t index) { return accumulator.rows[index].mentionCount; });
    std::vector<std::size_t> nextPositions(order.size());
    m_firstMentionByRow.push_back(0);
    for (const std::size_t index : order) {
        nextPositions[index] = m_firstMentionByRow.back();
        m_rows.push_back(std::move(accumulator.rows[index]));
        m_firstMentionByRow.push_back(nextPositions[index] + std::size_t(m_rows.back().mentionCount));
    }
    m_mentions.resize(accumulator.mentions.size());
    for (const auto &[rowIndex, location] : accumulator.mentions)
        m_mentions[nextPositions[rowIndex]++] = location;
}

std::vector<DocumentLocation> PhraseIndex::getMentions(std::size_t rowIndex) const
{
    return {m_mentions.begin() + std::ptrdiff_t(m_firstMentionByRow.at(rowIndex)),
            m_mentions.begin() + std::ptrdiff_t(m_firstMentionByRow.at(rowIndex + 1))};
}

} // namespace catscope
