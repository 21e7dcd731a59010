#pragma once

#include "core/corpus/document.h"

namespace catscope {

/// The indices of the built-in tasks in getAssertionTasks().
enum AssertionTask : std::uint8_t { NegationTask, ExperiencerTask, TemporalityTask, CertaintyTask, AssertionTaskCount };

/// Negation, Experiencer, Temporality and Certainty. The first value of each is its default.
const QList<MetaTask> &getAssertionTasks();

/// Whether `annotation` has meta-annotation values that may be trained on or scored against.
inline bool hasConfirmedValues(const Annotation &annotation)
{
    return !annotation.metaAnnotations.isEmpty() && !annotation.isPropagated && !isRejected(annotation.verdict);
}

/// The ways in which a mention can differ from a current, certain finding of the patient.
struct AssertionStatus {
    bool isNegated = false;
    bool isOtherExperiencer = false;
    bool isHistorical = false;
    bool isHypothetical = false;
    bool isUncertain = false;

    /// Whether the text states that the patient has or had the concept.
    bool isAsserted() const { return !isNegated && !isOtherExperiencer && !isHypothetical && !isUncertain; }
    bool operator==(const AssertionStatus &) const = default;
};

/// Interprets `valuesByTask`, which may also hold the tasks of public MetaCATs: Presence, Status, Subject and Time.
AssertionStatus getAssertionStatus(const QMap<QString, QString> &valuesByTask);
/// Uses the confirmed values of `annotation`, and its suggested values for each aspect that has no confirmed one.
AssertionStatus getAssertionStatus(const Annotation &annotation);

} // namespace catscope
