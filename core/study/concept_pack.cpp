#include "core/study/concept_pack.h"

#include "core/model/model_editor.h"
#include "core/pack/pack_factory.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"

namespace catscope {
namespace {

void copyConcept(const Model &model, ConceptId sourceId, ModelEditor &editor)
{
    const ConceptId id = editor.addConcept(model.getCui(sourceId));
    editor.setConceptDetails(id, model.getDisplayName(sourceId), model.getDescription(sourceId));
    QList<TypeId> types;
    for (const TypeId type : model.getConceptTypes(sourceId))
        types.append(editor.addType(model.getTypes()[type].id, model.getTypes()[type].name));
    editor.setConceptTypes(id, types);
    for (const NameId nameId : model.getConceptNames(sourceId)) {
        PreparedName name{{}, model.getNameFlags(nameId).isUpper};
        for (const QString &token : model.getReadableName(nameId).split(u' ', Qt::SkipEmptyParts))
            name.tokens.push_back(token.toStdString());
        if (!name.tokens.empty())
            editor.addName(id, name, NameStatus::Automatic);
    }
}

} // namespace

void writeConceptPack(const Model &model, const QStringList &cuis, const QString &path, const Progress &progress)
{
    const PackFiles files = createEmptyPack(
        {{"meta", QJsonObject{{"description", "The concepts of a study, for reviewing its work files."}}}}, {});
    ModelEditor editor(*readPack(files, {}));
    for (const QString &cui : cuis) {
        if (const ConceptId id = model.findConcept(cui); id != noId)
            copyConcept(model, id, editor);
    }
    writePack(*editor.commit(u"Copied the concepts of a study"_s), files, path, progress);
}

} // namespace catscope
