#pragma once

#include "core/project/project.h"

namespace catscope {

struct MentionCounts {
    qint64 mentionCount = 0;
    qint64 documentCount = 0;
    bool operator==(const MentionCounts &) const = default;
};

struct RelatedConcept {
    enum class Reason : std::uint8_t { Descendant, Parent, Sibling, SharedName, Cooccurrence };
    QString cui;
    Reason reason = Reason::Descendant;
    MentionCounts counts;
};

QString getReasonLabel(RelatedConcept::Reason reason);

/// How often a model links each concept in a project, whatever its filter, decisions and assertions. Constructing it
/// links the documents, so do that in a background job, once for each model and document list. Queries are fast.
class ConceptCounts {
public:
    /// A larger project is estimated from a seeded sample of this many documents.
    static constexpr std::size_t maxLinkedDocumentCount = 5000;

    ConceptCounts(const Project &project, ModelPtr model, const Progress &progress = {});

    bool isEstimate() const { return m_scale > 1; }
    /// A document with several of `cuis` counts once. Use resolveConceptSet() for a set or a branch.
    MentionCounts countMentions(const QStringList &cuis) const;
    /// Returns concepts that the corpus has and that are not in `cuis` or `excludedCuis`, by reason and then by count.
    std::vector<RelatedConcept> findRelatedConcepts(const QStringList &cuis, const QStringList &excludedCuis = {},
                                                    std::size_t maxCount = 30) const;

private:
    struct Postings {
        qint64 mentionCount = 0;
        std::vector<std::size_t> documentIndices;
    };
    std::vector<bool> findDocuments(const QStringList &cuis) const;

    ModelPtr m_model;
    std::map<QString, Postings> m_postingsByCui;
    std::size_t m_documentCount = 0;
    double m_scale = 1;
};

} // namespace catscope
