#pragma once

#include "core/model/model.h"

#include <QJsonObject>

namespace catscope {

struct ConceptSetEntry {
    QString cui;
    bool includesDescendants = true;
    bool isExcluded = false; ///< An exclusion takes precedence over every inclusion.
    bool operator==(const ConceptSetEntry &) const = default;
};

struct ConceptSet {
    QString name;
    QList<ConceptSetEntry> entries{};
    // saveStudyDefinition() fills the following members.
    QString id{};       ///< Survives renaming. Empty for a new set.
    QStringList cuis{}; ///< The result of resolveConceptSet().
    /// When the set last gained a concept that the project's filter had hidden. A document that was finished earlier
    /// has not been reviewed for this set.
    QString extendedAt{};

    QJsonObject toJson() const;
    static ConceptSet fromJson(const QJsonValue &json);
    bool operator==(const ConceptSet &) const = default;
};

/// Returns the sorted CUIs of the concepts of `model` that `entries` select.
QStringList resolveConceptSet(const Model &model, const QList<ConceptSetEntry> &entries);

/// Parses "NAME=CUI[,CUI]...", where each CUI includes its descendants and a leading "-" excludes it. Throws if a CUI
/// is in neither the model nor its hierarchy.
ConceptSet parseConceptSet(const Model &model, const QString &definition);

struct CuiList {
    QList<ConceptSetEntry> entries;
    QStringList warnings; ///< About the ids that are not in the model.
};

/// Reads any file that readConceptList() does. The entries have no descendants.
CuiList readCuiList(const QString &path, const Model &model);
/// Writes the resolved CUIs as a JSON array (MedCATtrainer's filter) if `path` ends in .json, one on each line if it
/// ends in .txt, and otherwise as CSV with the columns cui and name.
void writeCuiList(const QString &path, const Model &model, const ConceptSet &set);

} // namespace catscope
