#include "core/study/validation.h"

#include "core/study/weighted_proportion.h"

#include <cmath>

namespace catscope {
namespace {

ClusterOutcome toClusterOutcome(const OutcomeCounts &counts, ValidationLevel level, ValidationMetric metric)
{
    const bool hasPositive = counts.truePositives + counts.falsePositives > 0;
    // Any text can hold a mention that the model has missed.
    const bool hasNegative = level == ValidationLevel::Mention || counts.trueNegatives + counts.falseNegatives > 0;
    switch (metric) {
    case ValidationMetric::Sensitivity: return {counts.truePositives, counts.falseNegatives, hasPositive, hasNegative};
    case ValidationMetric::Specificity: return {counts.trueNegatives, counts.falsePositives, hasNegative, hasPositive};
    case ValidationMetric::Ppv: return {counts.truePositives, counts.falsePositives, hasPositive, hasPositive};
    case ValidationMetric::Npv: return {counts.trueNegatives, counts.falseNegatives, hasNegative, hasNegative};
    case ValidationMetric::F1: break;
    }
    return {counts.truePositives, counts.falsePositives + counts.falseNegatives, hasPositive, true};
}

std::vector<StratumOutcomes> toStratumOutcomes(std::span<const StratumCounts> strata, ValidationLevel level,
                                               ValidationMetric metric)
{
    std::vector<StratumOutcomes> outcomes;
    for (const StratumCounts &stratum : strata) {
        outcomes.push_back({stratum.populationSize, {}});
        for (const OutcomeCounts &counts : stratum.patients)
            outcomes.back().clusters.push_back(toClusterOutcome(counts, level, metric));
    }
    return outcomes;
}

Estimate projectMetric(std::span<const StratumOutcomes> strata, ValidationMetric metric, double growthFactor)
{
    Estimate estimate = estimateWeightedProportion(strata, growthFactor);
    if (metric == ValidationMetric::F1) {
        // The proportion is the Jaccard index, of which F1 is an increasing function.
        for (double *value : {&estimate.value, &estimate.lowerBound, &estimate.upperBound})
            *value = 2 * *value / (1 + *value);
    }
    return estimate;
}

std::optional<qint64> countAdditionalPatients(std::span<const StratumOutcomes> strata, ValidationMetric metric,
                                              double intervalWidth)
{
    const auto isNarrowEnough = [&](double growthFactor) {
        const Estimate estimate = projectMetric(strata, metric, growthFactor);
        return estimate.sampleSize > 0 && estimate.upperBound - estimate.lowerBound <= intervalWidth;
    };
    if (isNarrowEnough(1))
        return 0;
    double low = 1;
    double high = 1;
    for (const StratumOutcomes &stratum : strata)
        high = std::max(high, double(stratum.populationSize));
    if (!isNarrowEnough(high))
        return std::nullopt;
    constexpr int bisectionStepCount = 20;
    for (int step = 0; step < bisectionStepCount; ++step) {
        const double middle = std::sqrt(low * high);
        (isNarrowEnough(middle) ? high : low) = middle;
    }
    qint64 patientCount = 0;
    for (const StratumOutcomes &stratum : strata)
        patientCount += stratum.projectSampleSize(high) - std::ssize(stratum.clusters);
    return patientCount;
}

/// Pairs each prediction with a reviewed mention of the set that overlaps it. A true negative is a span that either
/// side links to the set, but neither counts as evidence.
OutcomeCounts scoreMentions(const DocumentMentions &mentions, qsizetype setIndex, const PatientRule &rule)
{
    const auto selectMentions = [&](std::vector<StudyMention> selected) {
        std::erase_if(selected, [&](const StudyMention &mention) {
            return !mention.isInSet(setIndex) || mention.source == MentionSource::Rejected;
        });
        return selected;
    };
    const std::vector<StudyMention> references = selectMentions(mentions.resolved);
    auto reference = references.begin();
    OutcomeCounts counts;
    for (const StudyMention &prediction : selectMentions(mentions.predicted)) {
        for (; reference != references.end() && reference->span.end <= prediction.span.start; ++reference)
            counts.addOutcome(false, reference->isEvidence(setIndex, rule));
        const bool isPaired = reference != references.end() && reference->span.overlaps(prediction.span);
        counts.addOutcome(prediction.isEvidence(setIndex, rule), isPaired && reference->isEvidence(setIndex, rule));
        reference += isPaired ? 1 : 0;
    }
    for (; reference != references.end(); ++reference)
        counts.addOutcome(false, reference->isEvidence(setIndex, rule));
    return counts;
}

class SetValidator {
public:
    SetValidator(const StudyData &data, qsizetype setIndex) : m_data(data), m_setIndex(setIndex) {}

    void startStratum(qint64 populationSize)
    {
        for (std::vector<StratumCounts> &strata : m_strataByLevel)
            strata.push_back({populationSize, {}});
    }

    void addPatient(const StudyPatient &patient, const PatientCell &cell)
    {
        if (!cell.answer && !cell.isReviewed)
            return;
        m_result.disputedPatientCount += cell.basis == CellBasis::Disputed ? 1 : 0;
        if (cell.isReviewed)
            addDocuments(patient);
        if (cell.isReviewed && cell.isFlagged && cell.answer == PatientAnswer::Yes &&
            cell.evidenceCount + cell.otherMentionCount == 0)
            m_result.unannotatedPatients.push_back(patient.key);
        if (cell.answer == PatientAnswer::Unclear) {
            ++m_result.unclearPatientCount;
            return;
        }
        appendCounts(ValidationLevel::Patient).addOutcome(cell.isFlagged, cell.isPositive);
        if (cell.isFlagged != cell.isPositive)
            (cell.isFlagged ? m_result.falsePositivePatients : m_result.falseNegativePatients).push_back(patient.key);
    }

    SetValidation finish(double intervalWidth)
    {
        for (const ValidationLevel level : validationLevels) {
            if (level == ValidationLevel::Patient || m_result.unannotatedPatients.empty())
                m_result.levels[std::size_t(level)] =
                    estimateLevel(m_strataByLevel[std::size_t(level)], level, intervalWidth);
        }
        return m_result;
    }

private:
    OutcomeCounts &appendCounts(ValidationLevel level)
    {
        return m_strataByLevel[std::size_t(level)].back().patients.emplace_back();
    }

    void addDocuments(const StudyPatient &patient)
    {
        OutcomeCounts &documentCounts = appendCounts(ValidationLevel::Document);
        OutcomeCounts &mentionCounts = appendCounts(ValidationLevel::Mention);
        for (const std::size_t index : patient.documentIndices) {
            const StudyDocument &document = m_data.documents[index];
            if (!m_data.definition.rule.acceptsDate(document.date))
                continue;
            const OutcomeCounts counts = scoreMentions(document.mentions, m_setIndex, m_data.definition.rule);
            mentionCounts += counts;
            documentCounts.addOutcome(counts.truePositives + counts.falsePositives > 0,
                                      counts.truePositives + counts.falseNegatives > 0);
        }
    }

    const StudyData &m_data;
    qsizetype m_setIndex;
    std::array<std::vector<StratumCounts>, validationLevels.size()> m_strataByLevel;
    SetValidation m_result;
};

} // namespace

QString getLevelLabel(ValidationLevel level)
{
    return QStringList{Tr::tr("Patient"), Tr::tr("Document"), Tr::tr("Mention")}.at(qsizetype(level));
}

QString getMetricLabel(ValidationMetric metric)
{
    return QStringList{Tr::tr("Sensitivity"), Tr::tr("Specificity"), Tr::tr("PPV"), Tr::tr("NPV"), Tr::tr("F1")}.at(
        qsizetype(metric));
}

void OutcomeCounts::addOutcome(bool isPredicted, bool isTrue)
{
    if (isPredicted)
        ++(isTrue ? truePositives : falsePositives);
    else
        ++(isTrue ? falseNegatives : trueNegatives);
}

OutcomeCounts &OutcomeCounts::operator+=(const OutcomeCounts &other)
{
    truePositives += other.truePositives;
    falsePositives += other.falsePositives;
    falseNegatives += other.falseNegatives;
    trueNegatives += other.trueNegatives;
    return *this;
}

Estimate estimateMetric(std::span<const StratumCounts> strata, ValidationLevel level, ValidationMetric metric)
{
    return projectMetric(toStratumOutcomes(strata, level, metric), metric, 1);
}

LevelValidation estimateLevel(std::span<const StratumCounts> strata, ValidationLevel level, double intervalWidth)
{
    LevelValidation result;
    for (const StratumCounts &stratum : strata) {
        result.reviewedPatientCount += std::ssize(stratum.patients);
        result.hasUnreviewedStratum |= stratum.populationSize > 0 && stratum.patients.empty();
        for (const OutcomeCounts &counts : stratum.patients)
            result.counts += counts;
    }
    for (const ValidationMetric metric : validationMetrics)
        result.metrics[std::size_t(metric)] = {
            estimateMetric(strata, level, metric),
            countAdditionalPatients(toStratumOutcomes(strata, level, metric), metric, intervalWidth)};
    return result;
}

Validation validateSample(const Project &project, const StudyData &data, const Sample &sample)
{
    requireCompleteStudyData(data);
    const PatientTable table = computePatientTable(data);
    const std::vector<PatientKey> members = sample.listPatients();
    const std::set<PatientKey> trainingPatients = findTrainingPatients(project, data, members);
    Validation validation{sample, {}, std::ssize(trainingPatients)};
    for (qsizetype setIndex = 0; setIndex < data.definition.conceptSets.size(); ++setIndex) {
        SetValidator validator(data, setIndex);
        for (const Stratum &stratum : sample.strata) {
            validator.startStratum(stratum.populationSize);
            for (const PatientKey &key : stratum.patients) {
                if (!data.patientIndices.contains(key) || trainingPatients.contains(key))
                    continue;
                const std::size_t index = data.patientIndices[key];
                validator.addPatient(data.patients[index], table.rows[index].cells[std::size_t(setIndex)]);
            }
        }
        validation.conceptSets.push_back(validator.finish(sample.options.intervalWidth));
    }
    return validation;
}

} // namespace catscope
