#include "core/project/embedded_pack.h"

#include "core/base/string_table.h"
#include "core/io/output_file.h"
#include "core/project/schema.h"

#include <QDir>

namespace catscope {
namespace {

/// The name depends only on the content, so a project cannot choose which file is written.
QString getEmbeddedPackName(const QByteArray &bytes)
{
    return u"concepts-%1.zip"_s.arg(hashToHex(hashBytes(toStringView(bytes))));
}

} // namespace

QString embedPack(const Project &project, const QByteArray &bytes)
{
    insertRow(project.getDatabase(),
              StoredRow(getProjectTables().versionDeltas, {{"id", embeddedPackId}, {"delta", bytes}}));
    return getEmbeddedPackName(bytes);
}

void extractEmbeddedPack(const Project &project)
{
    const std::optional<StoredRow> row =
        findRow(project.getDatabase(), getProjectTables().versionDeltas, embeddedPackId);
    if (!row)
        return;
    const QByteArray bytes = row->getBytes("delta");
    const QString path = QFileInfo(project.getPath()).dir().filePath(getEmbeddedPackName(bytes));
    if (!QFileInfo::exists(path))
        writeFile(path, bytes);
}

} // namespace catscope
