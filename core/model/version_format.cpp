// Serializes a model version as a CBOR delta from its parent, in a fixed order so that equal versions give equal bytes.
// IDs refer to the pack's order of concepts, names and types, which its fingerprint identifies.

#include "core/base/cbor.h"
#include "core/base/map_entries.h"
#include "core/model/link_settings.h"
#include "core/model/model_editor.h"

#include <QCborArray>
#include <QCborMap>

#include <algorithm>

namespace catscope {
namespace {

constexpr int deltaFormatVersion = 4;

template <typename Key, typename Record, typename Encode>
QCborArray encodeRecords(const QHash<Key, Record> &records, const QHash<Key, Record> &parentRecords, Encode encode)
{
    auto ids = records.keys();
    std::ranges::sort(ids);
    QCborArray rows;
    for (const std::uint32_t id : ids) {
        const Record &record = *records.constFind(id);
        if (const auto parentRecord = parentRecords.constFind(id);
            parentRecord != parentRecords.cend() && *parentRecord == record)
            continue;
        QCborArray row = encode(record);
        row.append(qint64(id));
        rows.append(row);
    }
    return rows;
}

QCborArray encodeStrings(const StringTable &table, const StringTable &parentTable)
{
    QCborArray strings;
    for (std::uint32_t id = parentTable.size(); id < table.size(); ++id)
        strings.append(toQString(table[id]));
    return strings;
}

QCborMap encodeSettings(const QJsonObject &settings, const QJsonObject &parentSettings)
{
    QCborMap values;
    for (const QString &key : settings.keys()) {
        if (settings[key] != parentSettings[key])
            values.insert(key, QCborValue::fromJsonValue(settings[key]));
    }
    return values;
}

void decodeSettings(const QCborMap &values, ModelConfig &config, ModelDelta &delta)
{
    for (const auto &[key, value] : values) {
        const QString settingKey = key.toString();
        const LinkSetting &setting = findLinkSetting(settingKey);
        applySettingValue(config, setting, value.toJsonValue());
        if (!setting.isLinkerOption)
            delta.changedSettings[setting.key] = setting.read(config);
    }
}

/// Encodes one row per node: its ID, followed by the IDs of its parents.
QCborArray encodeHierarchy(const Hierarchy &hierarchy)
{
    QCborArray rows;
    for (Hierarchy::Node node = 0; node < hierarchy.size(); ++node) {
        QCborArray row{toQString(hierarchy.getId(node))};
        for (const Hierarchy::Node parent : hierarchy.getParents(node))
            row.append(toQString(hierarchy.getId(parent)));
        rows.append(row);
    }
    return rows;
}

Hierarchy decodeHierarchy(const QCborArray &rows)
{
    Hierarchy::Builder builder;
    for (const QCborValue &value : rows) {
        const QCborArray row = value.toArray();
        for (qsizetype i = 1; i < row.size(); ++i)
            builder.addEdge(row[0].toString().toStdString(), row[i].toString().toStdString());
    }
    return builder.build();
}

QCborArray encodeTrainingHistory(const QList<TrainingHistoryEntry> &entries)
{
    QCborArray rows;
    for (const TrainingHistoryEntry &entry : entries)
        rows.append(QCborArray{entry.isSupervised, entry.documentCount, entry.epochCount});
    return rows;
}

std::uint32_t decodeId(const QCborValue &value, const char *field, std::size_t idLimit)
{
    return std::uint32_t(decodeStoredInteger(value, field, 0, qint64(idLimit) - 1));
}

template <typename IdType>
QList<IdType> decodeIds(const QCborValue &value, const char *field, std::size_t idLimit)
{
    auto ids = decodeNumbers<IdType>(value);
    for (const std::uint32_t id : std::as_const(ids))
        validateStoredRange(field, id, 0, double(idLimit) - 1);
    return ids;
}

template <typename Key, typename Record, typename Decode>
void decodeRecords(QHash<Key, Record> &records, const QCborValue &content, const char *field, std::size_t idLimit,
                   Decode decode)
{
    for (const QCborValue &value : content[QLatin1String(field)].toArray()) {
        const QCborArray row = value.toArray();
        records.insert(decodeId(row.at(row.size() - 1), field, idLimit), decode(row));
    }
}

} // namespace

QByteArray ModelEditor::serializeDelta(const Model &model, const Model &parent)
{
    const ModelDelta &parentDelta = parent.getDelta();
    const ModelDelta &delta = model.getDelta();
    const LinkerOptions &options = model.getConfig().linkerOptions;
    QCborArray types;
    for (const SemanticType &type : model.getTypes())
        types.append(
            QCborArray{toQString(type.id), toQString(type.name), qint64(type.entryId), type.isDerived, type.isRemoved});
    QList<quint64> newDecisionHashes = (model.getTrainedDecisionHashes() - parent.getTrainedDecisionHashes()).values();
    std::ranges::sort(newDecisionHashes);

    QCborMap linkerStates;
    for (const auto &[name, linkerState] : MapEntries(model.getLinkerStates())) {
        if (linkerState.get() != parent.findLinkerState(name))
            linkerStates.insert(name, linkerState->getBytes());
    }

    const QCborMap content{
        {"format", deltaFormatVersion},
        {"parent", parent.getVersion()},
        {"version", model.getVersion()},
        {"log", QCborArray::fromStringList(delta.log.mid(parentDelta.log.size()))},
        {"options", QCborArray{getLinkerName(options.linker), options.midpoint, options.sharpness, options.threshold,
                               options.minProbability, options.fallsBackOnTwoStep}},
        {"settings", encodeSettings(delta.changedSettings, parentDelta.changedSettings)},
        {"protected_words", encodeStrings(delta.protectedWords, parentDelta.protectedWords)},
        {"parts", linkerStates},
        {"has_linker", !model.getConfig().unsupportedLinker},
        {"types", types},
        {"fingerprints", encodeNumbers(newDecisionHashes)},
        {"training_history", encodeTrainingHistory(delta.trainingHistory.mid(parentDelta.trainingHistory.size()))},
        {"hierarchy", delta.hierarchy == parentDelta.hierarchy ? QCborValue() : encodeHierarchy(*delta.hierarchy)},
        {"added_cuis", encodeStrings(delta.addedCuis, parentDelta.addedCuis)},
        {"added_names", encodeStrings(delta.addedNames, parentDelta.addedNames)},
        {"concepts", encodeRecords(delta.concepts, parentDelta.concepts,
                                   [](const ConceptRecord &record) {
                                       return QCborArray{toQString(record.preferredName), toQString(record.description),
                                                         encodeNumbers(record.names)};
                                   })},
        {"concept_types", encodeRecords(delta.conceptTypes, parentDelta.conceptTypes,
                                        [](const QList<TypeId> &ids) { return QCborArray{encodeNumbers(ids)}; })},
        {"training", encodeRecords(delta.training, parentDelta.training,
                                   [](const TrainingRecord &record) {
                                       return QCborArray{qint64(record.trainCount), record.confidence,
                                                         qint64(record.windowMask), encodeNumbers(record.vectors)};
                                   })},
        {"names", encodeRecords(delta.names, parentDelta.names, [](const NameRecord &record) {
             QCborArray candidates;
             for (const Candidate &candidate : record.candidates)
                 candidates.append(QCborArray{qint64(candidate.conceptId), toQString(toStatusCode(candidate.status))});
             return QCborArray{record.flags.isName, record.flags.isPrefix, record.flags.isUpper,
                               qint64(record.trainCount), candidates};
         })}};
    return content.toCborValue().toCbor();
}

void ModelEditor::applyDelta(Model &model, const QByteArray &serializedDelta)
{
    const QCborValue content = decodeVersionedMap(serializedDelta, deltaFormatVersion);
    if (content["parent"].toString() != model.getVersion())
        throw Error(Tr::tr("the model version was made from another pack"));

    const std::size_t parentTypeCount = model.getTypes().size();
    model.m_version = content["version"].toString();
    if (content["has_linker"].toBool())
        model.m_config.unsupportedLinker.reset();
    const QCborValue options = content["options"];
    model.m_config.linkerOptions = {parseStoredLinkerName(options[0].toString()),
                                    options[1].toDouble(),
                                    options[2].toDouble(),
                                    options[3].toDouble(),
                                    options[4].toDouble(LinkerOptions().minProbability),
                                    options[5].toBool()};
    for (const auto &[name, bytes] : content["parts"].toMap())
        model.m_linkerStates[name.toString()] = std::make_shared<const LinkerState>(bytes.toByteArray());
    for (const quint64 fingerprint : decodeNumbers<quint64>(content["fingerprints"]))
        model.m_trainedDecisionHashes.insert(fingerprint);
    for (const quint64 decisionHash : decodeNumbers<quint64>(content["learned"])) // Formats 1 and 2.
        model.m_legacyDecisionHashes.insert(decisionHash);

    ModelDelta &delta = model.m_delta;
    decodeSettings(content["settings"].toMap(), model.m_config, delta);
    for (const QCborValue &word : content["protected_words"].toArray())
        delta.protectedWords.intern(word.toString().toStdString());
    if (content["hierarchy"].isArray())
        delta.hierarchy = std::make_shared<const Hierarchy>(decodeHierarchy(content["hierarchy"].toArray()));
    for (const QCborValue &line : content["log"].toArray())
        delta.log.append(line.toString());
    for (const QCborValue &entry : content["training_history"].toArray())
        delta.trainingHistory.append({entry[0].toBool(), decodeStoredInteger(entry[1], "training_history.documents", 0),
                                      int(decodeStoredInteger(entry[2], "training_history.epochs", 0, INT_MAX))});
    for (const QCborValue &cui : content["added_cuis"].toArray())
        delta.addedCuis.intern(cui.toString().toStdString());
    for (const QCborValue &name : content["added_names"].toArray())
        delta.addedNames.intern(name.toString().toStdString());
    const ConceptId conceptIdLimit = model.getConceptIdLimit();

    model.m_types.clear();
    for (const QCborValue &type : content["types"].toArray()) {
        model.m_types.push_back({type[0].toString().toStdString(), type[1].toString().toStdString(),
                                 type[2].toInteger() == noId ? noId : decodeId(type[2], "types.entry", conceptIdLimit),
                                 type[3].toBool(), type[4].toBool()});
    }
    if (model.getTypes().size() < parentTypeCount) // A removed type keeps its row.
        validateStoredCount("types", model.getTypes().size(), parentTypeCount);

    decodeRecords(delta.concepts, content, "concepts", conceptIdLimit, [&](const QCborArray &row) {
        return ConceptRecord{row[0].toString().toStdString(), row[1].toString().toStdString(),
                             decodeIds<NameId>(row[2], "concepts.names", model.getNameIdLimit())};
    });
    decodeRecords(delta.conceptTypes, content, "concept_types", conceptIdLimit, [&](const QCborArray &row) {
        return decodeIds<TypeId>(row[0], "concept_types.types", model.getTypes().size());
    });
    decodeRecords(delta.training, content, "training", conceptIdLimit, [&](const QCborArray &row) {
        TrainingRecord record{decodeStoredInteger(row[0], "training.count"), row[1].toDouble(),
                              WindowMask(decodeStoredInteger(row[2], "training.windows")),
                              decodeNumbers<float>(row[3])};
        validateStoredCount("training.vectors", record.vectors.size(),
                            model.getConfig().windows.size() * model.getDimensionCount());
        return record;
    });
    decodeRecords(delta.names, content, "names", model.getNameIdLimit(), [&](const QCborArray &row) {
        NameRecord record{
            {row[0].toBool(), row[1].toBool(), row[2].toBool()}, decodeStoredInteger(row[3], "names.count"), {}};
        for (const QCborValue &candidate : row[4].toArray())
            record.candidates.append({decodeId(candidate[0], "names.concept", conceptIdLimit),
                                      parseStatusCode(candidate[1].toString().toStdString())});
        return record;
    });
}

ModelPtr ModelEditor::restoreVersion(const Model &base, const QByteArrayList &serializedDeltas)
{
    auto model = std::make_shared<Model>(base);
    for (const QByteArray &serializedDelta : serializedDeltas)
        applyDelta(*model, serializedDelta);
    return model;
}

} // namespace catscope
