#include "core/assertion/meta_annotator.h"

#include "core/assertion/document_context.h"
#include "core/assertion/linear_meta_model.h"
#include "core/assertion/meta_classifier_registry.h"
#include "core/linking/annotator.h"

#include <numeric>

namespace catscope {

QString MetaAnnotationResult::getValue(std::size_t taskIndex, std::size_t spanIndex) const
{
    return classifiers[taskIndex]->getValues().value(predictions[taskIndex][spanIndex].valueIndex);
}

QMap<QString, QString> MetaAnnotationResult::getValues(std::size_t spanIndex) const
{
    QMap<QString, QString> values;
    for (std::size_t taskIndex = 0; taskIndex < classifiers.size(); ++taskIndex) {
        if (predictions[taskIndex][spanIndex].valueIndex >= 0)
            values.insert(classifiers[taskIndex]->getTask(), getValue(taskIndex, spanIndex));
    }
    return values;
}

MetaAnnotator::MetaAnnotator(const Model *model, const QString &customRules)
    : m_rules(AssertionRules::load(model && customRules.isEmpty() ? loadTrainingRules(*model) : customRules)),
      m_classifiers(createMetaClassifiers(model))
{
}

QList<MetaTask> MetaAnnotator::getTasks() const
{
    QList<MetaTask> tasks;
    for (const auto &classifier : m_classifiers)
        tasks.append({classifier->getTask(), classifier->getValues()});
    return tasks;
}

MetaAnnotationResult MetaAnnotator::classify(std::string_view text, std::span<const Span> spans,
                                             bool includesEvidence) const
{
    std::vector<std::size_t> order(spans.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t index) { return spans[index]; });
    std::vector<MetaAnnotationInput> inputs;
    std::vector<std::size_t> inputIndexBySpan(spans.size());
    for (const std::size_t index : order) {
        inputIndexBySpan[index] = inputs.size();
        inputs.push_back({spans[index]});
    }
    return classifyInputs({text, inputs, includesEvidence}, inputIndexBySpan);
}

MetaAnnotationResult MetaAnnotator::classify(const Annotator &annotator, bool includesEvidence) const
{
    std::vector<std::size_t> inputIndexByEntity;
    const std::vector<MetaAnnotationInput> inputs = annotator.collectMetaAnnotationInputs(inputIndexByEntity);
    return classifyInputs({annotator.getTokens().getText(), inputs, includesEvidence}, inputIndexByEntity);
}

MetaAnnotationResult MetaAnnotator::classify(const Document &document, bool includesEvidence) const
{
    std::vector<Span> spans;
    spans.reserve(document.annotations.size());
    for (const Annotation &annotation : document.annotations)
        spans.push_back(annotation.span);
    return classify(document.text, spans, includesEvidence);
}

void MetaAnnotator::suggestMissingValues(Document &document) const
{
    const MetaAnnotationResult result = classify(document);
    for (std::size_t taskIndex = 0; taskIndex < m_classifiers.size(); ++taskIndex) {
        const QString &task = m_classifiers[taskIndex]->getTask();
        for (std::size_t i = 0; i < document.annotations.size(); ++i) {
            Annotation &annotation = document.annotations[i];
            if (result.predictions[taskIndex][i].valueIndex >= 0 && !annotation.metaAnnotations.contains(task) &&
                !annotation.suggestedMetaAnnotations.contains(task))
                annotation.suggestedMetaAnnotations.insert(task, result.getValue(taskIndex, i));
        }
    }
}

MetaAnnotationResult MetaAnnotator::classifyInputs(MetaClassifierInput input,
                                                   std::span<const std::size_t> inputIndexBySpan) const
{
    MetaAnnotationResult result{m_classifiers, {}, {}};
    result.predictions.resize(m_classifiers.size());
    if (inputIndexBySpan.empty() && !input.includesEvidence)
        return result;
    const DocumentContext context(*m_rules, input.text, input.mentions);
    input.context = &context;
    for (std::size_t taskIndex = 0; taskIndex < m_classifiers.size(); ++taskIndex) {
        std::vector<MetaAnnotationPrediction> predictions = m_classifiers[taskIndex]->classify(input);
        result.predictions[taskIndex].reserve(inputIndexBySpan.size());
        for (const std::size_t inputIndex : inputIndexBySpan)
            result.predictions[taskIndex].push_back(std::move(predictions[inputIndex]));
    }
    if (input.includesEvidence) {
        for (const DetectedSection &section : context.getSections())
            result.sections.push_back({section.rule ? section.rule->name : QString(),
                                       context.toCodePoints(section.heading),
                                       context.toCodePoints({section.heading.start, section.end})});
    }
    return result;
}

} // namespace catscope
