#pragma once

#include "core/base/progress.h"
#include "core/model/model.h"

#include <functional>
#include <optional>

namespace catscope {

enum class ChangeKind : std::uint8_t { Added, Removed, Renamed, TypesChanged, StatusChanged };

QString getChangeKindLabel(ChangeKind kind);

/// A change to a concept or a semantic type.
struct EntryChange {
    ChangeKind kind = ChangeKind::Added;
    QString id;
    QString name;
    QString valueBefore{}; ///< The name for Renamed, and the type ids for TypesChanged.
    QString valueAfter{};
};

/// A change to the pair of a name and a concept. The ids are the first model's if the pair was removed, and otherwise
/// the second's.
struct NameChange {
    NameId name = noId;
    ConceptId conceptId = noId;
    std::optional<NameStatus> statusBefore;
    std::optional<NameStatus> statusAfter;

    ChangeKind getKind() const
    {
        return !statusBefore ? ChangeKind::Added : !statusAfter ? ChangeKind::Removed : ChangeKind::StatusChanged;
    }
};

/// A change to the training state of a concept or type entry that both models have.
struct VectorChange {
    QString cui;
    QString name;
    qint64 trainCountBefore = 0;
    qint64 trainCountAfter = 0;
    /// 1 minus the mean cosine over the windows that both have. Unset if there is none, or the dimensions differ.
    std::optional<double> drift;
};

/// A changed link setting, or another changed component such as the vocabulary.
struct SettingDifference {
    QString key;
    QJsonValue valueBefore;
    QJsonValue valueAfter;
};

/// The differences between the contents of two models, which need not have a common origin.
struct ModelDiff {
    ModelPtr before;
    ModelPtr after;
    std::vector<EntryChange> concepts{};
    std::vector<EntryChange> types{};
    std::vector<NameChange> names{};     ///< Sorted by name if there are at most 100,000.
    std::vector<VectorChange> vectors{}; ///< Largest drift first.
    std::vector<SettingDifference> settings{};

    /// Returns the model that the ids of `change` refer to.
    const Model &getModel(const NameChange &change) const { return change.statusAfter ? *after : *before; }
    QString getReadableName(const NameChange &change) const { return getModel(change).getReadableName(change.name); }
    bool isEmpty() const;
    QString formatSummary() const;

    using NameEntryExtender = std::function<void(const NameChange &, QJsonObject &)>;
    /// Each list has at most `maxEntryCount` entries; "counts" has their full sizes.
    QJsonObject toJson(std::size_t maxEntryCount, const NameEntryExtender &extendNameEntry = {}) const;
};

ModelDiff compareModels(const ModelPtr &before, const ModelPtr &after, const Progress &progress = {});

} // namespace catscope
