#include "core/base/json.h"
#include "core/io/csv_writer.h"
#include "core/services/entities_json.h"

namespace catscope {
namespace {

/// `json` is an array of codes, each a string or an object with the key "code".
QString joinMappedCodes(std::string_view json)
{
    if (json.empty())
        return {};
    const QJsonValue value = parseJson("[" + std::string(json) + "]")[0];
    QStringList codes;
    for (const QJsonValue code : value.isArray() ? value.toArray() : QJsonArray{value})
        codes.append(jsonToString(code.isObject() ? code["code"] : code));
    return codes.join(u'|');
}

} // namespace

QStringList EntityWriter::getEntityHeadings() const
{
    QStringList headings{"start", "end", "source_value", "cui", "pretty_name", "type_ids", "acc"};
    for (const auto &classifier : m_metaAnnotations.classifiers)
        headings.append(classifier->getTask());
    for (const auto &[ontology, codes] : m_ontologies)
        headings.append(toQString(ontology));
    if (m_model.getConfig().isApproximate())
        headings.append("approximation");
    return headings;
}

QByteArray EntityWriter::formatCsvHeader() const
{
    return formatCsvRow(m_documentKeys + getEntityHeadings());
}

void EntityWriter::writeCsvRows(const Document &document, const std::vector<LinkedEntity> &entities,
                                const Sink &sink) const
{
    const QStringList documentValues = getDocumentValues(document);
    for (std::size_t index = 0; index < entities.size(); ++index) {
        const LinkedEntity &entity = entities[index];
        QStringList typeIds;
        for (const TypeId type : m_model.getConceptTypes(entity.conceptId))
            typeIds.append(toQString(m_model.getTypes()[type].id));
        QStringList cells =
            documentValues + QStringList{QString::number(entity.span.start),
                                         QString::number(entity.span.end),
                                         toQString(m_annotator.getTokens().getOffsets().slice(entity.span)),
                                         toQString(m_model.getCui(entity.conceptId)),
                                         toQString(m_model.getDisplayName(entity.conceptId)),
                                         typeIds.join(u'|'),
                                         QString::number(entity.score)};
        for (std::size_t task = 0; task < m_metaAnnotations.classifiers.size(); ++task)
            cells.append(m_metaAnnotations.getValue(task, index));
        for (const auto &[ontology, codes] : m_ontologies)
            cells.append(joinMappedCodes((*codes)[entity.conceptId]));
        if (m_model.getConfig().isApproximate())
            cells.append("true");
        sink(toStringView(formatCsvRow(cells)));
    }
}

} // namespace catscope
