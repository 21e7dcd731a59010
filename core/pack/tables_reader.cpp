#include "core/pack/tables_reader.h"

#include "core/base/huge_pages.h"
#include "core/base/json.h"
#include "core/serialization/numpy.h"
#include "core/serialization/pickle_json.h"

#include <algorithm>

#include <future>

namespace catscope {

using pickle::Value;

namespace {

void validateDimensions(const numpy::Array &vector, ModelTables &tables, std::string_view ownerName)
{
    if (tables.dimensionCount == 0 && vector.size() <= maxDimensions)
        tables.dimensionCount = vector.size();
    if (vector.size() == 0 || vector.size() > maxDimensions)
        throw Error(Tr::tr("the vector of “%1” has %2 numbers; the limit is 1 to %3")
                        .arg(toQString(ownerName))
                        .arg(vector.size())
                        .arg(maxDimensions));
    if (vector.size() != tables.dimensionCount)
        throw Error(Tr::tr("the vector of “%1” has %2 numbers where the others have %3")
                        .arg(toQString(ownerName))
                        .arg(vector.size())
                        .arg(tables.dimensionCount));
}

/// `count` comes from the file and is untrusted, so it is capped.
void reserveIfEmpty(FlatArray<float> &vectors, std::size_t count)
{
    if (vectors.empty())
        reserveWithHugePages(vectors.getOwnedValues(), std::min(count, std::size_t(1) << 28));
}

std::uint32_t internUnique(StringTable &table, std::string_view key)
{
    const std::uint32_t expectedId = table.size();
    if (table.intern(key) != expectedId)
        throw Error(Tr::tr("“%1” is listed twice").arg(toQString(key)));
    return expectedId;
}

class ConceptReader {
public:
    ConceptReader(Value cdb, const ModelConfig &modelConfig, ModelTables &tables)
        : m_cdb(cdb), m_modelConfig(modelConfig), m_tables(tables)
    {
    }

    std::vector<SemanticType> run(const Progress &progress)
    {
        for (const char *attributeName : {"cui2info", "name2info"}) {
            if (m_cdb[attributeName].isNone())
                throw Error(Tr::tr("is not a concept database: it has no %1").arg(attributeName));
        }
        m_cdb["type_id2info"].forEachPair([&](Value id, Value info) {
            if (const auto name = info["name"].toString(); !name.empty())
                m_types[internType(id.toString())].name = name;
            else
                internType(id.toString());
        });
        m_tables.cuis.reserve(m_cdb["cui2info"].getItemCount() / 2);
        m_cdb["cui2info"].forEachPair([&](Value cui, Value info) {
            internUnique(m_tables.cuis, cui.toString());
            m_trainedConceptCount += info["context_vectors"].getItemCount() > 0 ? 1 : 0;
        });
        // Both tasks are bound by memory latency and fill different tables, so they run in parallel.
        auto conceptTask = std::async(std::launch::async, [this, cdb = m_cdb.forSecondThread(), &progress] {
            readCandidates(cdb, progress.createSubrange(0, 0.6));
            readConceptDetails(cdb, progress.createSubrange(0.6, 1));
            readHierarchy(cdb["addl_info"]["pt2ch"]);
        });
        readNames(progress.createCancelOnly());
        readPrefixes(progress.createCancelOnly());
        conceptTask.get();
        readOntologies();
        if (m_modelConfig.usesSpacy())
            readTokenCounts();
        for (SemanticType &type : m_types)
            type.entryId = m_tables.cuis.find(std::string(typeEntryPrefix) + type.id);
        return std::move(m_types);
    }

private:
    TypeId internType(std::string_view id)
    {
        const TypeId type = m_typeIds.intern(id);
        if (type == m_types.size())
            m_types.push_back({std::string(id), std::string(id)});
        if (m_types.size() > maxTypeCount)
            throw Error(Tr::tr("has more than the limit of %1 types").arg(maxTypeCount));
        return type;
    }

    NameId internName(std::string_view name)
    {
        const NameId id = m_tables.names.intern(name);
        m_tables.nameFlags.getOwnedValues().resize(m_tables.names.size());
        return id;
    }

    /// Call with each `index` in order. Prefetches the next batch of names, which are every `stride`-th item of
    /// `items`.
    void prefetchNames(Value items, std::size_t index, std::size_t stride = 1)
    {
        constexpr std::size_t batchSize = 32;
        if (index % batchSize != 0)
            return;
        m_prefetchBatch.clear();
        const std::size_t end = std::min(items.getItemCount(), (index + batchSize) * stride);
        for (std::size_t i = index * stride; i < end; i += stride)
            items.getItem(i).prefetch();
        for (std::size_t i = index * stride; i < end; i += stride)
            m_prefetchBatch.push_back(items.getItem(i).toString());
        m_tables.names.prefetchSlots(m_prefetchBatch);
    }

    void forEachName(Value names, const auto &visitor)
    {
        const Value items = names.asSequence();
        for (std::size_t i = 0; i < items.getItemCount(); ++i) {
            prefetchNames(items, i);
            visitor(internName(items.getItem(i).toString()));
        }
    }

    void readNames(const Progress &progress)
    {
        const std::size_t nameCount = m_cdb["name2info"].getItemCount() / 2;
        m_tables.names.reserve(std::max(nameCount, m_cdb["_subnames"].getItemCount()));
        const Value names = m_cdb["name2info"].asDict();
        names.forEachPair([&](Value name, Value info) {
            prefetchNames(names, m_tables.names.size(), 2);
            progress.report(internUnique(m_tables.names, name.toString()), nameCount);
            m_tables.nameFlags.getOwnedValues().push_back({.isName = true, .isUpper = info["is_upper"].toBool()});
        });

        std::vector<NameId> ids;
        m_cdb["cui2info"].forEachPair([&](Value, Value info) {
            progress.throwIfCanceled();
            ids.clear();
            forEachName(info["names"], [&](NameId name) { ids.push_back(name); });
            std::ranges::sort(ids);
            m_tables.conceptNames.append(ids);
        });
    }

    void readCandidates(Value cdb, const Progress &progress)
    {
        const std::size_t nameCount = cdb["name2info"].getItemCount() / 2;
        std::vector<Candidate> candidates;
        cdb["name2info"].forEachPair([&](Value, Value info) {
            progress.report(m_tables.nameTrainCounts.size(), nameCount);
            m_tables.nameTrainCounts.getOwnedValues().push_back(toCount(info["count_train"]));
            candidates.clear();
            info["per_cui_status"].forEachPair([&](Value cui, Value status) {
                // MedCAT's filter_by_cui() can leave a name that refers to a removed concept.
                if (const ConceptId id = m_tables.cuis.find(cui.toString()); id != noId)
                    candidates.push_back({id, parseStatusCode(status.toString())});
            });
            m_tables.candidates.append(candidates);
        });
    }

    static std::int64_t toCount(Value value) { return value.isNone() ? 0 : value.toInt(); }

    void readConceptDetails(Value cdb, const Progress &progress)
    {
        std::vector<TypeId> ids;
        std::vector<std::string_view> synonyms;
        cdb["cui2info"].forEachPair([&](Value cui, Value info) {
            progress.report(m_tables.training.size(), m_tables.cuis.size());
            m_tables.preferredNames.append(info["preferred_name"].toString());
            const Value description = info["description"];
            m_tables.descriptions.append(description.getKind() == pickle::Kind::String ? description.toString() : "");

            // Python sets are unordered, so sort them for deterministic results.
            ids.clear();
            info["type_ids"].forEach([&](Value type) { ids.push_back(internType(type.toString())); });
            std::ranges::sort(ids);
            m_tables.conceptTypes.append(ids);
            synonyms.clear();
            info["original_names"].forEach([&](Value name) { synonyms.push_back(name.toString()); });
            std::ranges::sort(synonyms);
            std::string joinedSynonyms;
            for (const std::string_view synonym : synonyms)
                joinedSynonyms.append(joinedSynonyms.empty() ? "" : "\n").append(synonym);
            m_tables.synonyms.append(joinedSynonyms);

            readTraining(cui.toString(), info);
        });
    }

    void readTraining(std::string_view cui, Value info)
    {
        const Value confidence = info["average_confidence"];
        ConceptTraining training{toCount(info["count_train"]), confidence.isNone() ? 0 : confidence.toDouble()};
        const auto &windows = m_modelConfig.windows;
        info["context_vectors"].forEachPair([&](Value name, Value value) {
            const auto window =
                std::size_t(std::ranges::find(windows, name.toString(), &ContextWindow::name) - windows.begin());
            if (window == windows.size()) {
                training.windowMask |= unlistedWindowsFlag;
                return;
            }
            const numpy::Array vector = numpy::readArray(value);
            validateDimensions(vector, m_tables, cui);
            const std::size_t rowSize = windows.size() * m_tables.dimensionCount;
            if (training.vectorRow == noId) {
                reserveIfEmpty(m_tables.conceptVectors, m_trainedConceptCount * rowSize);
                training.vectorRow = std::uint32_t(m_tables.conceptVectors.size() / rowSize);
                m_tables.conceptVectors.getOwnedValues().resize((training.vectorRow + 1) * rowSize);
            }
            vector.copyTo(&m_tables.conceptVectors
                               .getOwnedValues()[training.vectorRow * rowSize + window * m_tables.dimensionCount]);
            training.windowMask |= 1U << window;
        });
        m_tables.training.getOwnedValues().push_back(training);
    }

    void readPrefixes(const Progress &progress)
    {
        const auto addPrefix = [&](NameId id) {
            m_tables.nameFlags.getOwnedValues()[id].isPrefix = true;
            progress.throwIfCanceled();
        };
        if (needsPrefixRebuild(m_cdb))
            m_cdb["cui2info"].forEachPair([&](Value, Value info) { forEachName(info["subnames"], addPrefix); });
        else
            forEachName(m_cdb["_subnames"], addPrefix);
    }

    /// `pt2ch` can contain arbitrary user data, so entries with an unexpected structure are skipped.
    void readHierarchy(Value childrenByParent)
    {
        if (childrenByParent.getKind() != pickle::Kind::Dict && !childrenByParent.getClassName().ends_with("dict"))
            return;
        Hierarchy::Builder hierarchyBuilder;
        childrenByParent.forEachPair([&](Value parent, Value children) {
            const bool isList =
                (children.getKind() >= pickle::Kind::List && children.getKind() <= pickle::Kind::FrozenSet) ||
                children.getClassName().ends_with("set");
            if (parent.getKind() != pickle::Kind::String || !isList)
                return;
            children.forEach([&](Value child) {
                if (child.getKind() == pickle::Kind::String)
                    hierarchyBuilder.addEdge(child.toString(), parent.toString());
            });
        });
        m_tables.hierarchy = hierarchyBuilder.build();
    }

    void readTokenCounts()
    {
        m_cdb["token_counts"].forEachPair([&](Value word, Value occurrenceCount) {
            if (m_tables.nameWords.intern(word.toString()) == m_tables.nameWordCounts.size())
                m_tables.nameWordCounts.getOwnedValues().push_back(toCount(occurrenceCount));
        });
    }

    void readOntologies()
    {
        static const QStringList nonOntologyKeys{"ontologies", "original_names", "description", "group"};
        m_cdb["addl_info"].forEachPair([&](Value key, Value map) {
            if (key.getKind() != pickle::Kind::String || !key.toString().starts_with("cui2") ||
                (map.getKind() != pickle::Kind::Dict && !map.isObject()))
                return;
            const QString ontology = toQString(key.toString().substr(4));
            const bool isListed = m_modelConfig.mappedOntologies && m_modelConfig.mappedOntologies->contains(ontology);
            if (!isListed && (nonOntologyKeys.contains(ontology) || map.asDict().getItemCount() == 0))
                return;
            if (m_tables.ontologies.size() >= 100)
                throw Error(Tr::tr("maps to more than the limit of 100 ontologies"));
            std::vector<std::optional<Value>> codes(m_tables.cuis.size());
            map.forEachPair([&](Value cui, Value value) {
                if (const ConceptId id =
                        cui.getKind() == pickle::Kind::String ? m_tables.cuis.find(cui.toString()) : noId;
                    id != noId)
                    codes[id] = value;
            });
            m_tables.ontologies.append(ontology);
            FlatStrings &serializedCodes = m_tables.mappedCodes.emplace_back();
            for (const auto &code : codes)
                serializedCodes.append(code ? toCompactJson(pickle::toJson(*code)).toStdString() : "");
        });
    }

    Value m_cdb;
    const ModelConfig &m_modelConfig;
    ModelTables &m_tables;
    std::vector<std::string_view> m_prefetchBatch;
    std::size_t m_trainedConceptCount = 0;
    StringTable m_typeIds;
    std::vector<SemanticType> m_types;
};

} // namespace

bool needsPrefixRebuild(Value cdb)
{
    return cdb["has_changed_names"].toBool() ||
           cdb["_subnames"].asSequence().getItemCount() < cdb["name2info"].asDict().getItemCount() / 2;
}

bool readVocabulary(Value vocab, ModelTables &tables, const Progress &progress)
{
    if (vocab["vocab"].isNone())
        throw Error(Tr::tr("is not a vocabulary: it has no words"));
    const std::size_t wordCount = vocab["vocab"].asDict().getItemCount() / 2;
    const Value words = vocab["vocab"].asDict();
    for (std::size_t i = 0; i < wordCount; ++i) {
        const std::string_view word = words.getItem(2 * i).toString();
        const Value info = words.getItem(2 * i + 1);
        if (info["vector"].isNone())
            continue;
        const numpy::Array vector = numpy::readArray(info["vector"]);
        if (tables.words.size() == 0 && tables.dimensionCount != 0 && vector.size() != tables.dimensionCount)
            return false;
        validateDimensions(vector, tables, word);
        const WordId id = internUnique(tables.words, word);
        tables.wordCounts.getOwnedValues().push_back(info["count"].toInt());
        reserveIfEmpty(tables.wordVectors, wordCount * tables.dimensionCount);
        tables.wordVectors.getOwnedValues().resize((id + 1) * tables.dimensionCount);
        vector.copyTo(&tables.wordVectors.getOwnedValues()[id * tables.dimensionCount]);
        progress.report(i, wordCount);
    }
    return true;
}

std::vector<SemanticType> readConcepts(Value cdb, const ModelConfig &modelConfig, ModelTables &tables,
                                       const Progress &progress)
{
    return ConceptReader(cdb, modelConfig, tables).run(progress);
}

} // namespace catscope
