#include "core/terminology/concept_list_reader.h"

#include "core/base/json.h"
#include "core/terminology/id_table.h"

namespace catscope {
namespace {

class ConceptListReader {
public:
    ConceptListReader(const QString &path, const Model &model, const ReadOptions &options)
        : m_path(path), m_model(model), m_options(options), m_resolver(model)
    {
    }

    void read()
    {
        const QStringList columnNames{"cui", "concept_id", "id"};
        if (!isWorkbook(m_path) && toQString(TextInput(m_path, m_options).peek()).trimmed().startsWith('['))
            return readJsonArray();
        const bool hasHeader = TableReader(m_path, columnNames, m_options.withNewReport()).findColumn(columnNames) >= 0;
        if (hasHeader || isWorkbook(m_path))
            readTable(columnNames);
        else
            readPlainList();
    }

    std::vector<ConceptId> concepts;

private:
    void addId(const QString &id, const ImportLocation &location)
    {
        if (const ConceptId conceptId = m_resolver.findConcept(id); conceptId != noId)
            concepts.push_back(conceptId);
        else if (!id.isEmpty())
            m_options.report->addSkipped(ImportUnit::Concept, Tr::tr("it is not in the model"),
                                         {location.path, u"%1, “%2”"_s.arg(location.position, id.left(40))});
    }

    void readJsonArray()
    {
        const QJsonArray items = parseJson(TextInput(m_path, m_options).readAll()).toArray();
        for (qsizetype i = 0; i < items.size(); ++i) {
            const ImportLocation location{m_path, Tr::tr("item %1").arg(i + 1)};
            if (const QString id = jsonToString(items[i].isObject() ? items[i]["cui"] : items[i]); !id.isEmpty())
                addId(id, location);
            else
                m_options.report->addInvalid(ImportUnit::Record, Tr::tr("expected an id, or an object with “cui”"),
                                             location);
        }
    }

    void readTable(const QStringList &columnNames)
    {
        IdTable table(m_path, columnNames, m_model, m_options);
        const int cuiColumn = table.getReader().findColumn(columnNames);
        // Without a heading, every cell is an id, including those of the row that was taken as the header.
        for (const QString &id : cuiColumn < 0 ? table.getReader().getColumnNames() : QStringList())
            addId(id, ImportLocation::atRow(m_path, 1));
        const int endColumn = cuiColumn < 0 ? int(table.getReader().getColumnNames().size()) : cuiColumn + 1;
        const auto readRow = [&] {
            for (int column = std::max(cuiColumn, 0); column < endColumn; ++column) {
                for (const std::string &id : table.getConceptIds(column))
                    addId(toQString(id), table.getLocation());
            }
        };
        table.forEachRow(readRow, {});
    }

    void readPlainList()
    {
        static const QRegularExpression separatorPattern(R"([\s,;|"]+)",
                                                         QRegularExpression::UseUnicodePropertiesOption);
        TextInput input(m_path, m_options);
        while (const auto line = input.readLine()) {
            const QString text = toQString(*line).trimmed();
            const bool isSingleId = m_model.findConcept(text) != noId;
            for (const QString &id : isSingleId ? QStringList{text} : text.split(separatorPattern))
                addId(id, ImportLocation::atLine(m_path, input.getLineNumber()));
        }
    }

    const QString &m_path;
    const Model &m_model;
    const ReadOptions &m_options;
    ConceptIdResolver m_resolver;
};

} // namespace

std::vector<ConceptId> readConceptList(const QString &path, const Model &model, const ReadOptions &options)
{
    ConceptListReader reader(path, model, options);
    options.report->readFile(path, [&] { reader.read(); });
    return std::move(reader.concepts);
}

} // namespace catscope
