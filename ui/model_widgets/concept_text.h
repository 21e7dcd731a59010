#pragma once

#include "core/linking/linker_registry.h"
#include "core/model/model.h"

#include <QColor>

/// Display names and colors of concepts and semantic types, shared by all views.
namespace catscope {

QString formatTypeNames(const Model &model, ConceptId id);
/// Returns the CUI and the semantic type names on one line.
QString formatConceptSummary(const Model &model, ConceptId id);
/// Returns the description, synonyms and mapped codes, omitting those that the pack does not have.
QString formatConceptDetails(const Model &model, ConceptId id);
/// Returns the labels in the order of getLinkers().
QStringList getLinkerLabels();
QString getNameStatusLabel(NameStatus status);

/// Returns the semantic type that determines the concept's color, or noId.
TypeId getPrimaryType(const Model *model, const QString &cui);
QColor getTypeColor(TypeId type);
/// Returns the ids of all types that have not been deleted, sorted by name.
std::vector<TypeId> getTypesSortedByName(const Model &model);

} // namespace catscope
