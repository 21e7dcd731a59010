#include "core/pack/pack_source.h"

#include "core/pack/layout.h"
#include "core/pack/pack_config.h"
#include "core/pack/pack_factory.h"
#include "core/pack/spacy_reader.h"
#include "core/pack/v1_pack.h"
#include "core/serialization/json_msgpack_reader.h"

#include <QDir>

namespace catscope {

using namespace pickle;

namespace {

/// Finds the file next to a standalone CDB whose name has one of `names` instead of "cdb", e.g. x_vocab.dat for
/// x_cdb.dat.
QString findCompanionFile(const QFileInfo &cdbFile, const QStringList &names, const QString &suffix)
{
    for (const QString &name : names) {
        for (const QString &stem : {cdbFile.completeBaseName().replace("cdb", name, Qt::CaseInsensitive), name}) {
            if (const QFileInfo file(cdbFile.dir(), stem + suffix); file.isFile() && file != cdbFile)
                return file.filePath();
        }
    }
    return {};
}

Document readJsonMember(const PackFiles &source, const QString &member, const Progress &progress)
{
    const QByteArray text = source.read(member, progress);
    Document document;
    withErrorContext(member, [&] {
        document.setRoot(readJson(document, text));
        if (member != layout::vocabDirectory + layout::dataFile)
            return;
        // JSON stores the vocabulary's integer index keys as strings, so rebuild the index maps.
        std::vector<VocabularyEntry> words;
        document.getRoot()["vocab"].forEachPair([&](Value word, Value info) {
            words.push_back({word.getRef(), info["count"].getRef(), info["vector"].getRef()});
        });
        document.setRoot(makeVocabulary(document, words));
    });
    return document;
}

PackFiles convertJsonMembersToPickle(const PackFiles &source)
{
    PackFiles files = source;
    for (const QString &member : source.listMembers()) {
        if (QFileInfo(member).fileName() != layout::serializerFile || member.startsWith(layout::componentsDirectory))
            continue;
        const QByteArray serializerName = source.read(member).trimmed();
        if (serializerName != "dill" && serializerName != "json")
            throw Error(member, Tr::tr("was saved by the serialiser “%1”, which Catscope cannot read")
                                    .arg(QString::fromUtf8(serializerName.left(80))));
        if (serializerName == "dill")
            continue;
        files.put(member, "dill");
        if (const QString dataMember = member.chopped(layout::serializerFile.size()) + layout::dataFile;
            source.contains(dataMember))
            files.putLazy(dataMember, [source, dataMember](const Progress &progress) {
                return readJsonMember(source, dataMember, progress);
            });
    }
    return files;
}

void addSpacyModel(PackFiles &files, QString path)
{
    const ModelConfig modelConfig = parseModelConfig(readConfig(files));
    if (!modelConfig.usesSpacy() || files.contains(getSpacyDirectory(modelConfig.spacyModel) + "config.cfg"))
        return;
    // A pip-installed model is nested one directory deeper.
    for (const QFileInfo &subdirectory : QDir(path).exists("config.cfg")
                                             ? QFileInfoList()
                                             : QDir(path).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (QDir(subdirectory.filePath()).exists("config.cfg"))
            path = subdirectory.filePath();
    }
    if (!QDir(path).exists("config.cfg"))
        throw Error(path, Tr::tr("is not the folder of a spaCy 3 model: it has no config.cfg"));
    QString directory = getSpacyDirectory(modelConfig.spacyModel).chopped(1);
    if (!directory.startsWith(layout::spacyDirectoryPrefix))
        directory.prepend(layout::spacyDirectoryPrefix);
    files.mount(directory + '/', path);
    const QString member = layout::configDirectory + "general/nlp/" + layout::dataFile;
    Document nlp = files.readPickle(member);
    nlp.setDictItem(nlp.getRoot().getRef(), "modelname", nlp.addString(directory.toStdString()));
    files.put(member, nlp.serialize());
}

} // namespace

PackFiles locatePack(const QString &path, const PackOptions &options)
{
    const QFileInfo file(path);
    if (!file.isFile() || file.suffix().toLower() != "dat")
        return PackFiles(path);
    PackFiles files;
    files.mount("cdb.dat", path);
    for (const auto &[member, explicitPath, detectedPath] :
         {std::tuple("vocab.dat", options.vocabularyPath, findCompanionFile(file, {"vocab"}, ".dat")),
          {"config.json", options.configPath, findCompanionFile(file, {"config", "cnf"}, ".json")}}) {
        if (!explicitPath.isEmpty() || !detectedPath.isEmpty())
            files.mount(member, explicitPath.isEmpty() ? detectedPath : explicitPath);
    }
    if (!files.contains("vocab.dat"))
        throw Error(Tr::tr("a loose concept database needs its vocabulary beside it, as vocab.dat"));
    for (const QFileInfo &directory : file.dir().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const QDir modelDirectory(directory.filePath());
            modelDirectory.exists("config.cfg") && modelDirectory.exists("meta.json"))
            files.mount(directory.fileName() + '/', directory.filePath());
    }
    return files;
}

PackFiles convertToV2Pack(const PackFiles &source, const PackOptions &options, const Progress &progress)
{
    const bool isV2 = !source.listMembersIn(layout::cdbDirectory).isEmpty();
    if (!isV2 && !source.contains("cdb.dat"))
        throw Error(Tr::tr("is not a MedCAT model pack: it has neither a cdb folder nor cdb.dat"));
    PackFiles files = isV2 ? convertJsonMembersToPickle(source) : convertV1Pack(source, progress);
    if (!options.spacyModelPath.isEmpty())
        addSpacyModel(files, options.spacyModelPath);
    return files;
}

bool isPackPath(const QString &path)
{
    const QFileInfo file(path);
    if (!file.isDir())
        return QStringList{"zip", "dat"}.contains(file.suffix().toLower());
    const QDir directory(path);
    return directory.exists(layout::cdbDirectory + layout::dataFile) || directory.exists(layout::modelCardFile) ||
           directory.exists("cdb.dat");
}

} // namespace catscope
