#pragma once

#include "core/corpus/document.h"
#include "core/model/model.h"

namespace catscope {

/// Restricts a project to some CUIs and semantic types. A concept passes if its CUI or one of its types is listed.
struct ConceptFilter {
    QStringList cuis;
    QStringList types;

    bool isEmpty() const { return cuis.isEmpty() && types.isEmpty(); }
    /// Returns the CUIs that pass, or an empty list if the filter is unrestricted.
    QStringList getAllowedCuis(const Model *model) const;
    bool operator==(const ConceptFilter &) const = default;
};

/// The model that a project uses: a model pack, and a version derived from it that is stored in the project.
struct ModelReference {
    QString path;
    QString relativePath; ///< Relative to the project's directory, so that both can be moved together.
    QString fingerprint;
    QString version;
    PackOptions options{};
    bool operator==(const ModelReference &) const = default;
};

/// Appends those `items` that are non-empty and not yet in `list`.
void appendUnique(QStringList &list, const QStringList &items);
/// Appends `task`, or merges its values into the existing task of the same name.
void addTask(QList<MetaTask> &tasks, const MetaTask &task);
/// Adds the tasks and values that the annotations of `document` use.
void addUsedTasks(QList<MetaTask> &tasks, const Document &document);

struct ProjectSettings {
    QString name;
    ModelReference model;
    ConceptFilter filter;
    QList<MetaTask> metaTasks;
    QStringList relationLabels;
    bool isBlind = false;
    bool isOnlineLearningEnabled = false;
    QString assertionRules{}; ///< The text of a rule file that extends the built-in assertion rules.

    QJsonObject toJson() const;
    static ProjectSettings fromJson(const QJsonValue &json);
    bool operator==(const ProjectSettings &) const = default;
};

} // namespace catscope
