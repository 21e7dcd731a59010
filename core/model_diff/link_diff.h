#pragma once

#include "core/evaluation/link_counts.h"
#include "core/linking/annotator.h"

namespace catscope {

/// A span that two models link differently. A CUI is empty if that model does not link the span.
struct LinkChange {
    qint64 documentId = 0; ///< As passed to LinkComparer::addDocument().
    Span span;
    QString cuiBefore;
    QString cuiAfter;
};

/// How the links of two models differ on the same documents.
struct LinkDiff {
    static constexpr std::size_t maxListedChangeCount = 50'000;

    qint64 documentCount = 0;
    qint64 totalBefore = 0;
    qint64 totalAfter = 0;
    qint64 changeCount = 0;
    std::vector<LinkChange> changes;            ///< The first maxListedChangeCount, in document order.
    std::vector<LinkCountChange> conceptCounts; ///< The concepts with a changed link, largest difference first.

    QString formatSummary() const;
};

/// Builds a LinkDiff from a stream of documents. Holds references to the models.
class LinkComparer {
public:
    /// If not empty, `allowedCuis` filters the links.
    LinkComparer(const Model &before, const Model &after, const QStringList &allowedCuis, const Progress &progress);

    void addDocument(qint64 documentId, std::string_view text);
    LinkDiff takeResult();

private:
    struct ConceptCounts {
        std::array<qint64, 2> linkCounts{};
        bool hasChange = false;
    };

    std::array<Annotator, 2> m_annotators;
    QSet<QString> m_allowedCuis;
    std::map<QString, ConceptCounts> m_countsByCui;
    LinkDiff m_diff;
};

} // namespace catscope
