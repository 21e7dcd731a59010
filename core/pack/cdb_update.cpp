#include "core/pack/cdb_update.h"

#include "core/pack/pack_factory.h"
#include "core/pack/tables_reader.h"
#include "core/serialization/numpy.h"

#include <algorithm>

namespace catscope {

using namespace pickle;

namespace {

template <typename Key, typename Record>
QList<Key> getSortedIds(const QHash<Key, Record> &records)
{
    auto ids = records.keys();
    std::ranges::sort(ids);
    return ids;
}

std::vector<Ref> getItemRefs(Value container)
{
    std::vector<Ref> items(container.getItemCount());
    for (std::size_t i = 0; i < items.size(); ++i)
        items[i] = container.getItem(i).getRef();
    return items;
}

/// Concept and name ids are positions in cui2info and name2info, so entries are accessed by index instead of by key.
class CdbUpdater {
public:
    CdbUpdater(const Model &model, Document &cdb)
        : m_model(model), m_cdb(cdb), m_arrayFactory(cdb),
          m_conceptPairs(getItemRefs(cdb.getRoot()["cui2info"].asDict()))
    {
    }

    void run()
    {
        const ModelDelta &delta = m_model.getDelta();
        for (ConceptId id = m_model.getTables().cuis.size(); id < m_model.getConceptIdLimit(); ++id)
            addConcept(id);
        for (const ConceptId id : getSortedIds(delta.concepts))
            updateDescription(id);
        for (const ConceptId id : getSortedIds(delta.conceptTypes))
            updateTypes(id);
        for (const ConceptId id : getSortedIds(delta.training))
            updateTraining(id);
        if (!delta.names.isEmpty())
            updateNames();
        if (!delta.names.isEmpty() || delta.protectedWords.size() > 0)
            updateTokenCounts();
        if (delta.hierarchy)
            putHierarchy(m_cdb, *delta.hierarchy);
        updateTypeList();
        storeConcepts();
    }

private:
    void setRootAttribute(std::string_view key, Ref value) { m_cdb.setDictItem(m_cdb.getRoot().getRef(), key, value); }
    Ref getConceptKey(ConceptId id) { return m_cdb.markShared(m_conceptPairs[2 * std::size_t(id)]); }
    Ref getConceptInfo(ConceptId id) const { return m_conceptPairs[2 * std::size_t(id) + 1]; }

    void addConcept(ConceptId id)
    {
        const std::string_view cui = m_model.getCui(id);
        const Ref entry =
            makeConceptInfo(m_cdb, m_cdb.addString(cui.substr(m_model.isTypeEntry(id) ? typeEntryPrefix.size() : 0)));
        m_conceptPairs.insert(m_conceptPairs.end(), {m_cdb.addString(cui), entry});
    }

    void updateDescription(ConceptId id)
    {
        if (m_model.getPreferredName(id) != m_model.getTables().preferredNames[id])
            m_cdb.setDictItem(getConceptInfo(id), "preferred_name", m_cdb.addString(m_model.getPreferredName(id)));
        if (m_model.getDescription(id) != m_model.getTables().descriptions[id])
            m_cdb.setDictItem(getConceptInfo(id), "description", m_cdb.addString(m_model.getDescription(id)));

        std::vector<Ref> names;
        std::vector<Ref> prefixes = getItemRefs(m_cdb[getConceptInfo(id)]["subnames"].asSequence());
        const auto originalNameIds = m_model.getTables().conceptNames[id];
        for (const NameId name : m_model.getConceptNames(id)) {
            const std::string_view text = m_model.getName(name);
            names.push_back(m_cdb.addString(text));
            if (!std::ranges::binary_search(originalNameIds, name))
                addPrefixes(m_cdb, text, m_model.getConfig().separator, prefixes);
        }
        m_cdb.setDictItem(getConceptInfo(id), "names", m_cdb.addContainer(Kind::Set, names));
        m_cdb.setDictItem(getConceptInfo(id), "subnames", m_cdb.addContainer(Kind::Set, prefixes));
    }

    void updateTypes(ConceptId id)
    {
        std::vector<Ref> types;
        for (const TypeId type : m_model.getConceptTypes(id))
            types.push_back(m_cdb.addString(m_model.getTypes()[type].id));
        m_cdb.setDictItem(getConceptInfo(id), "type_ids", m_cdb.addContainer(Kind::Set, types));
    }

    void updateTraining(ConceptId id)
    {
        const TrainingView training = m_model.getTraining(id);
        const auto &windows = m_model.getConfig().windows;
        std::vector<Ref> vectors;
        m_cdb[getConceptInfo(id)]["context_vectors"].forEachPair([&](Value name, Value vector) {
            if ((training.windowMask & unlistedWindowsFlag) != 0 &&
                std::ranges::count(windows, name.toString(), &ContextWindow::name) == 0)
                vectors.insert(vectors.end(), {name.getRef(), vector.getRef()});
        });
        const std::size_t dimensionCount = m_model.getDimensionCount();
        for (std::size_t window = 0; window < windows.size(); ++window) {
            if (training.hasWindow(window))
                vectors.insert(vectors.end(), {m_cdb.internString(windows[window].name),
                                               m_arrayFactory.createArray(std::span(
                                                   training.vectors + window * dimensionCount, dimensionCount))});
        }
        m_cdb.setDictItem(getConceptInfo(id), "context_vectors",
                          vectors.empty() ? Document::none : m_cdb.addContainer(Kind::Dict, vectors));
        m_cdb.setDictItem(getConceptInfo(id), "count_train", m_cdb.addInteger(training.trainCount));
        m_cdb.setDictItem(getConceptInfo(id), "average_confidence", m_cdb.addFloat(training.confidence));
    }

    void updateNames()
    {
        storePrefixes();
        std::vector<Ref> pairs = getItemRefs(m_cdb.getRoot()["name2info"].asDict());
        const std::size_t originalNameCount = pairs.size() / 2;
        for (const NameId id : getSortedIds(m_model.getDelta().names)) {
            std::size_t pairIndex = 2 * std::size_t(id);
            if (!m_model.getNameFlags(id).isName) {
                if (id < originalNameCount)
                    pairs[pairIndex] = pairs[pairIndex + 1] = removedRef;
                continue;
            }
            if (id >= originalNameCount) {
                pairIndex = pairs.size();
                const Ref name = m_cdb.markShared(m_cdb.addString(m_model.getName(id)));
                pairs.insert(pairs.end(), {name, makeNameInfo(m_cdb, name)});
                for (const QString &token :
                     toQString(m_model.getName(id)).split(toQString(m_model.getConfig().separator)))
                    ++m_addedTokenCounts[token.toStdString()];
            }
            updateName(id, pairs[pairIndex + 1]);
        }
        std::erase(pairs, removedRef);
        setRootAttribute("name2info", m_cdb.addContainer(Kind::Dict, pairs));
    }

    void updateName(NameId id, Ref entry)
    {
        std::vector<Ref> statuses;
        for (const Candidate &candidate : m_model.getCandidates(id))
            statuses.insert(statuses.end(),
                            {getConceptKey(candidate.conceptId), m_cdb.internString(toStatusCode(candidate.status))});
        m_cdb.setDictItem(entry, "per_cui_status", m_cdb.addContainer(Kind::Dict, statuses));
        m_cdb.setDictItem(entry, "is_upper", Document::getBoolean(m_model.getNameFlags(id).isUpper));
        m_cdb.setDictItem(entry, "count_train", m_cdb.addInteger(m_model.getNameTrainCount(id)));
    }

    /// `token_counts` is the dictionary of MedCAT's spell checker.
    void updateTokenCounts()
    {
        std::map<std::string, std::int64_t> addedTokenCounts = std::move(m_addedTokenCounts);
        const StringTable &protectedWords = m_model.getDelta().protectedWords;
        for (std::uint32_t word = 0; word < protectedWords.size(); ++word)
            addedTokenCounts.try_emplace(std::string(protectedWords[word]), 1);
        std::vector<Ref> pairs = getItemRefs(m_cdb.getRoot()["token_counts"].asDict());
        for (std::size_t i = 0; i < pairs.size() && !addedTokenCounts.empty(); i += 2) {
            if (const auto token = addedTokenCounts.extract(std::string(m_cdb[pairs[i]].toString())))
                pairs[i + 1] = m_cdb.addInteger(m_cdb[pairs[i + 1]].toInt() + token.mapped());
        }
        for (const auto &[token, count] : addedTokenCounts)
            pairs.insert(pairs.end(), {m_cdb.addString(token), m_cdb.addInteger(count)});
        setRootAttribute("token_counts", m_cdb.addContainer(Kind::Dict, pairs));
    }

    /// Updates `_subnames` so that MedCAT uses exactly the name prefixes that this model uses for detection.
    void storePrefixes()
    {
        const bool isRebuilt = needsPrefixRebuild(m_cdb.getRoot());
        std::vector<Ref> prefixes =
            isRebuilt ? std::vector<Ref>() : getItemRefs(m_cdb.getRoot()["_subnames"].asSequence());
        const auto &originalNameFlags = m_model.getTables().nameFlags;
        for (NameId id = 0; id < m_model.getNameIdLimit(); ++id) {
            const bool isStored = !isRebuilt && id < originalNameFlags.size() && originalNameFlags[id].isPrefix;
            if (!isStored && m_model.getNameFlags(id).isPrefix)
                prefixes.push_back(m_cdb.addString(m_model.getName(id)));
        }
        setRootAttribute("_subnames", m_cdb.addContainer(Kind::Set, prefixes));
        setRootAttribute("has_changed_names", Document::getBoolean(false));
    }

    /// Rebuilds each type's `cuis` set from the concepts' type ids, which keeps the two consistent.
    void updateTypeList()
    {
        std::vector<std::vector<Ref>> cuisByType(m_model.getTypes().size());
        for (ConceptId id = 0; id < m_model.getConceptIdLimit(); ++id) {
            for (const TypeId type : m_model.getConceptTypes(id))
                cuisByType[type].push_back(getConceptKey(id));
        }
        const std::vector<Ref> originalPairs = getItemRefs(m_cdb.getRoot()["type_id2info"].asDict());
        std::vector<Ref> pairs;
        for (std::size_t type = 0; type < cuisByType.size(); ++type) {
            const SemanticType &semanticType = m_model.getTypes()[type];
            if (semanticType.isRemoved)
                continue;
            const Ref id = m_cdb.markShared(m_cdb.addString(semanticType.id));
            const Ref entry =
                2 * type < originalPairs.size() ? originalPairs[2 * type + 1] : makeTypeInfo(m_cdb, id, Document::none);
            m_cdb.setDictItem(entry, "name", m_cdb.addString(semanticType.name));
            m_cdb.setDictItem(entry, "cuis", m_cdb.addContainer(Kind::Set, cuisByType[type]));
            pairs.insert(pairs.end(), {id, entry});
        }
        setRootAttribute("type_id2info", m_cdb.addContainer(Kind::Dict, pairs));
    }

    void storeConcepts()
    {
        for (const SemanticType &type : m_model.getTypes()) {
            if (type.isRemoved && m_model.findType(type.id) == noId)
                m_conceptPairs[2 * std::size_t(type.entryId)] = m_conceptPairs[2 * std::size_t(type.entryId) + 1] =
                    removedRef;
        }
        std::erase(m_conceptPairs, removedRef);
        setRootAttribute("cui2info", m_cdb.addContainer(Kind::Dict, m_conceptPairs));
    }

    static constexpr Ref removedRef = noId;

    const Model &m_model;
    Document &m_cdb;
    numpy::ArrayFactory m_arrayFactory;
    std::vector<Ref> m_conceptPairs;
    std::map<std::string, std::int64_t> m_addedTokenCounts;
};

} // namespace

void applyModelDelta(const Model &model, Document &cdb)
{
    CdbUpdater(model, cdb).run();
}

} // namespace catscope
