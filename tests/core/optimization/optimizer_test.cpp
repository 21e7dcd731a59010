#include "core/math/random.h"
#include "core/optimization/linking_objective.h"
#include "core/optimization/optimizer.h"
#include "core/optimization/short_forms.h"
#include "core/privacy/fingerprint.h"
#include "tests/support/core/optimization_corpus.h"

using namespace catscope;
using namespace catscope::test;

class OptimizerTest : public QObject {
    Q_OBJECT

    static OptimizationResult optimizeTestModel(const std::vector<Document> &documents, const QStringList &texts = {},
                                                OptimizationTask task = {})
    {
        const Collection annotated{.documents = documents};
        Collection unlabeled;
        for (const QString &text : texts)
            unlabeled.documents.push_back({.text = text.toStdString()});
        const std::vector<const Document *> unlabeledPointers = unlabeled.getDocumentPointers();
        task.annotatedSets = {{annotated.getDocumentPointers(), {}}};
        task.texts = createMemoryDocumentSource(unlabeledPointers);
        return optimizeForMedCat(getTestModel(), task);
    }

    static QStringList listNameChanges(const OptimizationResult &result, ChangeKind kind)
    {
        QStringList names;
        for (const NameChange &change : result.changes.names) {
            if (change.getKind() == kind)
                names.append(result.changes.getReadableName(change));
        }
        return names;
    }

private slots:
    void testOptimizeFitsNamesAndVectorsAndChecksThem()
    {
        const std::vector<Document> documents = makeOptimizationCorpus(40);
        const OptimizationResult result = optimizeTestModel(documents);
        QCOMPARE(listNameChanges(result, ChangeKind::Added), QStringList{"tummy bug"});
        QCOMPARE(listNameChanges(result, ChangeKind::Removed), QStringList{"knee"});
        QCOMPARE(result.usageByName["knee"].spuriousCount, 40);
        for (const LinkerId linker : {contextLinkerId, twoStepLinkerId}) {
            const LinkerOptions options = result.model->getConfig().linkerOptions.withLinker(linker);
            QCOMPARE(annotateText(*result.model, "A sore knee and gout. Known MS with diastolic gradient.", options),
                     (QStringList{"gout=EX025", "MS=EX001"}));
            QCOMPARE(annotateText(*result.model, "A sore knee and gout. Known MS with relapse lesions.", options),
                     (QStringList{"gout=EX025", "MS=EX002"}));
        }
        QVERIFY(isMedCatLinker(result.model->getConfig().linkerOptions.linker));
        QVERIFY(isTrainedOnDocument(*result.model, documents.front()));
        QVERIFY(result.check);
        const ScoreDiff check = result.check.value_or(ScoreDiff());
        QCOMPARE(check.documentCount, 8);
        QCOMPARE(check.after.f1.value, 1);
        QVERIFY(check.pairedTest.isBetter());
    }

    void testOptimizeKeepsAbbreviationsThatOnlyFittedVectorsResolve()
    {
        const OptimizationResult result = optimizeTestModel(makeOptimizationCorpus(35));
        QCOMPARE(result.model->getConfig().minNameLength, 2);
        QCOMPARE(result.check.value_or(ScoreDiff()).after.f1.value, 1);
    }

    void testOptimizeRemovesNoNameForUnmarkedSpansOfIncompleteDocuments()
    {
        std::vector<Document> documents = makeOptimizationCorpus(4);
        for (Document &document : documents)
            document.isComplete = false;
        const OptimizationResult result = optimizeTestModel(documents);
        QCOMPARE(listNameChanges(result, ChangeKind::Removed), QStringList());
        QVERIFY(!result.check);
    }

    void testOptimizeSkipsExcludedTexts()
    {
        std::vector<Document> documents = makeOptimizationCorpus(3);
        documents.push_back(
            makeAnnotatedDocument("locked", "a locked name", {{"locked name", "EX025", Verdict::Correct}}));
        const std::string lockedText = "deep vein thrombosis (DEVET)";
        const OptimizationResult result =
            optimizeTestModel(documents, {toQString(lockedText)},
                              {.excludedTextHashes = {hashBytes(documents.back().text), hashBytes(lockedText)}});
        QCOMPARE(listNameChanges(result, ChangeKind::Added), QStringList{"tummy bug"});
        QCOMPARE(result.distilledDocumentCount, 0);
    }

    void testOptimizeFailsWithoutDecisions()
    {
        VERIFY_CONTAINS(captureErrorMessage([] { optimizeTestModel({}); }), "no decision");
    }

    void testDistillationLearnsShortFormsButNoSurnameOrNumber()
    {
        const auto optimizeWithSecrets = [](const QString &surname, const QString &number) {
            return optimizeTestModel(
                makeOptimizationCorpus(4, surname + " was seen. "),
                {"Started on methotrexate (MTX) for gout. She has had MTX before, and MTX helped.",
                 u"Known hypertension (%1). %1 is well. Mrs %1 has asthma (A%2), gout %2 and pneumonia (%3)."_s.arg(
                     surname, number, surname.toUpper())});
        };
        const OptimizationResult result = optimizeWithSecrets("Henson", "731942");
        QCOMPARE(listNameChanges(result, ChangeKind::Added), (QStringList{"mtx", "tummy bug"}));
        QVERIFY(result.usageByName["mtx"].isDistilled);
        QCOMPARE(result.model->getVersion(), optimizeWithSecrets("Petrov", "500017").model->getVersion());
    }

    void testFittedVectorsDoNotDependOnSurnames()
    {
        const auto optimizeWithSurname = [](const QString &surname) {
            std::vector<Document> documents = makeOptimizationCorpus(20);
            std::ranges::copy(makeOptimizationCorpus(3, "Seen by " + surname + " today. "), documents.begin());
            return optimizeTestModel(documents).model->getVersion();
        };
        QCOMPARE(optimizeWithSurname("Henson"), optimizeWithSurname("Abernathy"));
    }

    void testIsShortFormOfRejectsSurnamesAndForeignNumbers()
    {
        const auto isShortForm = [](const std::string &text, std::string_view longForm) {
            const std::string sentence = "a " + text;
            return isShortFormOf(std::span<const TextWord>(splitIntoTextWords(sentence)).subspan(1), longForm);
        };
        QVERIFY(isShortForm("DOX", "doxorubicin"));
        QVERIFY(isShortForm("Dox", "doxorubicin"));
        QVERIFY(isShortForm("5-FU", "5~fluorouracil"));
        QVERIFY(!isShortForm("Liu", "lithium"));
        QVERIFY(!isShortForm("DOX42", "doxorubicin"));
        QVERIFY(!isShortForm("OX", "doxorubicin"));
    }

    void testLinkingObjectiveGradientMatchesFiniteDifferences()
    {
        Random random(3);
        const auto drawVector = [&] {
            Eigen::VectorXf vector(5);
            for (float &value : vector)
                value = float(random.drawUniform());
            return Eigen::VectorXf(vector.normalized());
        };
        LinkingProblem problem{.typeCount = 2};
        for (int i = 0; i < 3; ++i)
            problem.concepts.push_back({drawVector(), drawVector(), i - 1});
        for (int i = 0; i < 8; ++i)
            problem.examples.push_back(
                {drawVector(), {{i % 3, true, 0.5F}, {(i + 1) % 3, false, 0}}, i % 3 - 1, 0.7F, i % 3 != 2});
        const LinkingObjective objective(problem);
        std::vector<float> point = objective.getPoint();
        for (float &value : point)
            value = float(random.drawUniform() - 0.5) / 4;
        std::vector<float> gradient(point.size());
        std::vector<float> unusedGradient(point.size());
        objective.computeLoss(point, gradient);
        for (std::size_t i = 0; i < point.size(); ++i) {
            constexpr float step = 0.01F;
            std::vector<float> shiftedPoint = point;
            shiftedPoint[i] = point[i] + step;
            const double upperLoss = objective.computeLoss(shiftedPoint, unusedGradient);
            shiftedPoint[i] = point[i] - step;
            const double estimate = (upperLoss - objective.computeLoss(shiftedPoint, unusedGradient)) / (2 * step);
            QVERIFY2(std::abs(estimate - gradient[i]) < 0.005,
                     qPrintable(u"%1: %2, %3"_s.arg(i).arg(estimate).arg(gradient[i])));
        }
    }
};

CATSCOPE_TEST(OptimizerTest)
#include "optimizer_test.moc"
