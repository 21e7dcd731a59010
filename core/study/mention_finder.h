#pragma once

#include "core/assertion/meta_annotator.h"
#include "core/linking/annotator.h"
#include "core/study/study_data.h"

namespace catscope {

/// Finds the mentions of a study's concepts in a text, with their assertions. Not thread-safe. `model` may be null, and
/// must outlive the object.
class MentionFinder {
public:
    MentionFinder(const StudyDefinition &definition, const Model *model, const QString &assertionRules,
                  Progress progress = {});

    ConceptSetMask getSetMask(const QString &cui) const { return m_setMasks.value(cui); }

    /// Returns the model's links to all concepts. Needs a model.
    std::vector<Suggestion> linkText(std::string_view text);
    /// Returns one mention for each of `annotations` whose concept is in a set, with the source Suggested. Its status
    /// follows from the confirmed values, else from the suggested ones, else from the prediction.
    std::vector<StudyMention> createMentions(std::string_view text, std::vector<ReviewAnnotation> annotations) const;
    std::vector<StudyMention> createMentions(std::string_view text, std::vector<Suggestion> suggestions) const;
    /// Returns a document that nobody has reviewed, with the mentions that the model finds.
    StudyDocument linkDocument(const Document &document);

private:
    const Model *m_model;
    Progress m_progress;
    QHash<QString, ConceptSetMask> m_setMasks;
    MetaAnnotator m_metaAnnotator;
    std::optional<Annotator> m_annotator; ///< Created by the first linkText().
};

/// Returns the date part of Document::date, or a null date.
QDate parseDocumentDate(const QString &date);

} // namespace catscope
