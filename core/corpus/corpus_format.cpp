#include "core/corpus/corpus_format.h"

#include "core/io/text_input.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace catscope {
namespace {

QString getDetectionText(std::string_view textPrefix)
{
    textPrefix.remove_prefix(std::min(textPrefix.size(), textPrefix.find_first_not_of(" \t\r\n")));
    constexpr std::size_t maxDetectionBytes = std::size_t(64) << 10;
    return toQString(textPrefix.substr(0, maxDetectionBytes));
}

const CorpusFormat *findCorpusFormatIf(const auto &predicate)
{
    const auto format = std::ranges::find_if(getCorpusFormats(), predicate);
    return format == getCorpusFormats().end() ? nullptr : &*format;
}

} // namespace

const QList<CorpusFormat> &getCorpusFormats()
{
    static const QList<CorpusFormat> formats{
        createTrainerJsonFormat(),    //
        createMedCatTrainingFormat(), //
        createPubTatorFormat(),       //
        createBratFormat(),           //
        createBioCXmlFormat(),        //
        createBioCJsonFormat(),       //
        createAnnotationCsvFormat(),  //
        createSuggestionsFormat(),    //
    };
    return formats;
}

const CorpusFormat *findCorpusFormat(const QString &id)
{
    return findCorpusFormatIf([&](const CorpusFormat &format) { return format.id == id; });
}

const CorpusFormat *inferOutputFormat(const QString &path)
{
    if (path == "-")
        return &getCorpusFormats().first();
    const QString fileName = QFileInfo(path).isDir() ? QString() : QFileInfo(path).fileName().toLower();
    // The longest suffix wins, so that "x.bioc.json" is not taken for "json".
    QStringList components = fileName.split('.');
    do {
        components.removeFirst();
        const QString suffix = components.join('.');
        if (const CorpusFormat *match =
                findCorpusFormatIf([&](const CorpusFormat &format) { return format.suffixes.contains(suffix); }))
            return match;
    } while (components.size() > 1);
    return nullptr;
}

const CorpusFormat *detectCorpusFormat(const QString &path, std::string_view textPrefix)
{
    const QString suffix = getFormatSuffix(path);
    if (suffix == "csv" || suffix == "tsv")
        return nullptr;
    const QString text = getDetectionText(textPrefix);
    return findCorpusFormatIf([&](const CorpusFormat &format) { return format.detect && format.detect(suffix, text); });
}

QString detectUnsupportedCorpusFormat(const QString &path, std::string_view textPrefix)
{
    static const QHash<QString, QString> namesBySuffix{{"conll", "CoNLL"},
                                                       {"conllu", "CoNLL-U"},
                                                       {"iob", "IOB"},
                                                       {"iob2", "IOB"},
                                                       {"bio", "IOB"},
                                                       {"xmi", "UIMA XMI"},
                                                       {"spacy", "spaCy DocBin"},
                                                       {"a1", "BioNLP standoff"},
                                                       {"a2", "BioNLP standoff"},
                                                       {"con", "i2b2"},
                                                       {"ast", "i2b2"}};
    static const QList<std::pair<QString, QRegularExpression>> patterns{
        {"WebAnno TSV", QRegularExpression(R"(\A#FORMAT=WebAnno)")},
        {"CoNLL", QRegularExpression(R"(\A(?:-DOCSTART-|(?:\S+(?:[ \t]\S+){0,4}[ \t](?:O|[BI]-\S+)(?:\r?\n)+){3}))")},
        {"UIMA XMI", QRegularExpression(R"(\A<[\s\S]{0,500}?xmi:XMI)")},
        {"Knowtator XML", QRegularExpression(R"(\A<[\s\S]{0,500}?(?:annotations textSource|knowtator-project))")},
        {"GATE XML", QRegularExpression(R"(\A<[\s\S]{0,500}?GateDocument)")},
        {"i2b2", QRegularExpression(R"(\A(?:c=".*" \d+:\d+ \d+:\d+\|\||<[\s\S]*?<TAGS>))")},
        {"Label Studio JSON", QRegularExpression(R"(\A[\[{][\s\S]*?"from_name"\s*:)")},
        {"PubAnnotation JSON", QRegularExpression(R"(\A[\[{][\s\S]*?"denotations"\s*:\s*\[)")},
        {"doccano or Prodigy JSON",
         QRegularExpression(
             R"re(\A[\[{][\s\S]*?"(?:labels?|entities|spans)"\s*:\s*\[\s*(?:\[\s*\d+\s*,\s*\d|\{[^{}]*"start))re")},
        {"annotate’s CSV", QRegularExpression(R"(\A"name",.*"start","end","source_value","cui",)")},
        {"Catscope CSV", QRegularExpression(R"(\A"project","document","start","end",)")}};
    const QString text = getDetectionText(textPrefix);
    for (const auto &[name, pattern] : patterns) {
        if (text.contains(pattern))
            return name;
    }
    return namesBySuffix.value(getFormatSuffix(path));
}

} // namespace catscope
