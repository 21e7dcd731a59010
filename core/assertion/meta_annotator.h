#pragma once

#include "core/assertion/assertion_tasks.h"
#include "core/model/model.h"

namespace catscope {

class Annotator;
class AssertionRules;

struct Section {
    QString name; ///< As in the rule file, such as "family_history". Empty for a heading that no rule lists.
    Span heading;
    Span span; ///< From the start of the heading to the end of the section.
};

/// The predictions for the spans of one text.
struct MetaAnnotationResult {
    MetaClassifiers classifiers; ///< One for each task.
    /// Indexed by task as in `classifiers`, then by span.
    std::vector<std::vector<MetaAnnotationPrediction>> predictions;
    std::vector<Section> sections; ///< In text order. Filled only with `includesEvidence`.

    /// Returns an empty string if there is no prediction.
    QString getValue(std::size_t taskIndex, std::size_t spanIndex) const;
    /// Returns the predicted value of each task, by task name.
    QMap<QString, QString> getValues(std::size_t spanIndex) const;
};

/// Predicts every meta-annotation task: the built-in ones, the pack's MetaCATs and the trained classifiers. It is
/// immutable, cheap to copy and safe to use from any thread, and keeps no reference to the model.
class MetaAnnotator {
public:
    /// `model` may be null. `customRules` is the text of a rule file that extends the built-in rules; an error in it
    /// throws an Error that names the line. If it is empty, the rules that `model` was trained with apply.
    explicit MetaAnnotator(const Model *model, const QString &customRules = {});

    QList<MetaTask> getTasks() const;
    const MetaClassifiers &getClassifiers() const { return m_classifiers; }
    const AssertionRules &getRules() const { return *m_rules; }

    /// `spans` may be in any order and may overlap. With `includesEvidence`, also explains each prediction and lists
    /// the sections.
    MetaAnnotationResult classify(std::string_view text, std::span<const Span> spans,
                                  bool includesEvidence = false) const;
    /// Classifies the entities of the text that `annotator` annotated last. A MetaCAT gives exactly MedCAT's values.
    MetaAnnotationResult classify(const Annotator &annotator, bool includesEvidence = false) const;
    /// Classifies the annotations of `document`, in their order.
    MetaAnnotationResult classify(const Document &document, bool includesEvidence = false) const;

    /// Stores a prediction in `suggestedMetaAnnotations` for each task that has no confirmed or suggested value.
    void suggestMissingValues(Document &document) const;

private:
    MetaAnnotationResult classifyInputs(MetaClassifierInput input, std::span<const std::size_t> inputIndexBySpan) const;

    std::shared_ptr<const AssertionRules> m_rules;
    MetaClassifiers m_classifiers;
};

} // namespace catscope
