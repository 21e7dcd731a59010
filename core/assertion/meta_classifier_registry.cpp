#include "core/assertion/meta_classifier_registry.h"

namespace catscope {
namespace {

std::vector<MetaClassifierFactory> &getMetaClassifierFactories()
{
    static std::vector<MetaClassifierFactory> factories;
    return factories;
}

} // namespace

void registerMetaClassifierFactory(MetaClassifierFactory factory)
{
    getMetaClassifierFactories().push_back(factory);
}

MetaClassifiers createMetaClassifiers(const Model *model)
{
    MetaClassifiers classifiers;
    for (const MetaClassifierFactory factory : getMetaClassifierFactories()) {
        for (const auto &classifier : factory(model, classifiers)) {
            if (const auto replaced = findMetaClassifier(classifiers, classifier->getTask()))
                std::ranges::replace(classifiers, replaced, classifier);
            else
                classifiers.push_back(classifier);
        }
    }
    return classifiers;
}

std::shared_ptr<const MetaClassifier> findMetaClassifier(const MetaClassifiers &classifiers, const QString &task)
{
    const auto match = std::ranges::find(classifiers, task, &MetaClassifier::getTask);
    return match == classifiers.end() ? nullptr : *match;
}

MetaClassifiers getPackClassifiers(const Model *model, const MetaClassifiers & /*earlierClassifiers*/)
{
    return model ? model->getTables().metaClassifiers : MetaClassifiers();
}

} // namespace catscope
