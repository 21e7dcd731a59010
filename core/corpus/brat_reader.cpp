#include "core/base/json.h"
#include "core/corpus/brat.h"
#include "core/corpus/concept_resolution.h"
#include "core/corpus/source_annotation.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QUrl>

namespace catscope {
namespace {

QString unescapeBratLabel(const QString &label)
{
    return QUrl::fromPercentEncoding(label.toUtf8());
}

/// Removes the database name from "MeSH:D005334", but not from "HP:0001945", where it is part of the ID.
QString getBratConceptId(const QString &reference)
{
    static const QRegularExpression oboIdPattern(R"(^(?!CUI:|SNOMED|SCT|RXNORM|RXCUI|ICD|MEDDRA|MDR:)\w+:\d+$)",
                                                 QRegularExpression::CaseInsensitiveOption);
    const bool isWholeId = !reference.contains(':') || reference.contains("://") || reference.contains(oboIdPattern);
    return unescapeBratLabel(isWholeId ? reference : reference.section(':', 1));
}

struct BratLine {
    QString id;
    QStringList fields;
    std::optional<QString> text;
    ImportLocation location;
};

class BratAnnotationParser {
public:
    BratAnnotationParser(CorpusImport &corpusImport, Document &document) : m_import(corpusImport), m_document(document)
    {
    }

    void parseLines(const std::vector<BratLine> &lines, bool hadByteOrderMark)
    {
        std::vector<SourceAnnotation> sources;
        for (const BratLine &line : lines) {
            if (line.id.startsWith('T'))
                addSpan(line, sources);
        }
        m_document.annotations = locateAnnotations(m_import, m_document.text, std::move(sources), hadByteOrderMark);
        for (Annotation &annotation : m_document.annotations)
            m_annotationsById[annotation.id] = &annotation;
        for (const BratLine &line : lines) {
            if (!line.id.startsWith('T'))
                parseReferringLine(line);
        }
    }

private:
    void addSpan(const BratLine &line, std::vector<SourceAnnotation> &sources)
    {
        const QStringList offsets = line.fields.mid(1).join(' ').replace(';', ' ').split(' ', Qt::SkipEmptyParts);
        if (offsets.isEmpty() || offsets.size() % 2 != 0)
            return m_import.addInvalid(ImportUnit::Annotation, Tr::tr("the span has no start and end"), line.location);
        if (m_idsByReference.contains(line.id))
            return m_import.addInvalid(ImportUnit::Annotation, Tr::tr("an earlier span has the same id"),
                                       line.location);
        const qint64 id = m_idsByReference[line.id] = qint64(sources.size()) + 1;
        std::vector<Span> fragments;
        for (qsizetype i = 0; i < offsets.size(); i += 2)
            fragments.push_back({parseOffset(offsets[i]), parseOffset(offsets[i + 1])});
        sources.push_back({{.id = id, .verdict = Verdict::Correct, .type = unescapeBratLabel(line.fields[0])},
                           std::move(fragments),
                           line.text,
                           line.location});
    }

    void parseReferringLine(const BratLine &line)
    {
        const QChar kind = line.id.isEmpty() ? QChar() : line.id.front();
        if (!QStringView(u"NAM#RE*").contains(kind) || line.fields.size() < (kind == 'E' ? 1 : 2))
            return m_import.addInvalid(ImportUnit::Line, Tr::tr("this is not a line of brat’s standoff format"),
                                       line.location);
        const QString target = line.fields.value(1).section(':', -1);
        const QString secondTarget = kind == 'R' ? line.fields.value(2).section(':', -1) : target;
        if (kind == 'E' || target.startsWith('E') || secondTarget.startsWith('E'))
            return m_import.addSkipped(ImportUnit::Line, Tr::tr("brat events are not read"), line.location);
        if (kind == '*' || !target.startsWith('T'))
            return m_import.addSkipped(ImportUnit::Line,
                                       Tr::tr("brat equivalences, and lines that refer to no span, are not read"),
                                       line.location);

        Annotation *annotation = m_annotationsById.value(m_idsByReference.value(target));
        const Annotation *secondAnnotation = m_annotationsById.value(m_idsByReference.value(secondTarget));
        if (!annotation || !secondAnnotation)
            m_import.addInvalid(ImportUnit::Line, Tr::tr("it refers to a span that is missing"), line.location);
        else if (kind == 'R')
            m_document.relations.push_back(
                {annotation->id, secondAnnotation->id, unescapeBratLabel(line.fields[0]), {}, {}});
        else if (kind == 'N')
            addNormalization(*annotation, line);
        else if (kind == '#')
            addComment(*annotation, line.text.value_or(QString()));
        else
            addAttribute(*annotation, line);
    }

    /// A second ID from the same database makes a composite; one from another database is an equivalent.
    void addNormalization(Annotation &annotation, const BratLine &line)
    {
        const QString reference = line.fields.mid(2).join(' ');
        const QString id = getBratConceptId(reference);
        const QString database = reference.contains(':') ? reference.section(':', 0, 0).toUpper() : QString();
        if (annotation.cui.isEmpty() || annotation.cui == id) {
            annotation.cui = id;
            m_normalizationCounts[annotation.id] = 1;
            m_databasesById[annotation.id] = database;
            return;
        }
        constexpr int maxNormalizationCount = 100;
        if (++m_normalizationCounts[annotation.id] > maxNormalizationCount)
            return m_import.addInvalid(
                ImportUnit::Line,
                Tr::tr("the span has more than the limit of %1 normalizations").arg(maxNormalizationCount),
                line.location);
        if (m_databasesById[annotation.id] == database) {
            annotation.cui += '|' + id;
            m_import.addNotice(ImportUnit::Line, Tr::tr("a further concept id of a span was kept, as a composite"),
                               line.location);
        } else {
            annotation.sourceJson[equivalentCuisKey] = QJsonArray::fromStringList(
                jsonToStringList(annotation.sourceJson.value(equivalentCuisKey)) << reference);
            m_import.addNotice(ImportUnit::Line,
                               Tr::tr("a span’s concept id from a further database was kept; the first id that the "
                                      "model has is used"),
                               line.location);
        }
    }

    static void addComment(Annotation &annotation, QString comment)
    {
        if (!annotation.comment.isEmpty())
            annotation.comment += '\n';
        annotation.comment += comment.replace(QChar(u'↵'), '\n');
    }

    void addAttribute(Annotation &annotation, const BratLine &line)
    {
        const QString name = unescapeBratLabel(line.fields[0]);
        const QString value = line.fields.size() > 2 ? unescapeBratLabel(line.fields.mid(2).join(' ')) : u"true"_s;
        if (const std::optional<Verdict> verdict = parseVerdictCode(value); verdict && name == brat::verdictAttribute)
            annotation.verdict = *verdict;
        else if (name == brat::addedAttribute)
            annotation.isManuallyCreated = true;
        else if (name == brat::propagatedAttribute)
            annotation.isPropagated = true;
        else if (name == brat::replacedAttribute)
            annotation.replacedCui = value;
        else if (name.startsWith(brat::suggestedPrefix))
            annotation.suggestedMetaAnnotations[name.mid(brat::suggestedPrefix.size())] = value;
        else
            addMetaAnnotation(annotation, name.startsWith(brat::taskPrefix) ? name.mid(brat::taskPrefix.size()) : name,
                              value, line.location);
    }

    void addMetaAnnotation(Annotation &annotation, const QString &task, const QString &value,
                           const ImportLocation &location)
    {
        if (annotation.metaAnnotations.value(task, value) == value)
            annotation.metaAnnotations[task] = value;
        else
            m_import.addSkipped(ImportUnit::Line, Tr::tr("the span already has another value for this attribute"),
                                location);
    }

    CorpusImport &m_import;
    Document &m_document;
    QHash<QString, qint64> m_idsByReference;
    QHash<qint64, Annotation *> m_annotationsById;
    QHash<qint64, QString> m_databasesById;
    QHash<qint64, int> m_normalizationCounts;
};

std::vector<BratLine> readBratLines(TextInput &input, const QString &path)
{
    std::vector<BratLine> lines;
    while (const auto line = input.readLine()) {
        if (line->find_first_not_of(" \t") == std::string_view::npos)
            continue;
        const QStringList cells = toQString(*line).split('\t');
        lines.push_back({cells[0].trimmed(), cells.value(1).split(' ', Qt::SkipEmptyParts),
                         cells.size() > 2 ? std::optional(cells.mid(2).join('\t')) : std::nullopt,
                         ImportLocation::atLine(path, input.getLineNumber())});
    }
    return lines;
}

bool startsWithByteOrderMark(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && QStringConverter::encodingForData(file.read(4)).has_value();
}

struct BratFilePair {
    QString textPath;
    QString annotationPath; ///< Empty for a text that nobody has annotated.
};

/// Returns the files of each document, by their path without the suffix.
std::map<QString, BratFilePair> listBratFiles(const CorpusImport &corpusImport)
{
    constexpr qsizetype suffixLength = 4;
    const QString &path = corpusImport.getPath();
    if (!QFileInfo(path).isDir())
        return {{path.chopped(suffixLength), {{}, path}}};
    std::map<QString, BratFilePair> pairs;
    for (QDirIterator files(path, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QString file = files.next();
        if (file.endsWith(".txt", Qt::CaseInsensitive))
            pairs[file.chopped(suffixLength)].textPath = file;
        else if (file.endsWith(".ann", Qt::CaseInsensitive))
            pairs[file.chopped(suffixLength)].annotationPath = file;
        else if (!file.endsWith(".conf"))
            corpusImport.addSkipped(ImportUnit::File, Tr::tr("not a .txt or .ann file of brat"), {file});
    }
    return pairs;
}

class BratDocumentReader {
public:
    explicit BratDocumentReader(CorpusImport &corpusImport) : m_import(corpusImport) {}

    void readDocument(const QString &stem, const BratFilePair &files, const QString &name)
    {
        const ReadOptions &options = m_import.getOptions();
        const QString textPath = files.textPath.isEmpty() ? stem + ".txt" : files.textPath;
        Document document{.name = unescapeBratLabel(name)};
        std::vector<BratLine> lines;
        const auto readLines = [&] {
            TextInput input(files.annotationPath, options);
            lines = readBratLines(input, files.annotationPath);
        };
        if (!options.report->readFile(textPath, [&] { document.text = TextInput(textPath, options).readAll(); }) ||
            (!files.annotationPath.isEmpty() && !options.report->readFile(files.annotationPath, readLines)))
            return;
        BratAnnotationParser(m_import, document).parseLines(lines, !lines.empty() && startsWithByteOrderMark(textPath));
        document.isComplete =
            !files.annotationPath.isEmpty() && areAllAnnotationsJudged(document) && !isListedAsIncomplete(textPath);
        m_import.addDocument(std::move(document));
    }

private:
    bool isListedAsIncomplete(const QString &textPath)
    {
        const QFileInfo textFile(textPath);
        const QString listPath = textFile.dir().filePath(brat::incompleteListName);
        const auto [entry, isNew] = m_incompleteNamesByList.try_emplace(listPath);
        QSet<QString> &names = entry->second;
        if (isNew && QFileInfo::exists(listPath)) {
            withErrorContext(listPath, [&] {
                TextInput input(listPath);
                while (const auto line = input.readLine())
                    names.insert(toQString(*line).trimmed());
            });
        }
        return names.contains(textFile.completeBaseName());
    }

    CorpusImport &m_import;
    std::map<QString, QSet<QString>> m_incompleteNamesByList;
};

} // namespace

bool isBratPath(const QString &path)
{
    return QFileInfo(path).isDir() ? QDirIterator(path, {"*.ann"}, QDir::Files, QDirIterator::Subdirectories).hasNext()
                                   : path.endsWith(".ann", Qt::CaseInsensitive);
}

void readBrat(CorpusImport &corpusImport)
{
    if (!isBratPath(corpusImport.getPath()))
        throw Error(corpusImport.getPath(), Tr::tr("is not an .ann file or a directory that has one"));
    const QFileInfo source(corpusImport.getPath());
    const QDir directory = source.isDir() ? QDir(source.absoluteFilePath()) : source.absoluteDir();
    corpusImport.getCorpus().collections.emplace_back().name = directory.dirName();
    const std::map<QString, BratFilePair> pairs = listBratFiles(corpusImport);
    BratDocumentReader reader(corpusImport);
    std::size_t readCount = 0;
    for (const auto &[stem, files] : pairs) {
        corpusImport.getProgress().report(readCount++, pairs.size());
        reader.readDocument(stem, files,
                            directory.relativeFilePath(QFileInfo(stem + ".txt").absoluteFilePath()).chopped(4));
    }
}

} // namespace catscope
