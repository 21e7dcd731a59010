#pragma once

#include "core/review/review_queue.h"
#include "core/review/review_state.h"

namespace catscope::review {

/// Stores `answer` and the rules that follow from it as one undoable action, and reads them into `state`.
AnswerResult storeAnswer(const Project &project, ReviewState &state, const Question &question, const Answer &answer);

/// Returns the rule for all documents that the answers on `answer`'s phrase and long form have given, or null.
const PhraseDecision *findInferredRule(const PhraseRules &rules, const PhraseDecision &answer);

} // namespace catscope::review
