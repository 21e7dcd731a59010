#include "app/cli/arguments.h"
#include "core/io/text_input.h"

namespace catscope::cli {

void Arguments::addReadOptions()
{
    if (std::exchange(m_acceptsReadOptions, true))
        return;
    addValueOption({"encoding"}, "NAME", Tr::tr("The encoding of text files, such as windows-1252; UTF-8 by default."));
    addValueOption({"sheet"}, "NAME",
                   Tr::tr("The sheet of a workbook; by default, all that have the expected columns."));
    addValueOption({"column"}, "ROLE=HEADING",
                   Tr::tr("Read the column HEADING in place of the one headed ROLE. May be repeated."));
    addValueOption({"quotes"}, "MODE", Tr::tr("standard or none: whether a table’s cells can be quoted."));
    addValueOption({"dates"}, "ORDER", Tr::tr("day-first or month-first, for dates that could be either."));
    addFlag("skip-invalid", Tr::tr("Skip and report invalid files and records, instead of stopping at the first."));
}

void Arguments::addDocumentOptions()
{
    addValueOption({"format"}, "F",
                   Tr::tr("Read notes as text, lines, csv, jsonl, json, pubtator, trainer, bioc-xml, bioc-json or "
                          "suggestions, whatever they look like."));
    addValueOption({"name-column"}, "HEADING", Tr::tr("The column or key that names each note."));
    addValueOption({"text-column"}, "HEADING", Tr::tr("The column or key that holds each note."));
    addValueOption({"patient-column"}, "HEADING", Tr::tr("The column or key with each note’s patient id."));
    addValueOption({"date-column"}, "HEADING", Tr::tr("The column or key with each note’s date."));
    addReadOptions();
}

ReadOptions Arguments::getReadOptions() const
{
    const auto getChoiceIndex = [this](const QString &name, const QStringList &choices) {
        const qsizetype index = choices.indexOf(getValue(name));
        if (index < 0)
            throw UsageError(Tr::tr("--%1 takes %2 or %3").arg(name, choices[0], choices[1]));
        return index;
    };
    ReadOptions options{.encoding = getValue("encoding"), .sheet = getValue("sheet"), .report = m_importReport};
    if (hasOption("encoding") && !isSupportedEncoding(options.encoding))
        throw UsageError(Tr::tr("there is no encoding “%1”; use a name such as UTF-8, windows-1252 or ISO-8859-1")
                             .arg(options.encoding));
    for (const QString &assignment : getValues("column")) {
        if (assignment.indexOf(u'=') < 1)
            throw UsageError(Tr::tr("--column takes ROLE=HEADING, such as patient=MRN"));
        options.columns.insert(assignment.section(u'=', 0, 0), assignment.section(u'=', 1));
    }
    if (hasOption("quotes"))
        options.quoteMode = getChoiceIndex("quotes", {"standard", "none"}) == 0 ? QuoteMode::Standard : QuoteMode::None;
    if (hasOption("dates"))
        options.dateOrder = DateOrder(getChoiceIndex("dates", {"day-first", "month-first"}));
    return options;
}

DocumentOptions Arguments::getDocumentOptions() const
{
    if (hasOption("format") && !parseDocumentFormat(getValue("format")))
        throw UsageError(Tr::tr("there is no format “%1”").arg(getValue("format")));
    return {.format = parseDocumentFormat(getValue("format")),
            .nameColumn = getValue("name-column"),
            .textColumn = getValue("text-column"),
            .patientColumn = getValue("patient-column"),
            .dateColumn = getValue("date-column"),
            .keptColumns = getValues("keep-column"),
            .read = getReadOptions(),
            .corpusFormatId =
                parseDocumentFormat(getValue("format")) == DocumentFormat::Annotated ? getValue("format") : QString()};
}

void Arguments::printImportReport() const
{
    std::ranges::for_each(m_importReport->formatLines(), printMessage);
}

} // namespace catscope::cli
