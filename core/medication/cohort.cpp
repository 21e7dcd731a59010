#include "core/medication/cohort.h"

#include "core/base/string_table.h"

#include <QJsonArray>

namespace catscope::medication {

QString getCodeKindKey(CodeKind kind)
{
    return kind == Diagnosis ? u"diagnosis"_s : u"drug"_s;
}

int CodeList::findIndex(const QString &id) const
{
    const auto entry = std::ranges::lower_bound(codes, id, {}, &Code::id);
    return entry == codes.end() || entry->id != id ? -1 : int(entry - codes.begin());
}

PatientSplit getSplit(const Patient &patient, quint64 seed)
{
    constexpr std::array splitByBucket{PatientSplit::Training, PatientSplit::Training, PatientSplit::Training,
                                       PatientSplit::Validation, PatientSplit::Test};
    return patient.visits.size() < 2
               ? PatientSplit::Training
               : splitByBucket.at(hashBytes(patient.id.toStdString(), seed) % splitByBucket.size());
}

QString getSplitKey(PatientSplit split)
{
    return QStringList{"training", "validation", "test"}.at(int(split));
}

QJsonObject Cohort::getStatistics() const
{
    qint64 visitCount = 0;
    qint64 multiVisitPatientCount = 0;
    std::array<qint64, 2> occurrenceCounts{};
    for (const Patient &patient : patients) {
        visitCount += std::ssize(patient.visits);
        multiVisitPatientCount += patient.visits.size() > 1 ? 1 : 0;
        for (const VisitCodes &visit : patient.visits) {
            for (const CodeKind kind : codeKinds)
                occurrenceCounts[kind] += std::ssize(visit[kind]);
        }
    }
    QJsonObject json{{"patients", qint64(patients.size())},
                     {"patients_with_several_visits", multiVisitPatientCount},
                     {"visits", visitCount},
                     {"remarks", QJsonArray::fromStringList(warnings)}};
    for (const CodeKind kind : codeKinds) {
        json[getCodeKindKey(kind) + "_codes"] = qint64(codeLists[kind].codes.size());
        json[getCodeKindKey(kind) + "_uses"] = occurrenceCounts[kind];
    }
    return json;
}

QString Cohort::formatSummary() const
{
    const QJsonObject json = getStatistics();
    return QStringList{Tr::tr("%Ln patient(s)", nullptr, json["patients"].toInt()),
                       Tr::tr("%Ln with several visits", nullptr, json["patients_with_several_visits"].toInt()),
                       Tr::tr("%Ln visit(s)", nullptr, json["visits"].toInt()),
                       Tr::tr("%Ln diagnosis code(s)", nullptr, json["diagnosis_codes"].toInt()),
                       Tr::tr("%Ln drug code(s)", nullptr, json["drug_codes"].toInt())}
        .join(" · ");
}

Cohort Cohort::remapCodes(const CodeLists &targetCodeLists) const
{
    Cohort remapped{targetCodeLists, patients, warnings};
    for (const CodeKind kind : codeKinds) {
        std::vector<int> newIndices;
        QStringList unknownIds;
        for (const Code &code : codeLists[kind].codes) {
            if (newIndices.emplace_back(targetCodeLists[kind].findIndex(code.id)) < 0)
                unknownIds.append(code.id);
        }
        if (unknownIds.size() == std::ssize(newIndices))
            throw Error(kind == Diagnosis ? Tr::tr("The model knows none of these visits’ diagnosis codes.")
                                          : Tr::tr("The model knows none of these visits’ drug codes."));
        if (!unknownIds.isEmpty())
            remapped.warnings.append(formatCodeWarning(
                kind == Diagnosis ? Tr::tr("Diagnosis codes left out, as the model does not know them")
                                  : Tr::tr("Drug codes left out, as the model does not know them"),
                unknownIds));
        for (Patient &patient : remapped.patients) {
            for (VisitCodes &visit : patient.visits) {
                std::ranges::transform(visit[kind], visit[kind].begin(), [&](int code) { return newIndices[code]; });
                std::erase(visit[kind], -1);
            }
        }
    }
    return remapped;
}

QString formatCodeWarning(const QString &message, const QStringList &ids)
{
    constexpr qsizetype maxListedCount = 5;
    return u"%1: %2 (%3%4)"_s.arg(message, QLocale().toString(ids.size()), ids.mid(0, maxListedCount).join(", "),
                                  ids.size() > maxListedCount ? ", …" : "");
}

} // namespace catscope::medication
