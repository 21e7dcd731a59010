#pragma once

#include "core/base/error.h"
#include "core/neural/gbert_service.h"

#include <QJsonObject>

namespace catscope::medication {

using neural::CodeKind;
using neural::codeKinds;
using neural::CodeSet;
using neural::Diagnosis;
using neural::Drug;
using neural::PredictionInput;
using neural::VisitCodes;

constexpr std::size_t maxVisitsPerPatient = 2000;
constexpr std::size_t maxCodesPerVisit = 500;                              ///< Per kind of code.
constexpr std::array<std::size_t, 2> maxDistinctCodeCounts{50'000, 5'000}; ///< Indexed by CodeKind.

/// Returns "diagnosis" or "drug", as used in files.
QString getCodeKindKey(CodeKind kind);

struct Code {
    QString id;
    QString name;

    /// The name, or the id if there is none.
    const QString &getDisplayName() const { return name.isEmpty() ? id : name; }
};

/// The codes of one kind, sorted by ID, and their hierarchy.
struct CodeList {
    std::vector<Code> codes;
    std::vector<std::pair<QString, QString>> edges; ///< Sorted (child, parent) pairs.

    /// Returns -1 if `id` is not in `codes`.
    int findIndex(const QString &id) const;
};
using CodeLists = std::array<CodeList, 2>;

struct Patient {
    QString id;
    std::vector<VisitCodes> visits; ///< In chronological order.
    std::vector<qint64> timestamps; ///< One per visit, in seconds since 1970.

    PredictionInput getPredictionInput(std::size_t visitIndex) const
    {
        return {std::span(visits).first(visitIndex), visits[visitIndex][Diagnosis]};
    }
};

enum class PatientSplit : std::uint8_t { Training, Validation, Test };

/// Assigns 60% of the patients with several visits, and all patients with one visit, to the training split. The result
/// does not depend on other patients.
PatientSplit getSplit(const Patient &patient, quint64 seed);
/// Returns "training", "validation" or "test", as used in files.
QString getSplitKey(PatientSplit split);

/// Coded visit histories. The result does not depend on the order of the input rows.
struct Cohort {
    CodeLists codeLists;
    std::vector<Patient> patients; ///< Sorted by ID.
    QStringList warnings;          ///< Skipped or unknown data, with counts. They never identify a patient.

    QString formatSummary() const;
    QJsonObject getStatistics() const;
    /// Returns a copy that uses the codes of `targetCodeLists`. Other codes are dropped and counted in a warning.
    Cohort remapCodes(const CodeLists &targetCodeLists) const;
};
using CohortPtr = std::shared_ptr<const Cohort>;

/// Returns `message` followed by the number of `ids` and the first few of them.
QString formatCodeWarning(const QString &message, const QStringList &ids);

} // namespace catscope::medication
