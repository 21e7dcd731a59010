#include "core/assertion/rule_classifier.h"

#include "core/assertion/document_context.h"

namespace catscope {
namespace {

class RuleClassifier final : public MetaClassifier {
public:
    explicit RuleClassifier(AssertionTask task)
        : MetaClassifier(getAssertionTasks()[task].name, getAssertionTasks()[task].values), m_taskIndex(task)
    {
    }

    QString getMethod() const override { return u"rules"_s; }

    std::vector<MetaAnnotationPrediction> classify(const MetaClassifierInput &input) const override
    {
        // Rules estimate no probability. These constants only rank the kinds of decision.
        constexpr double triggerConfidence = 0.9;
        constexpr double sectionConfidence = 0.85;
        constexpr double defaultConfidence = 0.95;
        std::vector<MetaAnnotationPrediction> predictions(input.mentions.size());
        for (std::size_t i = 0; i < predictions.size(); ++i) {
            if (!input.mentions[i].isRequested)
                continue;
            const MentionContext &mention = input.context->getMention(i);
            const RuleDecision &decision = mention.decisions[m_taskIndex];
            predictions[i].valueIndex = decision.valueIndex;
            if (!decision.trigger && decision.valueIndex == 0) {
                predictions[i].confidence = defaultConfidence;
                continue;
            }
            predictions[i].confidence = decision.trigger ? triggerConfidence : sectionConfidence;
            if (input.includesEvidence)
                predictions[i].evidence = {explainDecision(*input.context, mention)};
        }
        return predictions;
    }

private:
    MetaEvidence explainDecision(const DocumentContext &context, const MentionContext &mention) const
    {
        if (const TriggerMatch *trigger = mention.decisions[m_taskIndex].trigger) {
            const Span span = context.getTextSpan(*mention.sentence, trigger->tokenSpan);
            return {MetaEvidence::Trigger, span,
                    trigger->scope.isEmpty() ? span : context.getTextSpan(*mention.sentence, trigger->scope),
                    Tr::tr("the phrase “%1”").arg(context.quoteText(span))};
        }
        const Span heading = context.toCodePoints(mention.section->heading);
        return {MetaEvidence::Section, heading,
                context.toCodePoints({mention.section->heading.start, mention.section->end}),
                Tr::tr("the section “%1”").arg(context.quoteText(heading))};
    }

    AssertionTask m_taskIndex;
};

} // namespace

MetaClassifiers createRuleClassifiers(const Model * /*model*/, const MetaClassifiers & /*earlierClassifiers*/)
{
    MetaClassifiers classifiers;
    for (const AssertionTask task : {NegationTask, ExperiencerTask, TemporalityTask, CertaintyTask})
        classifiers.push_back(std::make_shared<const RuleClassifier>(task));
    return classifiers;
}

} // namespace catscope
