#include "core/terminology/type_file_reader.h"

#include "core/base/map_entries.h"
#include "core/pack/tables_reader.h"
#include "core/terminology/id_table.h"
#include "core/terminology/records.h"

#include <QRegularExpression>

namespace catscope {
namespace {

/// Collects all assignments before it changes the model.
class TypeFileReader {
public:
    TypeFileReader(const Model &model, const ReadOptions &options, const Progress &progress)
        : m_model(model), m_options(options), m_progress(progress)
    {
        for (TypeId type = 0; type < model.getTypes().size(); ++type) {
            if (!model.getTypes()[type].isRemoved)
                m_types[internType(model.getTypes()[type].id, {})].modelType = type;
        }
    }

    void readFile(const QString &path)
    {
        static const QRegularExpression semanticTypeLine(R"(\A\s*[^|\r\n]+\|T\d+\|[^|\r\n]*\|[^|\r\n]+\|)");
        static const QRegularExpression semanticGroupLine(R"(\A\s*[A-Z]{4}\|[^|\r\n]+\|T\d+\|)");
        const QString filePrefix = isWorkbook(path) ? QString() : withErrorContext(path, [&] {
            return toQString(TextInput(path, m_options).peek().substr(0, 1000));
        });
        if (filePrefix.contains(semanticGroupLine))
            readSemanticGroups(path);
        else if (filePrefix.contains(semanticTypeLine))
            readSemanticTypes(path);
        else
            m_options.report->readFile(path, [&] { readTable(path); });
        if (m_assignedTypes.isEmpty())
            throw Error(path, m_firstUnknownCui.empty()
                                  ? Tr::tr("assigns no type to any concept of this model")
                                  : Tr::tr("none of its concepts is in this model; the first is “%1”")
                                        .arg(toQString(m_firstUnknownCui)));
        m_counter.flush(*m_options.report);
    }

    qint64 applyAssignments(ModelEditor &editor)
    {
        for (std::uint32_t index = 0; index < m_types.size(); ++index) {
            FileType &type = m_types[index];
            if (type.modelType == noId)
                type.modelType = editor.appendType(m_typeIds[index], type.name);
            else if (!type.name.empty() && type.name != m_model.getTypes()[type.modelType].name)
                editor.renameType(type.modelType, type.name);
        }
        for (const auto &[id, indices] : MapEntries(m_assignedTypes)) {
            QList<TypeId> types;
            for (const std::uint32_t index : indices) {
                types.append(m_types[index].modelType);
                editor.addTypeEntry(types.last());
            }
            editor.setConceptTypes(id, types);
        }
        return m_assignedTypes.size();
    }

private:
    struct FileType {
        TypeId modelType = noId;
        std::string name; ///< Empty if the file has none.
    };

    std::uint32_t internType(std::string_view id, std::string_view name)
    {
        const std::uint32_t index = m_typeIds.intern(id);
        if (index >= maxTypeCount)
            throw Error(Tr::tr("would give the model more than the limit of %L1 types").arg(maxTypeCount));
        m_types.resize(m_typeIds.size());
        if (!name.empty())
            m_types[index].name = name;
        return index;
    }

    /// Returns noId, and counts the row, if `cui` is not a concept of the model.
    ConceptId findConcept(std::string_view cui, const LocationProvider &getLocation)
    {
        if (const ConceptId id = m_model.findConcept(cui); id != noId && !m_model.isTypeEntry(id))
            return id;
        if (m_firstUnknownCui.empty())
            m_firstUnknownCui = cui;
        m_counter.addRow(cui.empty() ? RowCounter::NoId : RowCounter::UnknownConcept, getLocation);
        return noId;
    }

    void readTable(const QString &path)
    {
        const QStringList cuiHeadings{"cui", "concept_id"};
        const QStringList typeHeadings{"type_id", "type_ids", "tui", "type"};
        const QStringList nameHeadings{"type_name", "sty"};
        IdTable table(path, cuiHeadings + typeHeadings + nameHeadings, m_model, m_options);
        table.acceptNaAsText();
        const int cuiColumn = table.getReader().requireColumn(cuiHeadings);
        const int typeColumn = table.getReader().requireColumn(typeHeadings);
        const int nameColumn = table.getReader().findColumn(nameHeadings);
        const auto readRow = [&] {
            const std::string cui = table.getConceptId(cuiColumn);
            const std::vector<std::string> typeIds = table.getTypeIds(typeColumn);
            const ConceptId id = findConcept(cui, [&] { return table.getLocation(cui); });
            if (id == noId)
                return;
            if (typeIds.empty())
                return table.countRow(RowCounter::NoType);
            const std::vector<std::string_view> names =
                typeIds.size() == 1 ? std::vector{table.getText(nameColumn)} : splitListCell(table.getText(nameColumn));
            for (std::size_t i = 0; i < typeIds.size(); ++i)
                m_assignedTypes[id].append(
                    internType(typeIds[i], names.size() == typeIds.size() ? names[i] : std::string_view()));
        };
        table.forEachRow(readRow, m_progress);
    }

    void forEachUmlsRecord(const QString &path, const std::function<void(const Record &)> &visitor) const
    {
        const std::string firstLine = withErrorContext(path, [&] { return readFirstLine(path, m_options); });
        forEachRecord({path}, {'|', std::max<std::size_t>(splitString(firstLine, '|').size(), 4)}, m_options, visitor,
                      m_progress);
    }

    void readSemanticTypes(const QString &path)
    {
        enum Column : std::uint8_t { Cui, Type, Name = 3 };
        const ConceptIdResolver resolver(m_model);
        forEachUmlsRecord(path, [&](const Record &record) {
            const std::string cui = resolver.resolveId(toQString(record.fields[Cui])).toStdString();
            if (const ConceptId id = findConcept(cui, record.getLocationProvider()); id != noId)
                m_assignedTypes[id].append(
                    internType(trimWhitespace(record.fields[Type]), trimWhitespace(record.fields[Name])));
        });
    }

    void readSemanticGroups(const QString &path)
    {
        enum Column : std::uint8_t { Group, Name, Type };
        QHash<TypeId, std::uint32_t> groups;
        forEachUmlsRecord(path, [&](const Record &record) {
            const std::uint32_t index = m_typeIds.find(record.fields[Type]);
            if (const TypeId type = index == noId ? TypeId(noId) : m_types[index].modelType; type != noId)
                groups[type] = internType(trimWhitespace(record.fields[Group]), record.fields[Name]);
        });
        for (ConceptId id = 0; id < m_model.getConceptIdLimit(); ++id) {
            const auto types = m_model.getConceptTypes(id);
            if (std::ranges::none_of(types, [&](TypeId type) { return groups.contains(type); }))
                continue;
            for (const TypeId type : types)
                m_assignedTypes[id].append(groups.value(type, internType(m_model.getTypes()[type].id, {})));
        }
    }

    const Model &m_model;
    const ReadOptions &m_options;
    const Progress &m_progress;
    StringTable m_typeIds;
    std::vector<FileType> m_types; ///< Indexed like m_typeIds.
    QHash<ConceptId, QList<std::uint32_t>> m_assignedTypes;
    std::string m_firstUnknownCui;
    RowCounter m_counter;
};

} // namespace

qint64 assignTypesFromFile(ModelEditor &editor, const QString &path, const Progress &progress,
                           const ReadOptions &options)
{
    TypeFileReader reader(editor.getWorkingCopy(), options, progress);
    reader.readFile(path);
    return reader.applyAssignments(editor);
}

} // namespace catscope
