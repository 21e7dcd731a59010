#include "core/base/json.h"
#include "core/study/adjudication.h"
#include "tests/support/core/project_fixture.h"

using namespace catscope;
using namespace catscope::test;

class AgreementTest : public QObject {
    Q_OBJECT

    static constexpr Verdict correct = Verdict::Correct;

    /// Each string has one character per item, or '.' where that rater gave no rating.
    static RatingTable createRatingTable(const QStringList &ratingsByRater)
    {
        RatingTable table;
        for (qsizetype item = 0; item < ratingsByRater.first().size(); ++item) {
            QStringList ratings;
            for (const QString &rater : ratingsByRater) {
                if (rater[item] != '.')
                    ratings.append(rater[item]);
            }
            table.addItem(ratings, item);
        }
        return table;
    }

    static Document createReview(const QString &user, const QList<std::tuple<QString, QString, Verdict>> &specs,
                                 const QStringList &negations = {})
    {
        Document document = makeAnnotatedDocument("n", "fever, cough, gout, severe asthma", specs);
        for (std::size_t index = 0; index < document.annotations.size(); ++index) {
            document.annotations[index].user = user;
            if (index < std::size_t(negations.size()))
                document.annotations[index].metaAnnotations["Negation"] = negations[qsizetype(index)];
        }
        return document;
    }

    static Agreement compareReviews(const std::vector<const Document *> &reviews)
    {
        AgreementAccumulator accumulator(QStringList(qsizetype(reviews.size())));
        accumulator.addDocument(collectSpanAnswers(reviews));
        return accumulator.computeAgreement();
    }

private slots:
    void testCohensKappaMatchesTextbookExample()
    {
        // The usual two-by-two example: 20 and 15 agreements, 5 and 10 disagreements; (0.7 - 0.5) / (1 - 0.5).
        const AgreementCoefficient kappa =
            createRatingTable({QString(25, 'y') + QString(25, 'n'),
                               QString(20, 'y') + QString(5, 'n') + QString(10, 'y') + QString(15, 'n')})
                .computeCohensKappa();
        QCOMPARE(kappa.value.value(), 0.4);
        QCOMPARE(kappa.observedAgreement.value(), 0.7);
        // The large-sample standard error is 0.127.
        QVERIFY(std::abs(kappa.interval.value().first - 0.151) < 0.04 &&
                std::abs(kappa.interval->second - 0.649) < 0.04);
    }

    void testKrippendorffsAlphaMatchesPublishedExamples()
    {
        // Krippendorff (2011), "Computing Krippendorff's Alpha-Reliability", examples A, B and C.
        const auto computeAlpha = [](const QStringList &ratings) {
            return QString::number(createRatingTable(ratings).computeKrippendorffsAlpha().value.value(), 'f', 3);
        };
        QCOMPARE(computeAlpha({"0100000010", "1110010000"}), "0.095");
        QCOMPARE(computeAlpha({"aabbdcccedda", "babbbccceddd"}), "0.692");
        QCOMPARE(computeAlpha({"123321412...", "1233224125.3", ".3332342251.", "12332441251."}), "0.743");
    }

    void testPerfectAgreementHasAnIntervalOfNonzeroWidth()
    {
        // The upper Clopper–Pearson limit for 0 of 20 is 0.168, and the disagreement by chance is 0.5.
        RatingTable table;
        for (int item = 0; item < 20; ++item)
            table.addItem(QStringList(2, QString::number(item % 2)), item);
        QCOMPARE(table.computeCohensKappa().formatWithInterval(), "1.000 (0.663–1.000)");
    }

    void testCoefficientsAreUndefinedForOneCategory()
    {
        QVERIFY(!createRatingTable({"aaa", "aaa"}).computeCohensKappa().value);
        QVERIFY(!createRatingTable({"aaa", "aaa"}).computeKrippendorffsAlpha().value);
        QCOMPARE(createRatingTable({"a.", ".b"}).computeKrippendorffsAlpha().itemCount, 0);
    }

    void testSkippedSpanCountsOnlyInCompleteDocument()
    {
        const Document first = createReview("ann", {{"fever", "A", correct}, {"cough", "B", correct}});
        Document second = createReview("bob", {{"fever", "A", correct}});
        QCOMPARE(compareReviews({&first, &second}).spanF1Scores.at({0, 1}).value, 2.0 / 3);
        second.isComplete = false;
        QCOMPARE(compareReviews({&first, &second}).spans.alpha.itemCount, 1);
        second = createReview("bob", {{"fever", "A", correct}, {"cough", "X", correct}});
        second.annotations[1].isPropagated = true;
        QCOMPARE(compareReviews({&first, &second}).spans.alpha.itemCount, 1);
    }

    void testDifferentBoundariesAreADisagreement()
    {
        Document first = createReview("ann", {{"severe asthma", "D", correct}});
        Document second = createReview("bob", {{"asthma", "D", correct}});
        first.isComplete = second.isComplete = false;
        const Agreement agreement = compareReviews({&first, &second});
        QCOMPARE(agreement.spans.alpha.itemCount, 2);
        QCOMPARE(agreement.spans.alpha.observedAgreement.value(), 0.0);
        QCOMPARE(agreement.verdicts.alpha.itemCount, 0);
    }

    void testThirdAnnotatorDoesNotChangeFiguresOfPair()
    {
        const Document first = createReview("ann", {{"fever", "A", correct}, {"cough", "B", correct}});
        const Document second = createReview("bob", {{"fever", "A", correct}, {"cough", "B", Verdict::Incorrect}});
        const Document third = createReview("cy", {{"gout", "C", correct}});
        QCOMPARE(compareReviews({&first, &second, &third}).spans.kappas.at({0, 1}).value,
                 compareReviews({&first, &second}).spans.kappas.at({0, 1}).value);
    }

    void testCommandReportsEachTaskAndPair()
    {
        const TemporaryDirectory directory;
        const QList<std::tuple<QString, QString, Verdict>> specs{
            {"fever", "A", correct}, {"cough", "B", correct}, {"gout", "C", correct}, {"asthma", "D", correct}};
        const QString first =
            writeTrainerExport(directory, {createReview("ann", specs, {"y", "y", "n", "n"})}, "a.json");
        const QString second =
            writeTrainerExport(directory, {createReview("bob", specs, {"y", "n", "n", "n"})}, "b.json");
        const QString third = writeTrainerExport(directory, {createReview("", specs, {"y", "y"})}, "c.json");
        const CliResult result = runCli({"agreement", first, second, third});
        QVERIFY2(result.exitCode == 0, qPrintable(result.standardError));
        const QJsonValue report = parseJson(result.standardOutput);
        QCOMPARE(jsonToStringList(report["annotators"]), (QStringList{"ann", "bob", "c.json"}));
        QCOMPARE(report["spans"]["alpha"].toDouble(), 1.0);
        QCOMPARE(report["spans"]["pairs"].toArray().size(), 3);
        QCOMPARE(report["verdicts"]["observed_agreement"].toDouble(), 1.0);
        const QJsonValue negation = report["meta_annotations"]["Negation"];
        QCOMPARE(negation["pairs"][0]["kappa"].toDouble(), 0.5);
        QCOMPARE(negation["pairs"][2]["items"].toInt(), 2);
        QCOMPARE(negation["alpha"].toDouble(), 1 - 9.0 * 2 / 50); // 10 ratings, 5 of each value, one of them deviating.

        VERIFY_CONTAINS(runCli({"agreement", first}).standardError, "only one annotator");
        QCOMPARE(runCli({"agreement"}).exitCode, 2);
        const QString unrelated =
            writeTrainerExport(directory, {makeAnnotatedDocument("n", "gout", {{"gout", "C", correct}})}, "d.json");
        QCOMPARE(runCli({"agreement", first, unrelated}).exitCode, 1);
    }

    void testAdjudicationChangesExportButNotAgreement()
    {
        const TemporaryDirectory directory;
        Document ownReview =
            createReview("ann", {{"fever", "A", correct}, {"cough", "B", correct}, {"gout", "C", correct}}, {"y"});
        ownReview.relations.push_back({1, 2, "causes", "ann", {}});
        const ProjectFixture fixture(writeTrainerExport(directory, {ownReview}));
        const Project &project = *fixture.project;
        const Document otherReview =
            createReview("bob", {{"fever", "A", correct}, {"cough", "X", correct}, {"asthma", "D", correct}}, {"n"});
        const Document unknownDocument = makeAnnotatedDocument("unknown", "x", {{"x", "A", correct}});
        QCOMPARE(importAnnotators(project, writeTrainerExport(directory, {otherReview, unknownDocument}, "b.json"))
                     .warnings.size(),
                 1);
        const std::vector<ReviewAnnotation> ownDecisions = project.loadDecisions(1);
        const ProjectAgreement before = measureProjectAgreement(project);
        QCOMPARE(before.agreement.spanF1Scores.at({0, 1}).value, 1.0 / 3);
        QCOMPARE(before.openDisagreements.size(), 4U);
        for (const Disagreement &disagreement : before.openDisagreements)
            adjudicateDisagreement(project, disagreement, 1, "bob");
        fixture.runReviewAction(
            1, [&](const DocumentReview &review) { return review.setConcept(project.loadDecisions(1).back(), "E"); });

        const ProjectAgreement after = measureProjectAgreement(project);
        QCOMPARE(after.agreement.toJson(), before.agreement.toJson());
        QCOMPARE(after.adjudicatedCount, 4);
        QVERIFY(after.openDisagreements.empty() && project.loadLayerDecisions(1, firstAnnotatorId) == ownDecisions);
        QCOMPARE(parseJson(runCli({"agreement", fixture.path}).standardOutput).toObject(), before.agreement.toJson());
        const Document result = exportAllDocuments(project).at(0);
        QStringList decisions;
        for (const Annotation &annotation : result.annotations)
            decisions.append(annotation.cui + ' ' + toVerdictCode(annotation.verdict) +
                             annotation.metaAnnotations.values().join(""));
        QCOMPARE(decisions, (QStringList{"A correctn", "X correct", "C incorrect", "E alternative"}));
        QCOMPARE(result.relations.at(0).toAnnotationId, result.annotations[1].id);
    }

    void testImportKeepsEveryAnnotatorAndIsIdempotent()
    {
        const ProjectFixture fixture;
        const Project &project = *fixture.project;
        fixture.recordVerdict(1, 0, Verdict::Correct);
        const ProjectFixture namesake;
        namesake.recordVerdict(1, 0, Verdict::Incorrect);
        const ProjectFixture third;
        third.project->setUser("cy");
        third.recordVerdict(1, 1, Verdict::Correct);
        for (const QString &path : {namesake.path, third.path, namesake.path})
            importAnnotators(project, path);
        const ProjectAgreement result = measureProjectAgreement(project);
        QCOMPARE(result.agreement.annotators, (QStringList{"ann", "ann (2)", "cy"}));
        QCOMPARE(result.openDisagreements.size(), 1U);
        VERIFY_CONTAINS(
            captureErrorMessage([&] { adjudicateDisagreement(project, result.openDisagreements[0], 2, "cy"); }),
            "has not reviewed");

        third.recordVerdict(1, 0, Verdict::Correct);
        QCOMPARE(importAnnotators(project, third.path).documentCount, 1);
        QCOMPARE(loadAnnotators(project).size(), 3U);
        QVERIFY(measureProjectAgreement(project).openDisagreements.at(0).answers.at(2).isReviewed);
        undo(project);
        undo(project);
        QCOMPARE(measureProjectAgreement(project).agreement.annotators.size(), 2);
    }
};

CATSCOPE_TEST(AgreementTest)
#include "agreement_test.moc"
