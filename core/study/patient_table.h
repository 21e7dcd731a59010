#pragma once

#include "core/project/document_search.h"
#include "core/study/study_data.h"

namespace catscope {

/// What the value of a cell rests on.
enum class CellBasis : std::uint8_t {
    Model,          ///< Suggestions alone.
    PartlyReviewed, ///< Some decisions, but not every document is finished.
    Reviewed,       ///< Every document in the date range is finished.
    Answered,       ///< A patient-level answer, which overrides the rule.
    Disputed        ///< The majority's decisions or answer, until adjudication.
};

QString getBasisLabel(CellBasis basis);

struct PatientCell {
    bool isPositive = false;
    bool isFlagged = false;  ///< The result of the rule on the suggestions alone.
    bool isReviewed = false; ///< Every document in the date range is finished.
    CellBasis basis = CellBasis::Model;
    std::optional<PatientAnswer> answer{}; ///< If it is Unclear, the rule decides `isPositive`.
    int evidenceCount = 0;                 ///< The mentions that count towards the rule.
    int otherMentionCount = 0;             ///< Negated, uncertain, about others, out of the date range and so on.
    QDate firstDate{};                     ///< Of the evidence; null if none has a date.
    QDate lastDate{};
    QString firstEvidenceDocument{}; ///< The name of the earliest document with evidence.
};

struct PatientRow {
    PatientKey patient;
    int documentCount = 0;
    std::vector<PatientCell> cells; ///< Parallel to StudyDefinition::conceptSets.
};

struct PatientTable {
    StudyDefinition definition;
    std::vector<PatientRow> rows; ///< For computePatientTable(), parallel to StudyData::patients.
    qint64 documentCount = 0;
    qint64 undatedDocumentCount = 0;

    qint64 countPositivePatients(qsizetype setIndex) const;
    qint64 countRowsWithoutPatientId() const;
};

/// Builds a table from documents in any order, in memory proportional to the number of patients.
class PatientTableBuilder {
public:
    explicit PatientTableBuilder(const StudyDefinition &definition) : m_table{definition, {}} {}

    void addDocument(const StudyDocument &document);
    PatientTable finish(const PatientAnswers &answers = {}) &&;

private:
    struct CellState {
        int predictedCount = 0;
        bool hasDecision = false;
        bool hasUnfinishedDocument = false;
        bool isDisputed = false;
    };
    void addToCell(const StudyDocument &document, qsizetype setIndex, PatientCell &cell, CellState &state) const;

    PatientTable m_table;
    QHash<PatientKey, std::size_t> m_rowIndices;
    std::vector<CellState> m_cellStates; ///< Indexed by [row][set].
};

PatientTable computePatientTable(const StudyData &data);

struct PatientEvidence {
    Occurrence occurrence; ///< Its annotation has the span and CUI.
    StudyMention mention;
    QDate date;
    bool isCounted = false;
};

/// Returns the patient's mentions of the set, those that count first. With `layerId`, for a blind review, returns only
/// that annotator's own confirmed mentions.
std::vector<PatientEvidence> loadPatientEvidence(const Project &project, const StudyData &data,
                                                 const PatientKey &patient, qsizetype setIndex,
                                                 std::optional<AnnotatorId> layerId = std::nullopt);
/// Returns, for example, "negated, historical", or "affirmed".
QString formatAssertionStatus(const AssertionStatus &status);

} // namespace catscope
