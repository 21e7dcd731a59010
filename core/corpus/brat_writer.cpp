#include "core/base/json.h"
#include "core/base/map_entries.h"
#include "core/corpus/brat.h"
#include "core/corpus/concept_resolution.h"
#include "core/corpus/corpus_format.h"
#include "core/corpus/data_loss.h"
#include "core/corpus/source_annotation.h"
#include "core/io/output_file.h"
#include "core/io/staging_directory.h"

#include <QDir>
#include <QUrl>

#include <set>

namespace catscope {
namespace {

constexpr std::string_view utf8ByteOrderMark = "\xEF\xBB\xBF";

/// Percent-encodes `label`: brat labels cannot contain spaces or colons, and file names cannot contain slashes.
QString escapeBratLabel(const QString &label)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(label));
}

/// brat cannot store a line break inside a fragment.
std::vector<Span> splitAtLineBreaks(const OffsetMap &text, const std::vector<Span> &fragments)
{
    std::vector<Span> parts;
    for (const Span fragment : fragments) {
        for (int start = fragment.start, end = start; end <= fragment.end; ++end) {
            if (end < fragment.end && text.slice({end, end + 1}).find_first_of("\r\n") != 0)
                continue;
            if (end > start || start == fragment.start || end == fragment.end)
                parts.push_back({start, end});
            start = end + 1;
        }
    }
    return parts;
}

/// Writes .ann files and gathers the labels that annotation.conf must declare.
class BratWriter {
public:
    /// `firstOffset` is added to every offset.
    QByteArray formatAnnotations(const Document &document, int firstOffset)
    {
        const OffsetMap text(document.text);
        m_lines.clear();
        QHash<qint64, QString> ids;
        for (const Annotation &annotation : document.annotations) {
            const QString id = ids[annotation.id] = makeNextId("T");
            const QString type =
                *m_types.insert(escapeBratLabel(annotation.type.isEmpty() ? "Concept" : annotation.type)).first;
            const std::vector<Span> parts = splitAtLineBreaks(text, getFragments(annotation));
            QStringList offsets;
            for (const Span part : parts)
                offsets.append(u"%1 %2"_s.arg(part.start + firstOffset).arg(part.end + firstOffset));
            m_lines.append(id + '\t' + type + ' ' + offsets.join(';') + '\t' + getFragmentText(text, parts));
            addNormalizations(id, annotation);
            addAttributes(id, annotation);
            if (!annotation.comment.isEmpty())
                m_lines.append(makeNextId("#") + "\tAnnotatorNotes " + id + '\t' +
                               QString(annotation.comment).remove('\r').replace('\n', QChar(u'↵')));
        }
        for (const Relation &relation : document.relations) {
            if (isConfirmedRelation(relation) && ids.contains(relation.fromAnnotationId) &&
                ids.contains(relation.toAnnotationId))
                m_lines.append(
                    makeNextId("R") + '\t' +
                    *m_relationLabels.insert(escapeBratLabel(relation.label.isEmpty() ? "Relation" : relation.label))
                         .first +
                    " Arg1:" + ids[relation.fromAnnotationId] + " Arg2:" + ids[relation.toAnnotationId]);
        }
        return m_lines.isEmpty() ? QByteArray() : (m_lines.join('\n') + '\n').toUtf8();
    }

    QByteArray formatConfiguration() const
    {
        QString text = "[entities]\n";
        for (const QString &type : m_types)
            text += type + '\n';
        text += "\n[relations]\n<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>\n";
        for (const QString &label : m_relationLabels)
            text += label + "\tArg1:<ENTITY>, Arg2:<ENTITY>\n";
        text += "\n[events]\n\n[attributes]\n";
        for (const auto &[name, values] : m_attributes)
            text += name + "\tArg:<ENTITY>, Value:" + QStringList(values.begin(), values.end()).join('|') + '\n';
        return text.toUtf8();
    }

private:
    QString makeNextId(const QString &prefix) const { return prefix + QString::number(m_lines.size() + 1); }

    void addNormalizations(const QString &id, const Annotation &annotation)
    {
        if (annotation.cui.isEmpty())
            return;
        m_lines.append(makeNextId("N") + "\tReference " + id + ' ' + brat::conceptDatabase + ':' +
                       escapeBratLabel(annotation.cui) + '\t' + annotation.cui.simplified());
        for (const QString &reference : jsonToStringList(annotation.sourceJson[equivalentCuisKey]))
            m_lines.append(makeNextId("N") + "\tReference " + id + ' ' + (reference.contains(':') ? "" : "Other:") +
                           reference.simplified() + '\t' + reference.simplified());
    }

    void addAttributes(const QString &id, const Annotation &annotation)
    {
        if (annotation.verdict != Verdict::Correct)
            addAttribute(id, brat::verdictAttribute, toVerdictCode(annotation.verdict));
        if (annotation.isManuallyCreated)
            addAttribute(id, brat::addedAttribute, "yes");
        if (annotation.isPropagated)
            addAttribute(id, brat::propagatedAttribute, "yes");
        addAttribute(id, brat::replacedAttribute, annotation.replacedCui);
        static const QStringList reservedNames{
            {}, brat::verdictAttribute, brat::addedAttribute, brat::propagatedAttribute, brat::replacedAttribute};
        for (const auto &[task, value] : MapEntries(annotation.metaAnnotations)) {
            const bool isReserved = reservedNames.contains(task) || task.startsWith(brat::suggestedPrefix) ||
                                    task.startsWith(brat::taskPrefix);
            addAttribute(id, isReserved ? brat::taskPrefix + task : task, value);
        }
        for (const auto &[task, value] : MapEntries(annotation.suggestedMetaAnnotations))
            addAttribute(id, brat::suggestedPrefix + task, value);
    }

    void addAttribute(const QString &id, const QString &name, const QString &value)
    {
        if (value.isEmpty())
            return;
        m_attributes[escapeBratLabel(name)].insert(escapeBratLabel(value));
        m_lines.append(makeNextId("A") + '\t' + escapeBratLabel(name) + ' ' + id + ' ' + escapeBratLabel(value));
    }

    QStringList m_lines;
    std::set<QString> m_types;
    std::set<QString> m_relationLabels;
    std::map<QString, std::set<QString>> m_attributes;
};

class BratFileNamer {
public:
    /// Returns a file name without a suffix that differs from all earlier ones.
    QString createUniqueName(const QString &documentName)
    {
        constexpr qsizetype maxStemLength = 200;
        QString stem = documentName.isEmpty() ? u"document"_s : escapeBratLabel(documentName).left(maxStemLength);
        if (stem.startsWith('.'))
            stem.replace(0, 1, "%2E");
        QString name = stem;
        for (int &duplicateCount = m_duplicateCounts[stem.toLower()]; m_usedNames.contains(name.toLower());)
            name = stem + '-' + QString::number(++duplicateCount + 1);
        m_usedNames.insert(name.toLower());
        return name;
    }

private:
    // Lowercase, because Windows and macOS file names are case-insensitive.
    QSet<QString> m_usedNames;
    QHash<QString, int> m_duplicateCounts;
};

void writeBrat(const Corpus &corpus, const QString &path, const Model * /*model*/)
{
    if (path == "-")
        throw Error(Tr::tr("brat is a directory of files, so it cannot be written to standard output"));
    const QString outputPath = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (QFileInfo::exists(outputPath) && (!QFileInfo(outputPath).isDir() || !QDir(outputPath).isEmpty()))
        throw Error(path, Tr::tr("is in use; brat files go into a new or empty folder"));
    StagingDirectory staging(outputPath);
    const QDir directory(staging.getContentPath());
    if (!QDir().mkdir(directory.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        throw Error(path, Tr::tr("cannot be written (%1)").arg(qt_error_string()));

    BratWriter writer;
    BratFileNamer namer;
    QString incompleteList;
    for (const Collection &collection : corpus.collections) {
        for (const Document &document : collection.documents) {
            const QString name = namer.createUniqueName(document.name);
            // A reader removes one byte order mark, and brat counts it as a character.
            const bool needsByteOrderMark = document.text.starts_with(utf8ByteOrderMark);
            writeStagedFile(directory.filePath(name + ".txt"),
                            std::string(needsByteOrderMark ? utf8ByteOrderMark : "") + document.text);
            writeStagedFile(directory.filePath(name + ".ann"),
                            writer.formatAnnotations(document, needsByteOrderMark ? 1 : 0));
            if (!isCompleteWithoutFilter(document, collection))
                incompleteList += name + '\n';
        }
    }
    writeStagedFile(directory.filePath("annotation.conf"), writer.formatConfiguration());
    if (!incompleteList.isEmpty())
        writeStagedFile(directory.filePath(brat::incompleteListName), incompleteList.toUtf8());
    staging.commit();
}

} // namespace

CorpusFormat createBratFormat()
{
    return {.id = "brat",
            .label = Tr::tr("brat (a folder)"),
            .description =
                Tr::tr("A .txt and an .ann file for each note. States and meta-annotations become attributes."),
            .suffixes = {QString()},
            .read = readBrat,
            .write = writeBrat,
            .describeLoss = [](const Corpus &corpus) {
                using enum DataLoss;
                return describeDataLoss(corpus, {ConceptRelations, UnconfirmedRelations, Authors, DocumentFields,
                                                 MarkedVerdicts, MarkedIncompleteDocuments});
            }};
}

} // namespace catscope
