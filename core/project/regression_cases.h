#pragma once

#include "core/project/edit.h"

namespace catscope {

/// A pinned decision that every model version is checked against.
struct RegressionCase {
    DocumentLocation location;
    QString documentName;
    QString cui;
    bool isLinkExpected = true; ///< If false, the span must not be linked to `cui`.
};

/// Whether `annotation` is a person's decision that a model can agree or disagree with.
bool canPinDecision(const ReviewAnnotation &annotation);
/// One undoable action. Only the location is stored, so a case follows later changes to its decision.
ChangeSet setDecisionPinned(const Project &project, DocumentLocation location, bool isPinned);
/// Returns a case for each pinned location that has a decision, sorted by location.
std::vector<RegressionCase> loadRegressionCases(const Project &project);

} // namespace catscope
