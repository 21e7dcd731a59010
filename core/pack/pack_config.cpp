#include "core/pack/pack_config.h"

#include "core/base/json.h"
#include "core/pack/layout.h"
#include "core/serialization/pickle_json.h"

namespace catscope {
namespace {

/// Converts lists to sets for the keys where MedCAT expects a set.
pickle::Ref convertConfigSection(pickle::Document &document, const QJsonObject &values)
{
    static const QStringList setKeys{"cuis",       "cuis_exclude",     "words_to_skip",
                                     "keep_punct", "do_not_normalize", "stopwords"};
    return pickle::fromJson(document, values, setKeys);
}

void mergeConfigValues(QJsonObject &tree, const QStringList &path, const QJsonObject &values)
{
    if (path.isEmpty()) {
        for (auto value = values.begin(); value != values.end(); ++value) {
            if (!tree.value(value.key())
                     .isObject()) // As in MedCAT, a subdirectory overrides an attribute of the same name.
                tree[value.key()] = value.value();
        }
        return;
    }
    QJsonObject subtree = tree[path.first()].toObject();
    mergeConfigValues(subtree, path.mid(1), values);
    tree[path.first()] = subtree;
}

void putConfigDirectory(PackFiles &files, const QString &directory, const QString &className, QJsonObject values)
{
    static const QMap<QString, QString> classNames{{"general", "General"},
                                                   {"nlp", "NLPConfig"},
                                                   {"usage_monitor", "UsageMonitor"},
                                                   {"components", "Components"},
                                                   {"tagging", "ComponentConfig"},
                                                   {"token_normalizing", "ComponentConfig"},
                                                   {"ner", "Ner"},
                                                   {"linking", "Linking"},
                                                   {"filters", "LinkingFilters"},
                                                   {"preprocessing", "Preprocessing"},
                                                   {"cdb_maker", "CDBMaker"},
                                                   {"annotation_output", "AnnotationOutput"},
                                                   {"meta", "ModelMeta"}};
    for (const QString &key : values.keys()) {
        if (classNames.contains(key) && values[key].isObject())
            putConfigDirectory(files, directory + key + '/', classNames[key], values.take(key).toObject());
    }
    putObjectDirectory(files, directory, "medcat.config.config." + className,
                       values.isEmpty() ? QByteArray() : serializeConfigSection(values));
}

} // namespace

QByteArray serializeConfigSection(const QJsonObject &values)
{
    pickle::Document document;
    document.setRoot(convertConfigSection(document, values));
    return document.serialize();
}

QJsonObject readConfigTree(const PackFiles &files, const QString &directory)
{
    constexpr qsizetype maxDirectoryDepth = 20;
    QJsonObject config;
    for (const QString &member : files.listMembersIn(directory)) {
        QStringList path = member.sliced(directory.size()).split('/');
        if (path.takeLast() != layout::dataFile)
            continue;
        if (path.size() > maxDirectoryDepth)
            throw Error(member, Tr::tr("is more than %1 folders deep").arg(maxDirectoryDepth));
        const pickle::Document document = files.readPickle(member);
        mergeConfigValues(config, path, withErrorContext(member, [&] {
                              return pickle::toJson(document.getRoot().asDict()).toObject();
                          }));
    }
    return config;
}

QJsonObject readConfig(const PackFiles &files)
{
    // Without this check, a section whose data file is missing would silently use default settings.
    for (const char *directory : {"general/", "general/nlp/", "components/ner/", "components/linking/",
                                  "components/linking/filters/", "preprocessing/"}) {
        if (!files.contains(layout::configDirectory + directory + layout::dataFile))
            throw Error(layout::configDirectory + directory + layout::dataFile, Tr::tr("is missing from the pack"));
    }
    return readConfigTree(files, layout::configDirectory);
}

void putObjectDirectory(PackFiles &files, const QString &directory, const QString &className, const QByteArray &data,
                        const QStringList &constructorArguments)
{
    files.put(directory + layout::schemaFile,
              toCompactJson(QJsonObject{{"serialised-class", className},
                                        {"init-parts", QJsonArray::fromStringList(constructorArguments)}}));
    files.put(directory + layout::serializerFile, "dill");
    if (!data.isEmpty())
        files.put(directory + layout::dataFile, data);
}

void putModelDirectories(PackFiles &files, const QJsonObject &config)
{
    putObjectDirectory(files, {}, "medcat.cat.CAT", {}, {"cdb", "vocab"});
    putObjectDirectory(files, layout::cdbDirectory, "medcat.cdb.cdb.CDB", {}, {"config"});
    putObjectDirectory(files, layout::vocabDirectory, "medcat.vocab.Vocab");
    QJsonObject completeConfig = config;
    mergeConfigValues(completeConfig, {"general"}, {{"separator", config["general"]["separator"].toString("~")}});
    mergeConfigValues(completeConfig, {"general", "nlp"},
                      {{"provider", config["general"]["nlp"]["provider"].toString("regex")}});
    for (const QString componentName : {"ner", "linking"})
        mergeConfigValues(completeConfig, {"components", componentName},
                          {{"comp_name", config["components"][componentName]["comp_name"].toString("default")}});
    mergeConfigValues(completeConfig, {"components", "linking", "filters"},
                      {{"cuis", config["components"]["linking"]["filters"]["cuis"].toArray()}});
    mergeConfigValues(completeConfig, {"preprocessing"},
                      {{"skip_stopwords", config["preprocessing"]["skip_stopwords"].toBool()}});
    mergeConfigValues(completeConfig, {"meta"}, {{"description", config["meta"]["description"].toString("N/A")}});
    putConfigDirectory(files, layout::configDirectory, "Config", completeConfig);
}

void putSettings(PackFiles &files, const QJsonObject &settings)
{
    for (const QString &key : settings.keys()) {
        const QString member =
            layout::configDirectory + key.section('.', 0, -2).replace('.', '/') + '/' + layout::dataFile;
        const QString name = key.section('.', -1);
        pickle::Document section = files.readPickle(member);
        const pickle::Ref values = convertConfigSection(section, {{name, settings[key]}});
        section.setDictItem(section.getRoot().getRef(), name.toStdString(),
                            section[values][name.toStdString()].getRef());
        files.put(member, section.serialize());
    }
}

void putLinkerOptions(PackFiles &files, const LinkerOptions &options, double typeLearningRateFactor)
{
    pickle::Document linking = files.readPickle(layout::linkingDirectory + layout::dataFile);
    const QString name = options.getMedCatLinker() == twoStepLinkerId ? layout::twoStepLinkerName : "default";
    // Any other linker would discard the entities of a transformer NER.
    if (name != "default" || toQString(linking.getRoot()["comp_name"].toString()) != layout::noActionLinkerName ||
        files.listMembersIn(layout::componentsDirectory + "core_ner/").isEmpty())
        linking.setDictItem(linking.getRoot().getRef(), "comp_name", linking.addString(name.toStdString()));
    linking.setDictItem(linking.getRoot().getRef(), "similarity_threshold", linking.addFloat(options.threshold));
    files.put(layout::linkingDirectory + layout::dataFile, linking.serialize());

    const LinkerOptions defaultOptions;
    const QString directory = layout::linkingDirectory + "additional/";
    if (options.getMedCatLinker() != twoStepLinkerId && options.midpoint == defaultOptions.midpoint &&
        options.sharpness == defaultOptions.sharpness && !files.contains(directory + layout::dataFile))
        return;
    pickle::Document twoStepConfig;
    twoStepConfig.setRoot(
        twoStepConfig.addDict({{"alpha_midpoint", twoStepConfig.addFloat(options.midpoint)},
                               {"alpha_sharpness", twoStepConfig.addFloat(options.sharpness)},
                               {"type_learning_rate_coefficient", twoStepConfig.addFloat(typeLearningRateFactor)}}));
    putObjectDirectory(files, directory, "medcat.components.linking.two_step_context_based_linker.TwoStepLinkerConfig",
                       twoStepConfig.serialize());
}

} // namespace catscope
