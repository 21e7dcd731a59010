#include "core/pack/pack_writer.h"

#include "core/io/output_file.h"
#include "core/io/zip_archive.h"
#include "core/model/linker_state_upgrade.h"
#include "core/model/model_editor.h"
#include "core/pack/cdb_update.h"
#include "core/pack/layout.h"
#include "core/pack/model_card.h"
#include "core/pack/pack_config.h"
#include "core/pack/pack_extras.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_source.h"
#include "core/pack/replaced_packs.h"

#include <QDir>

namespace catscope {
namespace {

ModelPtr createModelToSave(const Model &model)
{
    ModelEditor editor(model);
    upgradeLinkerStates(editor);
    // MedCAT's two-step linker fails on a type that has no type entry.
    for (TypeId type = 0;
         model.getConfig().linkerOptions.getMedCatLinker() == twoStepLinkerId && type < model.getTypes().size(); ++type)
        editor.addTypeEntry(type);
    return std::make_shared<const Model>(editor.getWorkingCopy());
}

PackExtras collectPackExtras(const Model &model)
{
    const LinkerOptions &options = model.getConfig().linkerOptions;
    PackExtras extras{{},
                      model.getTrainedDecisionHashes(),
                      model.getLinkerStates(),
                      isMedCatLinker(options.linker) ? std::nullopt : std::optional(options.linker),
                      options.minProbability};
    for (const SemanticType &type : model.getTypes()) {
        if (type.isDerived && !type.isRemoved)
            extras.derivedTypes.insert(toQString(type.id));
    }
    return extras;
}

/// Hashes all data that affects linking, independently of id order.
std::uint64_t computeContentHash(const Model &model)
{
    std::uint64_t hashSum = model.getTables().words.size() + model.getHierarchy().countEdges();
    for (const auto &linkerState : model.getLinkerStates())
        hashSum += hashBytes(toStringView(linkerState->getBytes()));
    for (ConceptId id = 0; id < model.getConceptIdLimit(); ++id) {
        const TrainingView training = model.getTraining(id);
        if (model.isTypeEntry(id) && training.windowMask == 0)
            continue;
        const std::uint64_t seed = hashBytes(model.getCui(id), std::uint64_t(training.trainCount));
        hashSum += seed;
        for (const TypeId type : model.getConceptTypes(id))
            hashSum += hashBytes(model.getTypes()[type].id, seed);
        for (std::size_t window = 0; window < model.getConfig().windows.size(); ++window) {
            if (training.hasWindow(window))
                hashSum +=
                    hashBytes({reinterpret_cast<const char *>(training.vectors + window * model.getDimensionCount()),
                               model.getDimensionCount() * sizeof(float)},
                              seed + window);
        }
    }
    for (NameId id = 0; id < model.getNameIdLimit(); ++id) {
        std::uint64_t hash = hashBytes(model.getName(id));
        for (const Candidate &candidate : model.getCandidates(id))
            hash = hashBytes(model.getCui(candidate.conceptId), hash + std::uint64_t(candidate.status));
        hashSum += model.getNameFlags(id).isName && model.getNameFlags(id).isPrefix ? hash : 0;
    }
    return hashSum;
}

void verifySavedPack(const Model &model, const QString &path, const Progress &progress)
{
    const ModelPtr savedModel = withErrorContext(Tr::tr("the saved pack could not be read back"),
                                                 [&] { return readPack(PackFiles(path), {}, progress); });
    if (savedModel->getConfig().linkerOptions != model.getConfig().linkerOptions ||
        computeContentHash(*savedModel) != computeContentHash(model))
        throw Error(Tr::tr("the saved pack did not read back as the same model, so nothing was replaced"));
}

void putModelDelta(const Model &model, PackFiles &sourceFiles, const Progress &progress)
{
    withErrorContext(model.getSource().path, [&] {
        pickle::Document cdb =
            sourceFiles.readPickle(layout::cdbDirectory + layout::dataFile, progress.createSubrange(0, 0.7));
        applyModelDelta(model, cdb);
        sourceFiles.put(layout::cdbDirectory + layout::dataFile, cdb.serialize(progress.createSubrange(0.7, 1)));
        putSettings(sourceFiles, model.getDelta().changedSettings);
        if (!model.getConfig().unsupportedLinker)
            putLinkerOptions(sourceFiles, model.getConfig().linkerOptions, model.getConfig().typeLearningRateFactor);
        putModelCard(sourceFiles, model);
        putExtras(sourceFiles, collectPackExtras(model));
    });
}

PackFiles openSourcePack(const Model &model, const Progress &progress)
{
    return withErrorContext(model.getSource().path, [&] {
        const PackFiles sourceFiles = locatePack(
            resolveReplacedPack(model.getSource().path, model.getSource().fingerprint), model.getSource().options);
        if (sourceFiles.computeFingerprint(progress) != model.getSource().fingerprint)
            throw Error(Tr::tr("has changed since it was opened; put the original back to save these changes"));
        return convertToV2Pack(sourceFiles, model.getSource().options, progress.createCancelOnly());
    });
}

} // namespace

QString getCompatibilityWarning(const Model &model)
{
    const LinkerOptions &options = model.getConfig().linkerOptions;
    return isMedCatLinker(options.linker)
               ? QString()
               : Tr::tr("Only Catscope runs the %1 linker. MedCAT loads this pack and runs its own %2 linker.")
                     .arg(getLinkerName(options.linker), getLinkerName(options.getMedCatLinker()));
}

PackFiles buildPackFiles(const Model &model, const Progress &progress)
{
    PackFiles files = openSourcePack(model, progress);
    putModelDelta(model, files, progress);
    return files;
}

void validatePackFileName(const QString &path)
{
    if (path != "-" && !path.endsWith(".zip"))
        throw Error(path, Tr::tr("the name of a pack must end in .zip, or MedCAT will not load it"));
}

void writePack(const Model &model, PackFiles sourceFiles, const QString &path, const Progress &progress)
{
    validatePackFileName(path);
    requireTrainedFor(model, model.getConfig().linkerOptions.linker);
    const QString sourcePrefix = QFileInfo(model.getSource().path).canonicalFilePath() + '/';
    if (QFileInfo(model.getSource().path).isDir() &&
        (QFileInfo(path).absoluteDir().canonicalPath() + '/').startsWith(sourcePrefix))
        throw Error(path, Tr::tr("is inside the pack that is being saved; choose another folder"));
    OutputFile output(path);

    const ModelPtr completeModel = createModelToSave(model);
    putModelDelta(*completeModel, sourceFiles, progress.createSubrange(0, 0.3));

    // The temporary file is created next to the output, because the system's temporary directory may be too small or
    // unsuitable for this data.
    const StagingDirectory stagingDirectory(path);
    QFile temporaryFile(stagingDirectory.getContentPath() + ".zip");
    withErrorContext(path, [&] {
        ZipWriter zip(temporaryFile.fileName());
        sourceFiles.writeTo(zip, progress);
        zip.finish(progress.createSubrange(0.3, 0.6));
        sourceFiles = {}; // Windows cannot replace a file that is open.
        verifySavedPack(*completeModel, temporaryFile.fileName(), progress.createSubrange(0.6, 0.95));
    });
    if (temporaryFile.open(QIODevice::ReadOnly)) {
        for (QByteArray chunk; !(chunk = temporaryFile.read(1 << 22)).isEmpty(); progress.throwIfCanceled())
            output.write(chunk);
    }
    if (temporaryFile.error() != QFile::NoError)
        throw Error(path, Tr::tr("cannot be written (%1)").arg(temporaryFile.errorString()));
    keepReplacedPack(path);
    output.commit();
    pruneReplacedPacks(path);
}

void writePack(const Model &model, const QString &path, const Progress &progress)
{
    writePack(model, openSourcePack(model, progress), path, progress);
}

} // namespace catscope
