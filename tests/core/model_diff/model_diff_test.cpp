#include "core/linking/token_stream.h"
#include "core/math/random.h"
#include "core/model_diff/link_diff.h"
#include "core/model_diff/model_diff.h"
#include "core/model_diff/score_diff.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "core/services/diff_report.h"
#include "tests/support/core/project_fixture.h"

#include <QJsonArray>

using namespace catscope;
using namespace catscope::test;

class ModelDiffTest : public QObject {
    Q_OBJECT

    static ModelPtr editTestModel(const std::function<void(ModelEditor &, const Model &)> &edit)
    {
        ModelEditor editor(*getTestModel());
        edit(editor, editor.getWorkingCopy());
        return editor.commit("edited");
    }

    static ModelPtr removeGout()
    {
        return editTestModel([](ModelEditor &editor, const Model &model) {
            editor.removeName(model.findConcept(u"EX025"_s), model.findName("gout"));
        });
    }

    /// Returns the `keys` of each entry of the list `listKey`, joined by spaces.
    static QStringList formatEntries(const QJsonObject &report, const QString &listKey, const QStringList &keys)
    {
        QStringList lines;
        for (const QJsonValue &entry : report[listKey].toArray()) {
            QStringList values;
            for (const QString &key : keys)
                values.append(entry[key].toVariant().toString());
            lines.append(values.join(' ').trimmed());
        }
        return lines;
    }

private slots:
    void testCompareModelsFindsNoChangeInEqualModels()
    {
        QVERIFY(compareModels(getTestModel(), readPack(getTestPackPath())).isEmpty());
    }

    void testCompareModelsListsEachKindOfChange()
    {
        const ModelPtr edited = editTestModel([](ModelEditor &editor, const Model &model) {
            addRawName(editor, editor.addConcept("NEW1"), "tummy bug", NameStatus::Primary);
            editor.removeName(model.findConcept(u"EX025"_s), model.findName("gout"));
            editor.setNameStatus(model.findConcept(u"EX033"_s), model.findName("pyrexia"), NameStatus::Ambiguous);
            editor.setConceptDetails(model.findConcept(u"EX037"_s), "Tussis", "");
            editor.setConceptTypes(model.findConcept(u"EX044"_s), {editor.addType("LEG", "Leg")});
            editor.renameType(model.findType("DRUG"), "Drug");
            editor.setSetting("prefer_primary_name", 0.1);
            TrainingRecord &training = editor.getMutableTraining(model.findConcept(u"EX001"_s));
            for (float &value : training.vectors)
                value = -value;
        });
        TemporaryDirectory directory;
        writePack(*edited, directory.filePath("edited.zip"));
        for (const ModelPtr &after : {edited, readPack(directory.filePath("edited.zip"))}) {
            const QJsonObject report = compareModels(getTestModel(), after).toJson(100);
            QCOMPARE(formatEntries(report, "names", {"change", "name", "cui", "after"}),
                     (QStringList{"removed gout EX025", "status_changed pyrexia EX033 N", "added tummy bug NEW1 P"}));
            QCOMPARE(formatEntries(report, "concepts", {"change", "cui", "after"}),
                     (QStringList{"renamed EX037 Tussis", "types_changed EX044 LEG", "added NEW1"}));
            QCOMPARE(formatEntries(report, "types", {"change", "id"}), (QStringList{"renamed DRUG", "added LEG"}));
            QCOMPARE(formatEntries(report, "settings", {"key", "before", "after"}),
                     QStringList{"components.linking.prefer_primary_name 0.35 0.1"});
            QCOMPARE(formatEntries(report, "vectors", {"cui"}), QStringList{"EX001"});
            QVERIFY(std::abs(report["vectors"][0]["drift"].toDouble() - 2) < 1e-5);
        }
    }

    void testCompareModelsIsAntisymmetricAfterRandomEdits()
    {
        Random random(7);
        const auto editRandomly = [&](ModelEditor &editor, const Model &model) {
            for (int i = 0; i < 30; ++i) {
                const auto id = ConceptId(random.drawIndex(40));
                editor.addName(id, {{"word" + std::to_string(random.drawIndex(10))}}, NameStatus(random.drawIndex(4)));
                editor.removeName(id, model.getConceptNames(id)[random.drawIndex(model.getConceptNames(id).size())]);
                editor.addName(id, {{"word" + std::to_string(random.drawIndex(10))}}, NameStatus::Automatic);
            }
        };
        for (int trial = 0; trial < 5; ++trial) {
            const ModelPtr first = editTestModel(editRandomly);
            const ModelPtr second = editTestModel(editRandomly);
            QStringList forward =
                formatEntries(compareModels(first, second).toJson(1000), "names", {"name", "before", "cui", "after"});
            QStringList backward =
                formatEntries(compareModels(second, first).toJson(1000), "names", {"name", "after", "cui", "before"});
            forward.sort();
            backward.sort();
            QVERIFY(forward.size() > 20);
            QCOMPARE(forward, backward);
        }
    }

    void testJsonListsAreLimitedButCountsAreNot()
    {
        const QJsonObject report = compareModels(getTestModel(), removeGout()).toJson(0);
        QVERIFY(report["names"].toArray().isEmpty());
        QCOMPARE(report["counts"]["names_removed"], 1);
    }

    void testLinkComparerCountsLinksByConcept()
    {
        const ModelPtr after = removeGout();
        LinkComparer comparer(*getTestModel(), *after, {}, {});
        comparer.addDocument(7, "é gout, fever and gout");
        const LinkDiff diff = comparer.takeResult();
        QCOMPARE((QList<qint64>{diff.totalBefore, diff.totalAfter, diff.changeCount, diff.changes.at(0).documentId,
                                diff.changes.at(0).span.start, std::ssize(diff.conceptCounts),
                                diff.conceptCounts.at(0).countBefore}),
                 (QList<qint64>{3, 1, 2, 7, 2, 1, 2}));
    }

    void testScoreDiffIsRegressionOnlyIfWorseOrNothingIsFixed()
    {
        QVERIFY((ScoreDiff{.brokenCount = 1}.isRegression()));
        QVERIFY(!(ScoreDiff{.pairedTest = {-0.01, 0.4}, .fixedCount = 1, .brokenCount = 2}.isRegression()));
        QVERIFY((ScoreDiff{.pairedTest = {-0.1, 0.01}, .fixedCount = 1, .brokenCount = 20}.isRegression()));
        QVERIFY(!ScoreDiff().isRegression());
    }

    void testPinnedCaseFollowsItsDecisionAndSurvivesReopening()
    {
        const TemporaryDirectory directory;
        ProjectFixture fixture(directory.writeFile("notes.csv", "text\ngout and fever\n"));
        const DocumentLocation location{1, {0, 4}};
        QVERIFY(!canPinDecision(fixture.loadAnnotations(1).at(0)));
        fixture.recordVerdict(1, 0, Verdict::Correct);
        setDecisionPinned(*fixture.project, location, true);
        fixture.reopen();
        const auto report = compareOnProjectDocuments(*fixture.project, getTestModel(), removeGout());
        QCOMPARE(report->countBrokenCases(), 1);
        QVERIFY(report->hasRegression());

        fixture.recordVerdict(1, 0, Verdict::Incorrect);
        QVERIFY(!compareOnProjectDocuments(*fixture.project, getTestModel(), removeGout())->hasRegression());
        QCOMPARE(compareOnProjectDocuments(*fixture.project, removeGout(), getTestModel())->countBrokenCases(), 1);

        setDecisionPinned(*fixture.project, location, false);
        QVERIFY(loadRegressionCases(*fixture.project).empty());
        undo(*fixture.project);
        QCOMPARE(loadRegressionCases(*fixture.project).size(), 1U);
    }
};

CATSCOPE_TEST(ModelDiffTest)
#include "model_diff_test.moc"
