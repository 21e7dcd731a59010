#include "app/cli/arguments.h"

#include "app/cli/progress_bar.h"
#include "core/model/link_settings.h"
#include "core/model/model_editor.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "core/pack/unpacked_directory.h"
#include "core/services/output_guard.h"

#include <QFileInfo>
#include <QThread>
#include <cmath>

namespace catscope::cli {
namespace {

std::vector<SettingChange> parseSettingChanges(const QStringList &assignments)
{
    std::vector<SettingChange> changes;
    try {
        std::ranges::transform(assignments, std::back_inserter(changes), parseSettingChange);
    } catch (const Error &error) {
        throw UsageError("--set", error.getMessage());
    }
    return changes;
}

} // namespace

void printMessage(const QString &message)
{
    printErrorLine("catscope-cli: " + message);
}

Arguments::Arguments(QStringList argumentList, QString description)
    : m_argumentList(std::move(argumentList)), m_description(std::move(description))
{
}

void Arguments::addFlag(const QString &name, const QString &help)
{
    m_specs.push_back({OptionSpec::Flag, {name}, {}, help});
}

void Arguments::addValueOption(const QStringList &names, const QString &valueName, const QString &help)
{
    m_specs.push_back({OptionSpec::Value, names, valueName, help});
}

void Arguments::addInputOption(const QStringList &names, const QString &valueName, const QString &help)
{
    addValueOption(names, valueName, help);
    m_inputOptionNames.append(names.last());
}

void Arguments::addInputListOption(const QString &name, const QString &valueName, const QString &help)
{
    m_specs.push_back({OptionSpec::List, {name}, valueName, help});
    m_inputOptionNames.append(name);
}

void Arguments::addInputs(const QString &valueName, const QString &help)
{
    addAction(valueName, help);
    m_inputOptionNames.append(positionalKey);
}

void Arguments::addAction(const QString &valueName, const QString &help)
{
    m_specs.push_back({OptionSpec::Positional, {positionalKey}, valueName, help});
}

void Arguments::addOutputOption(const QString &valueName, const QString &help, const QStringList &names)
{
    addValueOption(names, valueName, help);
    m_outputOptionNames.append(names.last());
}

void Arguments::addPackOutputOption()
{
    addOutputOption("OUT.zip", Tr::tr("The pack to write."));
    addFlag(
        "rename-unpacked",
        Tr::tr("If a pack directory OUT exists beside OUT.zip, rename it to OUT.old. MedCAT would load it instead."));
    m_isOutputPack = true;
}

void Arguments::addModelOptions()
{
    addInputOption({"m", "model"}, "PACK", Tr::tr("The model pack: a zip file, a folder, or a loose v1 cdb.dat."));
    addInputOption({"vocab"}, "FILE", Tr::tr("The vocabulary of a loose cdb.dat, if it does not lie beside it."));
    addInputOption({"config"}, "FILE", Tr::tr("The config.json of a loose cdb.dat, if it does not lie beside it."));
    addInputOption({"spacy-model"}, "FOLDER",
                   Tr::tr("The spaCy model, for a pack that names one and does not hold it."));
    addFlag("approximate", Tr::tr("Leave out the parts that cannot be run. Links will differ from MedCAT’s."));
}

void Arguments::addLinkerOptions(const QString &help)
{
    addValueOption({"linker"}, "L",
                   help + ' ' + Tr::tr("One of pack (the default), %1.").arg(getLinkerNames().join(", ")));
    addValueOption({"threshold"}, "X", Tr::tr("The least score of a link, in place of the pack’s."));
    addValueOption({"midpoint"}, "X", Tr::tr("The type similarity at which two-step weighs type and concept equally."));
    addValueOption({"sharpness"}, "X", Tr::tr("How fast the type’s weight rises around the midpoint."));
    addSettingOption();
    m_acceptsLinkerOptions = true;
}

void Arguments::addSettingOption()
{
    addValueOption({"set"}, "KEY=VALUE",
                   Tr::tr("Change a setting of the pack, such as spell_check=false. May be repeated."));
}

void Arguments::parse()
{
    m_values = parseOptions(m_argumentList, m_description, m_specs);
    *m_importReport = ImportReport(hasOption("skip-invalid"));
    if (m_acceptsReadOptions)
        getReadOptions();
    if (m_acceptsLinkerOptions) { // Report usage errors before a large pack is loaded.
        getLinkerId();
        applyNumericOverrides({});
    }
    parseSettingChanges(getValues("set"));
    if (m_isOutputPack)
        validatePackFileName(getRequiredValue("output"));
    checkOutputs({});
}

void Arguments::checkOutputs(const QStringList &additionalInputPaths) const
{
    QStringList inputPaths = additionalInputPaths;
    for (const QString &name : m_inputOptionNames)
        inputPaths += getValues(name);
    for (const QString &name : m_outputOptionNames) {
        if (m_isOutputPack && name == u"output")
            checkPackOutputPath(getValue(name), getValue("model"), inputPaths);
        else
            checkOutputPath(getValue(name), inputPaths);
    }
    if (const QString directory = m_isOutputPack ? findUnpackedDirectory(getValue("output")) : QString();
        !directory.isEmpty() && !hasOption("rename-unpacked"))
        throw Error(
            formatUnpackedDirectoryWarning(getValue("output"), directory) + ' ' +
            Tr::tr("Nothing was saved. Choose another name, or add --rename-unpacked to rename the directory."));
}

QString Arguments::getValue(const QString &name, const QString &defaultValue) const
{
    if (getValues(name).size() > 1)
        throw UsageError(Tr::tr("--%1 is given more than once").arg(name));
    return getValues(name).value(0, defaultValue);
}

QString Arguments::getRequiredValue(const QString &name) const
{
    if (getValue(name).isEmpty())
        throw UsageError(Tr::tr("--%1 is required").arg(name));
    return getValue(name);
}

double Arguments::getDouble(const QString &name, double defaultValue, double minValue, double maxValue) const
{
    bool isNumber = true;
    const double parsedValue = hasOption(name) ? getValue(name).toDouble(&isNumber) : defaultValue;
    if (hasOption(name) && (!isNumber || std::isnan(parsedValue) || parsedValue < minValue || parsedValue > maxValue))
        throw UsageError(Tr::tr("--%1 takes a number from %2 to %3").arg(name).arg(minValue).arg(maxValue));
    return parsedValue;
}

qint64 Arguments::getInteger(const QString &name, qint64 defaultValue, qint64 minValue, qint64 maxValue) const
{
    bool isNumber = true;
    const qint64 parsedValue = hasOption(name) ? getValue(name).toLongLong(&isNumber) : defaultValue;
    if (!isNumber || parsedValue < minValue || parsedValue > maxValue)
        throw UsageError(Tr::tr("--%1 takes a whole number from %2 to %3").arg(name).arg(minValue).arg(maxValue));
    return parsedValue;
}

ModelPtr Arguments::loadModel() const
{
    const ModelPtr model = readPack(getRequiredValue("model"), {getValue("spacy-model"), getValue("vocab"),
                                                                getValue("config"), hasOption("approximate")});
    if (model->getConfig().isApproximate()) {
        for (const UnsupportedComponent &component : model->getConfig().getAllUnsupportedComponents())
            printMessage(Tr::tr("the results are an approximation: %1 %2").arg(component.memberPath, component.reason));
    }
    return applySettingChanges(model);
}

ModelPtr Arguments::applySettingChanges(const ModelPtr &model) const
{
    if (!hasOption("set"))
        return model;
    ModelEditor editor(*model);
    QStringList keys;
    for (const SettingChange &change : parseSettingChanges(getValues("set"))) {
        withErrorContext("--set", [&] { editor.setSetting(change.key, change.value); });
        keys.append(change.key);
    }
    return editor.commit(Tr::tr("Changed the settings %1").arg(keys.join(", ")));
}

std::optional<LinkerId> Arguments::getLinkerId() const
{
    const QString name = getValue("linker", "pack");
    if (name != "pack" && !parseLinkerName(name))
        throw UsageError(
            Tr::tr("there is no linker “%1”; choose one of pack, %2").arg(name, getLinkerNames().join(", ")));
    return parseLinkerName(name);
}

LinkerOptions Arguments::applyNumericOverrides(LinkerOptions options) const
{
    options.getActiveThreshold() = getDouble("threshold", options.getActiveThreshold(), -10, 10);
    options.midpoint = getDouble("midpoint", options.midpoint, -10, 10);
    options.sharpness = getDouble("sharpness", options.sharpness, 0, 1000);
    return options;
}

LinkerOptions Arguments::getLinkerOptions(const Model &model) const
{
    try {
        return applyNumericOverrides(resolveLinkerOptions(model.getConfig(), getLinkerId()));
    } catch (const Error &error) {
        const bool needsSpacyModel = model.getConfig().getAllUnsupportedComponents().front().isMissingSpacyModel;
        throw Error(getValue("model"), needsSpacyModel
                                           ? Tr::tr("%1; give its folder with --spacy-model").arg(error.getMessage())
                                           : Tr::tr("%1; --approximate links without it").arg(error.getMessage()));
    }
}

bool Arguments::hasLinkerOverrides() const
{
    return getLinkerId() || hasOption("threshold") || hasOption("midpoint") || hasOption("sharpness");
}

int Arguments::getThreadCount() const
{
    return int(getInteger("threads", QThread::idealThreadCount(), 1, 1024));
}

QString Arguments::getCheckpointPath() const
{
    QString path = getValue("checkpoint");
    if (path == u"-")
        throw UsageError(Tr::tr("--checkpoint needs a file"));
    if (!path.isEmpty() && QFileInfo(path).absoluteFilePath() == QFileInfo(getValue("output")).absoluteFilePath())
        throw UsageError(Tr::tr("--checkpoint and -o must be different files"));
    return path;
}

} // namespace catscope::cli
