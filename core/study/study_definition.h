#pragma once

#include "core/assertion/assertion_tasks.h"
#include "core/project/edit.h"
#include "core/study/concept_set.h"

#include <QDate>

namespace catscope {

/// When a patient is positive for a concept set.
struct PatientRule {
    int minMentionCount = 1;
    bool includesHistorical = true;
    /// Inclusive limits of the document date; a null date is no limit. With a limit, undated documents do not count.
    QDate firstDate{};
    QDate lastDate{};

    bool acceptsStatus(const AssertionStatus &status) const;
    bool acceptsDate(QDate date) const;
    /// Returns the rule as a sentence.
    QString formatDescription() const;
    bool operator==(const PatientRule &) const = default;
};

constexpr qsizetype maxConceptSetCount = 64;

struct StudyDefinition {
    QList<ConceptSet> conceptSets;
    PatientRule rule{};
    QString guidelines{};       ///< Plain text.
    bool filtersProject = true; ///< Whether the union of the sets is the project's concept filter.

    /// Returns the indices of the sets that contain `cui`, for the legend.
    QList<qsizetype> findSetIndices(const QString &cui) const;
    /// Returns the union of the sets, sorted.
    QStringList listCuis() const;
    bool operator==(const StudyDefinition &) const = default;
};

/// Returns the headings of the patient table.
QStringList listPatientTableHeadings(const StudyDefinition &definition);

QJsonObject studyDefinitionToJson(const StudyDefinition &definition);
inline const QString studySettingsId = u"study"_s;

StudyDefinition loadStudyDefinition(const Project &project);
/// Throws if there are too many sets, a name is empty or would repeat a column of the patient table, or the rule is
/// invalid.
void checkStudyDefinition(const StudyDefinition &definition);
/// Resolves the sets against `model`, stores the definition and updates the project's filter, as one undoable action
/// that sets ChangeSet::isSettingsChanged. `model` may be null if no set's entries have changed.
ChangeSet saveStudyDefinition(const Project &project, StudyDefinition definition, const Model *model);

} // namespace catscope
