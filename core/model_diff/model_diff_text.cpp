// The text and JSON forms of a ModelDiff.

#include "core/model_diff/json_lists.h"
#include "core/model_diff/model_diff.h"

#include <array>

namespace catscope {
namespace {

QString toChangeKindCode(ChangeKind kind)
{
    constexpr std::array codes{"added", "removed", "renamed", "types_changed", "status_changed"};
    return codes.at(std::size_t(kind));
}

QJsonObject entryChangeToJson(const EntryChange &change, const QString &idKey)
{
    QJsonObject entry{{"change", toChangeKindCode(change.kind)}, {idKey, change.id}, {"name", change.name}};
    if (change.valueBefore != change.valueAfter) {
        entry["before"] = change.valueBefore;
        entry["after"] = change.valueAfter;
    }
    return entry;
}

QJsonValue statusToJson(std::optional<NameStatus> status)
{
    return status ? QJsonValue(toQString(toStatusCode(*status))) : QJsonValue();
}

qint64 countChanges(const std::vector<NameChange> &changes, ChangeKind kind)
{
    return std::ranges::count(changes, kind, &NameChange::getKind);
}

qint64 countChanges(const std::vector<EntryChange> &changes, ChangeKind kind)
{
    return std::ranges::count(changes, kind, &EntryChange::kind);
}

} // namespace

QString getChangeKindLabel(ChangeKind kind)
{
    const std::array labels{Tr::tr("Added"), Tr::tr("Removed"), Tr::tr("Renamed"), Tr::tr("Types changed"),
                            Tr::tr("Status changed")};
    return labels.at(std::size_t(kind));
}

bool ModelDiff::isEmpty() const
{
    return concepts.empty() && types.empty() && names.empty() && vectors.empty() && settings.empty();
}

QString ModelDiff::formatSummary() const
{
    if (isEmpty())
        return Tr::tr("The models have the same concepts, names, vectors and settings.");
    const auto addedCount = int(countChanges(names, ChangeKind::Added));
    const auto removedCount = int(countChanges(names, ChangeKind::Removed));
    const auto statusCount = int(countChanges(names, ChangeKind::StatusChanged));
    const std::array<std::pair<std::size_t, QString>, 7> parts{{
        {concepts.size(), Tr::tr("%Ln concept change(s)", nullptr, int(concepts.size()))},
        {types.size(), Tr::tr("%Ln type change(s)", nullptr, int(types.size()))},
        {addedCount, Tr::tr("%Ln name(s) added", nullptr, addedCount)},
        {removedCount, Tr::tr("%Ln name(s) removed", nullptr, removedCount)},
        {statusCount, Tr::tr("%Ln status(es) changed", nullptr, statusCount)},
        {vectors.size(), Tr::tr("%Ln vector(s) changed", nullptr, int(vectors.size()))},
        {settings.size(), Tr::tr("%Ln setting(s) changed", nullptr, int(settings.size()))},
    }};
    QStringList texts;
    for (const auto &[count, text] : parts) {
        if (count > 0)
            texts.append(text);
    }
    return texts.join("; ") + '.';
}

QJsonObject ModelDiff::toJson(std::size_t maxEntryCount, const NameEntryExtender &extendNameEntry) const
{
    const auto convertName = [&](const NameChange &change) {
        QJsonObject entry{{"change", toChangeKindCode(change.getKind())},
                          {"name", getReadableName(change)},
                          {"cui", toQString(getModel(change).getCui(change.conceptId))},
                          {"concept", toQString(getModel(change).getDisplayName(change.conceptId))},
                          {"before", statusToJson(change.statusBefore)},
                          {"after", statusToJson(change.statusAfter)}};
        if (extendNameEntry)
            extendNameEntry(change, entry);
        return entry;
    };
    const auto convertVector = [](const VectorChange &change) {
        return QJsonObject{{"cui", change.cui},
                           {"name", change.name},
                           {"count_before", change.trainCountBefore},
                           {"count_after", change.trainCountAfter},
                           {"drift", change.drift ? QJsonValue(*change.drift) : QJsonValue()}};
    };
    const auto convertSetting = [](const SettingDifference &change) {
        return QJsonObject{{"key", change.key}, {"before", change.valueBefore}, {"after", change.valueAfter}};
    };
    return {
        {"counts", QJsonObject{{"concepts_added", countChanges(concepts, ChangeKind::Added)},
                               {"concepts_removed", countChanges(concepts, ChangeKind::Removed)},
                               {"concepts_renamed", countChanges(concepts, ChangeKind::Renamed)},
                               {"concepts_retyped", countChanges(concepts, ChangeKind::TypesChanged)},
                               {"types_changed", qint64(types.size())},
                               {"names_added", countChanges(names, ChangeKind::Added)},
                               {"names_removed", countChanges(names, ChangeKind::Removed)},
                               {"statuses_changed", countChanges(names, ChangeKind::StatusChanged)},
                               {"vectors_changed", qint64(vectors.size())},
                               {"settings_changed", qint64(settings.size())}}},
        {"concepts", toLimitedJsonArray(concepts, maxEntryCount,
                                        [](const EntryChange &change) { return entryChangeToJson(change, "cui"); })},
        {"types", toLimitedJsonArray(types, maxEntryCount,
                                     [](const EntryChange &change) { return entryChangeToJson(change, "id"); })},
        {"names", toLimitedJsonArray(names, maxEntryCount, convertName)},
        {"vectors", toLimitedJsonArray(vectors, maxEntryCount, convertVector)},
        {"settings", toLimitedJsonArray(settings, settings.size(), convertSetting)}};
}

} // namespace catscope
