#include "core/linking/annotator.h"
#include "core/linking/explanation_text.h"
#include "core/model/concept_list.h"
#include "tests/support/core/test.h"

using namespace catscope;
using namespace catscope::test;

class LinkingTest : public QObject {
    Q_OBJECT

    static Model createModelWithConfig(const std::function<void(ModelConfig &)> &modifyConfig)
    {
        const Model &base = *getTestModel();
        ModelConfig config = base.getConfig();
        modifyConfig(config);
        return {std::make_shared<ModelTables>(base.getTables()), config, base.getTypes()};
    }

    static QString getMissedLinkReasonText(const Model &model, const std::string &text, const std::string &selectedText)
    {
        Explanation explanation;
        Annotator(model, model.getConfig().linkerOptions).annotate(text, &explanation);
        const int start = int(text.find(selectedText));
        return explainMissedLink(model, explanation, OffsetMap(text), {start, start + int(selectedText.size())}).reason;
    }

    static QStringList searchConceptNames(const ConceptSearch &search, const QString &query)
    {
        QStringList names;
        for (const ConceptMatch &match : search.find(query, 3))
            names.append(toQString(search.getModel().getDisplayName(match.conceptId)));
        return names;
    }

private slots:
    void testContextDisambiguatesMention()
    {
        QCOMPARE(annotateText(*getTestModel(), "Severe MS with a valve gradient"), QStringList{"MS=EX002"});
        QCOMPARE(annotateText(*getTestModel(), "Her MS is in relapse with blurred vision"), QStringList{"MS=EX001"});
        QCOMPARE(annotateText(*getTestModel(), "Given MS 5 mg"), QStringList{"MS=EX003"});
    }

    void testOverlapCheckIgnoresLastToken()
    {
        QCOMPARE(annotateText(*getTestModel(), "myocardial infarction"),
                 (QStringList{"myocardial infarction=EX018", "infarction=EX019"}));
        QCOMPARE(annotateText(*getTestModel(), "congestive heart failure"),
                 QStringList{"congestive heart failure=EX017"});
    }

    void testAttributionsAndWindowSimilaritiesSumToScore()
    {
        const Model &model = *getTestModel();
        const std::string text = "The echo shows a dilated RA, and her joints are swollen. Given MS for relief.";
        Explanation explanation;
        Annotator annotator(model, model.getConfig().linkerOptions);
        const std::vector<LinkedEntity> explainedEntities = annotator.annotate(text, &explanation);
        QVERIFY(std::ranges::equal(explainedEntities, annotator.annotate(text), {}, &LinkedEntity::score,
                                   &LinkedEntity::score));
        int checkedCount = 0;
        for (const MentionExplanation &mention : explanation.mentions) {
            for (std::size_t i = 0;
                 mention.scoringMethod == ScoringMethod::ContextSimilarity && i < mention.candidates.size();
                 ++i, ++checkedCount) {
                double attributionSum = 0;
                for (const ContextWord &word : mention.contextWords)
                    attributionSum += word.attributions[i];
                double weightedWindowSum = 0;
                for (std::size_t window = 0; window < mention.windowSimilarities[i].size(); ++window)
                    weightedWindowSum += model.getConfig().windows[window].weight *
                                         mention.windowSimilarities[i][window].conceptSimilarity.value_or(0);
                QVERIFY(std::abs(attributionSum - mention.candidates[i].interpolatedScore) < 1e-5);
                QVERIFY(std::abs(weightedWindowSum - mention.candidates[i].conceptSimilarity) < 1e-9);
            }
        }
        QCOMPARE(checkedCount, 6);
    }

    void testMissedLinkReasonCoversEachCause()
    {
        const Model &model = *getTestModel();
        VERIFY_CONTAINS(getMissedLinkReasonText(model, "a sprained wrist", "sprained wrist"), "not a known name");
        VERIFY_CONTAINS(getMissedLinkReasonText(model, "the mitral area", "mitral"), "start of longer");
        VERIFY_CONTAINS(getMissedLinkReasonText(model, "valve ms, echo", " ms,"), "in capitals");
        VERIFY_CONTAINS(getMissedLinkReasonText(model, "qq MS zz", "MS"), "under the threshold");
        VERIFY_CONTAINS(getMissedLinkReasonText(model, "congestive heart failure", "heart failure"),
                        "longer link “congestive heart failure”");
        VERIFY_CONTAINS(getMissedLinkReasonText(model, "optic neuritis", "neuritis"), "inside the longer link");
        VERIFY_CONTAINS(getMissedLinkReasonText(model, "feverish", "fever"), "part of a longer word");
        VERIFY_CONTAINS(getMissedLinkReasonText(model, "fever", "fever"), "only one meaning");
        VERIFY_CONTAINS(
            getMissedLinkReasonText(createModelWithConfig([](ModelConfig &config) { config.minNameLength = 3; }),
                                    "valve MS", "MS"),
            "too short");
        VERIFY_CONTAINS(
            getMissedLinkReasonText(createModelWithConfig([](ModelConfig &config) { config.excludedCuis = {"EX033"}; }),
                                    "fever", "fever"),
            "filter");
        VERIFY_CONTAINS(
            getMissedLinkReasonText(createModelWithConfig([](ModelConfig &config) { config.trainCountThreshold = 99; }),
                                    "valve MS", "MS"),
            "untrained");
    }

    void testTwoStepHandlesFilteredCandidatesAndEmptyTypes()
    {
        const Model filteredModel = createModelWithConfig([](ModelConfig &config) {
            config.excludedCuis = {"EX002"};
            config.filterBeforeDisambiguation = true;
        });
        QCOMPARE(annotateText(filteredModel, "valve gradient MS relapse brain"), QStringList{"MS=EX001"});

        ModelEditor editor(*getTestModel());
        const Model &editedModel = editor.getWorkingCopy();
        editor.setConceptTypes(
            editedModel.findConcept(u"EX002"_s),
            {editedModel.findType("NEURO"), editedModel.findType("CARDIO"), editor.addType("EMPTY")});
        Explanation explanation;
        Annotator(editedModel, editedModel.getConfig().linkerOptions)
            .annotate("Severe MS with a valve gradient", &explanation);
        QCOMPARE(explanation.mentions.front().getBestCandidate()->type.type, editedModel.findType("CARDIO"));
    }

    void testSearchRanksExactThenTokenThenFuzzyMatches()
    {
        const ConceptSearch search(getTestModel());
        QCOMPARE(searchConceptNames(search, "Pain"), (QStringList{"Pain", "Chest pain"}));
        QCOMPARE(searchConceptNames(search, "stenosis mitr"), QStringList{"Mitral stenosis"});
        QCOMPARE(searchConceptNames(search, "pnuemonia"), QStringList{"Pneumonia"});
        QCOMPARE(searchConceptNames(search, "artritis rheumatoid"), QStringList{"Rheumatoid arthritis"});
        QCOMPARE(searchConceptNames(search, "ex027").first(), "Warfarin");
        QCOMPARE(searchConceptNames(search, "TYPE_ID:DRUG"), QStringList());

        ModelEditor editor(*getTestModel());
        addRawName(editor, editor.getWorkingCopy().findConcept(u"EX027"_s), "rat poison", NameStatus::Automatic);
        editor.removeName(editor.getWorkingCopy().findConcept(u"EX033"_s), editor.getWorkingCopy().findName("pyrexia"));
        const ConceptSearch updatedSearch(editor.commit("edited"), &search);
        QCOMPARE(searchConceptNames(updatedSearch, "poison"), QStringList{"Warfarin"});
        QCOMPARE(searchConceptNames(updatedSearch, "pyrexia"), QStringList());
    }

    void testConceptListSortsAndFilters()
    {
        const Model &model = *getTestModel();
        QStringList names;
        for (const ConceptId id :
             listConcepts(model, nullptr, {{}, model.findType("JOINT"), false, ConceptOrder::Name, true}))
            names.append(toQString(model.getDisplayName(id)));
        QCOMPARE(names, (QStringList{"Rheumatoid arthritis", "Osteoarthritis", "Gout"}));
        QVERIFY(listConcepts(model, nullptr, {{}, noId}).empty());
    }

    void testMissedLinkReasonIgnoresQuotationMarks()
    {
        const auto getReason = [](const std::string &text) {
            Explanation explanation;
            Annotator(*getTestModel(), getTestModel()->getConfig().linkerOptions).annotate(text, &explanation);
            return explainMissedLink(*getTestModel(), explanation, OffsetMap(text), {0, 7}).reason;
        };
        QCOMPARE(getReason("“fever”"), getReason("(fever)"));
    }
};

CATSCOPE_TEST(LinkingTest)
#include "linking_test.moc"
