#include "core/privacy/public_vocabulary.h"

#include "core/base/cbor.h"
#include "core/privacy/text_words.h"
#include "core/text/spacy_lexemes.h"
#include "core/text/stemmer.h"

#include <map>
#include <numeric>

namespace catscope {
namespace {

constexpr int publicVocabularyFormatVersion = 1;
const QString publicVocabularyStateName = u"public-vocabulary"_s;

/// Sorted, so that the stored bytes do not depend on the order of the model's names.
using FlagsByWord = std::map<std::string, unsigned, std::less<>>;

void collectTerminologyWords(const ModelTables &tables, FlagsByWord &flagsByWord)
{
    constexpr std::size_t maxWordCount = 200'000;
    StringTable words;
    std::vector<std::int64_t> nameCounts;
    std::vector<bool> isOneWordName;
    for (NameId name = 0; name < tables.candidates.size(); ++name) {
        forEachTextWord(tables.names[name], [&](std::string_view word, Span) {
            if (word.find_first_not_of("0123456789") == std::string_view::npos)
                return;
            const std::uint32_t id = words.intern(word);
            nameCounts.resize(words.size());
            isOneWordName.resize(words.size());
            ++nameCounts[id];
            isOneWordName[id] = isOneWordName[id] || word.size() == tables.names[name].size();
        });
    }
    std::vector<std::uint32_t> ids(words.size());
    std::iota(ids.begin(), ids.end(), 0);
    if (ids.size() > maxWordCount) {
        std::ranges::sort(ids, {}, [&](std::uint32_t id) { return std::pair(-nameCounts[id], words[id]); });
        ids.resize(maxWordCount);
    }
    for (const std::uint32_t id : ids)
        flagsByWord[std::string(words[id])] |=
            isOneWordName[id] ? unsigned(PublicVocabulary::TerminologyWord | PublicVocabulary::OneWordName)
                              : unsigned(PublicVocabulary::TerminologyWord);
}

void collectCommonWords(const ModelTables &tables, FlagsByWord &flagsByWord)
{
    // No surname is this frequent in clinical text, unless it is also an ordinary word.
    constexpr double minRelativeFrequency = 1e-4;
    const double totalCount =
        std::accumulate(tables.wordCounts.begin(), tables.wordCounts.end(), 1.0,
                        [](double sum, std::int64_t count) { return sum + double(std::max<std::int64_t>(count, 0)); });
    for (WordId word = 0; word < tables.words.size(); ++word) {
        if (double(tables.wordCounts[word]) >= minRelativeFrequency * totalCount &&
            tables.words[word].find_first_of("0123456789\n") == std::string_view::npos)
            flagsByWord[std::string(tables.words[word])] |= PublicVocabulary::CommonWord;
    }
}

} // namespace

PublicVocabulary::PublicVocabulary(const Model &model)
{
    FlagsByWord flagsByWord;
    for (const std::string_view word : spacy::getEnglishStopWords())
        flagsByWord[std::string(word)] |= StopWord;
    collectTerminologyWords(model.getTables(), flagsByWord);
    collectCommonWords(model.getTables(), flagsByWord);
    for (const auto &[word, flags] : flagsByWord)
        addWord(word, flags);
}

PublicVocabulary::PublicVocabulary(const QCborValue &stored)
{
    // Each word is followed by a line feed.
    const QByteArrayList words = stored["words"].toByteArray().split('\n');
    const QByteArray flags = stored["flags"].toByteArray();
    validateStoredCount("flags", flags.size(), words.size() - 1);
    for (qsizetype i = 0; i < flags.size(); ++i)
        addWord(toStringView(words[i]), std::uint8_t(flags[i]));
}

std::shared_ptr<const PublicVocabulary> PublicVocabulary::findStored(const Model &model)
{
    const LinkerState *state = model.findLinkerState(publicVocabularyStateName);
    const auto decode = [](const QByteArray &bytes) {
        return PublicVocabulary(decodeVersionedMap(bytes, publicVocabularyFormatVersion));
    };
    return withErrorContext(model.getSource().path, [&] {
        return withErrorContext(publicVocabularyStateName,
                                [&] { return state ? state->getDecoded<PublicVocabulary>(decode) : nullptr; });
    });
}

std::shared_ptr<const PublicVocabulary> PublicVocabulary::loadFromModel(const Model &model)
{
    const std::shared_ptr<const PublicVocabulary> stored = findStored(model);
    return stored ? stored : std::make_shared<const PublicVocabulary>(model);
}

void PublicVocabulary::storeInModel(ModelEditor &editor) const
{
    if (editor.getWorkingCopy().findLinkerState(publicVocabularyStateName))
        return;
    QByteArray words;
    for (std::uint32_t id = 0; id < m_words.size(); ++id)
        words.append(m_words[id].data(), qsizetype(m_words[id].size())).append('\n');
    const QByteArray flags(reinterpret_cast<const char *>(m_flags.data()), std::ssize(m_flags));
    const QCborMap content{{"format", publicVocabularyFormatVersion}, {"words", words}, {"flags", flags}};
    editor.setLinkerState(publicVocabularyStateName, content.toCborValue().toCbor());
}

unsigned PublicVocabulary::getFlags(std::string_view lowercaseWord) const
{
    const std::uint32_t id = m_words.find(lowercaseWord);
    return id == noId ? 0 : m_flags[id];
}

bool PublicVocabulary::hasTerminologyStem(std::string_view lowercaseWord) const
{
    return m_terminologyStems.find(computeStem(normalizeSpelling(lowercaseWord))) != noId;
}

void PublicVocabulary::addWord(std::string_view word, unsigned flags)
{
    const std::uint32_t id = m_words.intern(word);
    m_flags.resize(m_words.size());
    m_flags[id] = std::uint8_t(flags);
    if ((flags & TerminologyWord) != 0)
        m_terminologyStems.intern(computeStem(normalizeSpelling(word)));
}

} // namespace catscope
