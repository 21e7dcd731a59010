#pragma once

#include "core/corpus/document.h"
#include "core/linking/explanation.h"

namespace catscope {

enum class ErrorCause : std::uint8_t {
    UnknownName,
    ConceptNotInModel,
    SpuriousName,
    SpellingOrLemma,
    Boundary,
    Overlap,
    CaseOrLengthRule,
    Filter,
    Threshold,
    UntrainedConcept,
    GoldNotCandidate,
    WrongCandidate,
    TieAtCap,
    // The reasons to suspect a link that no gold annotation judges.
    SuspectCorrection,
    SuspectShortName,
    SuspectTie,
};

inline bool isSuspect(ErrorCause cause)
{
    return cause >= ErrorCause::SuspectCorrection;
}

/// Returns the stable identifier of `cause` for output files, such as "unknown_name".
QString getCauseCode(ErrorCause cause);
QString getCauseLabel(ErrorCause cause);
QString getCauseDescription(ErrorCause cause);

/// A span at which the prediction is wrong or suspect. It contains document text.
struct Finding {
    const Document *document = nullptr;
    Span span;
    ErrorCause cause = ErrorCause::UnknownName;
    QString phrase{};       ///< The text of `span`, with single spaces.
    QString expectedCui{};  ///< If set, the finding is a false negative.
    QString predictedCui{}; ///< If set, the finding is a false positive or a suspect.

    NameId name = noId; ///< The name that was detected at `span`. If noId, the next two fields are not set.
    LinkStatus status = LinkStatus::NoCandidates;
    double score = 0;         ///< The value that was compared with the threshold.
    QString normalizedWord{}; ///< A word that matched `name` through `normalizedForm`.
    QString normalizedForm{};
    bool isSpellingCorrected = false; ///< Whether `normalizedForm` is a correction, and not a lemma.

    /// For Boundary and Overlap: the link that overlaps a false negative, or the gold annotation that overlaps a false
    /// positive.
    QString overlappingPhrase{};
    QString overlappingCui{};
    NameId overlappingName = noId; ///< Set only for a link.
};

/// Says in a few words what distinguishes `finding` within its cause; may be empty.
QString formatFindingDetail(const Finding &finding);

struct FindingCounts {
    qint64 falsePositives = 0; ///< For a suspect cause, the number of links.
    qint64 falseNegatives = 0;

    /// A link to the wrong concept counts twice, as it does in precision and recall.
    qint64 getTotal() const { return falsePositives + falseNegatives; }
};

/// The findings of one cause that agree in their concepts and, ignoring case, in their phrases.
struct PhraseGroup {
    FindingCounts counts;
    std::vector<Finding> findings; ///< In corpus order; never empty.
};

struct CauseGroup {
    ErrorCause cause = ErrorCause::UnknownName;
    FindingCounts counts{};
    std::vector<PhraseGroup> phrases{}; ///< Most errors first.
};

/// Returns the causes that occur, most errors first, followed by the suspect causes in the same order.
std::vector<CauseGroup> groupFindings(std::vector<Finding> findings);

/// Whether the two best candidates of `mention` have both reached MedCAT's highest score.
bool isTieAtCap(const MentionExplanation &mention);

} // namespace catscope
