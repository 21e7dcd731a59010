#include "core/pack/pack_content.h"

#include "core/pack/layout.h"
#include "core/pack/meta_cat_reader.h"
#include "core/pack/pack_config.h"
#include "core/pack/pack_extras.h"
#include "core/pack/spacy_reader.h"
#include "core/pack/tables_reader.h"

namespace catscope {
namespace {

QStringList listComponentDirectories(const PackFiles &files)
{
    return files.listSubdirectories(layout::componentsDirectory) +
           files.listSubdirectories(layout::preservedV1Directory);
}

PackFiles collectRuntimeFiles(const PackFiles &files, const ModelConfig &modelConfig, const Progress &progress)
{
    QStringList requiredMembers = files.listMembersIn(layout::configDirectory) +
                                  files.listMembersIn(layout::linkerStateDirectory) +
                                  QStringList{layout::modelCardFile, layout::extrasFile};
    for (const QString &name : modelConfig.usesSpacy() ? getSpacyMemberNames() : QStringList())
        requiredMembers.append(getSpacyDirectory(modelConfig.spacyModel) + name);
    PackFiles runtimeFiles;
    for (const QString &directory : listComponentDirectories(files)) {
        runtimeFiles.put(directory + "listed", {});
        if (isSupportedMetaCat(files, directory))
            requiredMembers += files.listMembersIn(directory);
    }
    for (const QString &member : std::as_const(requiredMembers)) {
        if (files.contains(member))
            runtimeFiles.put(member, files.read(member, progress.createCancelOnly()));
    }
    return runtimeFiles;
}

void readSavedComponents(const PackFiles &runtimeFiles, ModelConfig &modelConfig, ModelTables &tables)
{
    for (const QString &directory : listComponentDirectories(runtimeFiles)) {
        const QString name = directory.section('/', -2, -2);
        if (name.startsWith("core_"))
            modelConfig.unsupportedComponents.push_back(
                {directory, Tr::tr("holds a saved component that Catscope cannot run")});
        else if (isSupportedMetaCat(runtimeFiles, directory))
            tables.metaClassifiers.push_back(createMetaCatClassifier(readMetaCat(runtimeFiles, directory)));
        else if (name.startsWith("addon_") || name.startsWith("meta_") || name.startsWith("rel_"))
            modelConfig.addOns.append(name.startsWith("addon_") ? name.sliced(6) : name);
    }
}

void loadSpacyComponent(const PackFiles &runtimeFiles, ModelConfig &modelConfig, ModelTables &tables)
{
    const QString directory = getSpacyDirectory(modelConfig.spacyModel);
    if (!runtimeFiles.contains(directory + "config.cfg")) {
        const QString name = directory.chopped(1).remove(layout::spacyDirectoryPrefix);
        modelConfig.unsupportedComponents.push_back(
            {directory, Tr::tr("needs the spaCy 3 model “%1”, which the pack does not hold").arg(name), true});
        return;
    }
    try {
        tables.spacy = readSpacyModel(runtimeFiles, modelConfig);
    } catch (const UnsupportedComponentError &error) {
        modelConfig.unsupportedComponents.push_back(error.component);
    }
}

} // namespace

PackContent extractContent(const PackFiles &files, const Progress &progress)
{
    const ModelConfig modelConfig = parseModelConfig(readConfig(files));
    PackContent content;
    content.runtimeFiles = collectRuntimeFiles(files, modelConfig, progress);
    ModelTables &tables = *content.tables;
    // Reading the concepts has the highest peak memory use, so it runs first, while the tables are still empty.
    {
        const pickle::Document cdb =
            files.readPickle(layout::cdbDirectory + layout::dataFile, progress.createSubrange(0, 0.4));
        content.types = withErrorContext(layout::cdbDirectory + layout::dataFile, [&] {
            return readConcepts(cdb.getRoot(), modelConfig, tables, progress.createSubrange(0.4, 0.7));
        });
    }
    // A model created without a vocabulary has "vocab = None" in a top-level pickle instead of a vocab directory.
    if (!files.contains(layout::dataFile) || !files.listMembersIn(layout::vocabDirectory).isEmpty()) {
        const pickle::Document vocab =
            files.readPickle(layout::vocabDirectory + layout::dataFile, progress.createSubrange(0.7, 0.95));
        content.hasWordDimensionMismatch = !withErrorContext(layout::vocabDirectory + layout::dataFile, [&] {
            return readVocabulary(vocab.getRoot(), tables, progress.createSubrange(0.95, 1));
        });
    }
    return content;
}

ModelPtr assembleModel(PackContent content, PackSource packSource)
{
    const PackFiles &runtimeFiles = content.runtimeFiles;
    ModelConfig modelConfig = parseModelConfig(readConfig(runtimeFiles));
    if (modelConfig.usesSpacy())
        loadSpacyComponent(runtimeFiles, modelConfig, *content.tables);
    readSavedComponents(runtimeFiles, modelConfig, *content.tables);
    if (content.hasWordDimensionMismatch)
        modelConfig.unsupportedComponents.push_back(
            {layout::vocabDirectory,
             Tr::tr("has word vectors of another size than the concepts’, so they cannot be compared")});
    modelConfig.allowsApproximation = packSource.options.allowsApproximation;

    packSource.fingerprint = content.fingerprint;
    if (runtimeFiles.contains(layout::modelCardFile))
        packSource.modelCard = runtimeFiles.readJson(layout::modelCardFile).toObject();
    const PackExtras extras = readExtras(runtimeFiles);
    modelConfig.linkerOptions =
        modelConfig.linkerOptions.withLinker(extras.linkerOverride.value_or(modelConfig.linkerOptions.linker));
    modelConfig.linkerOptions.minProbability = extras.minProbability;
    for (SemanticType &type : content.types)
        type.isDerived = extras.derivedTypes.contains(toQString(type.id));
    return std::make_shared<const Model>(std::move(content.tables), std::move(modelConfig), std::move(content.types),
                                         std::move(packSource), extras.trainedDecisionHashes, extras.linkerStates,
                                         extras.legacyDecisionHashes);
}

} // namespace catscope
