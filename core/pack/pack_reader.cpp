#include "core/pack/pack_reader.h"

#include "core/pack/pack_index.h"
#include "core/pack/pack_source.h"

#include <QDir>

namespace catscope {
namespace {

PackContent loadPackContent(const QString &path, const PackOptions &options, const Progress &progress)
{
    const PackFiles sourceFiles = locatePack(path, options);
    const bool isCacheable = sourceFiles.getSourceSize() >= PackIndex::minPackBytes;
    PackFiles spacyFiles;
    if (!options.spacyModelPath.isEmpty())
        spacyFiles.mount({}, options.spacyModelPath);
    const PackIndex index(sourceFiles.computeChangeStamp() + spacyFiles.computeChangeStamp());
    if (auto cachedContent = isCacheable ? index.load() : std::nullopt)
        return std::move(*cachedContent);
    PackContent content = extractContent(convertToV2Pack(sourceFiles, options, progress.createCancelOnly()), progress);
    content.fingerprint = sourceFiles.computeFingerprint(progress);
    if (isCacheable)
        index.store(content);
    return content;
}

} // namespace

ModelPtr readPack(const PackFiles &files, PackSource packSource, const Progress &progress)
{
    return assembleModel(extractContent(files, progress), std::move(packSource));
}

ModelPtr readPack(const QString &path, const PackOptions &options, const Progress &progress)
{
    return withErrorContext(path, [&] {
        return assembleModel(loadPackContent(path, options, progress),
                             {.path = QDir::cleanPath(QFileInfo(path).absoluteFilePath()), .options = options});
    });
}

} // namespace catscope
