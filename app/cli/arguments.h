#pragma once

#include "app/cli/option_parser.h"
#include "core/corpus/document_reader.h"
#include "core/model/model.h"

namespace catscope::cli {

void printMessage(const QString &message);

/// The arguments of one command: declare the options, call parse(), then read the values. parse() checks every declared
/// output against every declared input, so an option that names a file must be declared as one of the two.
class Arguments {
public:
    Arguments(QStringList argumentList, QString description);

    void addFlag(const QString &name, const QString &help);
    /// Declares an option whose value is not a path. The last of `names` identifies it in the getters.
    void addValueOption(const QStringList &names, const QString &valueName, const QString &help);
    /// Declares an option that names a file or directory to read.
    void addInputOption(const QStringList &names, const QString &valueName, const QString &help);
    /// Like addInputOption(), but consumes all arguments up to the next option.
    void addInputListOption(const QString &name, const QString &valueName, const QString &help);
    /// Declares the positional arguments as files or directories to read.
    void addInputs(const QString &valueName, const QString &help);
    /// Declares the positional arguments as keywords. getInputs() returns them.
    void addAction(const QString &valueName, const QString &help);
    /// Declares an option that names a file or directory to write.
    void addOutputOption(const QString &valueName, const QString &help, const QStringList &names = {"o", "output"});
    /// Declares -o as a pack to write, which may replace the pack given with -m.
    void addPackOutputOption();
    void addCheckpointOption(const QString &help) { addOutputOption("FILE", help, {"checkpoint"}); }
    void addModelOptions();
    /// Declares --linker and its parameters, and calls addSettingOption().
    void addLinkerOptions(const QString &help);
    /// Declares --set, which loadModel() applies.
    void addSettingOption();
    /// Declares the options of every command that reads tables or text files. Further calls have no effect.
    void addReadOptions();
    /// Declares the options for documents, and calls addReadOptions().
    void addDocumentOptions();
    void parse();
    /// Repeats the output check of parse() with inputs that the command line does not name.
    void checkOutputs(const QStringList &additionalInputPaths) const;

    bool hasOption(const QString &name) const { return m_values.contains(name); }
    QString getValue(const QString &name, const QString &defaultValue = {}) const;
    QStringList getValues(const QString &name) const { return m_values.value(name); }
    QString getRequiredValue(const QString &name) const;
    double getDouble(const QString &name, double defaultValue, double minValue, double maxValue) const;
    qint64 getInteger(const QString &name, qint64 defaultValue, qint64 minValue, qint64 maxValue) const;
    int getThreadCount() const;
    /// Returns the value of --checkpoint, or an empty string if it is not set.
    QString getCheckpointPath() const;
    quint64 getSeed() const { return quint64(getInteger("seed", 0, 0, std::numeric_limits<qint64>::max())); }
    QStringList getInputs() const { return getValues(positionalKey); }

    /// Returns the pack after applySettingChanges().
    ModelPtr loadModel() const;
    /// Returns a new version of `model` with the values of --set, or `model` itself without that option.
    ModelPtr applySettingChanges(const ModelPtr &model) const;
    /// Returns the linker options of `model` with the command-line overrides applied.
    LinkerOptions getLinkerOptions(const Model &model) const;
    bool hasLinkerOverrides() const;
    /// All results of these two functions share one report, which printImportReport() prints when the command ends.
    ReadOptions getReadOptions() const;
    DocumentOptions getDocumentOptions() const;
    void printImportReport() const;

private:
    static constexpr auto positionalKey = "<positional>";

    LinkerOptions applyNumericOverrides(LinkerOptions options) const;
    std::optional<LinkerId> getLinkerId() const;

    QStringList m_argumentList;
    QString m_description;
    std::vector<OptionSpec> m_specs;
    QStringList m_inputOptionNames;
    QStringList m_outputOptionNames;
    OptionValues m_values;
    std::shared_ptr<ImportReport> m_importReport = std::make_shared<ImportReport>();
    bool m_acceptsReadOptions = false;
    bool m_isOutputPack = false;
    bool m_acceptsLinkerOptions = false;
};

} // namespace catscope::cli
