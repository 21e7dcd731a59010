#pragma once

#include "core/study/sampling.h"

#include <array>

namespace catscope {

enum class ValidationLevel : std::uint8_t { Patient, Document, Mention };
enum class ValidationMetric : std::uint8_t { Sensitivity, Specificity, Ppv, Npv, F1 };

inline constexpr std::array validationLevels{ValidationLevel::Patient, ValidationLevel::Document,
                                             ValidationLevel::Mention};
inline constexpr std::array validationMetrics{ValidationMetric::Sensitivity, ValidationMetric::Specificity,
                                              ValidationMetric::Ppv, ValidationMetric::Npv, ValidationMetric::F1};

QString getLevelLabel(ValidationLevel level);
QString getMetricLabel(ValidationMetric metric);

struct OutcomeCounts {
    qint64 truePositives = 0;
    qint64 falsePositives = 0;
    qint64 falseNegatives = 0;
    qint64 trueNegatives = 0;

    void addOutcome(bool isPredicted, bool isTrue);
    OutcomeCounts &operator+=(const OutcomeCounts &other);
    bool operator==(const OutcomeCounts &) const = default;
};

struct MetricEstimate {
    Estimate estimate; ///< Weighted. Its sample size is unweighted, and 0 if the metric is undefined.
    /// The further patients to review, in the sample's proportions, for the target interval width: 0 if it is reached,
    /// and absent if the metric is undefined or reviewing every patient would not reach it.
    std::optional<qint64> additionalPatientCount;
};

struct LevelValidation {
    OutcomeCounts counts; ///< Unweighted.
    qint64 reviewedPatientCount = 0;
    bool hasUnreviewedStratum = false; ///< If so, every metric is undefined.
    std::array<MetricEstimate, validationMetrics.size()> metrics{};

    const MetricEstimate &getMetric(ValidationMetric metric) const { return metrics[std::size_t(metric)]; }
};

struct SetValidation {
    std::array<LevelValidation, validationLevels.size()> levels{};
    std::vector<PatientKey> falsePositivePatients;
    std::vector<PatientKey> falseNegativePatients;
    /// Flagged, answered Yes and finished, yet without a confirmed mention. Their mentions were evidently not
    /// annotated, so while there are any, the document and mention levels are empty.
    std::vector<PatientKey> unannotatedPatients;
    qint64 unclearPatientCount = 0;  ///< Left out at the patient level.
    qint64 disputedPatientCount = 0; ///< Scored with the majority's answer until adjudication.

    const LevelValidation &getLevel(ValidationLevel level) const { return levels[std::size_t(level)]; }
};

struct Validation {
    Sample sample;
    std::vector<SetValidation> conceptSets; ///< Parallel to StudyDefinition::conceptSets.
    qint64 trainingPatientCount = 0;        ///< Members that are left out, as the model was trained on them.
};

/// Scores the model and rule, without any decision, against the reviewers, on the members of `sample` that have an
/// answer or whose documents are all finished. The target width is `sample.options.intervalWidth`.
Validation validateSample(const Project &project, const StudyData &data, const Sample &sample);

/// The outcomes of each reviewed patient of one stratum.
struct StratumCounts {
    qint64 populationSize = 0;
    std::vector<OutcomeCounts> patients;
};

Estimate estimateMetric(std::span<const StratumCounts> strata, ValidationLevel level, ValidationMetric metric);
LevelValidation estimateLevel(std::span<const StratumCounts> strata, ValidationLevel level, double intervalWidth);

} // namespace catscope
