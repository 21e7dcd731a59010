#include "core/study/study_report.h"

#include <QDateTime>
#include <QLocale>

namespace catscope {
namespace {

/// Builds a page from plain text, all of which it escapes.
class HtmlPage {
public:
    void addElement(const QString &tag, const QString &text)
    {
        m_body += u"<%1>%2</%1>\n"_s.arg(tag, text.toHtmlEscaped());
    }

    void addTable(const QStringList &headings, const QList<QStringList> &rows)
    {
        m_body += "<table>\n";
        addRow("th", headings);
        for (const QStringList &row : rows)
            addRow("td", row);
        m_body += "</table>\n";
    }

    QByteArray formatPage(const QString &title) const
    {
        return uR"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%1</title>
<style>
:root { color-scheme: light dark; }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 72em; margin: 2em auto; padding: 0 1em; }
h2 { margin-top: 1.8em; }
table { border-collapse: collapse; margin: 1em 0; font-variant-numeric: tabular-nums; }
th, td { border-bottom: 1px solid #8886; padding: .3em 1.2em .3em 0; text-align: left; vertical-align: top; }
</style></head><body>
<h1>%1</h1>
%2</body></html>
)"_s.arg(title.toHtmlEscaped(), m_body)
            .toUtf8();
    }

private:
    void addRow(const QString &tag, const QStringList &cells)
    {
        m_body += "<tr>";
        for (const QString &cell : cells)
            m_body += u"<%1>%2</%1>"_s.arg(tag, cell.toHtmlEscaped());
        m_body += "</tr>\n";
    }

    QString m_body;
};

QString formatReportCount(qint64 count)
{
    return QLocale().toString(count);
}

void addCohortSection(HtmlPage &page, const PatientTable &table)
{
    page.addElement("h2", Tr::tr("Cohort"));
    page.addElement("p", Tr::tr("Patients: %L1. Documents: %L2, of which %L3 have no date.")
                             .arg(table.rows.size())
                             .arg(table.documentCount)
                             .arg(table.undatedDocumentCount));
    const qint64 documentRowCount = table.countRowsWithoutPatientId();
    if (documentRowCount > 0)
        page.addElement(
            "p", Tr::tr("Documents without a patient id, each counted as one patient: %L1.").arg(documentRowCount));
    QList<QStringList> rows;
    for (const ConceptSet &set : table.definition.conceptSets) {
        const auto countCells = [&](const auto &predicate) {
            return formatReportCount(std::ranges::count_if(table.rows, [&](const PatientRow &row) {
                return std::invoke(predicate, row.cells[std::size_t(rows.size())]);
            }));
        };
        rows.append({set.name, countCells(&PatientCell::isPositive), countCells(&PatientCell::isFlagged),
                     countCells([](const PatientCell &cell) { return cell.isReviewed || cell.answer.has_value(); }),
                     countCells([](const PatientCell &cell) { return cell.basis == CellBasis::Disputed; })});
    }
    page.addTable({Tr::tr("Concept set"), Tr::tr("Positive patients"), Tr::tr("Flagged by the model"),
                   Tr::tr("Reviewed"), Tr::tr("Awaiting adjudication")},
                  rows);
}

void addDefinitionSections(HtmlPage &page, const StudyDefinition &definition, const Model &model)
{
    page.addElement("h2", Tr::tr("Model"));
    page.addTable({Tr::tr("Pack"), Tr::tr("Fingerprint"), Tr::tr("Version"), Tr::tr("Linker")},
                  {{model.getTitle(), model.getSource().fingerprint, model.getVersion(),
                    getLinkerName(resolveLinkerOptions(model.getConfig()).linker)}});
    if (model.getConfig().isApproximate())
        page.addElement("p", Tr::tr("Parts of the pack could not be run, so the links are an approximation."));
    page.addElement("h2", Tr::tr("Rule"));
    page.addElement("p", definition.rule.formatDescription() + u' ' +
                             Tr::tr("A reviewer’s decision overrides the model, and a patient-level answer overrides "
                                    "the rule."));
    page.addElement("h2", Tr::tr("Concept sets"));
    for (const ConceptSet &set : definition.conceptSets) {
        page.addElement("h3", set.name);
        QList<QStringList> rows;
        for (const ConceptSetEntry &entry : set.entries)
            rows.append({entry.cui, getConceptName(&model, entry.cui),
                         entry.isExcluded ? Tr::tr("Excluded") : Tr::tr("Included"),
                         entry.includesDescendants ? Tr::tr("Yes") : Tr::tr("No")});
        page.addTable({Tr::tr("CUI"), Tr::tr("Concept"), Tr::tr("Role"), Tr::tr("With descendants")}, rows);
        page.addElement("p", Tr::tr("All concepts (%L1): %2").arg(set.cuis.size()).arg(set.cuis.join(", ")));
    }
}

void appendAgreementRows(QList<QStringList> &rows, const QString &taskName, const TaskAgreement &task,
                         const QStringList &annotators)
{
    const auto appendRow = [&](const QString &raters, const QString &name, const AgreementCoefficient &coefficient) {
        rows.append({taskName, raters, formatReportCount(coefficient.itemCount),
                     u"%L1"_s.arg(coefficient.observedAgreement.value_or(0), 0, 'f', 3), name,
                     coefficient.formatWithInterval()});
    };
    if (task.alpha.itemCount > 0)
        appendRow(Tr::tr("All"), Tr::tr("Krippendorff’s alpha"), task.alpha);
    for (const auto &[pair, kappa] : task.kappas)
        appendRow(annotators[qsizetype(pair.first)] + ", " + annotators[qsizetype(pair.second)],
                  Tr::tr("Cohen’s kappa"), kappa);
}

void addAgreementSection(HtmlPage &page, const QList<ConceptSet> &sets, const StudyReview &review)
{
    QList<QStringList> rows;
    for (std::size_t index = 0; index < review.patientAgreement.conceptSets.size(); ++index)
        appendAgreementRows(rows, Tr::tr("Patient: %1").arg(sets[qsizetype(index)].name),
                            review.patientAgreement.conceptSets[index], review.patientAgreement.annotators);
    const Agreement &agreement = review.mentionAgreement.agreement;
    appendAgreementRows(rows, Tr::tr("Spans and concepts"), agreement.spans, agreement.annotators);
    appendAgreementRows(rows, Tr::tr("Verdicts"), agreement.verdicts, agreement.annotators);
    for (const auto &[name, task] : agreement.metaTasks)
        appendAgreementRows(rows, name, task, agreement.annotators);

    page.addElement("h2", Tr::tr("Agreement before adjudication"));
    if (rows.isEmpty())
        return page.addElement("p", Tr::tr("Nothing has been reviewed by two annotators."));
    page.addTable({Tr::tr("Task"), Tr::tr("Annotators"), Tr::tr("Items"), Tr::tr("Observed agreement"),
                   Tr::tr("Coefficient"), Tr::tr("Value (95% interval)")},
                  rows);
    page.addElement("p", Tr::tr("Spans adjudicated: %L1. Spans awaiting adjudication: %L2.")
                             .arg(review.mentionAgreement.adjudicatedCount)
                             .arg(review.mentionAgreement.openDisagreements.size()));
}

void addSampleDesign(HtmlPage &page, const Validation &validation)
{
    const Sample &sample = validation.sample;
    page.addElement("h2", Tr::tr("Validation on the sample “%1”").arg(sample.options.name));
    QStringList sentences{
        Tr::tr("Drawn by patient on %1, with seed %2 and model version %3.")
            .arg(sample.createdAt.section(u' ', 0, 0), QString::number(sample.options.seed), sample.modelVersion),
        sample.options.isLocked ? Tr::tr("It is locked against training.") : Tr::tr("It is not locked.")};
    if (sample.excludedPatientCount + validation.trainingPatientCount > 0)
        sentences.append(Tr::tr("Patients left out because the model was trained on them: %L1 before the draw, and "
                                "%L2 after it.")
                             .arg(sample.excludedPatientCount)
                             .arg(validation.trainingPatientCount));
    page.addElement("p", sentences.join(u' '));
    QList<QStringList> rows;
    for (const Stratum &stratum : sample.strata)
        rows.append({stratum.label, formatReportCount(stratum.populationSize), formatReportCount(stratum.sampleSize)});
    page.addTable({Tr::tr("Stratum"), Tr::tr("Patients"), Tr::tr("Sampled")}, rows);
    page.addElement("p",
                    Tr::tr("The scores are those of the model and the rule without any decision. They are weighted "
                           "for the strata, with 95% intervals that allow for clustering by patient. The counts "
                           "are not weighted."));
}

void addSetScores(HtmlPage &page, const SetValidation &validation, double intervalWidth)
{
    QStringList headings{Tr::tr("Level"), Tr::tr("Patients reviewed"), Tr::tr("TP / FP / FN / TN")};
    QStringList additionalCounts;
    for (const ValidationMetric metric : validationMetrics) {
        headings.append(getMetricLabel(metric));
        const auto count = validation.getLevel(ValidationLevel::Patient).getMetric(metric).additionalPatientCount;
        additionalCounts.append(headings.last() + u' ' +
                                (count ? formatReportCount(*count) : Tr::tr("not attainable")));
    }
    QList<QStringList> rows;
    for (const ValidationLevel level : validationLevels) {
        const LevelValidation &scores = validation.getLevel(level);
        const OutcomeCounts &counts = scores.counts;
        QStringList row{getLevelLabel(level), formatReportCount(scores.reviewedPatientCount),
                        u"%L1 / %L2 / %L3 / %L4"_s.arg(counts.truePositives)
                            .arg(counts.falsePositives)
                            .arg(counts.falseNegatives)
                            .arg(counts.trueNegatives)};
        for (const MetricEstimate &metric : scores.metrics)
            row.append(metric.estimate.formatWithInterval());
        rows.append(row);
    }
    page.addTable(headings, rows);
    page.addElement("p", validation.getLevel(ValidationLevel::Patient).hasUnreviewedStratum
                             ? Tr::tr("The scores need a reviewed patient in every stratum.")
                             : Tr::tr("Further patients to review for patient-level intervals at most %L1 wide: %2.")
                                   .arg(intervalWidth)
                                   .arg(additionalCounts.join("; ")));
    if (!validation.unannotatedPatients.empty())
        page.addElement("p", Tr::tr("There are no scores by document or mention, because %Ln patient(s) answered Yes "
                                    "have finished notes in which no mention is linked.",
                                    nullptr, int(validation.unannotatedPatients.size())));
    if (validation.unclearPatientCount + validation.disputedPatientCount > 0)
        page.addElement("p", Tr::tr("Patients left out as unclear: %L1. Patients scored by the majority of annotators, "
                                    "without adjudication: %L2.")
                                 .arg(validation.unclearPatientCount)
                                 .arg(validation.disputedPatientCount));
}

} // namespace

QByteArray formatStudyReport(const PatientTable &table, const Model &model, const StudyReview &review)
{
    const QList<ConceptSet> &sets = table.definition.conceptSets;
    HtmlPage page;
    page.addElement("p", Tr::tr("Written by Catscope %1 on %2.")
                             .arg(QCoreApplication::applicationVersion(), QDate::currentDate().toString(Qt::ISODate)));
    addCohortSection(page, table);
    if (review.validations.empty())
        page.addElement("p", Tr::tr("These results have not been validated on a sample."));
    for (const Validation &validation : review.validations) {
        addSampleDesign(page, validation);
        for (qsizetype index = 0; index < sets.size(); ++index) {
            page.addElement("h3", sets[index].name);
            addSetScores(page, validation.conceptSets[std::size_t(index)], validation.sample.options.intervalWidth);
        }
    }
    addAgreementSection(page, sets, review);
    addDefinitionSections(page, table.definition, model);
    return page.formatPage(Tr::tr("Study report"));
}

} // namespace catscope
