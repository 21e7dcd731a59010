#include "core/terminology/code_map.h"

#include "core/base/json.h"
#include "core/pack/layout.h"
#include "core/serialization/pickle_json.h"
#include "core/terminology/id_table.h"
#include "core/terminology/records.h"

#include <set>

namespace catscope {
namespace {

struct CodeMapRow {
    ConceptId conceptId = noId;
    std::array<int, 3> order{}; ///< mapBlock, mapGroup and mapPriority.
    std::vector<std::string> codes;
    std::uint32_t referenceSet = 0;
    int effectiveTime = 0;
    bool isActive = true;
    qsizetype pathIndex = 0;
    qint64 rowNumber = 0;
};

QStringList getKnownReferenceSetIds(const QString &mapName)
{
    static const QHash<QString, QStringList> idsByName{
        {"icd10", {"447562003", "999002271000000101"}}, // International and UK
        {"icd10cm", {"6011000124106"}},
        {"opcs4", {"1382401000000109", "1126441000000105"}}}; // OPCS-4.10 and 4.9
    return idsByName.value(normalizeColumnName(mapName));
}

class CodeMapReader {
public:
    CodeMapReader(const CodeMapSource &source, const Model &model, const ReadOptions &options)
        : m_source(source), m_model(model), m_options(options)
    {
    }

    CodeMap run(const Progress &progress)
    {
        for (qsizetype i = 0; i < m_source.paths.size(); ++i)
            m_options.report->readFile(m_source.paths[i],
                                       [&] { readFile(i, progress.createStep(i, m_source.paths.size())); });
        CodeMap codeMap = withErrorContext(m_source.paths.join(", "), [this] { return collectCodes(); });
        m_counter.flush(*m_options.report);
        return codeMap;
    }

private:
    void readFile(qsizetype pathIndex, const Progress &progress)
    {
        const QString &path = m_source.paths[pathIndex];
        ReadOptions options = m_options;
        if (!isWorkbook(path) && TextInput(path, options).peek().starts_with("id\teffectiveTime\t"))
            options.quoteMode = QuoteMode::None;
        const QStringList cuiHeadings{"cui", "referencedComponentId", "concept_id", "sctid", "snomed_code", "snomed",
                                      "id"};
        const QStringList codeHeadings{"code", "mapTarget", m_source.name, m_source.name + "_code", "codes"};
        IdTable table(path, cuiHeadings + codeHeadings, m_model, options);
        const TableReader &reader = table.getReader();
        const int cuiColumn = reader.requireColumn(cuiHeadings);
        const int codeColumn = reader.requireColumn(codeHeadings);
        const int referenceSetColumn = reader.findColumn({"refsetId"});
        const int memberColumn = referenceSetColumn < 0 ? -1 : reader.findColumn({"id"});
        const int activeColumn = referenceSetColumn < 0 ? -1 : reader.findColumn({"active"});
        const int timeColumn = reader.findColumn({"effectiveTime"});
        const std::array orderColumns{reader.findColumn({"mapBlock"}), reader.findColumn({"mapGroup"}),
                                      reader.findColumn({"mapPriority"})};
        const auto getNumber = [&](int column) { return toByteArrayView(table.getText(column)).toInt(); };
        const auto readRow = [&] {
            const std::string cui = table.getConceptId(cuiColumn);
            const ConceptId conceptId = m_model.findConcept(std::string_view(cui));
            if (conceptId == noId)
                return table.countRow(cui.empty() ? RowCounter::NoId : RowCounter::UnknownConcept, cui);
            addRow(table.getText(memberColumn),
                   {conceptId,
                    {getNumber(orderColumns[0]), getNumber(orderColumns[1]), getNumber(orderColumns[2])},
                    table.getCodes(codeColumn),
                    m_referenceSetIds.intern(table.getText(referenceSetColumn)),
                    getNumber(timeColumn),
                    activeColumn < 0 || getNumber(activeColumn) != 0,
                    pathIndex,
                    table.getRowNumber()});
        };
        table.forEachRow(readRow, progress);
    }

    /// Of the rows with the same `memberId`, the one with the latest effectiveTime applies.
    void addRow(std::string_view memberId, CodeMapRow row)
    {
        if (!memberId.empty()) {
            const std::uint32_t member = m_memberIds.intern(memberId);
            if (member < m_latestRowIndices.size()) {
                CodeMapRow &latestRow = m_rows[m_latestRowIndices[member]];
                if (row.effectiveTime >= latestRow.effectiveTime)
                    std::swap(row, latestRow);
                return countRow(RowCounter::Inactive, row);
            }
            m_latestRowIndices.push_back(m_rows.size());
        }
        m_rows.push_back(std::move(row));
    }

    void countRow(RowCounter::Reason reason, const CodeMapRow &row)
    {
        m_counter.addRow(reason, [&] {
            const QString &path = m_source.paths[row.pathIndex];
            return (isWorkbook(path) ? ImportLocation::atRow : ImportLocation::atLine)(path, row.rowNumber);
        });
    }

    /// Returns the id of the one reference set to read; empty for plain tables.
    QString selectReferenceSet() const
    {
        QStringList ids;
        for (std::uint32_t index = 0; index < m_referenceSetIds.size(); ++index)
            ids.append(toQString(m_referenceSetIds[index]));
        ids.removeAll(QString());
        if (m_source.referenceSetId.isEmpty() && ids.size() <= 1)
            return ids.value(0);
        for (const QString &id : m_source.referenceSetId.isEmpty() ? getKnownReferenceSetIds(m_source.name)
                                                                   : QStringList{m_source.referenceSetId}) {
            if (ids.contains(id))
                return id;
        }
        throw Error(Tr::tr("the reference sets are %1; choose one with --map-refset %2=ID")
                        .arg(ids.mid(0, 20).join(", "), m_source.name));
    }

    CodeMap collectCodes()
    {
        const std::string referenceSetId = selectReferenceSet().toStdString();
        std::erase_if(m_rows, [&](const CodeMapRow &row) {
            const std::string_view rowSetId = m_referenceSetIds[row.referenceSet];
            const bool isSelected = rowSetId.empty() || rowSetId == referenceSetId;
            if (isSelected && row.isActive && !row.codes.empty())
                return false;
            countRow(!isSelected     ? RowCounter::OtherReferenceSet
                     : !row.isActive ? RowCounter::Inactive
                                     : RowCounter::NoCode,
                     row);
            return true;
        });
        if (m_rows.empty())
            throw Error(Tr::tr("maps no concept of this model to a code"));
        std::ranges::stable_sort(
            m_rows, {}, [](const CodeMapRow &row) { return std::pair(std::uint32_t(row.conceptId), row.order); });
        CodeMap codeMap{m_source.name.toStdString(), {}};
        std::set<std::pair<std::uint32_t, std::string_view>> seenCodes;
        for (const CodeMapRow &row : m_rows) {
            if (codeMap.codesByCui.empty() || codeMap.codesByCui.back().first != m_model.getCui(row.conceptId))
                codeMap.codesByCui.emplace_back(m_model.getCui(row.conceptId), std::vector<std::string>());
            for (const std::string &code : row.codes) {
                if (seenCodes.emplace(row.conceptId, code).second)
                    codeMap.codesByCui.back().second.push_back(code);
            }
        }
        return codeMap;
    }

    const CodeMapSource &m_source;
    const Model &m_model;
    const ReadOptions &m_options;
    std::vector<CodeMapRow> m_rows;
    StringTable m_memberIds;
    std::vector<std::size_t> m_latestRowIndices; ///< Indexed like m_memberIds.
    StringTable m_referenceSetIds;
    RowCounter m_counter;
};

} // namespace

void validateCodeMapName(const QString &name)
{
    static const QRegularExpression namePattern(R"(\A[A-Za-z][\w.-]{0,49}\z)");
    // These are fields of an entity, or keys of addl_info that MedCAT does not treat as maps.
    static const QStringList reservedNames =
        u"pretty_name cui type_ids source_value detected_name acc context_similarity start end id meta_anns "
        "context_left context_center context_right explanation ontologies original_names description group"_s.split(
            ' ');
    if (!name.contains(namePattern) || reservedNames.contains(name))
        throw Error(Tr::tr("“%1” cannot name a code map; expected a word such as icd10 or opcs4 that is not a field of "
                           "MedCAT’s entities")
                        .arg(name));
}

CodeMap readCodeMap(const CodeMapSource &source, const Model &model, const ReadOptions &options,
                    const Progress &progress)
{
    return CodeMapReader(source, model, options).run(progress);
}

void putCodeMap(pickle::Document &cdb, const CodeMap &codeMap)
{
    std::vector<pickle::Ref> pairs;
    std::vector<pickle::Ref> codeRefs;
    for (const auto &[cui, codes] : codeMap.codesByCui) {
        codeRefs.clear();
        for (const std::string &code : codes)
            codeRefs.push_back(cdb.addString(code));
        pairs.insert(pairs.end(), {cdb.addString(cui), cdb.addContainer(pickle::Kind::List, codeRefs)});
    }
    if (cdb.getRoot()["addl_info"].isNone())
        cdb.setDictItem(cdb.getRoot().getRef(), "addl_info", cdb.addDict());
    cdb.setDictItem(cdb.getRoot()["addl_info"].getRef(), "cui2" + codeMap.name,
                    cdb.addContainer(pickle::Kind::Dict, pairs));
}

void enableCodeMap(PackFiles &files, const QString &name)
{
    // MedCAT replaces the default "auto" with a list when it loads a pack, so most saved packs have a list.
    const QString member = layout::configDirectory + "general/" + layout::dataFile;
    const QString key = u"map_to_other_ontologies"_s;
    pickle::Document general = files.readPickle(member);
    const QJsonValue selection = pickle::toJson(general.getRoot())[key];
    if (selection.isUndefined() || selection.isString() || selection.toArray().contains(name))
        return;
    QJsonArray names = selection.toArray();
    names.append(name);
    general.setDictItem(general.getRoot().getRef(), key.toStdString(), pickle::fromJson(general, names));
    files.put(member, general.serialize());
}

} // namespace catscope
