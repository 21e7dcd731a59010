// MedCAT v1 keeps a dict for each property of concepts and names; v2 keeps a dict for each concept and name.

#include "core/base/string_table.h"
#include "core/pack/pack_factory.h"
#include "core/pack/snomed_types.h"
#include "core/pack/v1_pack.h"
#include "core/serialization/json_msgpack_reader.h"

namespace catscope {

using namespace pickle;

namespace {

/// Several of v1's dicts, joined by key.
class JoinedDictTable {
public:
    explicit JoinedDictTable(std::size_t columnCount) : m_rowStride(columnCount + 1) {}

    std::uint32_t size() const { return m_keys.size(); }
    Ref getKey(std::uint32_t row) const { return m_cells[row * m_rowStride]; }
    Ref at(std::uint32_t row, std::size_t column) const { return m_cells[row * m_rowStride + column + 1]; }

    std::uint32_t findOrAddRow(Value key)
    {
        const std::uint32_t row = m_keys.intern(key.toString());
        if (row * m_rowStride == m_cells.size()) {
            m_cells.resize(m_cells.size() + m_rowStride, Document::none);
            m_cells[row * m_rowStride] = key.getRef();
        }
        return row;
    }

    void setCell(Value key, std::size_t column, Value value, bool addMissingRow = true)
    {
        if (addMissingRow || m_keys.find(key.toString()) != noId)
            m_cells[findOrAddRow(key) * m_rowStride + column + 1] = value.getRef();
    }

private:
    std::size_t m_rowStride;
    StringTable m_keys;
    std::vector<Ref> m_cells;
};

class ConceptConverter {
public:
    ConceptConverter(const PackFiles &files, Document &document, std::string_view separator)
        : m_files(files), m_document(document), m_separator(separator),
          m_v1Cdb(document.getRoot()["cdb"].isNone() ? document.getRoot()["cdb_main"] : document.getRoot()["cdb"])
    {
    }

    void run(const Progress &progress)
    {
        if (m_v1Cdb.isNone())
            throw Error(Tr::tr("is not a concept database: it has no %1").arg("cdb"));
        const Value additionalInfo = loadAttribute("addl_info");
        enum Column {
            Names,
            Prefixes,
            Vectors,
            TrainCount,
            Tags,
            Types,
            PreferredName,
            Confidence,
            Synonyms,
            Description,
            ColumnCount
        };
        JoinedDictTable concepts(ColumnCount);
        std::size_t column = 0;
        for (const char *name : {"cui2names", "cui2snames", "cui2context_vectors", "cui2count_train", "cui2tags",
                                 "cui2type_ids", "cui2preferred_name", "cui2average_confidence"})
            fillColumn(concepts, column++, name);
        additionalInfo["cui2original_names"].forEachPair(
            [&](Value cui, Value names) { concepts.setCell(cui, Synonyms, names, false); });
        additionalInfo["cui2description"].forEachPair(
            [&](Value cui, Value text) { concepts.setCell(cui, Description, text, false); });
        JoinedDictTable names(3);
        column = 0;
        for (const char *name : {"name2cuis2status", "name_isupper", "name2count_train"})
            fillColumn(names, column++, name);

        bool hasPrefixes = false;
        for (std::uint32_t row = 0; row < concepts.size() && !hasPrefixes; ++row)
            hasPrefixes = m_document[concepts.at(row, Prefixes)].asSequence().getItemCount() > 0;
        JoinedDictTable types(0);
        std::vector<Ref> conceptPairs;
        for (std::uint32_t row = 0; row < concepts.size(); ++row) {
            progress.report(row, concepts.size());
            const auto getCell = [&](Column requestedColumn) { return concepts.at(row, requestedColumn); };
            m_document[getCell(Names)].forEach([&](Value name) { names.findOrAddRow(name); });
            m_document[getCell(Types)].forEach([&](Value type) { types.findOrAddRow(type); });
            const Ref cui = m_document.markShared(concepts.getKey(row));
            conceptPairs.insert(
                conceptPairs.end(),
                {cui, m_document.addDict({{"cui", cui},
                                          {"preferred_name", getCell(PreferredName)},
                                          {"names", getOrEmptySet(getCell(Names))},
                                          {"subnames", hasPrefixes ? getOrEmptySet(getCell(Prefixes))
                                                                   : buildPrefixSet(m_document[getCell(Names)])},
                                          {"type_ids", getOrEmptySet(getCell(Types))},
                                          {"description", getCell(Description)},
                                          {"original_names", getCell(Synonyms)},
                                          {"tags", getCell(Tags)},
                                          {"group", Document::none},
                                          {"in_other_ontology", Document::none},
                                          {"count_train", getOrZero(getCell(TrainCount))},
                                          {"context_vectors", getCell(Vectors)},
                                          {"average_confidence", getOrZero(getCell(Confidence))}})});
        }
        m_document.setRoot(m_document.addDict({{"cui2info", m_document.addContainer(Kind::Dict, conceptPairs)},
                                               {"name2info", buildNameDict(names)},
                                               {"type_id2info", buildTypeDict(types, additionalInfo["type_id2name"])},
                                               {"token_counts", copyToPlainDict(m_v1Cdb["vocab"])},
                                               {"addl_info", copyToPlainDict(additionalInfo, "cui2original_names")}}));
    }

private:
    /// Reads the attribute from its own JSON file if the CDB was saved in split format.
    Value loadAttribute(const QString &name)
    {
        if (!m_files.contains(name + ".json"))
            return m_v1Cdb[name.toStdString()];
        const auto [cacheEntry, isNew] = m_splitFileCache.try_emplace(name);
        if (isNew) {
            const QByteArray text = m_files.read(name + ".json");
            cacheEntry->second = withErrorContext(name + ".json", [&] { return readJson(m_document, text); });
        }
        return m_document[cacheEntry->second];
    }

    void fillColumn(JoinedDictTable &table, std::size_t column, const QString &name)
    {
        // In a memory-optimized CDB, the attribute is one index into the value lists of a shared dict.
        const Value dict = loadAttribute(name);
        const bool isObject = dict.getClassName().ends_with("DelegatingDict");
        const Value delegatingDict = isObject || dict.getItemCount() != 2 ? dict : dict["==DELEGATING_DICT=="];
        if (!isObject && (dict.getItemCount() != 2 || delegatingDict.isNone()))
            return dict.forEachPair([&](Value key, Value value) { table.setCell(key, column, value); });
        const auto valueIndex = std::size_t(delegatingDict["nr"].toInt());
        const Value sharedDict =
            isObject ? delegatingDict["delegate"]
                     : loadAttribute(delegatingDict["nr_of_overall_items"].toInt() == 3 ? "name2many" : "cui2many");
        sharedDict.forEachPair([&](Value key, Value values) {
            if (!values.getItem(valueIndex).isNone())
                table.setCell(key, column, values.getItem(valueIndex));
        });
    }

    Ref getOrEmptySet(Ref value)
    {
        return m_document[value].asSequence().getItemCount() == 0 ? m_document.addContainer(Kind::Set) : value;
    }
    Ref getOrZero(Ref value) { return value == Document::none ? m_document.addInteger(0) : value; }

    Ref copyToPlainDict(Value dict, std::string_view excludedKey = {})
    {
        std::vector<Ref> pairs;
        dict.forEachPair([&](Value key, Value value) {
            if (excludedKey.empty() || key.getKind() != Kind::String || key.toString() != excludedKey)
                pairs.insert(pairs.end(), {key.getRef(), value.getRef()});
        });
        return m_document.addContainer(Kind::Dict, pairs);
    }

    Ref buildPrefixSet(Value names)
    {
        std::vector<Ref> prefixes;
        names.forEach([&](Value name) { addPrefixes(m_document, name.toString(), m_separator, prefixes); });
        return m_document.addContainer(Kind::Set, prefixes);
    }

    Ref buildNameDict(const JoinedDictTable &names)
    {
        std::vector<Ref> pairs;
        for (std::uint32_t row = 0; row < names.size(); ++row) {
            const Ref name = m_document.markShared(names.getKey(row));
            const Ref statuses = m_document[names.at(row, 0)].getKind() == Kind::Dict
                                     ? names.at(row, 0)
                                     : copyToPlainDict(m_document[names.at(row, 0)]);
            pairs.insert(
                pairs.end(),
                {name, m_document.addDict({{"name", name},
                                           {"per_cui_status", statuses},
                                           {"is_upper", Document::getBoolean(m_document[names.at(row, 1)].toBool())},
                                           {"count_train", getOrZero(names.at(row, 2))}})});
        }
        return m_document.addContainer(Kind::Dict, pairs);
    }

    /// Each type's `cuis` set is filled in when the pack is saved.
    Ref buildTypeDict(const JoinedDictTable &types, Value typeNames)
    {
        std::vector<Ref> pairs;
        for (std::uint32_t row = 0; row < types.size(); ++row) {
            const Ref id = m_document.markShared(types.getKey(row));
            Ref name = typeNames[m_document[id].toString()].getRef();
            if (const std::string_view tag = findSnomedSemanticTag(m_document[id].toString());
                name == Document::none && !tag.empty())
                name = m_document.addString(tag);
            pairs.insert(pairs.end(), {id, makeTypeInfo(m_document, id, name)});
        }
        return m_document.addContainer(Kind::Dict, pairs);
    }

    const PackFiles &m_files;
    Document &m_document;
    std::string_view m_separator;
    Value m_v1Cdb;
    std::map<QString, Ref> m_splitFileCache;
};

} // namespace

Document convertV1Concepts(const PackFiles &v1Files, std::string_view separator, const Progress &progress)
{
    Document document = v1Files.readPickle("cdb.dat", progress.createSubrange(0, 0.7));
    withErrorContext("cdb.dat",
                     [&] { ConceptConverter(v1Files, document, separator).run(progress.createSubrange(0.7, 1)); });
    return document;
}

Document convertV1Vocabulary(const PackFiles &v1Files, const Progress &progress)
{
    Document document = v1Files.contains("vocab.dat") ? v1Files.readPickle("vocab.dat", progress) : Document();
    std::vector<VocabularyEntry> words;
    withErrorContext("vocab.dat", [&] {
        if (v1Files.contains("vocab.dat") && document.getRoot()["vocab"].isNone())
            throw Error(Tr::tr("is not a vocabulary: it has no words"));
        document.getRoot()["vocab"].forEachPair([&](Value word, Value info) {
            words.push_back({word.getRef(), info["cnt"].getRef(), info["vec"].getRef()});
        });
    });
    document.setRoot(makeVocabulary(document, words));
    return document;
}

} // namespace catscope
