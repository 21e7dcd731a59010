#include "core/services/review_training.h"

#include "core/linking/phrase_overrides.h"
#include "core/model/added_names.h"
#include "core/pack/pack_reader.h"
#include "core/pack/pack_writer.h"
#include "core/project/project_purpose.h"
#include "core/project/versions.h"
#include "core/review/review_queue.h"
#include "tests/support/core/phrase_fixture.h"

using namespace catscope;
using namespace catscope::test;

class ReviewTrainingTest : public QObject {
    Q_OBJECT

    static ModelPtr loadCurrentModel(const Project &project)
    {
        return loadVersion(project, getTestModel(), project.loadSettings().model.version);
    }

    /// Accepts "flare" in each document, which makes one decision in each.
    static ModelPtr acceptFlares(const PhraseFixture &fixture)
    {
        setPurpose(*fixture.project, ProjectPurpose::Improve, getTestModel());
        std::vector<DocumentLocation> lines;
        for (DocumentId id = 1; id <= fixture.documentCount; ++id)
            lines.push_back(fixture.findPhrase(id, "flare"));
        decidePhrase(*fixture.project, {.phrase = "flare", .cui = "EX025"}, lines);
        return loadCurrentModel(*fixture.project);
    }

private slots:
    void testRefitJoinsTheLastActionAndChangesNoDecision()
    {
        const PhraseFixture fixture(QStringList(25, "A flare in the toe."));
        const Project &project = *fixture.project;
        const ModelPtr model = acceptFlares(fixture);
        const std::vector<ReviewAnnotation> decisions = project.loadDecisions(1);
        QVERIFY(isRefitDue(project));
        const Refit refit = computeRefit(project, model);
        QVERIFY(commitRefit(project, refit).isSettingsChanged);
        QCOMPARE(loadCurrentModel(project)->getVersion(), refit.model->getVersion());
        QCOMPARE(project.loadDecisions(1), decisions);
        QVERIFY(!isRefitDue(project));
        undo(project);
        QVERIFY(project.loadDecisions(1).empty());
        QCOMPARE(loadCurrentModel(project)->getVersion(), model->getVersion());
        redo(project);
        setProjectPack(project, *getTestModel(), model->getVersion(), "Rolled back");
        QCOMPARE(loadCurrentModel(project)->getVersion(), model->getVersion());
        QCOMPARE(project.loadDecisions(1), decisions);
    }

    void testRefitOnAnUndoneAnswerIsDropped()
    {
        const PhraseFixture fixture({"A flare in the toe."});
        const Project &project = *fixture.project;
        const Refit refit = computeRefit(project, acceptFlares(fixture));
        QVERIFY(refit.model);
        undo(project);
        decidePhrase(project, {.phrase = "toe"}, {});
        QVERIFY(!commitRefit(project, refit).isSettingsChanged);
    }

    void testRefitIgnoresLockedDocuments()
    {
        const PhraseFixture fixture({"A flare in the toe."});
        const ModelPtr model = acceptFlares(fixture);
        fixture.lockDocument(1);
        QVERIFY(!computeRefit(*fixture.project, model).model);
    }

    void testBoundaryErrorDoesNotUnlinkTheShorterName()
    {
        const PhraseFixture fixture({"Has tophaceous gout."});
        const Project &project = *fixture.project;
        setPurpose(project, ProjectPurpose::Improve, getTestModel());
        const ModelPtr model = loadCurrentModel(project);
        ReviewQueue(project, model)
            .submitAnswer(project, {.location = fixture.findPhrase(1, "gout")},
                          {{{fixture.findPhrase(1, "tophaceous gout").span, "EX024"}}});
        const ModelPtr trainedModel = computeRefit(project, model).model;
        QVERIFY(std::ranges::equal(trainedModel->getCandidates(model->findName("gout")),
                                   model->getCandidates(model->findName("gout"))));
    }

    void testValidationProjectLearnsNothing()
    {
        const PhraseFixture fixture({"A flare in the toe."});
        const ModelPtr model = acceptFlares(fixture);
        setPurpose(*fixture.project, ProjectPurpose::Validate, getTestModel());
        QVERIFY(!computeRefit(*fixture.project, model).model);
        QCOMPARE(addPhraseDecisions(*fixture.project, model), model);
    }

    void testOverridesCoverVariantsAndUnlinkedNames()
    {
        const PhraseFixture fixture({"Gout."});
        decidePhrase(*fixture.project, {.phrase = "seizure", .suggestedCui = "EX014"}, {});
        decidePhrase(*fixture.project, {.phrase = "wheezy chest", .cui = "EX023"}, {});
        const TemporaryDirectory directory;
        writePack(*addPhraseDecisions(*fixture.project, getTestModel()), directory.filePath("p.zip"));
        const ModelPtr model = readPack(directory.filePath("p.zip"));
        TokenStream tokens(*model);
        tokens.tokenize("seizures wheezy chest asthma");
        const auto createResult = [&](Span span, std::string_view cui, LinkStatus status) {
            return LinkingResult{
                tokens.toTokenSpan(span),
                {.span = span, .status = status, .candidates = {{model->findConcept(cui)}}, .bestIndex = 0}};
        };
        std::array results{createResult({0, 8}, "EX014", LinkStatus::Linked),
                           createResult({9, 21}, "EX023", LinkStatus::BelowThreshold),
                           createResult({22, 28}, "EX023", LinkStatus::BelowThreshold)};
        PhraseOverrides::findStored(*model)->applyToResults(tokens, results);
        QCOMPARE(results[0].explanation.status, LinkStatus::BelowThreshold);
        QCOMPARE(results[1].explanation.status, LinkStatus::Linked);
        QCOMPARE(results[2].explanation.status, LinkStatus::BelowThreshold);
    }

    void testSavedPackFollowsPhraseDecisionsAndHoldsNoRejectedText()
    {
        const PhraseFixture fixture({"Gout."});
        const Project &project = *fixture.project;
        decidePhrase(project, {.phrase = "seizure", .suggestedCui = "EX014"}, {});
        decidePhrase(project, {.phrase = "gout", .suggestedCui = "EX025", .cui = "EX024"}, {});
        decidePhrase(project, {.phrase = "wheezy chest", .cui = "EX023"}, {});
        const ModelPtr model = addPhraseDecisions(project, getTestModel());
        QCOMPARE(listAddedNames(*model), (std::vector<AddedName>{{"gout", "EX024"}, {"wheezy chest", "EX023"}}));
        const TemporaryDirectory directory;
        writePack(*model, directory.filePath("p.zip"));
        QCOMPARE(annotateText(*readPack(directory.filePath("p.zip")), "Seizures, a seizure, gout and a wheezy chest."),
                 (QStringList{"gout=EX024", "wheezy chest=EX023"}));
        decidePhrase(project, {.phrase = "Okonedo"}, {});
        QCOMPARE(ModelEditor::serializeDelta(*addPhraseDecisions(project, getTestModel()), *getTestModel()),
                 ModelEditor::serializeDelta(*model, *getTestModel()));
    }
};

CATSCOPE_TEST(ReviewTrainingTest)
#include "review_training_test.moc"
