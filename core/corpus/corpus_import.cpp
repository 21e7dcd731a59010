#include "core/corpus/corpus_import.h"

#include "core/corpus/data_loss.h"

#include <QDate>
#include <QFileInfo>

namespace catscope {

CorpusImport::CorpusImport(QString path, TextInput *input, ReadOptions options, Progress progress,
                           DocumentSink textSink)
    : m_path(std::move(path)), m_input(input), m_options(std::move(options)), m_progress(std::move(progress)),
      m_textSink(std::move(textSink))
{
}

void CorpusImport::addDocument(Document &&document)
{
    m_progress.report(m_input ? m_input->getFractionRead() : 0, m_input ? 1 : 0);
    m_mayBeComplete |= !document.annotations.empty() || !document.conceptRelations.empty();
    if (m_textSink)
        return m_textSink({.name = document.name,
                           .text = std::move(document.text),
                           .patientId = document.patientId,
                           .date = document.date,
                           .columns = document.columns});

    const auto addReadCount = [this](ImportUnit unit, std::size_t count) {
        if (count > 0)
            m_options.report->addRead(unit, qint64(count));
    };
    addReadCount(ImportUnit::Document, 1);
    addReadCount(ImportUnit::Annotation, document.annotations.size());
    addReadCount(ImportUnit::Relation, document.relations.size() + document.conceptRelations.size());
    const auto hasNoConcept = [](const Annotation &annotation) { return annotation.cui.isEmpty(); };
    if (const auto count = std::ranges::count_if(document.annotations, hasNoConcept); count > 0)
        addNotice(ImportUnit::Annotation, Tr::tr("no concept id; the span is kept, and trains no concept"),
                  getLocation(Tr::tr("document “%1”").arg(document.name)), count);

    if (m_corpus.collections.empty())
        m_corpus.collections.emplace_back().name = QFileInfo(m_path).baseName();
    m_corpus.collections.back().documents.push_back(std::move(document));
}

void CorpusImport::addInvalidDocument(const QString &cause, const QString &position) const
{
    m_options.report->addInvalid(ImportUnit::Document, cause, getLocation(position));
}

void CorpusImport::addInvalid(ImportUnit unit, const QString &cause, const ImportLocation &location)
{
    m_mayBeComplete = true;
    if (m_textSink)
        return;
    if (m_options.report->skipsInvalid())
        m_options.report->addInvalid(unit, cause, location);
    else
        m_corpus.validationErrors.append(location.toString() + ": " + cause);
}

void CorpusImport::addSkipped(ImportUnit unit, const QString &cause, const ImportLocation &location, qint64 count) const
{
    if (!m_textSink)
        m_options.report->addSkipped(unit, cause, location, count);
}

void CorpusImport::addNotice(ImportUnit unit, const QString &cause, const ImportLocation &location, qint64 count) const
{
    if (!m_textSink)
        m_options.report->addNotice(unit, cause, location, count);
}

Corpus CorpusImport::takeCorpus()
{
    for (Collection &collection : m_corpus.collections) {
        for (Document &document : collection.documents)
            document.isComplete = document.isComplete && m_mayBeComplete;
    }
    return std::move(m_corpus);
}

bool areAllAnnotationsJudged(const Document &document)
{
    return std::ranges::all_of(document.annotations, isJudgedAnnotation);
}

std::optional<Verdict> parseVerdictCode(const QString &code)
{
    for (auto value = std::uint8_t(Verdict::Unreviewed); value <= std::uint8_t(Verdict::Irrelevant); ++value) {
        if (code == toVerdictCode(Verdict(value)))
            return Verdict(value);
    }
    return std::nullopt;
}

QString toIsoDateOrEmpty(const QString &value)
{
    constexpr qsizetype dateLength = 10;
    return QDate::fromString(value.left(dateLength), Qt::ISODate).isValid() ? value : QString();
}

} // namespace catscope
