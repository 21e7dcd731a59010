#include "core/project/phrase_decisions.h"
#include "core/project/sample_store.h"
#include "core/study/adjudication.h"
#include "tests/support/core/study_fixture.h"

using namespace catscope;
using namespace catscope::test;

class PatientTableTest : public QObject {
    Q_OBJECT

    /// Returns the first set's column, such as "101".
    static QString formatColumn(const StudyFixture &fixture, const PatientRule &rule = {})
    {
        StudyDefinition definition = loadStudyDefinition(*fixture.project);
        definition.rule = rule;
        QString column;
        for (const PatientRow &row :
             computePatientTable(loadStudyData(*fixture.project, definition, fixture.model)).rows)
            column += row.cells.front().isPositive ? '1' : '0';
        return column;
    }

private slots:
    void testDefaultRuleNeedsAnAssertedMention()
    {
        const StudyFixture fixture({{"a", "1", "", "The patient has gout."},
                                    {"b", "2", "", "The patient denies gout."},
                                    {"c", "3", "", "Her mother has gout."},
                                    {"d", "4", "", "Possible gout."},
                                    {"e", "5", "", "Return if gout develops."},
                                    {"f", "6", "", "History of gout."},
                                    {"g", "7", "", "Nothing of note."}});
        QCOMPARE(formatColumn(fixture), "1000010");
        QCOMPARE(formatColumn(fixture, {.includesHistorical = false}), "1000000");
        QCOMPARE(fixture.loadCell(1).otherMentionCount, 1);
    }

    void testCountAndDateRangeApplyAcrossDocuments()
    {
        const StudyFixture fixture({{"late", "1", "2021-05-01T08:00:00", "Has gout."},
                                    {"b", "2", "2020-01-01", "Has gout."},
                                    {"early", "1", "2020-01-01", "Still has gout."},
                                    {"d", "3", "", "Gout again."}});
        QCOMPARE(formatColumn(fixture, {.minMentionCount = 2}), "100");
        QCOMPARE(formatColumn(fixture, {.firstDate = QDate(2021, 5, 1)}), "100");
        QCOMPARE(formatColumn(fixture, {.lastDate = QDate(2020, 1, 1)}), "110");
        const PatientCell cell = fixture.loadCell(0);
        QCOMPARE((QList{cell.firstDate, cell.lastDate}), (QList{QDate(2020, 1, 1), QDate(2021, 5, 1)}));
        QCOMPARE(cell.firstEvidenceDocument, "early");
    }

    void testDocumentsWithoutPatientIdStaySeparate()
    {
        const StudyFixture fixture({{"1", "", "", "Has gout."}, {"1", "", "", "Well."}, {"x", "1", "", "Also well."}});
        QCOMPARE(formatColumn(fixture), "100");
        QCOMPARE(getPatientLabel(fixture.loadData().patients.at(1).key), "1");
    }

    void testDecisionsOverrideSuggestionsAndAnswersOverrideTheRule()
    {
        const StudyFixture fixture({{"a", "1", "", "Has gout."},
                                    {"b", "2", "", "Denies gout."},
                                    {"c", "3", "", "Has podagra."},
                                    {"d", "4", "", "Gout."}});
        fixture.recordVerdict(1, 0, Verdict::Incorrect);
        fixture.recordVerdict(2, 0, Verdict::Correct);
        fixture.runReviewAction(3, [](const DocumentReview &review) { return review.addAnnotation({4, 11}, "EX025"); });
        fixture.runReviewAction(4, [](const DocumentReview &review) { return review.setFinished(true); });
        QCOMPARE(formatColumn(fixture), "0010");
        QVERIFY(fixture.loadCell(0).isFlagged && !fixture.loadCell(2).isFlagged);
        QCOMPARE(fixture.loadCell(0).basis, CellBasis::PartlyReviewed);
        QCOMPARE(fixture.loadCell(3).basis, CellBasis::Reviewed);

        fixture.runReviewAction(2, [&](const DocumentReview &review) {
            return review.setMetaAnnotation(fixture.loadAnnotations(2).at(0), "Negation", "Affirmed");
        });
        const ConceptSet set = loadStudyDefinition(*fixture.project).conceptSets.first();
        QVERIFY(answerPatientQuestion(*fixture.project, "3", set, PatientAnswer::No).isSettingsChanged);
        QCOMPARE(formatColumn(fixture), "0100");
        answerPatientQuestion(*fixture.project, "3", set, std::nullopt);
        QCOMPARE(formatColumn(fixture), "0110");
    }

    void testPhraseDecisionsChangeUnlockedDocumentsButNoFlag()
    {
        const StudyFixture fixture(
            {{"a", "1", "", "Has podagra."}, {"b", "2", "", "Denies podagra."}, {"c", "3", "", "Podagra again."}});
        lockDocuments(*fixture.project, "test", {3});
        const StudyData before = fixture.loadData();
        decidePhrase(*fixture.project, {.phrase = "podagra", .cui = "EX025"}, {});
        QCOMPARE(formatColumn(fixture), "100");
        QVERIFY(!fixture.loadCell(0).isFlagged);
        const StudyData after = loadStudyData(*fixture.project, before.definition, fixture.model, &before);
        QCOMPARE(computePatientTable(after).countPositivePatients(0), 1);
    }

    void testMajorityHoldsUntilAdjudication()
    {
        const StudyFixture fixture({{"a", "1", "", "Has gout."}});
        for (const QString name : {"ann", "bob", "cy"}) {
            selectAnnotator(*fixture.project, name);
            fixture.recordVerdict(1, 0, name == "ann" ? Verdict::Correct : Verdict::Incorrect);
        }
        QVERIFY(!fixture.loadCell(0).isPositive && fixture.loadCell(0).basis == CellBasis::Disputed);
        QCOMPARE(fixture.loadCell(0, 1).basis, CellBasis::Model);
        adjudicateDisagreement(*fixture.project, measureProjectAgreement(*fixture.project).openDisagreements.at(0), 0,
                               "ann");
        QVERIFY(fixture.loadCell(0).isPositive && fixture.loadCell(0).basis == CellBasis::PartlyReviewed);
    }

    void testAdjudicatedAnswerDoesNotChangeAgreement()
    {
        const StudyFixture fixture(createCohortRows(4));
        const QList<ConceptSet> sets = loadStudyDefinition(*fixture.project).conceptSets;
        for (const auto &[name, answers] : {std::pair(u"ann"_s, u"1100"_s), {u"bob"_s, u"1000"_s}}) {
            selectAnnotator(*fixture.project, name);
            for (int index = 0; index < 4; ++index)
                answerPatientQuestion(*fixture.project, u"p%1"_s.arg(index), sets[0],
                                      PatientAnswer(answers[index].digitValue()));
        }
        QCOMPARE(fixture.loadCell(1).basis, CellBasis::Disputed);
        adjudicatePatientQuestion(*fixture.project, "p1", sets[0], PatientAnswer::No);
        QVERIFY(!fixture.loadCell(1).isPositive && fixture.loadCell(1).basis == CellBasis::Answered);
        const PatientAgreement agreement = measurePatientAgreement(*fixture.project, sets);
        QCOMPARE(agreement.annotators, (QStringList{"ann", "bob"}));
        QCOMPARE(agreement.conceptSets.at(0).kappas.at({0, 1}).value, std::optional(0.5));
    }

    void testCompletionDoesNotCoverConceptsThatTheFilterHid()
    {
        const StudyFixture fixture({{"a", "1", "", "Has gout and pneumonia."}});
        finishDocument(*fixture.project, 1);
        QTest::qSleep(2);
        StudyDefinition definition = loadStudyDefinition(*fixture.project);
        definition.conceptSets.append({"pneumonia", {{"EX022"}}});
        saveStudyDefinition(*fixture.project, definition, fixture.model.get());
        QCOMPARE(fixture.loadCell(0, 0).basis, CellBasis::Reviewed);
        QVERIFY(fixture.loadCell(0, 2).isPositive && fixture.loadCell(0, 2).basis == CellBasis::Model);
    }

    void testRefreshEqualsFullLoadAfterEachEdit()
    {
        const StudyFixture fixture(createCohortRows(3));
        const auto formatCells = [](const StudyData &data) {
            QList<int> values;
            for (const PatientRow &row : computePatientTable(data).rows) {
                for (const PatientCell &cell : row.cells)
                    values << cell.isPositive << cell.evidenceCount << cell.otherMentionCount << int(cell.basis);
            }
            return values;
        };
        StudyData data = fixture.loadData();
        const std::vector<std::function<void()>> edits{[&] { fixture.recordVerdict(1, 0, Verdict::Incorrect); },
                                                       [&] { undo(*fixture.project); },
                                                       [&] { finishDocument(*fixture.project, 3, Verdict::Incorrect); },
                                                       [&] { importDocument(*fixture.project, "new", "Has gout."); }};
        for (const auto &applyEdit : edits) {
            const QList<int> oldCells = formatCells(data);
            applyEdit();
            data = loadStudyData(*fixture.project, data.definition, fixture.model, &data);
            QVERIFY(formatCells(data) != oldCells);
            QCOMPARE(formatCells(data), formatCells(fixture.loadData()));
        }
        QCOMPARE(loadStudyData(*fixture.project, data.definition, nullptr).unlinkedDocumentCount, 1);
    }

    void testBlindEvidenceHasOnlyOwnMentions()
    {
        const StudyFixture fixture({{"a", "1", "", "Denies gout."}, {"b", "1", "", "Now has gout."}});
        const StudyData data =
            loadPatientData(*fixture.project, loadStudyDefinition(*fixture.project), nullptr, {2, 1});
        const std::vector<PatientEvidence> evidence = loadPatientEvidence(*fixture.project, data, "1", 0);
        QCOMPARE(evidence.size(), 2U);
        QVERIFY(evidence[0].isCounted && evidence[0].occurrence.leftContext == "Now has");
        QCOMPARE(formatAssertionStatus(evidence[1].mention.status), "negated");
        QVERIFY(loadPatientEvidence(*fixture.project, data, "1", 0, firstAnnotatorId).empty());
        fixture.recordVerdict(2, 0, Verdict::Correct);
        QCOMPARE(loadPatientEvidence(*fixture.project, data, "1", 0, firstAnnotatorId).size(), 1U);
    }
};

CATSCOPE_TEST(PatientTableTest)
#include "patient_table_test.moc"
