#include "core/linkers/combined/name_index.h"

#include "core/base/map_entries.h"
#include "core/text/english_words.h"
#include "core/text/unicode.h"

#include <QRegularExpression>

#include <mutex>
#include <numeric>

namespace catscope::ranking {
namespace {

/// Returns a hash of all that NameIndex reads from `model`.
HashKey hashIndexedNames(const Model &model)
{
    const ModelTables &tables = model.getTables();
    const auto hashCandidates = [](HashKey key, std::span<const Candidate> candidates) {
        for (const Candidate &candidate : candidates)
            key = combineHashes(key, candidate.conceptId);
        return key;
    };
    HashKey key = combineHashes(hashBytes(model.getSource().fingerprint.toStdString()), tables.names.size());
    // The fingerprint covers the tables of a pack file; a model that was built in memory has none.
    for (NameId name = 0; model.getSource().fingerprint.isEmpty() && name < tables.candidates.size(); ++name)
        key = hashCandidates(hashBytes(tables.names[name], key), tables.candidates[name]);
    for (const auto &[name, record] : MapEntries(model.getDelta().names)) {
        if (!std::ranges::equal(record.candidates, tables.candidates[name]))
            key += hashCandidates(hashBytes(model.getName(name), name), model.getCandidates(name));
    }
    if (const LinkerState *state = model.findLinkerState(relatedNamesStateName))
        key = hashBytes({state->getBytes().data(), std::size_t(state->getBytes().size())}, key);
    return combineHashes(key, model.getNameIdLimit());
}

} // namespace

/// Splits names into words, and appends their entries to the index.
class NameIndex::Builder {
public:
    Builder(NameIndex &index, const Model &model) : m_index(index), m_model(model) {}

    void addName(NameId name)
    {
        m_tokens.clear();
        const std::string &separator = m_model.getConfig().separator;
        std::size_t start = 0;
        if (!m_model.getCandidates(name).empty()) {
            forEachPrefix(m_model.getName(name), separator, [&](std::string_view prefix) {
                const std::string_view token =
                    prefix.substr(std::min(prefix.size(), std::exchange(start, prefix.size() + separator.size())));
                // The tokenizer has dropped the apostrophe that distinguishes a possessive from the letter S.
                if (token != "s" || m_tokens.empty() || hasOriginalNameWith(m_model, name, " S ", Qt::CaseSensitive) ||
                    prefix.size() == m_model.getName(name).size())
                    addToken(token);
            });
        }
        appendEntry();
    }

    void addRelatedName(const RelatedName &name)
    {
        static const QRegularExpression separatorPattern(R"(['’]s\b|\W+)",
                                                         QRegularExpression::UseUnicodePropertiesOption);
        m_tokens.clear();
        for (const QString &token : toQString(name.text).toLower().split(separatorPattern, Qt::SkipEmptyParts))
            addToken(token.toStdString());
        appendEntry();
    }

private:
    struct TokenInfo {
        std::uint32_t word = noId; ///< noId for punctuation.
        WordClass wordClass = WordClass::Content;
    };

    void addToken(std::string_view token)
    {
        const std::uint32_t id = m_spellings.intern(token);
        if (id == m_tokenInfos.size()) {
            const std::string word = foldWord(token);
            // In a name, "a" is nearly always a letter.
            m_tokenInfos.push_back({word.empty() ? std::uint32_t(noId) : m_index.m_vocabulary.addWord(word),
                                    word == "a" ? WordClass::Content : classifyWord(word)});
        }
        if (m_tokenInfos[id].word != noId)
            m_tokens.push_back(m_tokenInfos[id]);
    }

    void appendEntry()
    {
        EntryFlags flags;
        m_words.clear();
        for (const TokenInfo &token : m_tokens) {
            const bool isInner = &token != &m_tokens.front() && &token != &m_tokens.back();
            if (isInner && token.wordClass == WordClass::Conjunction)
                flags.hasConjunction = true;
            else if (isInner && token.wordClass == WordClass::Preposition)
                flags.hasPreposition = true;
            else if (!isInner || token.wordClass != WordClass::Function)
                m_words.push_back(token.word);
        }
        if (m_words.size() > maxEntryWordCount)
            m_words.clear();
        m_index.m_nameCounts.resize(m_index.m_vocabulary.getStemCount());
        for (const std::uint32_t word : m_words)
            ++m_index.m_nameCounts[m_index.getStem(word)];
        m_index.m_entryWords.append(m_words);
        m_index.m_entryFlags.push_back(flags);
    }

    NameIndex &m_index;
    const Model &m_model;
    StringTable m_spellings;
    std::vector<TokenInfo> m_tokenInfos; ///< Indexed like m_spellings.
    std::vector<TokenInfo> m_tokens;
    std::vector<std::uint32_t> m_words;
};

NameIndex::NameIndex(const Model &model)
    : m_nameIdLimit(model.getNameIdLimit()), m_relatedNames(loadRelatedNames(model))
{
    Builder builder(*this, model);
    for (NameId name = 0; name < m_nameIdLimit; ++name)
        builder.addName(name);
    for (const RelatedName &name : m_relatedNames)
        builder.addRelatedName(name);
    m_vocabulary.buildSpellingIndex();
    learnSubstitutes(model);
    buildPostings();
}

std::shared_ptr<const NameIndex> NameIndex::getShared(const Model &model)
{
    static std::mutex mutex;
    static std::pair<HashKey, std::shared_ptr<const NameIndex>> cachedIndex;
    const HashKey key = hashIndexedNames(model);
    const std::scoped_lock lock(mutex);
    if (!cachedIndex.second || cachedIndex.first != key) {
        cachedIndex.second.reset();
        cachedIndex = {key, std::make_shared<const NameIndex>(model)};
    }
    return cachedIndex.second;
}

void NameIndex::forEachPosting(const auto &visitor) const
{
    for (EntryId entry = 0; entry < m_entryWords.size(); ++entry) {
        const auto words = getWords(entry);
        if (words.empty())
            continue;
        std::array<std::pair<std::uint32_t, StemId>, 3> rarestStems{};
        rarestStems.fill({noId, noId});
        for (const std::uint32_t word : words) {
            std::pair stem(m_nameCounts[getStem(word)], getStem(word));
            for (auto &rarerStem : rarestStems) {
                if (stem < rarerStem)
                    std::swap(stem, rarerStem);
            }
        }
        const StemId first = rarestStems[0].second;
        const StemId second = words.size() > 1 ? rarestStems[1].second : first;
        const StemId third = words.size() > 2 ? rarestStems[2].second : second;
        visitor(first, Posting{entry, false, {second, words.size() == 2 && isOptional(second) ? first : third}});
        if (words.size() > 2 || (words.size() == 2 && isOptional(first)))
            visitor(second, Posting{entry, true, {third, first}});
    }
}

void NameIndex::buildPostings()
{
    m_postingOffsets.resize(std::size_t(m_vocabulary.getStemCount()) + 1);
    forEachPosting([this](StemId stem, const Posting &) { ++m_postingOffsets[stem]; });
    std::partial_sum(m_postingOffsets.begin(), m_postingOffsets.end(), m_postingOffsets.begin());
    m_postings.resize(m_postingOffsets.back());
    forEachPosting([this](StemId stem, const Posting &posting) { m_postings[--m_postingOffsets[stem]] = posting; });
}

bool hasOriginalNameWith(const Model &model, NameId name, std::string_view text, Qt::CaseSensitivity sensitivity)
{
    const auto containsText = [&](std::string_view names) {
        return sensitivity == Qt::CaseSensitive ? names.contains(text)
                                                : unicode::toLowerCase(names).contains(unicode::toLowerCase(text));
    };
    return std::ranges::any_of(model.getCandidates(name), [&](const Candidate &candidate) {
        return containsText(model.getPreferredName(candidate.conceptId)) ||
               containsText(model.getTables().synonyms[candidate.conceptId]);
    });
}

} // namespace catscope::ranking
