#include "core/medication/project_visits.h"

#include "core/assertion/meta_annotator.h"
#include "core/corpus/document_columns.h"

namespace catscope::medication {
namespace {

struct DocumentVisitInfo {
    QString patient;
    QString visit;
    AmbiguousTimestamp timestamp{};

    bool operator==(const DocumentVisitInfo &) const = default;
};

QHash<QString, DocumentVisitInfo> readVisitInfoTable(const QString &path, CohortBuilder &builder,
                                                     const Progress &progress)
{
    TableReader table(
        path, getDefaultNameColumnAliases() + getDefaultHeadings(PatientColumn) + getDefaultHeadings(DateColumn),
        builder.getReadOptions());
    const int nameColumn = table.requireColumn(getDefaultNameColumnAliases());
    const int patientColumn = table.requireColumn(getDefaultHeadings(PatientColumn));
    const int dateColumn = table.requireColumn(getDefaultHeadings(DateColumn));
    const int visitColumn = table.findColumn(getDefaultHeadings(VisitColumn));
    QHash<QString, DocumentVisitInfo> visitInfos;
    forEachRow(table, progress, [&](const Row &row) {
        if (getTrimmedCell(row, patientColumn).isEmpty() || getTrimmedCell(row, dateColumn).isEmpty())
            return;
        const DocumentVisitInfo visitInfo{getTrimmedCell(row, patientColumn), getTrimmedCell(row, visitColumn),
                                          builder.parseDate(getTrimmedCell(row, dateColumn))};
        if (visitInfos.value(getTrimmedCell(row, nameColumn), visitInfo) != visitInfo)
            throw Error(Tr::tr("an earlier row gives a note of this name another patient, visit or date"));
        visitInfos[getTrimmedCell(row, nameColumn)] = visitInfo;
    });
    return visitInfos;
}

std::optional<DocumentVisitInfo> parseVisitInfoFromName(const QString &name, CohortBuilder &builder)
{
    static const QRegularExpression pattern(R"(^(.+?)[-_/\s]+(\d{4}-(?:0[1-9]|1[0-2])-[0-3]\d)(?!\d))");
    const QRegularExpressionMatch match = pattern.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    return DocumentVisitInfo{
        match.captured(1), {}, withErrorContext(name, [&] { return builder.parseDate(match.captured(2)); })};
}

std::vector<std::optional<CodeKind>> mapTypesToCodeKinds(const Model &model, const ProjectVisitOptions &options)
{
    std::vector<std::optional<CodeKind>> kinds(model.getTypes().size());
    for (const CodeKind kind : codeKinds) {
        for (const QString &id :
             options.typeIds[kind].isEmpty() ? getDefaultTypeIds(model, kind) : options.typeIds[kind]) {
            const TypeId type = model.findType(id.toStdString());
            if (type == noId)
                throw Error(Tr::tr("The model has no type “%1”.").arg(id));
            kinds[type] = kind;
        }
    }
    return kinds;
}

} // namespace

QStringList getDefaultTypeIds(const Model &model, CodeKind kind)
{
    static const std::array idPatterns{QRegularExpression(R"(^(T(019|020|037|04[6-9]|050|19[01])|C\d\d|F03)$)"),
                                       QRegularExpression(R"(^(T(121|195|200)|D\d\d)$)")};
    static const std::array namePatterns{QRegularExpression("disorder|disease|syndrome"),
                                         QRegularExpression("medicin|medication|drug|pharmac|^substance$|^product$")};
    QStringList matchingIds;
    for (const SemanticType &type : model.getTypes()) {
        const QString id = toQString(type.id);
        if (!type.isRemoved && !id.contains(idPatterns.at(1 - kind)) &&
            (id.contains(idPatterns.at(kind)) || toQString(type.name).toLower().contains(namePatterns.at(kind))))
            matchingIds.append(id);
    }
    return matchingIds;
}

void readProjectVisits(const Project &project, const Model &model, const ProjectVisitOptions &options,
                       CohortBuilder &builder, const Progress &progress)
{
    const std::vector<std::optional<CodeKind>> kinds = mapTypesToCodeKinds(model, options);
    const auto visitInfos =
        options.metadataTablePath.isEmpty()
            ? QHash<QString, DocumentVisitInfo>()
            : withErrorContext(options.metadataTablePath, [&] {
                  return readVisitInfoTable(options.metadataTablePath, builder, progress.createSubrange(0, 0.1));
              });
    const auto addEntity = [&](CohortBuilder::VisitId visit, const Annotation &annotation) {
        const ConceptId id = model.findConcept(annotation.cui);
        if (isRejected(annotation.verdict))
            return;
        if (id == noId)
            return builder.recordSkipped(Tr::tr("Links to concepts that the model lacks"));
        const auto types = model.getConceptTypes(id);
        const auto type = std::ranges::find_if(types, [&](TypeId typeId) { return kinds[typeId].has_value(); });
        if (type == types.end())
            return;
        if (const AssertionStatus status = getAssertionStatus(annotation); status.isAsserted())
            builder.addCode(visit, *kinds[*type], annotation.cui, toQString(model.getDisplayName(id)));
        else
            builder.recordSkipped(status.isNegated ? Tr::tr("Negated mentions")
                                                   : Tr::tr("Hypothetical, uncertain and other people’s mentions"));
    };
    const ProjectSettings settings = project.loadSettings();
    const MetaAnnotator metaAnnotator(&model, settings.assertionRules);
    const std::vector<DocumentSummary> summaries = project.loadDocumentSummaries();
    const std::set<DocumentId> lockedIds = project.loadLockedDocumentIds();
    for (const DocumentSummary &summary : summaries) {
        progress.createSubrange(0.1, 1).report(&summary - summaries.data(), summaries.size());
        if (lockedIds.contains(summary.id)) {
            builder.recordSkipped(Tr::tr("Notes of a locked test sample"));
            continue;
        }
        const auto visitInfo = options.metadataTablePath.isEmpty() ? parseVisitInfoFromName(summary.name, builder)
                               : visitInfos.contains(summary.name) ? std::optional(visitInfos[summary.name])
                                                                   : std::nullopt;
        if (!visitInfo) {
            builder.recordSkipped(Tr::tr("Notes with no patient and date"));
            continue;
        }
        const CohortBuilder::VisitId visit =
            builder.addVisit(visitInfo->patient, visitInfo->visit, visitInfo->timestamp);
        Document document = project.loadLinkedDocument(summary, settings);
        metaAnnotator.suggestMissingValues(document);
        for (const Annotation &annotation : document.annotations)
            addEntity(visit, annotation);
    }
}

} // namespace catscope::medication
