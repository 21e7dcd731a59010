#include "core/project/project_purpose.h"

#include "core/model/model_editor.h"
#include "core/project/versions.h"

namespace catscope {
namespace {

void putImprovableModel(Edit &edit, const Model &pack)
{
    const LinkerOptions options = pack.getConfig().linkerOptions;
    const std::optional<LinkerId> linker = parseLinkerName(u"combined"_s);
    if (!linker || options.linker == *linker || !isTrainedFor(pack, *linker))
        return putModelReference(edit, pack, pack.getVersion());
    ModelEditor editor(pack);
    editor.setLinkerOptions(options.withLinker(*linker));
    putModelVersion(edit, *editor.commit(Tr::tr("Set the combined linker")), pack);
}

} // namespace

ProjectPurpose loadPurpose(const Project &project)
{
    return project.loadSettingsValue(u"purpose"_s)["value"].toString() == u"validate" ? ProjectPurpose::Validate
                                                                                      : ProjectPurpose::Improve;
}

ChangeSet setPurpose(const Project &project, ProjectPurpose purpose, const ModelPtr &pack)
{
    const bool isImproving = purpose == ProjectPurpose::Improve;
    const QString description =
        isImproving ? Tr::tr("Set the purpose: improve annotations") : Tr::tr("Set the purpose: validate a pack");
    return Edit::run(project, description, {}, [&](Edit &edit) {
        edit.putSettingsValue(u"purpose"_s, {{"value", isImproving ? "improve" : "validate"}});
        ProjectSettings settings = project.loadSettings();
        settings.isOnlineLearningEnabled = isImproving;
        edit.putSettings(settings);
        if (pack)
            isImproving ? putImprovableModel(edit, *pack) : putModelReference(edit, *pack, pack->getVersion());
    });
}

} // namespace catscope
