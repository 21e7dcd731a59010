#pragma once

#include "core/study/patient_table.h"

namespace catscope {

/// The patients whose rarest flagged set is `setId`, or the unflagged patients.
struct Stratum {
    QString setId; ///< Empty for the unflagged patients.
    QString label;
    qint64 populationSize = 0;
    qint64 sampleSize = 0;
    std::vector<PatientKey> patients{}; ///< In a drawn sample, its members in random order.
};

struct SampleOptions {
    QString name;
    quint64 seed = 1;
    bool isLocked = true;
    double intervalWidth = 0.2;    ///< The full width of the 95% interval for each stratum's predictive value.
    double expectedAccuracy = 0.9; ///< The predictive value for which the size is planned.
    /// Overrides the planned size of a stratum, by Stratum::setId.
    std::map<QString, qint64> sampleSizes{};
    bool isBlind = true; ///< Review in this project hides the model's links. It needs `isLocked`.
};

struct Sample {
    SampleOptions options;
    std::vector<Stratum> strata;
    qint64 excludedPatientCount = 0; ///< Left out of a locked sample's population, as the model was trained on them.
    QString modelVersion{};
    QString createdAt{};

    qint64 countPatients() const;
    /// Returns the members in an order that does not reveal their strata.
    std::vector<PatientKey> listPatients() const;
};

/// Sorts by a seeded hash of the key, so the relative order of two patients does not depend on the others.
void shufflePatients(std::vector<PatientKey> &patients, quint64 seed);

/// Returns the sample that `options` give, without storing it. It depends only on the seed, the patients and the
/// model's flags, and a larger sample with the same seed contains the smaller one. It reads the reviewed documents.
Sample planSample(const Project &project, const StudyData &data, const SampleOptions &options);
/// Stores `sample` in place of any of the same name, as one undoable action that sets ChangeSet::isSettingsChanged.
ChangeSet saveSample(const Project &project, const StudyData &data, const Sample &sample);
/// Removes the sample, which unlocks its documents, as one undoable action.
ChangeSet removeSample(const Project &project, const QString &name);
/// Returns the stratified samples, oldest first.
std::vector<Sample> loadSamples(const Project &project);

/// Returns those `patients` who have a reviewed document that `data.model` was trained on.
std::set<PatientKey> findTrainingPatients(const Project &project, const StudyData &data,
                                          const std::vector<PatientKey> &patients);

} // namespace catscope
