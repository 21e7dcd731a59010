// Readers for concept tables, type name tables and parent tables.

#include "core/model/model_editor.h"
#include "core/terminology/id_table.h"
#include "core/terminology/readers.h"

namespace catscope {
namespace {

const QStringList idColumnNames{"cui", "concept_id", "code", "child", "id"};
const QStringList nameColumnNames{"name", "term"};
const QStringList typeColumnNames{"type_ids", "type_id", "tui"};
const QStringList parentColumnNames{"parent", "parent_cui", "parent_id", "parents"};

QStringList getConceptColumnNames()
{
    return idColumnNames + nameColumnNames + typeColumnNames + parentColumnNames +
           QStringList{"name_status", "type_name"};
}

std::string toUpperUtf8(std::string_view text)
{
    const bool isUpperAscii =
        std::ranges::none_of(text, [](char c) { return (c >= 'a' && c <= 'z') || std::uint8_t(c) >= 0x80; });
    return isUpperAscii ? std::string(text) : toQString(text).trimmed().toUpper().toStdString();
}

void readTypeNames(IdTable &table, Terminology &terminology, const Progress &progress)
{
    table.acceptNaAsText();
    const int idColumn = table.getReader().requireColumn(typeColumnNames);
    const int nameColumn = table.getReader().requireColumn({"name", "type_name"});
    table.forEachRow(
        [&] {
            const std::vector<std::string> ids = table.getTypeIds(idColumn);
            if (ids.empty() || table.getText(nameColumn).empty())
                return table.countRow(ids.empty() ? RowCounter::NoId : RowCounter::NoName);
            for (const std::string &id : ids)
                terminology.setTypeName(toUpperUtf8(id), table.getText(nameColumn));
        },
        progress);
}

class ConceptRowReader {
public:
    ConceptRowReader(IdTable &table, Terminology &terminology) : m_table(table), m_terminology(terminology) {}

    void readRow()
    {
        const std::string id = normalizeCase(m_table.getConceptId(m_cuiColumn));
        const std::vector<std::string> typeIds = m_table.getTypeIds(m_typesColumn);
        const std::vector<std::string> parents = m_table.getConceptIds(m_parentsColumn);
        const std::string code = toUpperUtf8(m_table.getText(m_statusColumn));
        const std::uint32_t conceptIndex = m_terminology.addNames(
            id, splitListCell(m_table.getText(m_nameColumn)),
            code == "PD" ? NameStatus::Automatic : parseStatusCode(code), [this] { return m_table.getLocation(); });
        if (conceptIndex == noId)
            return;
        for (const std::string &type : typeIds)
            m_terminology.addType(conceptIndex, toUpperUtf8(type));
        if (typeIds.size() == 1 && !m_table.getText(m_typeNameColumn).empty())
            m_terminology.setTypeName(toUpperUtf8(typeIds.front()), m_table.getText(m_typeNameColumn));
        for (const std::string_view source : splitListCell(m_table.getText(m_sourcesColumn)))
            m_terminology.addSource(conceptIndex, toUpperUtf8(source));
        for (const std::string &parent : parents)
            m_terminology.addTableParent(id, normalizeCase(parent));
        m_terminology.setDescription(conceptIndex, m_table.getText(m_descriptionColumn));
    }

private:
    /// New ids are put in upper case, as MedCAT does it.
    std::string normalizeCase(const std::string &id) const
    {
        return m_terminology.getBaseModel().findConcept(std::string_view(id)) == noId ? toUpperUtf8(id) : id;
    }

    IdTable &m_table;
    Terminology &m_terminology;
    int m_cuiColumn = m_table.getReader().requireColumn(idColumnNames);
    int m_nameColumn = m_table.getReader().requireColumn(nameColumnNames);
    int m_statusColumn = m_table.getReader().findColumn({"name_status"});
    int m_typesColumn = m_table.getReader().findColumn(typeColumnNames);
    int m_typeNameColumn = m_table.getReader().findColumn({"type_name"});
    int m_sourcesColumn = m_table.getReader().findColumn({"ontologies"});
    int m_descriptionColumn = m_table.getReader().findColumn({"description"});
    int m_parentsColumn = m_table.getReader().findColumn(parentColumnNames);
};

void forEachParentLink(const QString &path, const ReadOptions &options, const Model &model,
                       const std::function<void(std::string_view child, std::string_view parent)> &visitor,
                       const Progress &progress)
{
    IdTable table(path, getConceptColumnNames(), model, options);
    const int childColumn = table.getReader().requireColumn(idColumnNames);
    const int parentsColumn = table.getReader().requireColumn(parentColumnNames);
    table.forEachRow(
        [&] {
            const std::string child = table.getConceptId(childColumn);
            const std::vector<std::string> parents = table.getConceptIds(parentsColumn);
            if (child.empty() && !parents.empty())
                return options.report->addInvalid(ImportUnit::Row, Tr::tr("it has a parent but no id"),
                                                  table.getLocation());
            for (const std::string &parent : parents)
                visitor(child, parent);
        },
        progress);
}

} // namespace

bool isConceptTable(const QString &path)
{
    const TableReader table(path, getConceptColumnNames());
    // A table of documents may have columns headed id and name too.
    return table.findColumn({"cui", "concept_id"}) >= 0 && table.findColumn(nameColumnNames) >= 0 &&
           table.findColumn({"text", "start"}) < 0;
}

bool isParentTable(const QString &path, const ReadOptions &options)
{
    const TableReader table(path, getConceptColumnNames(), options);
    return table.findColumn(parentColumnNames) >= 0 && table.findColumn(nameColumnNames) < 0;
}

void readConceptTable(const QString &path, const ReadOptions &options, Terminology &terminology,
                      const Progress &progress)
{
    IdTable table(path, getConceptColumnNames(), terminology.getBaseModel(), options);
    const TableReader &reader = table.getReader();
    if (reader.findColumn(idColumnNames) < 0 && reader.findColumn(typeColumnNames) >= 0 &&
        std::ranges::count_if(reader.getColumnNames(), [](const QString &name) { return !name.isEmpty(); }) == 2)
        return readTypeNames(table, terminology, progress);
    ConceptRowReader rowReader(table, terminology);
    table.forEachRow([&] { rowReader.readRow(); }, progress);
}

void readParentTable(const QString &path, const ReadOptions &options, Terminology &terminology,
                     const Progress &progress)
{
    const auto addLink = [&](std::string_view child, std::string_view parent) {
        terminology.addTableParent(terminology.normalizeId(child), terminology.normalizeId(parent));
    };
    forEachParentLink(path, options, terminology.getBaseModel(), addLink, progress);
}

void readParents(const QString &path, Hierarchy::Builder &hierarchyBuilder,
                 const std::function<std::string(std::string_view)> &normalizeId, const Progress &progress,
                 const ReadOptions &options)
{
    const Model emptyModel(std::make_shared<ModelTables>(), {});
    const auto addLink = [&](std::string_view child, std::string_view parent) {
        hierarchyBuilder.addEdge(normalizeId(child), normalizeId(parent));
    };
    options.report->readFile(path, [&] { forEachParentLink(path, options, emptyModel, addLink, progress); });
}

QString loadHierarchy(ModelEditor &editor, const QString &path, const Progress &progress, const ReadOptions &options)
{
    const Model &model = editor.getWorkingCopy();
    Hierarchy::Builder hierarchyBuilder(model.getHierarchy());
    bool matchesModelConcept = false;
    const auto addLink = [&](std::string_view child, std::string_view parent) {
        matchesModelConcept |= model.findConcept(child) != noId || model.findConcept(parent) != noId;
        hierarchyBuilder.addEdge(child, parent);
    };
    options.report->readFile(path, [&] { forEachParentLink(path, options, model, addLink, progress); });
    if (!matchesModelConcept)
        throw Error(path, Tr::tr("links no concept of this model"));
    const std::size_t previousLinkCount = model.getHierarchy().countEdges();
    editor.setHierarchy(hierarchyBuilder.build());
    return Tr::tr("Added %Ln is-a link(s)", nullptr, int(model.getHierarchy().countEdges() - previousLinkCount));
}

} // namespace catscope
