#include "core/study/result_tables.h"

#include "core/io/csv_writer.h"
#include "core/io/input_file.h"
#include "core/io/xlsx_writer.h"

namespace catscope {
namespace {

/// Returns the cells under listPatientTableHeadings().
QVariantList listRowValues(const PatientRow &row)
{
    static const QStringList basisCodes{"model", "partly_reviewed", "reviewed", "answered", "disputed"};
    QVariantList values{getPatientLabel(row.patient)};
    for (const PatientCell &cell : row.cells)
        values.append(int(cell.isPositive));
    values += {row.documentCount, int(hasPatientId(row.patient))};
    for (const PatientCell &cell : row.cells) {
        const bool isUnclear = cell.answer == PatientAnswer::Unclear && cell.basis != CellBasis::Disputed;
        values += {cell.evidenceCount,
                   cell.otherMentionCount,
                   cell.firstDate.toString(Qt::ISODate),
                   cell.lastDate.toString(Qt::ISODate),
                   cell.firstEvidenceDocument,
                   isUnclear ? u"unclear"_s : basisCodes[qsizetype(cell.basis)]};
    }
    return values;
}

QString formatTermModifiers(const AssertionStatus &status)
{
    const auto formatTask = [](AssertionTask task, bool hasSecondValue) {
        const MetaTask &metaTask = getAssertionTasks()[task];
        return metaTask.name + u'=' + metaTask.values[hasSecondValue ? 1 : 0];
    };
    return QStringList{formatTask(NegationTask, status.isNegated),
                       formatTask(ExperiencerTask, status.isOtherExperiencer),
                       formatTask(CertaintyTask, status.isUncertain)}
        .join(u';');
}

} // namespace

void writePatientTable(const PatientTable &table, const QString &path, const Progress &progress)
{
    const auto writeRows = [&](const std::function<void(const QVariantList &)> &writeRow) {
        writeRow(QVariant(listPatientTableHeadings(table.definition)).toList());
        for (const PatientRow &row : table.rows) {
            progress.report(&row - table.rows.data(), table.rows.size());
            writeRow(listRowValues(row));
        }
    };
    if (getFormatSuffix(path) == u"xlsx") {
        XlsxWriter workbook(path, u"Patients"_s);
        writeRows([&workbook](const QVariantList &values) { workbook.writeRow(values); });
        return workbook.commit(progress.createCancelOnly());
    }
    // There is no byte order mark, which statistics packages would read as part of the first heading.
    OutputFile output(path);
    writeRows([&output](const QVariantList &values) { output.write(formatCsvRow(QVariant(values).toStringList())); });
    output.commit();
}

MentionTableWriter::MentionTableWriter(const QString &path, const StudyDefinition &definition, const Model &model)
    : m_output(path), m_definition(definition), m_model(model),
      m_systemName(u"Catscope %1, model %2"_s.arg(QCoreApplication::applicationVersion(), model.getVersion())),
      m_time(QDateTime::currentDateTimeUtc())
{
    m_output.write(formatCsvRow(
        u"note_nlp_id note_id section_concept_id snippet offset lexical_variant note_nlp_concept_id "
        "note_nlp_source_concept_id nlp_system nlp_date nlp_datetime term_exists term_temporal term_modifiers "
        "patient note_date end_offset cui concept_name concept_sets source counts"_s.split(u' ')));
}

void MentionTableWriter::writeDocument(const StudyDocument &document, std::string_view text)
{
    constexpr qsizetype maxTextLength = 250; // The size of NOTE_NLP's text columns.
    static const QStringList sourceCodes{"suggested", "confirmed", "disputed"};
    const OffsetMap offsets(text);
    for (const StudyMention &mention : document.mentions.resolved) {
        if (mention.source == MentionSource::Rejected)
            continue;
        QStringList setNames;
        for (qsizetype index = 0; index < m_definition.conceptSets.size(); ++index) {
            if (mention.isInSet(index))
                setNames.append(m_definition.conceptSets[index].name);
        }
        constexpr int contextLength = 60;
        const auto extractText = [&](int margin) {
            return toQString(offsets.slice({mention.span.start - margin, mention.span.end + margin}));
        };
        const AssertionStatus &status = mention.status;
        const bool isCounted = m_definition.rule.acceptsStatus(status) && m_definition.rule.acceptsDate(document.date);
        const qsizetype temporalityIndex = status.isHypothetical ? 2 : status.isHistorical ? 1 : 0;
        // OMOP's concept id 0 means "no matching concept": a model's CUIs are not OMOP concept ids.
        m_output.write(formatCsvRow({QString::number(++m_rowCount),
                                     document.summary.name,
                                     u"0"_s,
                                     extractText(contextLength).simplified().left(maxTextLength),
                                     QString::number(mention.span.start),
                                     extractText(0).left(maxTextLength),
                                     u"0"_s,
                                     u"0"_s,
                                     m_systemName,
                                     m_time.date().toString(Qt::ISODate),
                                     m_time.toString(u"yyyy-MM-dd HH:mm:ss"),
                                     status.isAsserted() ? u"Y"_s : u"N"_s,
                                     getAssertionTasks()[TemporalityTask].values[temporalityIndex],
                                     formatTermModifiers(status),
                                     getPatientLabel(getPatientKey(document.summary)),
                                     document.summary.date,
                                     QString::number(mention.span.end),
                                     mention.cui,
                                     getConceptName(&m_model, mention.cui),
                                     setNames.join(u'|'),
                                     sourceCodes[qsizetype(mention.source)],
                                     QString::number(int(isCounted))}));
    }
}

} // namespace catscope
