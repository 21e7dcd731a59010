#include "core/project/versions.h"

#include "core/model/model_editor.h"
#include "core/pack/pack_reader.h"
#include "core/pack/replaced_packs.h"
#include "core/project/schema.h"

#include <QDir>

namespace catscope {

void putModelReference(Edit &edit, const Model &pack, const QString &version)
{
    const PackSource &packSource = pack.getSource();
    const Project &project = edit.getProject();
    ProjectSettings settings = project.loadSettings();
    settings.model = {packSource.path,
                      project.isInMemory() ? QString()
                                           : QFileInfo(project.getPath()).dir().relativeFilePath(packSource.path),
                      packSource.fingerprint, version, packSource.options};
    for (const auto &classifier : pack.getTables().metaClassifiers)
        addTask(settings.metaTasks, {classifier->getTask(), classifier->getValues()});
    edit.putSettings(settings);
    markPackAsUsed(packSource.path, packSource.fingerprint);
}

std::vector<StoredVersion> loadStoredVersions(const Project &project)
{
    std::vector<StoredVersion> versions;
    const QString fingerprint = project.loadSettings().model.fingerprint;
    for (const StoredRow &row : loadRows(project.getDatabase(), getProjectTables().versions)) {
        if (row.getString("pack") == fingerprint)
            versions.push_back(
                {row.getString("id"), row.getString("summary"), row.getString("user"), row.getString("time")});
    }
    return versions;
}

ChangeSet setProjectPack(const Project &project, const Model &pack, const QString &version, const QString &description)
{
    return Edit::run(project, description, {}, [&](Edit &edit) { putModelReference(edit, pack, version); });
}

void putModelVersion(Edit &edit, const Model &version, const Model &parent)
{
    const Database &database = edit.getProject().getDatabase();
    const ProjectTables &tables = getProjectTables();
    if (!findRow(database, tables.versions, version.getVersion())) {
        insertRow(database, StoredRow(tables.versions, {{"id", version.getVersion()},
                                                        {"parent", parent.getVersion()},
                                                        {"pack", version.getSource().fingerprint},
                                                        {"summary", version.getDelta().log.last()},
                                                        {"user", edit.getProject().getUser()},
                                                        {"time", getCurrentTimestamp()}}));
        insertRow(database, StoredRow(tables.versionDeltas, {{"id", version.getVersion()},
                                                             {"delta", ModelEditor::serializeDelta(version, parent)}}));
    }
    putModelReference(edit, version, version.getVersion());
}

ChangeSet commitModelVersion(const Project &project, const Model &version, const Model &parent)
{
    return Edit::run(project, version.getDelta().log.last(), {},
                     [&](Edit &edit) { putModelVersion(edit, version, parent); });
}

ModelPtr loadVersion(const Project &project, const ModelPtr &pack, const QString &version)
{
    QByteArrayList deltas;
    QHash<QString, QString> parentIds;
    for (const StoredRow &row : loadRows(project.getDatabase(), getProjectTables().versions))
        parentIds.insert(row.getString("id"), row.getString("parent"));
    for (QString id = version; id != pack->getVersion(); id = parentIds.take(id)) {
        if (!parentIds.contains(id))
            throw Error(project.getPath(), Tr::tr("lacks the model version %1").arg(version));
        deltas.prepend(loadRow(project.getDatabase(), getProjectTables().versionDeltas, id).getBytes("delta"));
    }
    return deltas.isEmpty()
               ? pack
               : withErrorContext(project.getPath(), [&] { return ModelEditor::restoreVersion(*pack, deltas); });
}

QString findPackPath(const Project &project, const ModelReference &model)
{
    QStringList paths{model.path};
    if (!model.relativePath.isEmpty())
        paths.append(QDir::cleanPath(QFileInfo(project.getPath()).dir().filePath(model.relativePath)));
    for (const QString &path : paths) {
        if (const QString resolvedPath = resolveReplacedPack(path, model.fingerprint); QFileInfo::exists(resolvedPath))
            return resolvedPath;
    }
    return {};
}

ModelPtr loadProjectModel(const Project &project, const Progress &progress)
{
    const ModelReference reference = project.loadSettings().model;
    const QString path = findPackPath(project, reference);
    if (path.isEmpty())
        return nullptr;
    const ModelPtr pack = readPack(path, reference.options, progress);
    return pack->getSource().fingerprint == reference.fingerprint ? loadVersion(project, pack, reference.version)
                                                                  : nullptr;
}

} // namespace catscope
