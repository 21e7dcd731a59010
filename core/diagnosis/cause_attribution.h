#pragma once

#include "core/diagnosis/error_causes.h"
#include "core/evaluation/document_scoring.h"

namespace catscope {

/// Finds the causes of errors in the text that `annotator` has last annotated into `explanation`. It holds references
/// to both. A missed gold annotation is attributed to the first pipeline stage that lost it.
class CauseAttributor {
public:
    CauseAttributor(Annotator &annotator, const Explanation &explanation);

    /// Appends one finding for each of `errors`, which must be those of `document`, sorted by span.
    void attributeErrors(const Document &document, std::span<const PredictionError> errors,
                         std::vector<Finding> &findings);
    /// Appends a finding if there is a reason to suspect `entity`.
    void checkLink(const Document &document, const LinkedEntity &entity, std::vector<Finding> &findings);

private:
    struct WordNormalization {
        QString word;
        QString form;
        bool isSpellingCorrected = false;
    };

    QString getPhrase(Span span) const;
    Finding createFinding(const Document &document, Span span);
    const WordNormalization &findNormalization(const MentionExplanation &mention);
    /// Returns the name that the lowercase words of `span` form, or noId.
    NameId findSurfaceName(Span span) const;
    bool hasCandidate(NameId name, ConceptId conceptId) const;

    void attributeMiss(Finding &finding, const QString &goldCui, std::span<const std::size_t> overlappingLinks) const;
    ErrorCause classifyUndetectedMention(Span span, ConceptId goldConcept) const;
    ErrorCause classifyDetectedMention(const Finding &finding, const MentionExplanation &mention,
                                       ConceptId goldConcept) const;
    void attributeFalsePositive(Finding &finding, const Annotation *overlappingGold) const;

    Annotator &m_annotator;
    const Explanation &m_explanation;
    const TokenStream &m_tokens;
    const Model &m_model;
    PackConceptFilter m_filter{m_model};
    /// By phrase and name. It avoids running the tagger for each mention.
    std::map<std::pair<std::string, NameId>, WordNormalization> m_normalizations;
};

} // namespace catscope
