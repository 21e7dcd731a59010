#pragma once

#include "core/project/edit.h"
#include "core/text/phrase_tokens.h"

namespace catscope {

/// The weights of context words, by PhraseToken::hash. It has unit length.
using ContextProfile = std::map<std::uint64_t, float>;

/// Selects the mentions whose context is nearest to `profiles[index]`. Without profiles it selects all mentions.
struct SenseSelector {
    std::vector<ContextProfile> profiles;
    int index = 0;
    bool operator==(const SenseSelector &) const = default;
};

/// A rule that changes the suggestions for a phrase in all unlocked documents, including those imported later.
struct PhraseDecision {
    qint64 id = 0;
    QString phrase;
    QString suggestedCui{}; ///< The model's concept in the mentions that it judges. If empty, it judges all mentions.
    /// The right concept, or empty to reject. Without `suggestedCui`, it is suggested for unlinked occurrences too.
    QString cui{};
    std::vector<DocumentLocation> exceptions{}; ///< These mentions keep the model's suggestion.
    SenseSelector sense{};

    // The remaining members are set only in the rules that the queue infers from answers.
    bool isInferred = false;
    DocumentLocation source{}; ///< The span that was asked about.
    qint64 decisionId = 0;     ///< The decision at `source`, if any. Changing that decision deletes this rule.
    bool isLocal = false;      ///< It applies only to the document of `source`.
    bool isConfirmed = false;  ///< The answer was offered again.
    QString longForm{};        ///< It applies only where the document defines the phrase as this long form.
    /// If set, the rule suggests `value` for this meta-annotation task between the words of `cueKey`, and changes no
    /// link.
    QString task{};
    QString value{};
    std::uint64_t cueKey = 0;

    bool isRejection() const { return cui.isEmpty() && task.isEmpty(); }
    /// Returns the Suggestion::origin of the suggestions that follow from this rule.
    QString getOrigin() const { return u"phrase:%1"_s.arg(id); }
    bool operator==(const PhraseDecision &) const = default;
};

/// Returns the active annotator's phrase decisions, oldest first.
std::vector<PhraseDecision> loadPhraseDecisions(const Project &project);
/// Deletes the inferred rules that follow from the decision `before`, unless `after` still supports them.
void removeUnsupportedRules(Edit &edit, const ReviewAnnotation &before, const std::optional<ReviewAnnotation> &after);
/// Throws if the project's purpose is to validate or its review is blind.
void requirePhraseReview(const Project &project);
/// Inserts or replaces `decision` in the active annotator's layer, and returns its id.
qint64 putPhraseDecision(Edit &edit, const PhraseDecision &decision);

/// Stores `decision` as one undoable action, in place of an earlier one on the same phrase, concept and sense. Each of
/// `seenLines` that is open, unlocked and no exception gets a decision of its own; all other mentions get a suggestion.
/// Throws if the project's purpose is to validate or its review is blind.
ChangeSet decidePhrase(const Project &project, const PhraseDecision &decision,
                       const std::vector<DocumentLocation> &seenLines);
/// Deletes the phrase decision `id` as one undoable action. The decisions on its seen lines remain.
ChangeSet clearPhraseDecision(const Project &project, qint64 id);

/// Returns a translated sentence for a Suggestion::origin or ReviewAnnotation::origin, or an empty string for the
/// model.
QString describeOrigin(const Project &project, const QString &origin);

} // namespace catscope
