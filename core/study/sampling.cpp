#include "core/study/sampling.h"

#include "core/base/json.h"
#include "core/privacy/fingerprint.h"
#include "core/project/sample_store.h"
#include "core/study/weighted_proportion.h"

namespace catscope {
namespace {

const QString samplesSettingsId = u"samples"_s;

QJsonObject sampleToJson(const Sample &sample)
{
    QJsonArray strata;
    for (const Stratum &stratum : sample.strata)
        strata.append(
            QJsonObject{{"set", stratum.setId},
                        {"label", stratum.label},
                        {"population", stratum.populationSize},
                        {"patients", QJsonArray::fromStringList({stratum.patients.begin(), stratum.patients.end()})}});
    const SampleOptions &options = sample.options;
    return {{"name", options.name},
            {"seed", QString::number(options.seed)},
            {"locked", options.isLocked},
            {"blind", options.isBlind},
            {"interval_width", options.intervalWidth},
            {"expected_accuracy", options.expectedAccuracy},
            {"strata", strata},
            {"excluded_patients", sample.excludedPatientCount},
            {"model_version", sample.modelVersion},
            {"created", sample.createdAt}};
}

Sample sampleFromJson(const QJsonValue &json)
{
    Sample sample{{json["name"].toString(),
                   json["seed"].toString().toULongLong(),
                   json["locked"].toBool(),
                   json["interval_width"].toDouble(),
                   json["expected_accuracy"].toDouble(),
                   {},
                   json["blind"].toBool()},
                  {},
                  json["excluded_patients"].toInteger(),
                  json["model_version"].toString(),
                  json["created"].toString()};
    for (const QJsonValue &stratum : json["strata"].toArray()) {
        const QStringList patients = jsonToStringList(stratum["patients"]);
        sample.strata.push_back({stratum["set"].toString(),
                                 stratum["label"].toString(),
                                 std::max<qint64>(stratum["population"].toInteger(), patients.size()),
                                 patients.size(),
                                 {patients.begin(), patients.end()}});
    }
    return sample;
}

/// Stores `sample` in place of the one called `name`. If it is null, only removes that one.
void replaceSampleRecord(Edit &edit, const QString &name, const Sample *sample)
{
    QJsonArray samples;
    for (const Sample &other : loadSamples(edit.getProject())) {
        if (other.options.name != name)
            samples.append(sampleToJson(other));
    }
    if (sample)
        samples.append(sampleToJson(*sample));
    edit.putSettingsValue(samplesSettingsId, {{"samples", samples}});
}

/// Returns one stratum per set, rarest first, then the unflagged one. Each has all its patients but the excluded ones.
std::vector<Stratum> stratifyPatients(const PatientTable &table, const std::set<PatientKey> &excludedPatients)
{
    std::vector<std::pair<qint64, std::size_t>> flagCountsAndSetIndices;
    flagCountsAndSetIndices.reserve(std::size_t(table.definition.conceptSets.size()));
    for (std::size_t index = 0; index < std::size_t(table.definition.conceptSets.size()); ++index)
        flagCountsAndSetIndices.emplace_back(
            std::ranges::count_if(table.rows, [&](const PatientRow &row) { return row.cells[index].isFlagged; }),
            index);
    std::ranges::sort(flagCountsAndSetIndices);

    std::vector<Stratum> strata;
    for (const auto &entry : flagCountsAndSetIndices) {
        const ConceptSet &set = table.definition.conceptSets[qsizetype(entry.second)];
        strata.push_back({set.id, Tr::tr("Flagged: %1").arg(set.name)});
    }
    strata.push_back({{}, Tr::tr("Not flagged")});
    for (const PatientRow &row : table.rows) {
        const auto rarestSet = std::ranges::find_if(
            flagCountsAndSetIndices, [&](const auto &entry) { return row.cells[entry.second].isFlagged; });
        if (!excludedPatients.contains(row.patient))
            strata[std::size_t(rarestSet - flagCountsAndSetIndices.begin())].patients.push_back(row.patient);
    }
    std::erase_if(strata, [](const Stratum &stratum) { return stratum.patients.empty(); });
    return strata;
}

} // namespace

void shufflePatients(std::vector<PatientKey> &patients, quint64 seed)
{
    std::vector<std::pair<quint64, PatientKey>> rankedPatients;
    rankedPatients.reserve(patients.size());
    for (const PatientKey &patient : patients)
        rankedPatients.emplace_back(hashBytes(patient.toStdString(), seed), patient);
    std::ranges::sort(rankedPatients);
    std::ranges::transform(rankedPatients, patients.begin(), [](const auto &entry) { return entry.second; });
}

qint64 Sample::countPatients() const
{
    return std::ssize(listPatients());
}

std::vector<PatientKey> Sample::listPatients() const
{
    std::vector<PatientKey> patients;
    for (const Stratum &stratum : strata)
        patients.insert(patients.end(), stratum.patients.begin(), stratum.patients.end());
    shufflePatients(patients, ~options.seed);
    return patients;
}

std::set<PatientKey> findTrainingPatients(const Project &project, const StudyData &data,
                                          const std::vector<PatientKey> &patients)
{
    if (!data.model)
        return {};
    const std::set<DocumentId> reviewedIds = project.listReviewedDocumentIds();
    const auto isTrainedOn = [&](std::size_t documentIndex) {
        const DocumentSummary &summary = data.documents[documentIndex].summary;
        return reviewedIds.contains(summary.id) && isTrainedOnDocument(*data.model, project.loadDocument(summary));
    };
    std::set<PatientKey> trainingPatients;
    for (const PatientKey &key : patients) {
        if (const StudyPatient *patient = data.findPatient(key);
            patient && std::ranges::any_of(patient->documentIndices, isTrainedOn))
            trainingPatients.insert(key);
    }
    return trainingPatients;
}

Sample planSample(const Project &project, const StudyData &data, const SampleOptions &options)
{
    requireCompleteStudyData(data);
    const bool isWidthValid = options.intervalWidth >= 0.01 && options.intervalWidth <= 1;
    const bool isAccuracyValid = options.expectedAccuracy >= 0 && options.expectedAccuracy <= 1;
    if (!isWidthValid || !isAccuracyValid)
        throw Error(Tr::tr("The interval width must be from 0.01 to 1, and the expected accuracy from 0 to 1."));
    const QList<PatientKey> allPatients = data.patientIndices.keys();
    const std::set<PatientKey> excludedPatients =
        options.isLocked ? findTrainingPatients(project, data, {allPatients.begin(), allPatients.end()})
                         : std::set<PatientKey>();
    Sample sample{options, stratifyPatients(computePatientTable(data), excludedPatients), std::ssize(excludedPatients),
                  data.model->getVersion(), getCurrentTimestamp()};
    const qint64 plannedSize = computeSampleSize(options.intervalWidth, options.expectedAccuracy);
    for (Stratum &stratum : sample.strata) {
        const auto chosenSize = options.sampleSizes.find(stratum.setId);
        stratum.populationSize = std::ssize(stratum.patients);
        stratum.sampleSize = std::clamp<qint64>(
            chosenSize != options.sampleSizes.end() ? chosenSize->second : plannedSize, 1, stratum.populationSize);
        shufflePatients(stratum.patients, options.seed);
        stratum.patients.resize(std::size_t(stratum.sampleSize));
    }
    return sample;
}

ChangeSet saveSample(const Project &project, const StudyData &data, const Sample &sample)
{
    const SampleOptions &options = sample.options;
    if (options.name.trimmed().isEmpty())
        throw Error(Tr::tr("The sample needs a name."));
    if (sample.strata.empty())
        throw Error(Tr::tr("There is no patient to draw: the project is empty, or the model was trained on them all."));
    std::vector<SampleMember> members;
    for (const Stratum &stratum : sample.strata) {
        const double weight = double(stratum.populationSize) / double(stratum.sampleSize);
        for (const DocumentId id : data.listDocumentIds(stratum.patients))
            members.push_back({id, options.name, stratum.label, weight, options.isLocked, options.isBlind});
    }
    const QString description =
        Tr::tr("Drew the sample “%1” of %Ln patient(s)", nullptr, int(sample.countPatients())).arg(options.name);
    return Edit::run(project, description, {}, [&](Edit &edit) {
        replaceSampleRecord(edit, options.name, &sample);
        replaceSampleMembers(edit, options.name, members);
    });
}

ChangeSet removeSample(const Project &project, const QString &name)
{
    return Edit::run(project, Tr::tr("Removed the sample “%1”").arg(name), {}, [&](Edit &edit) {
        replaceSampleRecord(edit, name, nullptr);
        replaceSampleMembers(edit, name, {});
    });
}

std::vector<Sample> loadSamples(const Project &project)
{
    std::vector<Sample> samples;
    for (const QJsonValue &json : project.loadSettingsValue(samplesSettingsId).value("samples").toArray())
        samples.push_back(sampleFromJson(json));
    return samples;
}

} // namespace catscope
