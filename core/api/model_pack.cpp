#include "core/api/include/catscope/catscope.h"

#include "core/application/builtin_components.h"
#include "core/base/json.h"
#include "core/diagnosis/analysis_report.h"
#include "core/model/added_names.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "core/pack/unpacked_directory.h"
#include "core/services/annotated_data.h"
#include "core/services/entities_json.h"
#include "core/services/error_diagnosis.h"
#include "core/services/model_training.h"
#include "core/services/output_guard.h"

#include <mutex>
#include <stdexcept>

namespace catscope::api {
namespace {

/// Error is not exported, so callers receive a standard exception type.
auto convertErrors(const auto &function)
{
    try {
        return function();
    } catch (const Error &error) {
        throw std::runtime_error(error.what());
    }
}

QStringList toQStringList(const std::vector<std::string> &strings)
{
    QStringList list;
    std::ranges::transform(strings, std::back_inserter(list), toQString);
    return list;
}

Metric toMetric(const Estimate &estimate)
{
    return {estimate.value, estimate.sampleSize, estimate.lowerBound, estimate.upperBound};
}

Entity parseEntity(const QJsonValue &json)
{
    Entity entity{json["cui"].toString().toStdString(),
                  json["pretty_name"].toString().toStdString(),
                  json["source_value"].toString().toStdString(),
                  json["start"].toInt(),
                  json["end"].toInt(),
                  json["acc"].toDouble()};
    const QJsonObject tasks = json["meta_anns"].toObject();
    for (const QString &task : tasks.keys())
        entity.metaAnnotations[task.toStdString()] = tasks[task]["value"].toString().toStdString();
    return entity;
}

void addValidFile(AnnotatedData &data, const std::string &path, const Model &model, UnknownIdPolicy policy)
{
    data.addFile(toQString(path), model, policy);
    if (!data.getValidationErrors().isEmpty())
        throw Error(data.getValidationErrors().join('\n'));
}

} // namespace

struct ModelPack::State {
    ModelPtr model;
    QStringList inputPaths;
    /// An EntityWriter caches token data and is not thread-safe, so each call borrows one.
    mutable std::vector<std::unique_ptr<EntityWriter>> idleWriters{};
    mutable std::mutex mutex{};

    std::string annotateAsJson(std::string_view text) const
    {
        std::unique_ptr<EntityWriter> writer;
        if (const std::scoped_lock lock(mutex); !idleWriters.empty()) {
            writer = std::move(idleWriters.back());
            idleWriters.pop_back();
        }
        if (!writer)
            writer =
                std::make_unique<EntityWriter>(*model, resolveLinkerOptions(model->getConfig()), EntityOutputOptions());
        std::string line;
        writer->writeDocument({.text = std::string(text)}, [&line](std::string_view part) { line += part; });
        const std::scoped_lock lock(mutex);
        idleWriters.push_back(std::move(writer));
        return line;
    }
};

ModelPack::ModelPack(std::shared_ptr<const State> state) : m_state(std::move(state)) {}

ModelPack ModelPack::load(const std::string &path)
{
    registerBuiltInComponents();
    return convertErrors([&] { return ModelPack(std::shared_ptr<const State>(new State{readPack(toQString(path))})); });
}

std::vector<Entity> ModelPack::getEntities(std::string_view text) const
{
    return convertErrors([&] {
        if (!QByteArrayView(text).isValidUtf8())
            throw Error(u"text"_s, Tr::tr("is not valid UTF-8"));
        const QJsonObject entitiesJson = parseJson(m_state->annotateAsJson(text))["entities"].toObject();
        std::vector<Entity> entities;
        for (const QJsonValue json : entitiesJson)
            entities.push_back(parseEntity(json));
        std::ranges::sort(entities, {}, [](const Entity &entity) { return std::pair(entity.start, -entity.end); });
        return entities;
    });
}

EvaluationResult ModelPack::evaluate(const std::string &goldPath, bool includesTrainingDocuments) const
{
    return convertErrors([&] {
        constexpr qsizetype maxExampleCount = 20;
        const Model &model = *m_state->model;
        const LinkerOptions options = resolveLinkerOptions(model.getConfig());
        AnnotatedData gold;
        addValidFile(gold, goldPath, model, UnknownIdPolicy::RejectMajority);
        const ErrorAnalysis analysis = analyzeHeldOut({m_state->model, options}, listAllGoldSets(gold),
                                                      includesTrainingDocuments ? TrainingDocumentPolicy::Include
                                                                                : TrainingDocumentPolicy::Exclude);
        const ConfusionScores &scores = analysis.scores.front();
        return EvaluationResult{toMetric(scores.precision),
                                toMetric(scores.recall),
                                toMetric(scores.f1),
                                analysis.evaluation.getDocumentCount(),
                                analysis.evaluation.excludedTrainingDocumentCount,
                                toCompactJson(createAnalysisReport(analysis, maxExampleCount)).toStdString()};
    });
}

ModelPack ModelPack::train(const TrainingParameters &parameters) const
{
    return convertErrors([&] {
        if (parameters.annotationPaths.empty() && parameters.textPaths.empty())
            throw Error(Tr::tr("annotationPaths and textPaths are both empty"));
        const Model &model = *m_state->model;
        ModelEditor editor(model);
        if (!parameters.linker.empty() && parameters.linker != "pack")
            editor.setLinkerOptions(
                resolveLinkerOptions(model.getConfig(), parseStoredLinkerName(toQString(parameters.linker))));
        AnnotatedData data;
        for (const std::string &path : parameters.annotationPaths)
            addValidFile(data, path, model,
                         parameters.allowsNewConcepts ? UnknownIdPolicy::Allow : UnknownIdPolicy::RejectMajority);
        const QStringList textPaths = toQStringList(parameters.textPaths);
        const TrainedVersion version = trainVersion(
            m_state->model, editor, {{createFileDocumentSource(textPaths), data.getSets()}, {.seed = parameters.seed}});
        return ModelPack(std::shared_ptr<const State>(
            new State{version.model, m_state->inputPaths + textPaths + toQStringList(parameters.annotationPaths)}));
    });
}

std::vector<std::string> ModelPack::getAddedNames() const
{
    std::vector<std::string> names;
    for (const AddedName &addedName : listAddedNames(*m_state->model))
        names.push_back(addedName.name.toStdString());
    return names;
}

void ModelPack::save(const std::string &path) const
{
    convertErrors([&] {
        const QString outputPath = toQString(path);
        checkPackOutputPath(outputPath, m_state->model->getSource().path, m_state->inputPaths);
        if (const QString directory = findUnpackedDirectory(outputPath); !directory.isEmpty())
            throw Error(formatUnpackedDirectoryWarning(outputPath, directory));
        writePack(*m_state->model, outputPath);
    });
}

} // namespace catscope::api
