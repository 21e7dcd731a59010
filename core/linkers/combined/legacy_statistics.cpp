#include "core/linkers/combined/legacy_statistics.h"

#include "core/privacy/public_vocabulary.h"

namespace catscope::ranking {
namespace {

HashKey hashSurfaceWords(const QStringList &words)
{
    HashKey key = 0;
    for (const QString &word : words)
        key = combineHashes(key, hashBytes(word.toStdString()));
    return key;
}

QString capitalizeWord(const QString &word)
{
    return word.left(1).toUpper() + word.mid(1);
}

class PublicCounterCopier {
public:
    PublicCounterCopier(const Model &model, const CombinedLinkerModel &linkerModel)
        : m_model(model), m_source(linkerModel.statistics), m_result(m_source)
    {
        m_result.clearCounters();
    }

    CorpusStatistics copyCounters()
    {
        copyConceptCounters();
        copyWordCounters();
        for (NameId name = 0; name < m_model.getNameIdLimit(); ++name) {
            QStringList words = m_model.getReadableName(name).split(' ', Qt::SkipEmptyParts);
            words.removeIf([](const QString &word) { return word == u"." || word == u":"; });
            if (words.isEmpty())
                continue;
            copySurfaceCounters(words, name);
            words.last() = words.last().endsWith('s') ? words.last().chopped(1) : words.last() + 's';
            copySurfaceCounters(words, name);
        }
        return std::move(m_result);
    }

private:
    /// Returns false if there is no such counter.
    bool copyCounter(CounterKind kind, HashKey key)
    {
        const Frequency frequency = m_source.getFrequency(kind, key);
        if (frequency.totalCount > 0)
            m_result.setFrequency(kind, key, frequency);
        return frequency.totalCount > 0;
    }

    void copyConceptCounters()
    {
        std::vector<HashKey> trainedCuis;
        for (ConceptId id = 0; id < m_model.getConceptIdLimit(); ++id) {
            const HashKey cui = hashBytes(m_model.getCui(id));
            copyCounter(CounterKind::CandidateConcept, cui);
            copyCounter(CounterKind::CandidateType, computeTypeKey(m_model, id));
            copyCounter(CounterKind::ConceptInUnlabeledDocuments, cui);
            copyCounter(CounterKind::ConceptInDocuments, cui);
            if (m_source.getFrequency(CounterKind::ConceptInDocuments, cui).totalCount > 0 ||
                m_source.getFrequency(CounterKind::ConceptInUnlabeledDocuments, cui).totalCount > 0)
                trainedCuis.push_back(cui);
        }
        for (const HashKey cui : trainedCuis) {
            // A concept that has co-occurrence counts also co-occurs with itself.
            if (!copyCounter(CounterKind::ConceptCooccurrence, combineHashes(cui, cui)))
                continue;
            for (const HashKey otherCui : trainedCuis)
                copyCounter(CounterKind::ConceptCooccurrence, combineHashes(cui, otherCui));
        }
    }

    void copyNeighborCounters(HashKey wordKey)
    {
        copyCounter(CounterKind::WordInside, wordKey);
        for (const Gap gap : {Gap::Space, Gap::Hyphen, Gap::OpenBracket, Gap::Other}) {
            copyCounter(CounterKind::WordBefore, computeNeighborKey(gap, wordKey));
            copyCounter(CounterKind::WordAfter, computeNeighborKey(gap, wordKey));
        }
    }

    void copyWordCounters()
    {
        const std::shared_ptr<const PublicVocabulary> vocabulary = PublicVocabulary::loadFromModel(m_model);
        copyNeighborCounters(unknownWordKey);
        for (const StringTable *words : {&vocabulary->getWords(), &m_model.getTables().words}) {
            for (std::uint32_t id = 0; id < words->size(); ++id) {
                const std::string_view word = (*words)[id];
                if (vocabulary->getFlags(word) == 0 && !vocabulary->hasTerminologyStem(word))
                    continue;
                copyNeighborCounters(hashBytes(word));
                copySurfaceCounters({toQString(word)}, noId);
            }
        }
    }

    void copySurfaceCounters(const QStringList &words, NameId name)
    {
        const HashKey surface = hashSurfaceWords(words);
        copyCounter(CounterKind::Surface, surface);
        copyCounter(CounterKind::SurfaceInDocuments, surface);
        for (const Candidate &candidate : m_model.getCandidates(name)) {
            for (const CounterKind kind :
                 {CounterKind::SurfaceAsConcept, CounterKind::InitialsAsConcept, CounterKind::Terminated})
                copyCounter(kind, combineHashes(surface, hashBytes(m_model.getCui(candidate.conceptId))));
        }
        QStringList sentenceCase = words;
        sentenceCase.first() = capitalizeWord(words.first());
        QStringList titleCase;
        std::ranges::transform(words, std::back_inserter(titleCase), capitalizeWord);
        for (const QStringList &casedWords : {words, sentenceCase, titleCase, words.join(' ').toUpper().split(' ')}) {
            copyCounter(CounterKind::CasedSurface, hashSurfaceWords(casedWords));
            copyCounter(CounterKind::CasedMention, hashSurfaceWords(casedWords));
        }
    }

    const Model &m_model;
    const CorpusStatistics &m_source;
    CorpusStatistics m_result;
};

} // namespace

CorpusStatistics removeRecoverableCounters(const Model &model, const CombinedLinkerModel &linkerModel)
{
    return PublicCounterCopier(model, linkerModel).copyCounters();
}

} // namespace catscope::ranking
