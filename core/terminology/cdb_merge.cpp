// Merges a Terminology into a MedCAT concept database, preserving the existing entries.

#include "core/pack/pack_factory.h"
#include "core/terminology/terminology.h"

#include <set>

namespace catscope {

using pickle::Kind;
using pickle::Ref;
using pickle::Value;

class CdbMerger {
public:
    CdbMerger(const Terminology &terminology, pickle::Document &cdb)
        : m_terminology(terminology), m_cdb(cdb), m_names(terminology.m_names)
    {
    }

    void run(const Progress &progress)
    {
        const std::size_t usageCount = m_terminology.m_nameUsages.size();
        m_cdb.reserve(m_names.size() + 4 * usageCount + 16 * std::size_t(m_terminology.m_cuis.size()),
                      2 * std::size_t(m_names.size()) + 24 * usageCount +
                          40 * std::size_t(m_terminology.m_cuis.size()));
        // Each name and prefix is written once, however many sets hold it.
        m_nameRefs.reserve(m_names.size());
        for (std::uint32_t name = 0; name < m_names.size(); ++name)
            m_nameRefs.push_back(m_cdb.markShared(m_cdb.addString(m_names[name])));
        m_cuiRefs.reserve(m_terminology.m_cuis.size());
        for (std::uint32_t conceptIndex = 0; conceptIndex < m_terminology.m_cuis.size(); ++conceptIndex)
            m_cuiRefs.push_back(m_cdb.markShared(m_cdb.addString(m_terminology.m_cuis[conceptIndex])));
        for (std::uint32_t label = 0; label < m_terminology.m_labels.size(); ++label)
            m_labelRefs.push_back(m_cdb.markShared(m_cdb.addString(m_terminology.m_labels[label])));
        mergeNames(progress.createSubrange(0, 0.4));
        mergeConcepts(progress.createSubrange(0.4, 1));
        mergePrefixes();
        mergeTypes();
        mergeWordCounts();
        putHierarchy(m_cdb, m_terminology.m_hierarchy);
    }

private:
    using NameUsage = Terminology::NameUsage;

    /// Edits one of the CDB's large dicts.
    class DictEditor {
    public:
        DictEditor(pickle::Document &cdb, std::string_view attributeName) : m_cdb(cdb), m_attributeName(attributeName)
        {
            cdb.getRoot()[attributeName].forEachPair([&](Value key, Value value) {
                m_keys.intern(key.toString());
                m_pairs.insert(m_pairs.end(), {key.getRef(), value.getRef()});
            });
        }
        /// Returns null unless `key` was in the original dict. The pointer is invalidated by add().
        Ref *find(std::string_view key)
        {
            const std::uint32_t index = m_keys.find(key);
            return index == noId ? nullptr : &m_pairs[2 * std::size_t(index) + 1];
        }
        void add(Ref key, Ref value) { m_pairs.insert(m_pairs.end(), {key, value}); }
        void store()
        {
            m_cdb.setDictItem(m_cdb.getRoot().getRef(), m_attributeName, m_cdb.addContainer(Kind::Dict, m_pairs));
        }

    private:
        pickle::Document &m_cdb;
        std::string_view m_attributeName;
        StringTable m_keys;
        std::vector<Ref> m_pairs;
    };

    /// Returns the name usages sorted by `key`, using a stable counting sort.
    std::vector<NameUsage> sortUsagesBy(std::uint32_t NameUsage::*key, std::size_t keyCount) const
    {
        std::vector<std::size_t> bucketStarts(keyCount + 1);
        for (const NameUsage &usage : m_terminology.m_nameUsages)
            ++bucketStarts[usage.*key + 1];
        std::partial_sum(bucketStarts.begin(), bucketStarts.end(), bucketStarts.begin());
        std::vector<NameUsage> sortedUsages(m_terminology.m_nameUsages.size());
        for (const NameUsage &usage : m_terminology.m_nameUsages)
            sortedUsages[bucketStarts[usage.*key]++] = usage;
        return sortedUsages;
    }

    void mergeNames(const Progress &progress)
    {
        DictEditor names(m_cdb, "name2info");
        const std::vector<NameUsage> usages = sortUsagesBy(&NameUsage::name, m_names.size());
        std::vector<Ref> statuses;
        for (auto usage = usages.begin(); usage != usages.end();) {
            const std::uint32_t name = usage->name;
            progress.report(name, m_terminology.m_isUpper.size());
            const Ref *existingEntry = names.find(m_names[name]);
            const Ref entry = existingEntry ? *existingEntry : makeNameInfo(m_cdb, m_nameRefs[name]);
            if (!existingEntry)
                names.add(m_nameRefs[name], entry);

            statuses.clear();
            m_statusIndices.clear();
            m_cdb[entry]["per_cui_status"].forEachPair([&](Value cui, Value status) {
                m_statusIndices.insert(m_terminology.m_cuis.find(cui.toString()), statuses.size());
                statuses.insert(statuses.end(), {cui.getRef(), status.getRef()});
            });
            for (; usage != usages.end() && usage->name == name; ++usage)
                addStatus(*usage, statuses,
                          statuses.empty() && (usage + 1 == usages.end() || (usage + 1)->name != name));
            m_cdb.setDictItem(entry, "per_cui_status", m_cdb.addContainer(Kind::Dict, statuses));
            m_cdb.setDictItem(entry, "is_upper", pickle::Document::getBoolean(m_terminology.m_isUpper[name]));
        }
        names.store();
    }

    /// A concept keeps its first status for a name, unless a later one is Primary.
    void addStatus(const NameUsage &usage, std::vector<Ref> &statuses, bool isOnlyUsage)
    {
        const Ref code = m_cdb.internString(toStatusCode(usage.status));
        const std::size_t statusIndex = isOnlyUsage ? 0
                                                    : m_statusIndices[usage.conceptIndex] =
                                                          m_statusIndices.value(usage.conceptIndex, statuses.size());
        if (statusIndex == statuses.size())
            statuses.insert(statuses.end(), {m_cuiRefs[usage.conceptIndex], code});
        else if (usage.status == NameStatus::Primary)
            statuses[statusIndex + 1] = code;
    }

    /// Adds the strings in `newItems` to the set at `key`, without duplicates. Clears `newItems`.
    void extendSet(Ref entry, std::string_view key, std::vector<Ref> &newItems)
    {
        if (newItems.empty())
            return;
        const Value existingItems = m_cdb[entry][key].asSequence();
        std::ranges::sort(newItems);
        newItems.erase(std::unique(newItems.begin(), newItems.end()), newItems.end());
        if (existingItems.getItemCount() > 0) {
            std::set<std::string_view> existingStrings;
            existingItems.forEach([&](Value item) { existingStrings.insert(item.toString()); });
            std::erase_if(newItems, [&](Ref ref) { return existingStrings.contains(m_cdb[ref].toString()); });
            existingItems.forEach([&](Value item) { newItems.push_back(item.getRef()); });
        }
        m_cdb.setDictItem(entry, key, m_cdb.addContainer(Kind::Set, newItems));
        newItems.clear();
    }

    void extendLabels(Ref entry, std::string_view key, const Terminology::Labels &labels, std::uint32_t conceptIndex)
    {
        for (auto label = std::ranges::lower_bound(labels, std::pair(conceptIndex, 0U));
             label != labels.end() && label->first == conceptIndex; ++label)
            m_itemBuffer.push_back(m_labelRefs[label->second]);
        extendSet(entry, key, m_itemBuffer);
    }

    void extendNames(Ref entry, std::span<const NameUsage> usages)
    {
        for (const NameUsage &usage : usages)
            m_itemBuffer.push_back(m_nameRefs[usage.name]);
        extendSet(entry, "names", m_itemBuffer);

        for (const NameUsage &usage : usages) {
            for (std::uint32_t prefix = usage.name; prefix != noId; prefix = m_terminology.m_prefixIds[prefix])
                m_itemBuffer.push_back(m_nameRefs[prefix]);
        }
        extendSet(entry, "subnames", m_itemBuffer);

        std::vector<std::string_view> originalNames;
        originalNames.reserve(usages.size());
        for (const NameUsage &usage : usages)
            originalNames.push_back(m_terminology.m_texts[usage.originalNameId]);
        std::ranges::sort(originalNames);
        originalNames.erase(std::unique(originalNames.begin(), originalNames.end()), originalNames.end());
        for (const std::string_view text : originalNames)
            m_itemBuffer.push_back(m_cdb.addString(text));
        extendSet(entry, "original_names", m_itemBuffer);
    }

    void mergeConcepts(const Progress &progress)
    {
        DictEditor concepts(m_cdb, "cui2info");
        const std::vector<NameUsage> usages = sortUsagesBy(&NameUsage::conceptIndex, m_cuiRefs.size());
        auto first = usages.begin();
        for (std::uint32_t conceptIndex = 0; conceptIndex < m_cuiRefs.size(); ++conceptIndex) {
            progress.report(conceptIndex, m_cuiRefs.size());
            const Ref *existingEntry = concepts.find(m_terminology.m_cuis[conceptIndex]);
            const Ref entry = existingEntry ? *existingEntry : makeConceptInfo(m_cdb, m_cuiRefs[conceptIndex]);
            if (!existingEntry)
                concepts.add(m_cuiRefs[conceptIndex], entry);

            const auto last = std::find_if(first, usages.end(), [conceptIndex](const NameUsage &usage) {
                return usage.conceptIndex != conceptIndex;
            });
            extendNames(entry, {std::exchange(first, last), last});
            extendLabels(entry, "type_ids", m_terminology.m_types, conceptIndex);
            extendLabels(entry, "in_other_ontology", m_terminology.m_sources, conceptIndex);
            const Terminology::ConceptDetails &details = m_terminology.m_details[conceptIndex];
            if (details.preferredName != noId && m_cdb[entry]["preferred_name"].toString().empty())
                m_cdb.setDictItem(entry, "preferred_name",
                                  m_cdb.addString(m_terminology.m_texts[details.preferredName]));
            if (details.description != noId)
                m_cdb.setDictItem(entry, "description", m_cdb.addString(m_terminology.m_texts[details.description]));
        }
        concepts.store();
    }

    void mergePrefixes()
    {
        const Model &baseModel = m_terminology.m_baseModel;
        for (NameId name = 0; name < baseModel.getNameIdLimit(); ++name) {
            if (baseModel.getNameFlags(name).isPrefix && m_names.find(baseModel.getName(name)) == noId)
                m_itemBuffer.push_back(m_cdb.addString(baseModel.getName(name)));
        }
        m_itemBuffer.insert(m_itemBuffer.end(), m_nameRefs.begin(), m_nameRefs.end());
        m_cdb.setDictItem(m_cdb.getRoot().getRef(), "_subnames", m_cdb.addContainer(Kind::Set, m_itemBuffer));
        m_cdb.setDictItem(m_cdb.getRoot().getRef(), "has_changed_names", pickle::Document::getBoolean(false));
    }

    /// Each type's list of concepts is filled in when the pack is saved.
    void mergeTypes()
    {
        DictEditor types(m_cdb, "type_id2info");
        std::set<std::uint32_t> usedTypeLabels;
        for (const auto &typeAssignment : m_terminology.m_types)
            usedTypeLabels.insert(typeAssignment.second);
        for (const std::uint32_t label : usedTypeLabels) {
            if (!types.find(m_terminology.m_labels[label]))
                types.add(m_labelRefs[label], makeTypeInfo(m_cdb, m_labelRefs[label], m_labelRefs[label]));
        }
        types.store();
        m_cdb.getRoot()["type_id2info"].forEachPair([&](Value id, Value info) {
            if (const auto name = m_terminology.m_typeNames.find(id.toString());
                name != m_terminology.m_typeNames.end())
                m_cdb.setDictItem(info.getRef(), "name", m_cdb.addString(name->second));
        });
    }

    void mergeWordCounts()
    {
        DictEditor counts(m_cdb, "token_counts");
        for (std::uint32_t word = 0; word < m_terminology.m_words.size(); ++word) {
            if (Ref *existingEntry = counts.find(m_terminology.m_words[word]))
                *existingEntry = m_cdb.addInteger(m_cdb[*existingEntry].toInt() + m_terminology.m_wordCounts[word]);
            else
                counts.add(m_cdb.addString(m_terminology.m_words[word]),
                           m_cdb.addInteger(m_terminology.m_wordCounts[word]));
        }
        counts.store();
    }

    const Terminology &m_terminology;
    pickle::Document &m_cdb;
    const StringTable &m_names;
    std::vector<Ref> m_nameRefs;
    std::vector<Ref> m_cuiRefs;
    std::vector<Ref> m_labelRefs;
    std::vector<Ref> m_itemBuffer;
    /// Maps a concept index to its position in the current name's status pairs.
    QHash<std::uint32_t, std::size_t> m_statusIndices;
};

void Terminology::mergeInto(pickle::Document &cdb, const Progress &progress) const
{
    CdbMerger(*this, cdb).run(progress);
}

} // namespace catscope
