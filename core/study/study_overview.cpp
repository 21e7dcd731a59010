#include "core/study/study_overview.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace catscope {
namespace {

std::vector<PatientDisagreement> listPatientDisagreements(const Project &project, const StudyData &data)
{
    std::map<AnnotatorId, QString> namesById;
    for (const ProjectAnnotator &annotator : loadAnnotators(project))
        namesById[annotator.id] = annotator.getDisplayName();
    const QList<ConceptSet> &sets = data.definition.conceptSets;
    std::vector<PatientDisagreement> disagreements;
    for (const auto &[question, answers] : data.answers) {
        const auto set = std::ranges::find(sets, question.second, &ConceptSet::id);
        if (set == sets.end() || !needsAdjudication(answers) || !data.findPatient(question.first))
            continue;
        disagreements.push_back({question.first, set - sets.begin(), {}});
        for (const auto &[annotatorId, answer] : answers)
            disagreements.back().answers.emplace_back(namesById[annotatorId], answer);
    }
    return disagreements;
}

} // namespace

const Validation *StudyOverview::findValidation(const QString &sampleName) const
{
    const auto match = std::ranges::find_if(
        validations, [&](const Validation &validation) { return validation.sample.options.name == sampleName; });
    return match == validations.end() ? nullptr : &*match;
}

qint64 StudyOverview::countDisagreements() const
{
    return std::ssize(mentionAgreement.openDisagreements) + std::ssize(patientDisagreements);
}

StudyOverview loadStudyOverview(const Project &project, StudyData data, const Progress &progress)
{
    StudyOverview overview;
    overview.table = computePatientTable(data);
    for (const Sample &sample : loadSamples(project)) {
        progress.throwIfCanceled();
        const bool canValidate = data.model && !data.definition.conceptSets.isEmpty();
        overview.validations.push_back(canValidate ? validateSample(project, data, sample) : Validation{sample, {}});
    }
    overview.annotatorProgress = loadAnnotatorProgress(project);
    overview.mentionAgreement = measureProjectAgreement(project, progress);
    overview.patientAgreement = measurePatientAgreement(project, data.definition.conceptSets);
    overview.patientDisagreements = listPatientDisagreements(project, data);
    overview.data = std::make_shared<const StudyData>(std::move(data));
    return overview;
}

qint64 countReviewedPatients(const Validation &validation)
{
    std::vector<qint64> counts;
    counts.reserve(validation.conceptSets.size());
    for (const SetValidation &set : validation.conceptSets)
        counts.push_back(set.getLevel(ValidationLevel::Patient).reviewedPatientCount + set.unclearPatientCount);
    return counts.empty() ? 0 : std::ranges::min(counts) + validation.trainingPatientCount;
}

SampleOptions enlargeSampleOptions(const Sample &sample, qint64 additionalPatientCount)
{
    SampleOptions options = sample.options;
    const auto scaleSampleSizes = [&](double growthFactor) {
        qint64 patientCount = 0;
        for (const Stratum &stratum : sample.strata)
            patientCount += options.sampleSizes[stratum.setId] =
                std::min(stratum.populationSize, qint64(std::ceil(double(stratum.sampleSize) * growthFactor)));
        return patientCount;
    };
    // A stratum that is exhausted leaves its share to the others, so the factor is found by bisection.
    constexpr int bisectionStepCount = 40;
    const qint64 targetCount = sample.countPatients() + additionalPatientCount;
    double lowerFactor = 1;
    double upperFactor = 1 + double(additionalPatientCount);
    for (int step = 0; step < bisectionStepCount; ++step) {
        const double middleFactor = std::midpoint(lowerFactor, upperFactor);
        (scaleSampleSizes(middleFactor) >= targetCount ? upperFactor : lowerFactor) = middleFactor;
    }
    scaleSampleSizes(upperFactor);
    return options;
}

} // namespace catscope
