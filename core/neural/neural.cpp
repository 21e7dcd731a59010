#include "core/neural/neural.h"

#include "core/base/error.h"

#include <QDir>
#include <QFileInfo>
#include <QLibrary>

namespace catscope::neural {
namespace {

const Module *loadModuleLibrary(const QString &path)
{
    const QString installHint =
        Tr::tr("The encoder and the medication model need it; all else works without it. Install "
               "the package catscope-neural, or build Catscope with libtorch.");
    if (!QFileInfo::exists(path))
        throw Error(path, Tr::tr("Catscope’s neural module is not installed. %1").arg(installHint));
    QLibrary library(path);
    const auto entryPoint = reinterpret_cast<const Module *(*)()>(library.resolve("catscopeNeuralModule"));
    if (!entryPoint)
        throw Error(
            path, Tr::tr("Catscope’s neural module cannot be loaded (%1). %2").arg(library.errorString(), installHint));
    const Module &loadedModule = *entryPoint();
    if (std::string_view(loadedModule.version) != CATSCOPE_VERSION)
        throw Error(path,
                    Tr::tr("this neural module belongs to Catscope %1. %2").arg(loadedModule.version, installHint));
    return &loadedModule;
}

QString getModulePath()
{
    const QString defaultPath = QCoreApplication::applicationDirPath() + "/../lib/catscope/" CATSCOPE_NEURAL_FILE;
    return QDir::cleanPath(qEnvironmentVariable("CATSCOPE_NEURAL_MODULE", defaultPath));
}

} // namespace

const Module &loadModule()
{
    static const Module *const loadedModule = loadModuleLibrary(getModulePath());
    return *loadedModule;
}

bool isAvailable()
{
    try {
        return loadModule().bert != nullptr;
    } catch (const Error &) {
        return false;
    }
}

} // namespace catscope::neural
