#include "core/services/type_editing.h"

#include "core/terminology/type_file_reader.h"
#include "core/training/type_vectors.h"

namespace catscope::type_editing {
namespace {

TypeId requireType(const ModelEditor &editor, const QString &id)
{
    const TypeId type = editor.getWorkingCopy().findType(id.toStdString());
    if (type == noId)
        throw Error(Tr::tr("The model has no type with the id %1.").arg(id));
    return type;
}

QString applyAssignment(ModelEditor &editor, const QString &id, std::span<const ConceptId> concepts,
                        AssignmentMode mode)
{
    assignType(editor, concepts, requireType(editor, id), mode);
    const auto conceptCount = int(concepts.size());
    return (mode == AssignmentMode::Remove ? Tr::tr("Took the type %1 from %Ln concept(s)", nullptr, conceptCount)
                                           : Tr::tr("Gave the type %1 to %Ln concept(s)", nullptr, conceptCount))
        .arg(id);
}

} // namespace

QString createType(ModelEditor &editor, const QString &id, const QString &name)
{
    if (editor.getWorkingCopy().findType(id.toStdString()) != noId)
        throw Error(Tr::tr("There is already a type with the id %1.").arg(id));
    editor.addType(id.toStdString(), name.toStdString());
    return Tr::tr("Added the type %1").arg(id);
}

QString renameType(ModelEditor &editor, const QString &id, const QString &name)
{
    editor.renameType(requireType(editor, id), name.toStdString());
    return Tr::tr("Renamed the type %1").arg(id);
}

QString mergeType(ModelEditor &editor, const QString &id, const QString &destinationId)
{
    editor.removeType(requireType(editor, id), requireType(editor, destinationId));
    return Tr::tr("Merged the type %1 into %2").arg(id, destinationId);
}

QString deleteType(ModelEditor &editor, const QString &id)
{
    editor.removeType(requireType(editor, id));
    return Tr::tr("Deleted the type %1").arg(id);
}

QString assignTypeToConcepts(ModelEditor &editor, const QString &id, const QStringList &cuis, AssignmentMode mode)
{
    std::vector<ConceptId> concepts;
    for (const QString &cui : cuis) {
        if (concepts.emplace_back(editor.getWorkingCopy().findConcept(cui)) == noId)
            throw Error(Tr::tr("The model has no concept with the id %1.").arg(cui));
    }
    return applyAssignment(editor, id, concepts, mode);
}

QString assignTypeToDescendants(ModelEditor &editor, const QString &id, const QString &ancestor)
{
    const std::vector<ConceptId> concepts = findMatchingConcepts(editor.getWorkingCopy(), {.ancestor = ancestor});
    if (concepts.empty())
        throw Error(Tr::tr("the model has no concept at or below “%1”").arg(ancestor));
    editor.addType(id.toStdString());
    return applyAssignment(editor, id, concepts, AssignmentMode::Replace);
}

QString importTypeAssignments(ModelEditor &editor, const QString &path, const Progress &progress,
                              const ReadOptions &options)
{
    return Tr::tr("Assigned types to %Ln concept(s) from a file", nullptr,
                  int(assignTypesFromFile(editor, path, progress, options)));
}

QString deriveVectors(ModelEditor &editor, const Progress &progress)
{
    return Tr::tr("Derived vectors for %Ln type(s)", nullptr, deriveTypeVectors(editor, progress));
}

} // namespace catscope::type_editing
