#include "core/pack/pack_extras.h"

#include "core/base/json.h"
#include "core/base/map_entries.h"
#include "core/base/string_table.h"
#include "core/pack/layout.h"

namespace catscope {
namespace {

constexpr int extrasFormatVersion = 3;

QJsonArray toSortedJsonArray(QStringList strings)
{
    strings.sort();
    return QJsonArray::fromStringList(strings);
}

} // namespace

PackExtras readExtras(const PackFiles &files)
{
    if (!files.contains(layout::extrasFile))
        return {};
    const QJsonValue content = files.readJson(layout::extrasFile);
    if (content["format"].toInt() > extrasFormatVersion)
        throw Error(layout::extrasFile, Tr::tr("was written by a newer Catscope; please upgrade"));
    PackExtras extras;
    for (const QString &type : jsonToStringList(content["derived_types"]))
        extras.derivedTypes.insert(type);
    for (const QString &hash : jsonToStringList(content["learned_decisions"]))
        extras.legacyDecisionHashes.insert(hash.toULongLong(nullptr, 16));
    for (const QString &hash : jsonToStringList(content["fingerprints"]))
        extras.trainedDecisionHashes.insert(hash.toULongLong(nullptr, 16));
    for (const QString &member : files.listMembersIn(layout::linkerStateDirectory))
        extras.linkerStates[member.sliced(layout::linkerStateDirectory.size())] =
            std::make_shared<const LinkerState>(files.read(member));
    if (content["linker"].isString())
        extras.linkerOverride = parseStoredLinkerName(content["linker"].toString());
    if (extras.linkerOverride && extras.linkerOverride->needsTraining &&
        !extras.linkerStates.contains(content["linker"].toString()))
        throw Error(layout::linkerStateDirectory + content["linker"].toString(), Tr::tr("is missing from the pack"));
    extras.minProbability = content["least_probability"].toDouble(extras.minProbability);
    return extras;
}

void putExtras(PackFiles &files, const PackExtras &extras)
{
    QStringList hashes;
    for (const quint64 hash : extras.trainedDecisionHashes)
        hashes.append(hashToHex(hash));
    for (const auto &[name, linkerState] : MapEntries(extras.linkerStates))
        files.put(layout::linkerStateDirectory + name, linkerState->getBytes());
    files.put(layout::extrasFile,
              toCompactJson(
                  QJsonObject{{"format", extrasFormatVersion},
                              {"linker", extras.linkerOverride ? getLinkerName(*extras.linkerOverride) : QJsonValue()},
                              {"least_probability", extras.minProbability},
                              {"derived_types", toSortedJsonArray(extras.derivedTypes.values())},
                              {"fingerprints", toSortedJsonArray(hashes)}}));
}

} // namespace catscope
