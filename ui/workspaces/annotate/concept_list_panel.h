#pragma once

#include "ui/widgets/table.h"
#include "ui/workspaces/annotate/meta_annotation_model.h"

namespace catscope {

/// Lists the concepts of the current document. Activating a row selects the concept's next mention.
class ConceptListPanel : public Table {
    Q_OBJECT
public:
    ConceptListPanel(Session &session, DocumentViewModel &document, MetaAnnotationModel &metaAnnotations);

private:
    struct ConceptMentions {
        QString cui;
        std::vector<int> annotationIndices{};
        int decidedCount = 0;
    };

    void updateRows();
    Cell createCell(const ConceptMentions &mentions, int column) const;
    void selectNextMention(int row);

    Session &m_session;
    DocumentViewModel &m_document;
    MetaAnnotationModel &m_metaAnnotations;
    std::vector<ConceptMentions> m_concepts; ///< In the order of their first mentions.
};

} // namespace catscope
