#include "core/pack/v1_add_ons.h"

#include "core/base/json.h"
#include "core/pack/layout.h"
#include "core/pack/pack_config.h"
#include "core/pack/v1_config.h"
#include "core/serialization/pickle_json.h"
#include "core/serialization/torch.h"

namespace catscope {

using namespace pickle;

namespace {

class AddOnConverter {
public:
    AddOnConverter(const PackFiles &v1Files, PackFiles &files, QJsonObject &config)
        : m_v1Files(v1Files), m_files(files), m_config(config)
    {
    }

    void run()
    {
        for (const QString &directory : m_v1Files.listSubdirectories({})) {
            if (!isV1AddOn(m_v1Files, directory))
                continue;
            if (directory.startsWith("meta_"))
                convertMetaCat(directory);
            else if (directory.startsWith("rel_"))
                convertRelCat(directory);
            else
                convertTransformerNer(directory);
        }
        m_components.setRoot(m_components.addDict({{"addons", m_components.addContainer(Kind::List, m_addOnConfigs)}}));
        m_files.put(layout::configDirectory + "components/" + layout::dataFile, m_components.serialize());
    }

private:
    void registerAddOn(std::string_view module, const std::string &className, const QJsonObject &config)
    {
        m_addOnConfigs.push_back(m_components.addObject(Kind::Call,
                                                        m_components.addGlobal(module, className + ".model_validate"),
                                                        m_components.addTuple({fromJson(m_components, config)})));
    }

    /// Moves `sourceDirectory` to saved_components/`name`, and returns the new directory.
    QString moveComponent(const QString &sourceDirectory, QString name, const QByteArray &className)
    {
        // MedCAT finds a component by its directory name, so it would never run a second one of that name. The pack can
        // still be opened, because only saving reads this member.
        const bool isDuplicate = m_files.contains(layout::componentsDirectory + name + '/' + layout::serializerFile);
        if (isDuplicate) {
            m_files.putLazy(".catscope/duplicate-component", [sourceDirectory, name](const Progress &) -> Document {
                throw Error(sourceDirectory,
                            Tr::tr("cannot be saved: a v2 pack holds only one component “%1”").arg(name));
            });
            name += '-' + sourceDirectory.chopped(1);
        }
        const QString directory = layout::componentsDirectory + name + '/';
        m_files.moveDirectory(sourceDirectory, directory);
        m_files.put(directory + layout::serializerFile, "MANUALLY_SERIALISED:" + className);
        return directory;
    }

    void putConfigObject(const QString &directory, const QString &module, const QString &className,
                         const QJsonObject &sections)
    {
        putObjectDirectory(m_files, directory, module + '.' + className);
        for (const QString &name : sections.keys())
            putObjectDirectory(m_files, directory + name + '/', module + '.' + name.front().toUpper() + name.mid(1),
                               serializeConfigSection(sections[name].toObject()));
    }

    void convertMetaCat(const QString &sourceDirectory)
    {
        const QString configModule = u"medcat.config.config_meta_cat"_s;
        const QJsonValue v1Config = readV1Json(m_v1Files, sourceDirectory + "config.json");
        const QString modelName = v1Config["model"]["model_name"].toString("lstm");
        const QString tokenizerName = v1Config["general"]["tokenizer_name"].toString("bbpe");
        QJsonObject config = selectKeys(v1Config, "general model train");
        setNestedJsonValue(config, {"model", "model_name"}, modelName);
        setNestedJsonValue(config, {"general", "tokenizer_name"}, tokenizerName);
        setNestedJsonValue(config, {"general", "device"}, "cpu");
        registerAddOn(configModule.toStdString(), "ConfigMetaCAT", config);

        const QString task =
            v1Config["general"]["category_name"].toString().replace(QRegularExpression(R"([/\\])"), "_");
        const QString directory = moveComponent(sourceDirectory, "addon_meta_cat." + task,
                                                "medcat.components.addons.meta_cat.meta_cat.MetaCATAddon");
        m_files.remove(directory + "config.json");
        m_files.remove(directory + "model.dat");
        for (const QString prefix : {"bbpe-", "bert-tokenizer/"})
            m_files.moveDirectory(directory + prefix, directory + "tokenizer/" + prefix);
        QStringList constructorArguments{"tokenizer", "embeddings", "config", "_model_state_dict"};
        if (modelName == "bert" && !m_files.contains(directory + "bert_config.json")) {
            // With an empty save_dir_path, MedCAT takes the architecture from model_variant, as it does for v1 packs.
            constructorArguments.append("save_dir_path");
            putObjectDirectory(m_files, directory + "meta_cat/save_dir_path/", "builtins.str");
        }
        putObjectDirectory(m_files, directory + "meta_cat/", "medcat.components.addons.meta_cat.meta_cat.MetaCAT", {},
                           constructorArguments);
        putConfigObject(directory + "meta_cat/config/", configModule, "ConfigMetaCAT", config);
        putMetaCatWeights(sourceDirectory + "model.dat", directory + "meta_cat/" + layout::dataFile,
                          modelName == "lstm" && tokenizerName == "bbpe");
    }

    /// Weights that Catscope does not run are embedded unparsed, which preserves every data type and shared storage.
    void putMetaCatWeights(const QString &sourceMember, const QString &member, bool isSupported)
    {
        m_files.putLazy(member, [v1Files = m_v1Files, sourceMember, isSupported](const Progress &progress) {
            const QByteArray bytes = v1Files.read(sourceMember, progress);
            Document document;
            const Ref weights = withErrorContext(sourceMember, [&] {
                return isSupported ? torch::makeStateDict(document, torch::readWeightsFile(bytes))
                                   : torch::embedWeightsFile(document, bytes);
            });
            document.setRoot(document.addDict(
                {{"tokenizer", Document::none}, {"embeddings", Document::none}, {"_model_state_dict", weights}}));
            return document;
        });
    }

    /// The files keep their v1 layout, which MedCAT converts on load. From the v2 layout it would load the RelCAT
    /// without the pack's CDB, and so without the types that relation filters use.
    void convertRelCat(const QString &sourceDirectory)
    {
        QJsonObject config = selectKeys(readV1Json(m_v1Files, sourceDirectory + "config.json"), "general model train");
        config["comp_name"] = "rel_cat";
        registerAddOn("medcat.config.config_rel_cat", "ConfigRelCAT", config);
        moveComponent(sourceDirectory, "addon_rel_cat.rel_cat",
                      "medcat.components.addons.relation_extraction.rel_cat.RelCATAddon");
    }

    void convertTransformerNer(const QString &sourceDirectory)
    {
        const QString directory =
            moveComponent(sourceDirectory, "core_ner", "medcat.components.ner.trf.transformers_ner.TransformersNER");
        const QJsonObject config = selectKeys(readV1Json(m_v1Files, sourceDirectory + "cat_config.json"), "general");
        m_files.remove(directory + "cat_config.json");
        for (const QString &configDirectory :
             {QString(directory + "cat_config/"), QString(layout::configDirectory + "components/ner/custom_cnf/")})
            putConfigObject(configDirectory, "medcat.config.config_transformers_ner", "ConfigTransformersNER", config);
        setNestedJsonValue(m_config, {"components", "ner", "comp_name"}, "transformers_ner");
        setNestedJsonValue(m_config, {"components", "linking", "comp_name"}, layout::noActionLinkerName);
    }

    const PackFiles &m_v1Files;
    PackFiles &m_files;
    QJsonObject &m_config;
    Document m_components;
    std::vector<Ref> m_addOnConfigs;
};

} // namespace

bool isV1AddOn(const PackFiles &v1Files, const QString &directory)
{
    return directory.startsWith("meta_") || directory.startsWith("trf_") ||
           (directory.startsWith("rel_") && v1Files.contains(directory + "config.json"));
}

void convertV1AddOns(const PackFiles &v1Files, PackFiles &files, QJsonObject &config)
{
    AddOnConverter(v1Files, files, config).run();
}

} // namespace catscope
