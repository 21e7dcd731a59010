#include "core/pack/v1_pack.h"

#include "core/base/json.h"
#include "core/pack/layout.h"
#include "core/pack/pack_config.h"
#include "core/pack/spacy_reader.h"
#include "core/pack/v1_add_ons.h"
#include "core/pack/v1_config.h"

namespace catscope {

namespace {

void moveSpacyModel(PackFiles &files, QJsonObject &config)
{
    const QString name = getSpacyDirectory(QJsonValue(config)["general"]["nlp"]["modelname"].toString()).chopped(1);
    if (!files.contains(name + "/meta.json"))
        return;
    // MedCAT takes the language from the start of the name, and old packs call their model "spacy_model".
    const QJsonValue meta = files.readJson(name + "/meta.json");
    const QString directory =
        u"%1%2_%3"_s.arg(layout::spacyDirectoryPrefix, meta["lang"].toString(), meta["name"].toString())
            .remove(QRegularExpression(R"([^\w-])"));
    files.moveDirectory(name + '/', directory + '/');
    setNestedJsonValue(config, {"general", "nlp", "modelname"}, directory);
}

} // namespace

PackFiles convertV1Pack(const PackFiles &v1Files, const Progress &progress)
{
    QJsonObject config = readV1Config(v1Files, progress);
    PackFiles files = v1Files;
    moveSpacyModel(files, config);
    for (const QString &directory : files.listSubdirectories({})) {
        // MedCAT would try to load any other directory.
        if (!directory.startsWith(layout::spacyDirectoryPrefix) && !isV1AddOn(v1Files, directory))
            files.moveDirectory(directory, layout::preservedV1Directory + directory);
    }
    convertV1AddOns(v1Files, files, config);
    for (const QString v1Member : {"cdb.dat", "vocab.dat", "config.json", "cui2names.json", "cui2snames.json",
                                   "cui2type_ids.json", "name2cuis.json", "name2cuis2status.json", "name_isupper.json",
                                   "snames.json", "addl_info.json", "cui2many.json", "name2many.json"})
        files.remove(v1Member);

    putModelDirectories(files, config);
    const std::string separator = QJsonValue(config)["general"]["separator"].toString("~").toStdString();
    files.putLazy(layout::cdbDirectory + layout::dataFile, [v1Files, separator](const Progress &subProgress) {
        return convertV1Concepts(v1Files, separator, subProgress);
    });
    files.putLazy(layout::vocabDirectory + layout::dataFile,
                  [v1Files](const Progress &subProgress) { return convertV1Vocabulary(v1Files, subProgress); });
    return files;
}

} // namespace catscope
