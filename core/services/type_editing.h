#pragma once

#include "core/io/read_options.h"
#include "core/terminology/type_assignment.h"

/// Edits of a model's semantic types. Each returns its summary for the model card. Types and concepts are named by
/// their stored ids, because an edit may run on a later version than the one that the user saw.
namespace catscope::type_editing {

/// Throws if the model already has a type `id`.
QString createType(ModelEditor &editor, const QString &id, const QString &name);
/// These throw if the model has no type `id`.
QString renameType(ModelEditor &editor, const QString &id, const QString &name);
QString mergeType(ModelEditor &editor, const QString &id, const QString &destinationId);
QString deleteType(ModelEditor &editor, const QString &id);
QString assignTypeToConcepts(ModelEditor &editor, const QString &id, const QStringList &cuis, AssignmentMode mode);

/// Replaces the types of `ancestor` and its descendants by the type `id`, which is created if needed.
QString assignTypeToDescendants(ModelEditor &editor, const QString &id, const QString &ancestor);
QString importTypeAssignments(ModelEditor &editor, const QString &path, const Progress &progress,
                              const ReadOptions &options);
QString deriveVectors(ModelEditor &editor, const Progress &progress = {});

} // namespace catscope::type_editing
