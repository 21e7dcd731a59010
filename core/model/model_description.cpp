#include "core/model/model_description.h"

#include "core/text/spacy_model.h"

#include <QJsonArray>

namespace catscope {

namespace {

QJsonArray listActiveComponents(const Model &model)
{
    const ModelConfig &config = model.getConfig();
    QJsonArray activeComponents{config.usesSpacy() ? Tr::tr("spaCy tokenizer with MedCAT’s rules")
                                                   : Tr::tr("regex tokenizer")};
    if (const auto &spacy = model.getTables().spacy) {
        for (const QString &component : spacy->components)
            activeComponents.append(Tr::tr("%1 of the spaCy model %2").arg(component, spacy->name));
    }
    if (config.usesSpacy() && config.checksSpelling)
        activeComponents.append(Tr::tr("spelling correction"));
    activeComponents << Tr::tr("name detection") << Tr::tr("%1 linker").arg(getLinkerName(config.linkerOptions.linker));
    for (const auto &classifier : model.getTables().metaClassifiers)
        activeComponents.append(Tr::tr("MetaCAT for %1").arg(classifier->getTask()));
    return activeComponents;
}

} // namespace

QJsonObject buildModelDescription(const Model &model)
{
    const ModelConfig &config = model.getConfig();
    qint64 conceptCount = 0;
    qint64 trainedConceptCount = 0;
    for (ConceptId id = 0; id < model.getConceptIdLimit(); ++id) {
        conceptCount += model.isTypeEntry(id) ? 0 : 1;
        trainedConceptCount += !model.isTypeEntry(id) && model.getTraining(id).trainCount > 0 ? 1 : 0;
    }
    qint64 nameCount = 0;
    for (NameId id = 0; id < model.getNameIdLimit(); ++id)
        nameCount += model.getNameFlags(id).isName ? 1 : 0;
    QJsonArray types;
    for (const SemanticType &type : model.getTypes()) {
        const TrainingView training = model.getTraining(type.entryId);
        if (!type.isRemoved)
            types.append(QJsonObject{{"id", toQString(type.id)},
                                     {"name", toQString(type.name)},
                                     {"count", qint64(training.trainCount)},
                                     {"has_vectors", training.windowMask != 0}});
    }

    QJsonArray inactiveComponents;
    const std::vector<UnsupportedComponent> unsupportedComponents = config.getAllUnsupportedComponents();
    for (const UnsupportedComponent &component : unsupportedComponents)
        inactiveComponents.append(QJsonObject{{"part", component.memberPath}, {"reason", component.reason}});
    for (const QString &addOn : config.addOns)
        inactiveComponents.append(
            QJsonObject{{"part", addOn}, {"reason", Tr::tr("an add-on: kept when the pack is saved, but not run")}});
    const bool canAnnotate = unsupportedComponents.empty() || config.isApproximate();

    return {{"path", model.getSource().path},
            {"fingerprint", model.getSource().fingerprint},
            {"counts", QJsonObject{{"concepts", conceptCount},
                                   {"trained_concepts", trainedConceptCount},
                                   {"names", nameCount},
                                   {"types", types.size()},
                                   {"is_a_links", qint64(model.getHierarchy().countEdges())},
                                   {"words_with_vectors", qint64(model.getTables().words.size())},
                                   {"dimensions", qint64(model.getDimensionCount())}}},
            {"types", types},
            {"tokenizer", config.tokenizer},
            {"linker", config.unsupportedLinker ? QJsonValue() : getLinkerName(config.linkerOptions.linker)},
            {"can_annotate", canAnnotate},
            {"approximation", config.isApproximate()},
            {"run", canAnnotate ? listActiveComponents(model) : QJsonArray()},
            {"not_run", inactiveComponents},
            {"settings", config.rawJson},
            {"model_card", model.getSource().modelCard}};
}

} // namespace catscope
