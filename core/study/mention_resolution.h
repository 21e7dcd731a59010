#pragma once

#include "core/study/mention_finder.h"

namespace catscope {

/// Combines the decisions of all layers on the document `id` with its `suggestions`, and fills all members of the
/// result but `predicted`. An adjudication overrides the annotators, and their majority overrides a suggestion.
DocumentMentions resolveMentions(const Project &project, DocumentId id, std::string_view text,
                                 const std::vector<Suggestion> &suggestions, const QList<ConceptSet> &sets,
                                 const MentionFinder &finder);

} // namespace catscope
