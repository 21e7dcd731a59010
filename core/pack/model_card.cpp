#include "core/pack/model_card.h"

#include "core/base/json.h"
#include "core/model/model_description.h"
#include "core/pack/layout.h"
#include "core/serialization/pickle_json.h"

#include <QDateTime>

namespace catscope {
namespace {

pickle::Ref makePythonDateTime(pickle::Document &document, const QDateTime &dateTime)
{
    const QDate date = dateTime.date();
    const QTime time = dateTime.time();
    const std::array<char, 10> packed{char(date.year() / 256), char(date.year() % 256), char(date.month()),
                                      char(date.day()),        char(time.hour()),       char(time.minute()),
                                      char(time.second())};
    return document.addObject(
        pickle::Kind::Call, document.addGlobal("datetime", "datetime"),
        document.addTuple({document.addBlob(pickle::Kind::Bytes, {packed.data(), packed.size()})}));
}

struct PackHistory {
    QDateTime saveTime = QDateTime::currentDateTime();
    QString description;
    QJsonArray versions;
    QJsonArray unsupervisedRuns; ///< This and the next field hold only the runs since the pack was loaded.
    QJsonArray supervisedRuns;
};

PackHistory collectHistory(const Model &model)
{
    const QJsonValue previousMeta = model.getConfig().rawJson["meta"];
    PackHistory history{.description = previousMeta["description"].toString("N/A"),
                        .versions = previousMeta["history"].toArray()};
    for (const QString &logEntry : model.getDelta().log)
        history.description += u"\n[%1] Catscope: %2"_s.arg(history.saveTime.date().toString(Qt::ISODate), logEntry);
    if (!model.getDelta().log.isEmpty() || history.versions.isEmpty())
        history.versions.append(model.getVersion());
    // Model versions are deterministic and hold no time, so each run gets the time of saving.
    const QString time = history.saveTime.toString(Qt::ISODate);
    for (const TrainingHistoryEntry &run : model.getDelta().trainingHistory)
        (run.isSupervised ? history.supervisedRuns : history.unsupervisedRuns)
            .append(QJsonObject{{"train_time_start", time},
                                {"train_time_end", time},
                                {"project_name", "Catscope"},
                                {"num_docs", run.documentCount},
                                {"num_epochs", run.epochCount}});
    return history;
}

void appendTrainingDescriptors(pickle::Document &meta, std::string_view key, const QJsonArray &runs)
{
    std::vector<pickle::Ref> descriptors;
    meta.getRoot()[key].forEach([&](pickle::Value descriptor) { descriptors.push_back(descriptor.getRef()); });
    const pickle::Ref factory = meta.addGlobal("medcat.config.config", "TrainingDescriptor.model_validate");
    for (const QJsonValue &run : runs)
        descriptors.push_back(
            meta.addObject(pickle::Kind::Call, factory, meta.addTuple({pickle::fromJson(meta, run)})));
    meta.setDictItem(meta.getRoot().getRef(), key, meta.addContainer(pickle::Kind::List, descriptors));
}

void putMetaConfig(PackFiles &files, const PackHistory &history)
{
    const QString member = layout::metaDirectory + layout::dataFile;
    if (!files.contains(member))
        return;
    pickle::Document meta = files.readPickle(member);
    const pickle::Ref root = meta.getRoot().getRef();
    meta.setDictItem(root, "description", pickle::fromJson(meta, history.description));
    meta.setDictItem(root, "hash", pickle::fromJson(meta, history.versions.last()));
    meta.setDictItem(root, "history", pickle::fromJson(meta, history.versions));
    meta.setDictItem(root, "last_saved", makePythonDateTime(meta, history.saveTime));
    appendTrainingDescriptors(meta, "unsup_trained", history.unsupervisedRuns);
    appendTrainingDescriptors(meta, "sup_trained", history.supervisedRuns);
    files.put(member, meta.serialize());
}

QJsonObject updateStatistics(QJsonObject statistics, const Model &model, const PackHistory &history)
{
    const QJsonValue counts = buildModelDescription(model).value("counts");
    qint64 exampleCount = 0;
    for (ConceptId id = 0; id < model.getConceptIdLimit(); ++id)
        exampleCount += model.isTypeEntry(id) ? 0 : model.getTraining(id).trainCount;
    statistics["Number of concepts"] = counts["concepts"];
    statistics["Number of names"] = counts["names"];
    statistics["Number of concepts that received training"] = counts["trained_concepts"];
    statistics["Number of seen training examples in total"] = exampleCount;
    statistics["Average training examples per concept"] =
        double(exampleCount) / std::max(1.0, counts["trained_concepts"].toDouble());
    for (const auto &[key, newRuns] : {std::pair("Unsupervised training history", history.unsupervisedRuns),
                                       {"Supervised training history", history.supervisedRuns}}) {
        QJsonArray runs = statistics[key].toArray();
        for (const QJsonValue &run : newRuns)
            runs.append(run);
        statistics[key] = runs;
    }
    return statistics;
}

} // namespace

void putModelCard(PackFiles &files, const Model &model)
{
    const PackHistory history = collectHistory(model);
    putMetaConfig(files, history);
    QJsonObject card = model.getSource().modelCard;
    card["Basic CDB Stats"] = updateStatistics(card["Basic CDB Stats"].toObject(), model, history);
    card["Model ID"] = history.versions.last();
    card["Last Modified On"] = history.saveTime.toString(Qt::ISODate);
    card["History (from least to most recent)"] = history.versions;
    card["Description"] = history.description;
    if (!model.getConfig().unsupportedLinker && card.contains("Pipeline Description")) {
        const QString linker = model.getConfig().linkerOptions.getMedCatLinker() == twoStepLinkerId
                                   ? layout::twoStepLinkerName
                                   : "medcat2_linker";
        setNestedJsonValue(card, {"Pipeline Description", "core", "linking"},
                           QJsonObject{{"name", linker}, {"provider", "medcat"}});
    }
    const QStringList thresholdKeyPath{"Important Parameters (Partial view, all available in cat.config)",
                                       "config.ponents.linking.similarity_threshold", "value"};
    if (card.contains(thresholdKeyPath.first()))
        setNestedJsonValue(card, thresholdKeyPath, model.getConfig().linkerOptions.threshold);
    files.put(layout::modelCardFile, toAsciiJson(card));
}

} // namespace catscope
